"""Opens a player's own screen of a round, and takes the presses on it."""

from msgspec.structs import replace

from bot.engine import phases
from bot.engine.clock import MINUTE
from bot.engine.contract import Refused
from bot.engine.presses import Action
from bot.engine.rivals import ask_to_leave
from bot.engine.round import Phase, Round
from bot.host.by_post import games
from bot.host.cog import Ask
from bot.host.rounds.opening import screen_for
from bot.transport.hands import Hand
from bot.ui.rounds import hand
from bot.ui.scene import AnyScene
from bot.ui.screen import Answer, Reply, Screen, Update

ACTIONS: dict[str, Action] = {
    "refresh": lambda rules, round, press: round,
    "resume": phases.resume,
    "exit": ask_to_leave,
    "resign": phases.leave,
}
TOKEN_GETS_OLD = 10 * MINUTE
"""A press on a hand cannot renew the round message's token, so after this long it posts a new message."""


async def open_hand(ask: Ask, scene: AnyScene, round: Round) -> Reply:
    host, redrawn = ask.host, None
    phases.seat_for(round, ask)
    if round.by_post or ask.at - round.delivery.token_at > TOKEN_GETS_OLD // 2:
        renewing = replace(ask, token=ask.message_token)
        round = (await host.runner.press(round.id, renewing, games.claim_message)).after
        redrawn = Update(screen_for(ask, round))
    screen = _screen(ask, scene, round)

    async def delivered(token: str, message_id: int) -> None:
        message_id = message_id or (await host.message_of(token)).id
        latest = await host.runner.get(round.id)  # Somebody may have moved meanwhile.
        host.hands.keep(round, ask.player.id, Hand(message_id, token, ask.at, screen))
        host.hands.show(scene, host.runner.masked(latest))

    return Reply(screen, private=True, delivered=delivered if scene.has_hands else None, after=redrawn)


async def press(ask: Ask, scene: AnyScene, round_id: int, action: Action) -> Answer:
    host, warning = ask.host, ""
    try:
        with host.hands.pressed(ask.message_id):
            round = await host.runner.press_aside(round_id, ask, action)
    except Refused as refusal:  # The hand was probably out of date, so it is redrawn too.
        round, warning = await host.runner.get(round_id), str(refusal)
    screen = _screen(ask, scene, round, warning)
    if round.phase is not Phase.OVER:
        host.hands.keep(round, ask.player.id, Hand(ask.message_id, ask.message_token, ask.at, screen))
    is_old = round.phase is not Phase.OVER and ask.at - round.delivery.token_at > TOKEN_GETS_OLD
    if not is_old or round.by_post or await host.quiet.claim(ask.cause):
        return Update(screen)

    async def delivered(token: str, message_id: int) -> None:
        if not (await host.message_of(token)).private:
            await host.runner.move(round, replace(ask, token=token, message_id=message_id))

    return Reply(screen_for(ask, round), delivered=delivered, after=Update(screen))


def _screen(ask: Ask, scene: AnyScene, round: Round, warning: str = "") -> Screen:
    round = ask.host.runner.masked(round)
    return hand.screen(scene, round, round.seat_of(ask.player.id), ask.language, ask.host.extras, warning)
