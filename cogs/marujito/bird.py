"""One bird: where it stands, and what has landed on it."""

from enum import StrEnum

from msgspec import Struct

from cogs.marujito.sky import Kind

POINTS = {Kind.SEED: 100, Kind.GOLD: 300, Kind.DONUT: -100}
WORST_FIRST = (Kind.CAT, Kind.DONUT, Kind.AIR, Kind.SEED, Kind.GOLD)
MOST_TIMES = 3


def paid(bite: Kind, times: int) -> int:
    points = POINTS.get(bite, 0)
    return points * times if points > 0 else points


def times_after(bite: Kind, times: int) -> int:
    """The next multiplier in a feast: a seed raises it, catching nothing lowers it, and a donut resets it."""
    if bite in (Kind.SEED, Kind.GOLD):
        return min(MOST_TIMES, times + 1)
    return max(1, times - 1) if bite is Kind.AIR else 1


class Fate(StrEnum):
    IN = "in"
    CAUGHT = "caught"
    LEFT = "left"
    FULL = "full"
    """It has lasted to the end of a feast."""


class Mood(StrEnum):
    CALM = "calm"
    YUM = "yum"
    GOLD = "gold"
    HUNGRY = "hungry"
    """A row with no seed has lowered its multiplier."""
    PUFFED = "puffed"
    YUCK = "yuck"
    BROKE = "broke"
    """A donut, with no points to lose."""
    PHEW = "phew"
    PINNED = "pinned"
    CAUGHT = "caught"
    LEFT = "left"
    FULL = "full"


UNDER_CAT = (Mood.PINNED, Mood.CAUGHT)
_BITTEN = {Kind.SEED: Mood.YUM, Kind.GOLD: Mood.GOLD, Kind.DONUT: Mood.YUCK, Kind.CAT: Mood.PINNED}


class Bird(Struct, frozen=True, omit_defaults=True):
    lane: int
    banked: int = 0
    """The score before the newest row, whose bite a late press can still change."""
    bite: Kind = Kind.AIR
    grace_until: int = 0
    """A press before this time was made before the player could see the newest row land."""
    sure_of: Kind | None = None
    """Set by its first step in the grace period. Later steps cannot make its bite worse than this."""
    escaped: bool = False
    moved: bool = False
    """At the relaxed pace, where there is one move to a fall."""
    fate: Fate = Fate.IN
    last_row: int = 0
    ms: int = 0
    # The rest is for a feast.
    times: int = 1
    """The multiplier of the newest row's bite."""
    share: int = 1
    """How many birds split that bite."""
    ate_in: int = 0
    came_from: int = 0
    """Its lanes when the last two rows landed. Its reach is measured from them."""
    puffed: bool = False
    """It has tried to go farther."""
    bound_for: int | None = None
    """Its secret move, at the relaxed pace."""

    @property
    def gain(self) -> int:
        return round(paid(self.bite, self.times) / self.share)

    @property
    def score(self) -> int:
        return max(0, self.banked + self.gain)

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
        if self.puffed and not self.pinned:
            return Mood.PUFFED
        empty = Mood.PHEW if self.escaped else Mood.HUNGRY if self.times > 1 else Mood.CALM
        return _BITTEN.get(self.bite, empty)
