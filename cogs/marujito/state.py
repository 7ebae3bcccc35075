"""What a round stores, and what can be seen of it."""

from typing import Literal

from msgspec import Struct

from cogs.marujito import feast
from cogs.marujito.bird import Bird, Mood
from cogs.marujito.sky import Sky, Thing

Pace = Literal["live", "relaxed"]
Mode = Literal["classic", "feast"]

GRACE = 700
"""A frame leaves 200 ms after its deadline and is seen 200 later. A press needs 200 more; 100 is spare."""
FEAST_GRACE = 900
"""Allows for 600 ms of lag. It is safe in a feast, where extra steps cannot exceed a bird's reach."""
TARGETS: dict[Pace, int] = {"live": 2500, "relaxed": 2000}
STEPS = {"leap-left": -2, "left": -1, "stay": 0, "right": 1, "leap-right": 2}
"""Leaps exist because the apps allow one press per round trip, which may be only one per fall."""
MOVES: dict[Pace, tuple[str, ...]] = {
    "live": ("leap-left", "left", "right", "leap-right"),
    "relaxed": ("left", "stay", "right"),
}


class Options(Struct, frozen=True):
    pace: Pace = "live"
    mode: Mode = "classic"

    @property
    def target(self) -> int:
        return feast.MENUS[self.pace].target if self.mode == "feast" else TARGETS[self.pace]


class State(Struct, frozen=True, omit_defaults=True):
    pace: Pace
    sky: Sky
    tip_order: int
    birds: tuple[Bird, ...]
    row: int = 0
    """The latest row that has landed."""
    fell_at: int = 0
    tips: int = 0
    tip_row: int = 0
    revision: int = 1
    """In revision 1 there are no leaps, and the grace period keeps the best bite of every lane visited."""
    mode: Mode = "classic"

    @property
    def target(self) -> int:
        return Options(self.pace, self.mode).target

    @property
    def grace(self) -> int:
        return FEAST_GRACE if self.mode == "feast" else GRACE

    @property
    def all_served(self) -> bool:
        return self.mode == "feast" and self.row == feast.ROWS

    @property
    def moves(self) -> tuple[str, ...]:
        return ("left", "right") if (self.revision, self.pace) == (1, "live") else MOVES[self.pace]


class Figure(Struct, frozen=True):
    """A bird as it is seen."""

    lane: int | None
    """None once it has gone from the patio."""
    score: int
    mood: Mood
    moved: bool
    gain: int
    """Points from the latest row."""
    times: int
    """What its next seed will be multiplied by."""


class View(Struct, frozen=True):
    pace: Pace
    mode: Mode
    target: int
    moves: tuple[str, ...]
    row: int
    things: tuple[Thing, ...]
    birds: tuple[Figure, ...]
    falls_at: int | None
    tip_order: int
    tips: int
    new_tip: bool
