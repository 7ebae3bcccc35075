"""What falls, and when. A classic sky depends on its seed alone, so a round stores only that.

Rows are numbered by the fall that lands them: row 1 lands first.
"""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

LANES, HEIGHT = 7, 6
FIRST_ROW, FIRST_CATS = 3, 6
FAIR_ROWS = 60
"""Up to here, every lane is at most one step from a lane with no cat."""
LAST_ROW = 120
"""Nothing but cats."""
ALL_FAST = 80
"""Fast things are fewer on screen at once, which keeps a thick sky readable."""
FEWEST_CATS, FEWEST_FAST, DONUTS = 0.07, 0.12, 0.55
FAST_FALLS = HEIGHT // 2
"""For how many falls a fast thing is in sight."""

Sky = int | str
"""Its seed, or its rows in one string. A feast's is written out, and so is one that has been redealt."""


class Kind(StrEnum):
    """Each is a letter of a sky, in capitals if it falls fast."""

    AIR = "."
    SEED = "s"
    GOLD = "g"
    DONUT = "d"
    CAT = "c"


class Thing(NamedTuple):
    kind: Kind
    lane: int
    height: int
    """Whatever is at 1 lands next, at either speed."""
    fast: bool
    """It drops two places a fall, and its streak takes the place above it."""


def landing(sky: Sky, row: int, lane: int) -> Kind:
    return Kind(_row(sky, row)[lane].lower())


def in_sight(sky: Sky, row: int) -> tuple[Thing, ...]:
    """What is in the air once `row` has landed, soonest first."""
    things = []
    for place, letter in enumerate(_letters(sky)[(row + 1) * LANES : (row + 1 + HEIGHT) * LANES]):
        if letter != "." and (thing := _thing(letter, place)).height <= HEIGHT:
            things.append(thing)
    return tuple(things)


@cache
def _thing(letter: str, place: int) -> Thing:
    """`place` counts letters from the start of the row that lands next."""
    (ahead, lane), fast = divmod(place, LANES), letter.isupper()
    return Thing(Kind(letter.lower()), lane, 1 + ahead * (2 if fast else 1), fast)


def redealt(sky: Sky, row: int, seed: int) -> Sky:
    """Keeps what has landed or is visible. Drops the fast things still to come, and deals later rows anew."""
    near, far = (row + 1 + FAST_FALLS) * LANES, (row + 1 + HEIGHT) * LANES
    letters = _letters(sky)
    return letters[:near] + re.sub("[A-Z]", ".", letters[near:far]) + _sky(seed)[far : len(letters)]


def _row(sky: Sky, row: int) -> str:
    return _letters(sky)[row * LANES : (row + 1) * LANES]


def _letters(sky: Sky) -> str:
    return sky if isinstance(sky, str) else _sky(sky)


@lru_cache(maxsize=2048)
def _sky(seed: int) -> str:
    """Every row in one string, which is under a kilobyte."""
    rng = Random(seed)
    rows = (_deal(row, rng) for row in range(LAST_ROW + 1))
    return written(rows, lambda row: max(FEWEST_FAST, (row / ALL_FAST) ** 4), rng)


def written(rows: Iterable[list[Kind]], share_fast: Callable[[int], float], rng: Random) -> str:
    """Gives each thing its speed. A golden seed and the cats beside it fall together."""
    letters = []
    hurried_until = [0] * LANES
    for row, kinds in enumerate(rows):
        hurry = share_fast(row)
        # Something slow so soon after something fast would be overtaken, and one would hide the other.
        fast = {
            lane
            for lane, kind in enumerate(kinds)
            if kind is not Kind.AIR and (row <= hurried_until[lane] or rng.random() < hurry)
        }
        if Kind.GOLD in kinds and fast & (together := _gold_and_its_cats(kinds)):
            fast |= together
        for lane in fast:
            hurried_until[lane] = row + FAST_FALLS
        letters += [kind.upper() if lane in fast else kind for lane, kind in enumerate(kinds)]
    return "".join(letters)


def _gold_and_its_cats(kinds: list[Kind]) -> set[int]:
    gold = kinds.index(Kind.GOLD)
    return {gold} | {lane for lane, kind in enumerate(kinds) if kind is Kind.CAT and abs(lane - gold) == 1}


def _deal(row: int, rng: Random) -> list[Kind]:
    kinds = [Kind.AIR] * LANES
    if row < FIRST_ROW:
        return kinds
    thickness = FEWEST_CATS + (1 - FEWEST_CATS) * (row / LAST_ROW) ** 2
    # A count rather than a chance for each lane, so that no sky is much luckier than another.
    cats = int(LANES * thickness + rng.random()) if row >= FIRST_CATS else 0
    treats = [Kind.SEED, Kind.DONUT] if rng.random() < DONUTS else [Kind.SEED]
    kinds = ([Kind.CAT] * cats + treats + kinds)[:LANES]
    rng.shuffle(kinds)
    while row <= FAIR_ROWS and traps(kinds):
        rng.shuffle(kinds)
    return kinds


def traps(kinds: list[Kind]) -> bool:
    """Whether a lane has no escape: three cats side by side, where a wall counts as a cat."""
    return "ccc" in f"c{''.join(kinds)}c"
