"""A rival decides from what the round has shown so far. `phases` then plays its move like anybody's."""

from random import Random
from typing import Any, NamedTuple

from cachetools import FIFOCache
from msgspec.structs import replace

from bot.engine import phases, timeline
from bot.engine.contract import AnyRules, Rules
from bot.engine.round import Plan, Round

QUICKEST = 300
"""The least ms that a move takes. It also stops a busy loop when a rival's moves are refused."""
ROUNDS_CACHED = 200


def has_rival(rules: AnyRules) -> bool:
    return rules.seats > 1 and type(rules).rival is not Rules.rival


class _Watched(NamedTuple):
    up_to: Round
    seen: list[tuple[int, Any]]


class Rivals:
    """Caches the views of recent rounds. Those that it lacks are rebuilt from the round's log."""

    def __init__(self) -> None:
        self._watched: FIFOCache[int, _Watched] = FIFOCache(ROUNDS_CACHED)

    def think(self, rules: AnyRules, round: Round, now: int) -> Round:
        """Gives the round's rival a plan, if it needs one."""
        if round.decided:
            self._watched.pop(round.id, None)
        if not phases.rival_must_think(round):
            return round
        assert round.rival
        seen, seat = self._seen(rules, round), len(round.players) - 1
        at = max(seen[-1][0], now - phases.TRANSIT - round.zero)
        choice = rules.rival(seen, seat, round.rival.skill, at, Random(f"{round.seed} rival {at}"))
        if choice is None:
            return replace(round, rival_saw=round.step)
        move, delay = choice
        return replace(round, plan=Plan(move, at + max(QUICKEST, int(delay))))

    def _seen(self, rules: AnyRules, round: Round) -> list[tuple[int, Any]]:
        timeline.whole_log(round)  # If this raises Abridged, the cached views must still be there.
        watched = self._watched.pop(round.id, None)
        if watched is None or not _led_to(watched.up_to, round):
            dealt = round if round.step == 1 else timeline.deal(rules, round)
            watched = _Watched(dealt, [(0, rules.visible(dealt.state))])
        for at, state in timeline.steps_after(rules, watched.up_to, round):
            if (view := rules.visible(state)) != watched.seen[-1][1]:
                watched.seen.append((at, view))
        self._watched[round.id] = _Watched(round, watched.seen)
        return watched.seen


def _led_to(earlier: Round, round: Round) -> bool:
    """False if the commit of `earlier` failed, and the round has since taken another course."""
    if earlier.step > round.step or not round.log.startswith(earlier.log):
        return False
    next_move = round.log[len(earlier.log) :].partition(" ")[0]
    return not next_move or int(next_move) >= earlier.step
