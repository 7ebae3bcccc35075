"""One player on the field: how they stand, what they score, and where they place."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

PERFECT, STEP_PENALTY, LEAST = 1000, 50, 100
ERRAND_STEP_PENALTY = 25
SPEED_BONUS = 99
"""Less than one detour (two steps) costs, so steps count before speed."""
QUICK_STEP, SLOW_STEP = 500, 4000


class Fate(StrEnum):
    WALKING = "walking"
    WON = "won"
    """Reached the hat. In a race, `places` says who was first."""
    FELL = "fell"
    STRAYED = "strayed"
    LEFT = "left"


class Errand(Struct, frozen=True):
    start: int
    seeds: tuple[int, ...]
    """The tiles of those still to gather."""
    found_on: int = 0
    """The step that gathered the latest seed."""
    jump: tuple[int, int] | None = None
    """From which tile to which, once it is spent."""
    jumped_on: int = 0


class Walker(Struct, frozen=True, omit_defaults=True):
    tile: int
    par: int
    """The fewest steps possible, counting detours that new holes have forced."""
    steps: int = 0
    fate: Fate = Fate.WALKING
    facing: str = ""
    warmer: bool = False
    ms: int = 0
    behind: int = 0
    """How many had reached the hat when this one did."""
    errand: Errand | None = None

    @property
    def can_jump(self) -> bool:
        return self.errand is not None and self.errand.jump is None

    @property
    def perfect(self) -> bool:
        return self.fate is Fate.WON and self.steps == self.par

    @property
    def score(self) -> int:
        if self.fate is not Fate.WON:
            return 0
        if self.errand:
            return self._points_for(self.steps, ERRAND_STEP_PENALTY)
        slack = (SLOW_STEP - self.ms / self.par) / (SLOW_STEP - QUICK_STEP)
        return self._points_for(self.steps) + round(SPEED_BONUS * min(1, max(0, slack)))

    @property
    def prize(self) -> int:
        """The most that the hat can still score. It ignores the distance, which is secret at night."""
        return self._points_for(self.steps + 1) + SPEED_BONUS

    def _points_for(self, steps: int, penalty: int = STEP_PENALTY) -> int:
        return max(LEAST, PERFECT - penalty * max(0, steps - self.par))


def places(walkers: Sequence[Walker]) -> list[int]:
    """By seat, from 1, with 0 for whoever has not reached the hat. Errands of equal steps share a place."""
    marks = {
        seat: (walker.steps,) if walker.errand else (walker.ms, walker.behind)
        for seat, walker in enumerate(walkers)
        if walker.fate is Fate.WON
    }
    ranked = sorted(marks.values())
    return [ranked.index(marks[seat]) + 1 if seat in marks else 0 for seat in range(len(walkers))]


def scores(walkers: Sequence[Walker]) -> list[int]:
    """By seat. Each has their own score, but less than that of anybody who placed ahead."""
    ranks, kept = places(walkers), [walker.score for walker in walkers]
    for seat in sorted(range(len(walkers)), key=ranks.__getitem__):
        ahead = (kept[other] - 1 for other, place in enumerate(ranks) if 0 < place < ranks[seat])
        kept[seat] = min([kept[seat], *ahead])
    return kept
