"""Everything stored for one owner: the current or last pet, their settings and their reminder history."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cogs.pet.life import day_night
from cogs.pet.life.rules import Pet

FORMAT = 1
"""Raise it only with a migration that rewrites the stored pets."""

Reminders = Literal["unasked", "on", "off", "closed"]


class Postcard(Struct, frozen=True):
    """One copy of a postcard. `card` is its design's key, and the rest is the pet as it was when it left."""

    day: int
    """The owner's date when it left. There is one outing a day, so this identifies the copy."""
    card: str
    name: str
    species: str
    stage: str
    form: str
    hat: str

    @property
    def place(self) -> str:
        return self.card.partition("-")[0]


class Outing(Struct, frozen=True, kw_only=True):
    postcard: Postcard
    born_at: int
    """Identifies the pet that went."""
    back_at: int
    again_at: int
    """When the next outing may begin: midnight in the zone where this one began."""
    opened: bool = False


class Home(Struct, frozen=True, kw_only=True, omit_defaults=True):
    pet: Pet | None = None
    owner: str = ""
    language: str = ""
    """The owner's language code, as their app last reported it, or "" if unknown."""
    zone: str = ""
    bedtime: int = day_night.NIGHT
    gentle: bool = False
    seen_at: int = 0
    """When the owner last did something for a pet, or 0 if that is not known."""
    past_looks: dict[int, str] = {}
    """For the memorial: the look of each pet that died with a form, by when it was born."""
    snacks_allowed: bool = False
    pings_allowed: bool = True
    """Whether an invitation to a playdate notifies the owner."""
    visits: dict[str, int] = {}
    """When a friend's pat, and a friend's snack, last counted."""
    reminders: Reminders = "unasked"
    dm_channel: int = 0
    outing: Outing | None = None
    """The most recent outing."""
    in_album: str = ""
    """The pet and look last written to the album, so that most saves can skip that query."""
    told: frozenset[str] = frozenset()
    """The topics that reminders have covered and that still apply, so that none is repeated."""
    reminded_at: tuple[int, ...] = ()
    """When the last few reminders were sent, oldest first."""
    remark: str = ""
    """What the pet will say once about a round: record:GAME, best:GAME, beat:RIVAL, lost:RIVAL, played:GAME
    or favourite."""
    said: tuple[int, ...] = ()
    """Hashes of the last lines that the owner heard, oldest first."""
    look_told: str = ""
    """The last look (a form, or its prime) that the pet's screen announced."""
    tricks: int = 0
    """How many this pet knows."""
    trick_age: int = 0
    """Its age when it learnt the last."""
    hands_played: int = 0
    """How many hands of rock-paper-scissors have been played."""

    def take_in(self, newborn: Pet) -> Pet:
        """Applies the owner's settings to a new pet."""
        return replace(newborn, bedtime=self.bedtime, gentle=self.gentle)

    @property
    def last_birth(self) -> int:
        return self.pet.born_at if self.pet else 0

    @property
    def living(self) -> Pet | None:
        return self.pet if self.pet and not self.pet.died_of else None
