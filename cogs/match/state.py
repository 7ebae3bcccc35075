"""The state of a round of Baby Match, and the game's constants."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

from msgspec import Struct

ANIMALS = 12
POINTS = 10
LIMIT = 120_000
LIMIT_PER_GUEST = 60_000
PEEK = 1500
"""How long a mismatch stays up."""
DOUBLE_TAP = 500
"""A press this soon on a mismatch's second card is a double tap: nobody has seen the card yet."""
TURN = 20_000
SHARP_LIMIT = 180_000
SLIP_COST = 3
MOST_SLIPS = 15
"""The slip that ends a solo round."""

Mode = Literal["classic", "sharp"]


class Level(NamedTuple):
    columns: int
    rows: int


LEVELS = {1: Level(4, 3), 2: Level(4, 4), 3: Level(5, 4)}


class Options(Struct, frozen=True):
    level: int = 1
    mode: Mode = "classic"
    """Sharp has no levels: it deals every animal."""

    @property
    def pairs(self) -> int:
        columns, rows = LEVELS[self.level]
        return ANIMALS if self.mode == "sharp" else columns * rows // 2


class News(StrEnum):
    """The result of the latest step."""

    PICK = "pick"
    ONE_UP = "one up"
    PAIR = "pair"
    MISMATCH = "mismatch"
    SLIP = "slip"
    PASSED = "passed"
    COMPLETED = "completed"
    FAILED = "failed"


class Finder(Struct, frozen=True, array_like=True):
    pairs: int = 0
    left_at: int | None = None
    slips: int = 0

    @property
    def balance(self) -> int:
        return self.pairs * POINTS - self.slips * SLIP_COST

    @property
    def score(self) -> int:
        return max(0, self.balance)


class State(Struct, frozen=True):
    level: int
    cards: tuple[int, ...]
    """Each card's animal."""
    finders: tuple[Finder, ...]
    matched: tuple[int, ...] = ()
    """Cards, in the order found."""
    up: tuple[int, ...] = ()
    """Unmatched cards that are up. Two are a mismatch."""
    flipped: tuple[int, ...] = ()
    """Cards that the latest step turned, either way."""
    turn: int = 0
    turn_at: int = 0
    """When this turn began, which is also when a mismatch came up."""
    news: News = News.PICK
    clock: int = 0
    revision: int = 1
    """From 2 on, a card of a showing mismatch can be the next first card."""
    sharp: bool = False
    seen: tuple[int, ...] = ()
    """In sharp, the cards that have been up. The dealer may still swap the others' animals."""
    salt: int = 0
    """The seed of the dealer's choices."""

    @property
    def limit(self) -> int:
        return (SHARP_LIMIT if self.sharp else LIMIT) + LIMIT_PER_GUEST * (len(self.finders) - 1)

    @property
    def present(self) -> list[int]:
        return [seat for seat, finder in enumerate(self.finders) if finder.left_at is None]


class View(Struct, frozen=True):
    level: int
    faces: tuple[int | None, ...]
    """Each card's animal, or None if it is face down."""
    matched: tuple[int, ...]
    up: tuple[int, ...]
    flipped: tuple[int, ...]
    finders: tuple[Finder, ...]
    turn: int
    turn_ends: int | None
    news: News
    limit: int
    took: int | None
    """None until the round is over."""
    sharp: bool = False
    seen: tuple[int, ...] = ()


def out_of_slips(finders: Sequence[Finder]) -> bool:
    return len(finders) == 1 and finders[0].slips >= MOST_SLIPS
