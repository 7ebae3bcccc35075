"""Play again, Next level and Another game."""

from typing import Any

from msgspec.structs import replace

from bot.engine import phases, sittings
from bot.engine.contract import Refused
from bot.engine.round import Phase, Round
from bot.host.by_post import games, invitations
from bot.host.cog import Ask
from bot.host.rounds import opening
from bot.language import tr
from bot.ui.rounds import sitting
from bot.ui.rounds.figures import as_shown
from bot.ui.scene import AnyScene
from bot.ui.screen import Answer, Update, note


async def opened_already(ask: Ask, round: Round) -> Round | None:
    """The shared round that follows this one in the pressed message, if any."""
    if not (round.delivery.successor and len(round.people) > 1):
        return None
    following = await ask.host.runner.get(round.delivery.successor)
    is_here = following.delivery.message_id == ask.message_id
    return following if is_here or not (opening.is_old(ask) or round.by_post) else None


async def open_next(ask: Ask, round: Round, scene: AnyScene, options: Any) -> Answer:
    """It takes over the pressed message, unless that is old or the round is by post."""
    runner, is_shared, successor = ask.host.runner, len(round.people) > 1, round.delivery.successor
    if is_shared and successor:
        phase = (await runner.get(successor)).phase
        if phase is Phase.LOBBY or (round.by_post and phase is not Phase.CLOSED):
            return note(
                tr("The rematch is in a newer message. If your name isn't on it, press **Join** there.")
            )
        if round.by_post:  # It was declined, or never answered.
            successor = (await runner.cancel_rematch(round.id)).delivery.successor
    await opening.check_channel(ask)
    off = await opening.check_switched_on(ask, scene)
    in_place = not (opening.is_old(ask) or round.by_post)
    if not in_place and (successor or not is_shared):
        return await opening.open_round(
            ask, scene, options, rivals=round.rivals * (scene.rules.key == round.game)
        )
    if scene.rules.key != round.game:
        _check_fit(ask, round, scene)
    people = as_shown(ask.host.scenes[round.game], round) if is_shared else []
    figures = {each.id: (await opening.figured(ask.host, each, scene)).figure for each in people}
    post = await games.new_tempo(ask) if round.by_post else None
    if not in_place:
        await ask.need_public()
    language, display = round.delivery.language, round.delivery.display
    lobby = await opening.new_lobby(ask, scene, options, off, language, in_place=in_place, display=display)
    following = await runner.follow(round.id, ask, replace(lobby, by_post=post), figures)
    if not in_place:
        return await invitations.pinging(ask, following, opening.in_new_message(ask, following))
    while following.delivery.successor:
        following = await runner.get(following.delivery.successor)
    return Update(opening.screen_for(ask, following))


def _check_fit(ask: Ask, round: Round, scene: AnyScene) -> None:
    """Refuses a game that does not seat those who are staying."""
    phases.seat_for(round, ask)
    is_fresh = ask.at <= round.stopped_at + phases.IDLE
    others = [
        p for p in sittings.stayers(ask.host.runner.masked(round)) if is_fresh and p.id != ask.player.id
    ]
    if why := sitting.why_not(scene.rules, len(others) + 1):
        advice = tr("Whoever presses **Exit** sits the next round out.") * (len(others) >= scene.rules.seats)
        raise Refused(f"**{scene.title}**: {why} {advice}".strip())
