"""A pet's stored fields, and the properties derived from them."""

from hashlib import blake2b
from typing import Literal

from msgspec import Struct

from cogs.pet.life import day_night
from cogs.pet.life.day_night import HOUR

Need = Literal["sick", "hungry", "sad", "dirty"]
Cause = Literal["hunger", "sadness", "sickness", "old-age"]

FULL = 10
LOW = 4
DANGER = 2
"""Two intervals from death, which is 8 waking hours or more."""
TOLERABLE_WASTE = 4
STAGES = {"baby": 0, "child": 3, "adult": 8, "elder": 24}
PRIME = 16
"""The age at which its form gets its final look."""
SHORTEST_LIFE, LONGEST_LIFE = 30, 40
DAYS_KEPT_FOR_HOME = 3

FUSS = 3 * HOUR
"""How long a fuss lasts. It happens at the end of the fuss timer's interval."""


class Timer(Struct, frozen=True, array_like=True):
    count: int = 0
    due: int = 0
    """The value of `Pet.awake` at which the timer fires."""


class Pet(Struct, frozen=True, kw_only=True):
    seed: int
    species: str
    name: str = ""
    zone: str = ""
    born_at: int
    at: int
    """The moment that it has been advanced to, or of its death."""
    lived: int = 0
    """Milliseconds alive, not counting outages or time with the sitter."""
    awake: int = 0
    age: int = 0
    good_days: int = 0
    hunger: int = 7
    happiness: int = 8
    waste: int = 0
    health: int = FULL
    discipline: int = 0
    timers: dict[str, Timer] = {}
    sleep: Literal["night", "nap"] | None = None
    asleep_since: int = 0
    wakes_at: int = 0
    up_until: int = 0
    """No night begins before this, whatever the zone says."""
    no_dm_until: int = 0
    """When the daily limit on reminders next allows a last warning."""
    napped_at_age: int = -1
    sitter_until: int = 0
    sitter_days: int = 0
    """The length of its latest stay with the sitter, or 0 if that is not known."""
    died_of: Cause | None = None
    bedtime: int = day_night.NIGHT
    """The hour on its owner's clock: 22, 0 or 2."""
    gentle: bool = False
    with_pepita: bool = False
    stays: int = 0
    """How often it has gone to Pepita's."""
    form: str = ""
    """Which of the three it has grown into, or "" before it is an adult."""
    form_reason: str = ""
    tucked_in: tuple[int, ...] = ()
    """The ages, before it had a form, at which its owner put it to bed."""
    sparred: tuple[int, ...] = ()
    """The ages, before it had a form, at which they played rock-paper-scissors."""
    rounds: dict[str, int] = {}
    """How many rounds of each game its owner has played since it hatched."""

    @property
    def look(self) -> str:
        """Its form as it is drawn."""
        return f"{self.form}-prime" if self.form and self.age >= PRIME else self.form

    @property
    def stage(self) -> str:
        return next(stage for stage, age in reversed(STAGES.items()) if self.age >= age)

    @property
    def lifespan(self) -> int:
        return min(LONGEST_LIFE, SHORTEST_LIFE + self.good_days // 3)

    @property
    def very_old(self) -> bool:
        """Whether it can die of old age at its next birthday."""
        return self.age >= self.lifespan - 1

    @property
    def needs(self) -> list[Need]:
        """The most pressing first."""
        if min(self.hunger, self.happiness, self.health) > LOW:
            return ["dirty"] if self.waste > TOLERABLE_WASTE else []
        meters: dict[Need, int] = {"sick": self.health, "hungry": self.hunger, "sad": self.happiness}
        low = sorted((need for need in meters if meters[need] <= LOW), key=lambda need: meters[need])
        return [*low, "dirty"] if self.waste > TOLERABLE_WASTE else low

    @property
    def in_danger(self) -> bool:
        return min(self.hunger, self.happiness, self.health) <= DANGER

    @property
    def thriving(self) -> bool:
        return min(self.hunger, self.happiness, self.health) >= FULL - 1 and not self.waste

    @property
    def fussing(self) -> bool:
        return not self.needs and self.timers["fuss"].due - self.awake <= FUSS

    @property
    def with_sitter(self) -> bool:
        return self.at < self.sitter_until

    @property
    def paused(self) -> bool:
        """Whether ageing has stopped. At Pepita's, it stops a few days before the end of its life."""
        return self.with_sitter or (self.with_pepita and self.age >= self.lifespan - DAYS_KEPT_FOR_HOME)

    @property
    def ranked(self) -> bool:
        """Whether its age counts on the leaderboard: gentle care is off, and has never saved it."""
        return not (self.gentle or self.stays)

    @property
    def up_and_about(self) -> bool:
        return not (self.died_of or self.sleep or self.with_sitter or self.with_pepita)

    @property
    def mood(self) -> str:
        if self.died_of:
            return "angel"
        if self.with_sitter or self.with_pepita:
            return "happy"
        if self.sleep:
            return "asleep"
        return next(iter(self.needs), "fussy" if self.fussing else "happy")


def roll(seed: int, what: str, count: int, sides: int) -> int:
    return int.from_bytes(blake2b(f"{seed} {what} {count}".encode(), digest_size=8).digest()) % sides
