"""Deals a feast's sky: eight courses, such that every sky has the same best possible score."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cogs.marujito import sky
from cogs.marujito.bird import MOST_TIMES, paid, times_after
from cogs.marujito.sky import FIRST_ROW, LANES, Kind

COURSES, COURSE = 8, 6
ROWS = FIRST_ROW - 1 + COURSES * COURSE
_GOLDEN_ROWS, _MOST_CATS = 2, 3
_SHARE_FAST = 0.08
"""Kept low: a fast thing is seen late, so it adds luck."""
_LEEWAY, _TRIES = 400, 40


class Menu(NamedTuple):
    reach: int
    """How many lanes a bird can cross between two falls."""
    seeds: tuple[int, ...]
    """The plain seeds in each row of a course, in any order."""
    best: int
    """The score of the best way through every sky."""
    target: int


MENUS = {
    "live": Menu(reach=2, seeds=(1, 1, 1, 1, 1, 1), best=14_000, target=8000),
    "relaxed": Menu(reach=1, seeds=(1, 1, 1, 1, 2, 2), best=12_000, target=6000),
}

Prospects = dict[tuple[int, int], int]
"""The best score with which a bird can be in each lane with each multiplier."""
_EFFECTS = {
    (kind, times): (paid(kind, times), times_after(kind, times))
    for kind in Kind
    for times in range(1, MOST_TIMES + 1)
}


def deal(menu: Menu, rng: Random) -> str:
    while not (rows := _courses(menu, rng)):
        pass
    return sky.written(rows, lambda row: _SHARE_FAST, rng)


def _courses(menu: Menu, rng: Random) -> list[list[Kind]] | None:
    """Redeals each course until the best possible score is on target. None if one never gets there."""
    rows = [[Kind.AIR] * LANES for _ in range(FIRST_ROW)]
    prospects = _after({(LANES // 2, 1): 0}, rows[1:], menu.reach)
    for number in range(1, COURSES + 1):
        due, leeway = menu.best * number // COURSES, _LEEWAY if number < COURSES else 0
        for _ in range(_TRIES):
            course = _course(menu, len(rows), rng)
            following = _after(prospects, course, menu.reach)
            if abs(max(following.values()) - due) <= leeway:
                break
        else:
            return None
        rows, prospects = rows + course, following
    return rows


def _course(menu: Menu, first: int, rng: Random) -> list[list[Kind]]:
    golden, counts = rng.sample(range(COURSE), _GOLDEN_ROWS), rng.sample(menu.seeds, COURSE)
    return [_row(first + at, seeds, at in golden, rng) for at, seeds in enumerate(counts)]


def _row(row: int, seeds: int, golden: bool, rng: Random) -> list[Kind]:
    cats = int(_MOST_CATS * (row / ROWS) ** 3 + rng.random())
    pieces = [[Kind.SEED]] * seeds + [[Kind.DONUT]] * (rng.random() < sky.DONUTS)
    if golden:  # One piece, so that the shuffle keeps the gold beside its cat.
        pieces.append(rng.sample([Kind.GOLD, Kind.CAT], 2))
    pieces += [[Kind.CAT]] * max(0, cats - golden)
    pieces += [[Kind.AIR]] * (LANES - sum(map(len, pieces)))
    while True:
        rng.shuffle(pieces)
        kinds = [kind for piece in pieces for kind in piece]
        if not sky.traps(kinds):
            return kinds


def _after(prospects: Prospects, rows: Sequence[Sequence[Kind]], reach: int) -> Prospects:
    for kinds in rows:
        following: Prospects = {}
        for (lane, times), score in prospects.items():
            for to in range(max(0, lane - reach), min(LANES, lane + reach + 1)):
                if kinds[to] is not Kind.CAT:
                    points, then = _EFFECTS[kinds[to], times]
                    following[to, then] = max(following.get((to, then), 0), score + points)
        prospects = following
    return prospects
