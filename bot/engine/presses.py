"""Pure bookkeeping for a press: it is applied once, and the round adopts its message and token."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.engine import phases, tempo
from bot.engine.contract import AnyRules, Refused
from bot.engine.delivery import Delivery
from bot.engine.round import Press, Round

REMEMBERED = 8
NO_SPARE = ("", 0)

Action = Callable[[AnyRules, Round, Press], Round]


class Moved(Refused):
    """The press came from a message that the round has left for a newer one."""

    def __init__(self, round: Round) -> None:
        self.round = round


def applied(action: Action, rules: AnyRules, round: Round, press: Press, now: int) -> Round:
    """Applies overdue deadlines, and then the press. A duplicate event changes nothing."""
    if press.id in round.delivery.presses:
        return round
    after = action(rules, phases.pass_time(rules, round, press.at, now), press)
    if after is round:
        return round
    return tempo.pressed(replace(after, touched_at=now, delivery=_remembering(after.delivery, press)), press)


def check_message(round: Round, press: Press) -> None:
    """Raises Moved if the round has a newer message than the pressed one. Newer messages have higher ids."""
    newest = max(round.delivery.message_id, round.delivery.left_behind + 1)
    if 0 < press.message_id < newest and not round.decided:
        raise Moved(round)


def on_pressed_message(round: Round, press: Press, now: int) -> Round:
    """The press's token edits the round from now on. If its message is a newer one, the round moves there."""
    old = round.delivery
    if 0 < old.message_id < press.message_id:
        return replace(
            round, delivery=_shown_by(replace(old, left_behind=old.message_id), press, now, NO_SPARE)
        )
    return replace(round, delivery=_shown_by(old, press, now, (old.token, old.token_at)))


def on_new_message(round: Round, press: Press, now: int) -> Round:
    """The round in a message that has just been sent, whose id and token are the press's."""
    old = replace(_remembering(round.delivery, press), left_behind=round.delivery.message_id)
    return replace(round, delivery=_shown_by(old, press, min(now, press.at), NO_SPARE))


def moved(round: Round, shown_in: int, press: Press, now: int) -> Round:
    """`on_new_message`, unless the round has left the message `shown_in` for a still newer one meanwhile."""
    old = round.delivery
    if old.message_id in (0, shown_in) or 0 < old.message_id < press.message_id:
        return on_new_message(round, press, now)
    return round.with_delivery(left_behind=max(shown_in, old.left_behind), spare=NO_SPARE)


def _remembering(delivery: Delivery, press: Press) -> Delivery:
    return replace(delivery, presses=(*delivery.presses, press.id)[-REMEMBERED:])


def _shown_by(delivery: Delivery, press: Press, at: int, spare: tuple[str, int]) -> Delivery:
    where = {"channel_id": press.channel_id or delivery.channel_id, "message_id": press.message_id}
    return replace(delivery, **where, token=press.token, token_at=at, spare=spare)
