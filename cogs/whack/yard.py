"""What every way of playing shares: the levels, what can be in a hole, and all that a player sees."""

from enum import IntEnum
from typing import NamedTuple

from msgspec import Struct

from bot.language import tr, tr_n

LENGTH = 30_000
"""The ms of a classic round."""
POINTS = 5
TICK_AFTER, TICK_BEFORE = 500, 700
"""The least time between a clock-only frame and a piggy's frame, so that it delays none."""


class Level(NamedTuple):
    side: int
    stay: int
    target: int


LEVELS = {
    1: Level(side=3, stay=2000, target=60),
    2: Level(side=3, stay=1800, target=70),
    3: Level(side=4, stay=1600, target=80),
    4: Level(side=4, stay=1400, target=90),
    5: Level(side=5, stay=1200, target=100),
}


class Face(IntEnum):
    """What a hole shows. The numbers are stored."""

    HOLE = 0
    PIGGY = 1
    GOLDEN = 2
    TESLA = 3
    MASKED = 4
    """Tesla, dressed as a piggy."""
    PURSE = 5
    BLOSSOM = 6
    CANARY = 7
    HONEY = 8
    BONK = 9
    MISS = 10
    HISS = 11
    """Tesla, after a swing at him."""


Playfield = tuple[Face, ...]
PRIZES = {Face.PIGGY: POINTS, Face.GOLDEN: 15}
CATS = (Face.TESLA, Face.MASKED)


class Standing(Struct, frozen=True):
    score: int
    left: bool
    struck: Face | None
    """What the player has just swung at, if anything."""
    gained: int
    """Points from that swing."""
    streak: int = 0
    """Hits in a row, where they make a combo."""
    misses: int = 0


class View(Struct, frozen=True):
    level: int | None
    """None at the market."""
    side: int
    target: int
    length: int
    seconds: int
    holes: Playfield
    standings: tuple[Standing, ...]
    hammers_down: bool
    """Nothing more will pop up."""
    beat: int | None = None
    """Its number, where things come on a beat."""
    spent: bool = False
    """Whether everybody has used this beat's swing."""
    held: bool = False
    """Whether the previous beat had only decoys, and nobody fell for them."""
    escaped: bool = False
    """Whether the previous piggy got away."""
    pooled: bool = False
    """Whether the scores add up towards the target."""

    @property
    def progress(self) -> int:
        """The score that is held against the target."""
        scores = [standing.score for standing in self.standings]
        return sum(scores) if self.pooled else max(scores)


def next_wake(clock: int, came: int, goes: int) -> int:
    """When to redraw next: at the clock's next second, or at `goes` if the playfield changes soon anyway."""
    second = (clock // 1000 + 1) * 1000
    return max(second, came + TICK_AFTER) if second <= goes - TICK_BEFORE else goes


def headline(*, reached: bool, timed_out: bool) -> str:
    return tr("Target reached!") if reached else tr("Time's up!") if timed_out else tr("Hammer hung up")


def tally(hits: int, misses: int, *, stayed: bool, target: int | None = None) -> str:
    """A player's round in a sentence, and the target if they played alone."""
    piggies = tr_n("{n} piggy", "{n} piggies", hits) if hits else tr("no piggies")
    slips = tr_n("{n} miss", "{n} misses", misses) if misses else tr("no misses")
    if stayed:
        told = tr("Bonked {piggies}, with {misses}.", piggies=piggies, misses=slips)
    else:
        told = tr("Bonked {piggies}, and left early.", piggies=piggies)
    return told if target is None else f"{told} {tr('The target was {target}.', target=target)}"
