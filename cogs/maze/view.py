"""What a player can see of a round."""

from enum import StrEnum
from typing import Any, Literal

from msgspec import Struct

from cogs.maze.solver import Stride
from cogs.maze.walkers import Walker

Mode = Literal["classic", "hard", "night", "errand"]


class Tile(StrEnum):
    GROUND = "ground"
    TRAIL = "trail"
    HOLE = "hole"
    NEW_HOLE = "hole-new"
    HAT = "hat"
    DARK = "dark"
    SUNFLOWER = "sunflower"
    CORN = "corn"
    CHESTNUT = "chestnut"


SEED_TILES = (Tile.SUNFLOWER, Tile.CORN, Tile.CHESTNUT)
"""The seeds differ, so that a racer can be told which of them they still need."""


class View(Struct, frozen=True):
    mode: Mode
    width: int
    tiles: tuple[Tile, ...]
    walkers: tuple[Walker, ...]
    """In an errand, their `par` is 0 until the round is over."""
    dealt: str
    """The field's notation, once the round is over."""
    over: bool = False
    closes_at: int | None = None
    seeds: tuple[int, ...] = ()
    """Where an errand's seeds were dealt, in the order of SEED_TILES."""
    best_ways: tuple[tuple[Stride, ...], ...] = ()
    """By seat, once a dealt errand is over."""
    cast: tuple[Any, ...] = ()
    """The figures that the players brought. Only the scene sets it, and reads it."""
