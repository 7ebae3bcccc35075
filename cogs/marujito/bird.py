"""One bird: where it stands, and what has landed on it."""

from enum import StrEnum

from msgspec import Struct

from cogs.marujito.sky import Kind

POINTS = {Kind.SEED: 100, Kind.DONUT: -100}
WORST_FIRST = (Kind.CAT, Kind.DONUT, Kind.AIR, Kind.SEED)


class Fate(StrEnum):
    IN = "in"
    CAUGHT = "caught"
    LEFT = "left"


class Mood(StrEnum):
    CALM = "calm"
    YUM = "yum"
    YUCK = "yuck"
    BROKE = "broke"
    """A donut, with no points to lose."""
    PHEW = "phew"
    PINNED = "pinned"
    CAUGHT = "caught"
    LEFT = "left"


class Bird(Struct, frozen=True, omit_defaults=True):
    lane: int
    banked: int = 0
    """The score before the newest row, whose bite a late press can still change."""
    bite: Kind = Kind.AIR
    grace_until: int = 0
    """A press before this time was made before the player could see the newest row land."""
    sure_of: Kind | None = None
    """From its first step in the grace, the worst that later steps can make of its bite."""
    escaped: bool = False
    moved: bool = False
    """At the relaxed pace, where there is one move to a fall."""
    fate: Fate = Fate.IN
    last_row: int = 0
    ms: int = 0

    @property
    def score(self) -> int:
        return max(0, self.banked + POINTS.get(self.bite, 0))

    @property
    def pinned(self) -> bool:
        """Under a cat, though a dodge may still be on its way."""
        return self.fate is Fate.IN and self.bite is Kind.CAT

    @property
    def mood(self) -> Mood:
        if self.fate is not Fate.IN:
            return Mood(self.fate)
        if self.bite is Kind.DONUT and not self.banked:
            return Mood.BROKE
        bitten = {Kind.SEED: Mood.YUM, Kind.DONUT: Mood.YUCK, Kind.CAT: Mood.PINNED}
        return bitten.get(self.bite, Mood.PHEW if self.escaped else Mood.CALM)
