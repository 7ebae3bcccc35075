"""Opens a player's own screen of a round, and takes the presses on it."""

from msgspec.structs import replace

from bot.engine import phases
from bot.engine.clock import MINUTE
from bot.engine.contract import Refused
from bot.engine.rivals import ask_to_leave
from bot.engine.round import Phase, Round
from bot.engine.runner import Action
from bot.host.cog import Ask
from bot.transport.hands import Hand
from bot.ui.rounds import hand, screens
from bot.ui.scene import AnyScene
from bot.ui.screen import Answer, Reply, Screen, Update

ACTIONS: dict[str, Action] = {
    "refresh": lambda rules, round, press: round,
    "resume": phases.resume,
    "exit": ask_to_leave,
}
TOKEN_GETS_OLD = 10 * MINUTE
"""A hand's press cannot renew the token of the round's message, so after this long it posts a new one."""


def open_hand(ask: Ask, scene: AnyScene, round: Round) -> Reply:
    host = ask.host
    phases.seat_for(round, ask)
    screen = _screen(ask, scene, round)

    async def delivered(token: str, message_id: int) -> None:
        message_id = message_id or (await host.message_of(token)).id
        latest = await host.runner.get(round.id)  # Somebody may have moved meanwhile.
        host.hands.keep(round.id, ask.player.id, Hand(message_id, token, ask.at, screen))
        host.hands.show(scene, host.runner.masked(latest))

    return Reply(screen, private=True, delivered=delivered if scene.has_hands else None)


async def press(ask: Ask, scene: AnyScene, round_id: int, action: Action) -> Answer:
    host, warning = ask.host, ""
    host.hands.drop(round_id, ask.player.id)  # The answer to this press redraws it.
    try:
        round = await host.runner.press_aside(round_id, ask, action)
    except Refused as refusal:  # It was probably stale, so it is redrawn too.
        round, warning = await host.runner.get(round_id), str(refusal)
    screen = _screen(ask, scene, round, warning)
    if round.phase is not Phase.OVER:
        token = f"{ask.token}/messages/@original"
        host.hands.keep(round_id, ask.player.id, Hand(ask.message_id, token, ask.at, screen))
    is_old = round.phase is not Phase.OVER and ask.at - round.delivery.token_at > TOKEN_GETS_OLD
    if not is_old or await host.quiet.claim(ask.cause):
        return Update(screen)

    async def delivered(token: str, message_id: int) -> None:
        if not (await host.message_of(token)).private:
            await host.runner.move(round, replace(ask, token=token, message_id=message_id))

    shared = screens.screen_of(scene, host.runner.masked(round), extras=host.extras)
    return Reply(shared, delivered=delivered, after=Update(screen))


def _screen(ask: Ask, scene: AnyScene, round: Round, warning: str = "") -> Screen:
    round = ask.host.runner.masked(round)
    return hand.screen(scene, round, round.seat_of(ask.player.id), ask.language, ask.host.extras, warning)
