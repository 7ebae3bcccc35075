"""A rival decides from what the round has shown so far. `phases` then plays its move like anybody's."""

from random import Random
from typing import Any, NamedTuple

from cachetools import FIFOCache
from msgspec.structs import replace

from bot.engine import phases, timeline
from bot.engine.contract import AnyRules, Rules
from bot.engine.round import Phase, Plan, Press, Round

QUICKEST = 300
"""The shortest time for a rival's move, in ms. It also prevents a busy loop if its moves are refused."""
ROUNDS_CACHED = 200
MOST_TO_FINISH = 400
"""The most moves and deadlines that one press plays out for a rival, since it blocks the event loop."""


def has_rival(rules: AnyRules) -> bool:
    return rules.seats > 1 and type(rules).rival is not Rules.rival


def fewest_people(rules: AnyRules) -> int:
    """How many people it takes, with rivals in the other seats."""
    return rules.fewest_seats - rules.most_rivals * has_rival(rules)


class _Watched(NamedTuple):
    up_to: Round
    seen: dict[int, list[tuple[int, Any]]]
    """By each rival's seat."""


class Rivals:
    """Caches the views of recent rounds. Those that it lacks are rebuilt from the round's log."""

    def __init__(self) -> None:
        self._watched: FIFOCache[int, _Watched] = FIFOCache(ROUNDS_CACHED)

    def think(self, rules: AnyRules, round: Round, now: int) -> Round:
        """Asks each of the round's rivals that has no plan for one."""
        if round.decided:
            self._watched.pop(round.id, None)
        if not phases.rival_must_think(round):
            return round
        plans, busy = list(round.plans), {plan.seat for plan in round.plans}
        for place, (seat, seen) in enumerate(self._seen(rules, round).items()):
            if seat in busy:
                continue
            at = max(seen[-1][0], now - phases.TRANSIT - round.zero)
            rng = Random(f"{round.seed} rival {at}" + "+" * place)
            if choice := rules.rival(seen, seat, round.players[seat].skill, at, rng):
                plans.append(Plan(choice[0], at + max(QUICKEST, int(choice[1])), seat))
        return replace(round, plans=tuple(sorted(plans, key=lambda plan: plan.at)), rival_saw=round.step)

    def _seen(self, rules: AnyRules, round: Round) -> dict[int, list[tuple[int, Any]]]:
        timeline.whole_log(round)  # If this raises Abridged, the cached views must still be there.
        watched = self._watched.pop(round.id, None)
        if watched is None or not _led_to(watched.up_to, round):
            dealt = round if round.step == 1 else timeline.deal(rules, round)
            first = {seat: [(0, rules.visible_to(dealt.state, seat))] for seat in round.rival_seats}
            watched = _Watched(dealt, first)
        for at, state in timeline.steps_after(rules, watched.up_to, round):
            for seat, seen in watched.seen.items():
                if (view := rules.visible_to(state, seat)) != seen[-1][1]:
                    seen.append((at, view))
        self._watched[round.id] = _Watched(round, watched.seen)
        return watched.seen


def ask_to_leave(rules: AnyRules, round: Round, press: Press) -> Round:
    """Like `phases.ask_to_leave`. But if the last person was only watching rivals, they finish at once,
    so that the result is the one that they would have had by waiting."""
    seat = round.seat_of(press.player.id)
    is_last = round.rival and len(round.left) == len(round.people) - 1
    if is_last and seat is not None and phases.is_out(rules, round, seat):
        rivals, ahead = Rivals(), replace(round, phase=Phase.PLAYING, left=(*round.left, seat))
        now = round.stopped_at or press.at
        for _ in range(MOST_TO_FINISH):
            ahead = rivals.think(rules, ahead, now)
            if (at := phases.next_at(rules, ahead)) is None:
                break
            ahead, now = phases.pass_time(rules, replace(ahead, touched_at=at, saved_at=at), at, at), at
        if ahead.decided:
            return replace(ahead, phase=Phase.OVER, stopped_at=press.at)
    return phases.ask_to_leave(rules, round, press)


def _led_to(earlier: Round, round: Round) -> bool:
    """Whether this round follows from `earlier`. It may not, if the commit of `earlier` failed."""
    if earlier.step > round.step or not round.log.startswith(earlier.log):
        return False
    next_move = round.log[len(earlier.log) :].partition(" ")[0]
    return not next_move or int(next_move) >= earlier.step
