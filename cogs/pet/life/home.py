"""All that is kept for one owner: the pet, living or just gone, and what outlasts it."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cogs.pet.life import day_night
from cogs.pet.life.rules import Pet

FORMAT = 1
"""Raise it only with a migration that rewrites the stored pets."""

Reminders = Literal["unasked", "on", "off", "closed"]


class Postcard(Struct, frozen=True):
    """One copy of a card, with the pet as it was when it set out."""

    day: int
    """Its owner's date then. There is one outing a day, so this names the copy."""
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
    """Of the pet that went."""
    back_at: int
    again_at: int
    """When its day ends, in the zone where it began."""
    opened: bool = False


class Home(Struct, frozen=True, kw_only=True, omit_defaults=True):
    pet: Pet | None = None
    owner: str = ""
    language: str = ""
    """The code of the owner's, as their app last showed it, or "" if that is not known."""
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
    """The latest."""
    in_album: str = ""
    """Which pet and look the album was last told of."""
    told: frozenset[str] = frozenset()
    """What reminders have said that is still true."""
    reminded_at: tuple[int, ...] = ()
    """The last few reminders, oldest first."""
    remark: str = ""
    """What the pet will say once about a round: record:GAME, best:GAME, beat:RIVAL, lost:RIVAL, played:GAME
    or favourite."""
    said: tuple[int, ...] = ()
    """A number for each of the last lines that the owner heard, oldest first."""
    look_told: str = ""
    """The form, or its prime, that the card last had as news."""
    tricks: int = 0
    """How many this pet knows."""
    trick_age: int = 0
    """Its age when it learnt the last."""
    hands_played: int = 0
    """In rock-paper-scissors."""

    def take_in(self, newborn: Pet) -> Pet:
        """A hatchling, with its owner's choices."""
        return replace(newborn, bedtime=self.bedtime, gentle=self.gentle)

    @property
    def last_birth(self) -> int:
        return self.pet.born_at if self.pet else 0

    @property
    def living(self) -> Pet | None:
        return self.pet if self.pet and not self.pet.died_of else None
