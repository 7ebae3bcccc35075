"""A pet, and what time does to it.

Meters run on the pet's waking time, and every interval comes from its seed and a count. So it lives the
same life whether it is advanced every minute or once a week.
"""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cogs.pet import nights
from cogs.pet.nights import DAY, HOUR, MINUTE

Need = Literal["sick", "hungry", "sad", "dirty"]
Cause = Literal["hunger", "sadness", "sickness", "old-age"]

FULL = 10
LOW = 4
DANGER = 2
"""Two intervals from death, which is 8 waking hours or more."""
TOLERABLE_WASTE = 4
STAGES = {"baby": 0, "child": 3, "adult": 8, "elder": 24}
PRIME = 16
"""The age at which its form comes into full bloom."""
SHORTEST_LIFE, LONGEST_LIFE = 30, 40

INTERVALS = {
    # Nine of the shortest outlast the 32 waking hours that two days can hold.
    "hunger": (220 * MINUTE, 5 * HOUR),
    "happiness": (4 * HOUR, 6 * HOUR),
    "waste": (4 * HOUR, 6 * HOUR),
    "fuss": (8 * HOUR, 16 * HOUR),
}
FUSS = 3 * HOUR
"""A fuss takes up the end of its interval."""
BIRTHDAY_SLACK = 2 * HOUR
"""For daylight saving."""


class Timer(Struct, frozen=True, array_like=True):
    count: int = 0
    due: int = 0
    """In the pet's waking time."""


class Pet(Struct, frozen=True, kw_only=True):
    seed: int
    species: str
    name: str = ""
    zone: str = ""
    born_at: int
    at: int
    """The moment that it has been advanced to, or of its death."""
    lived: int = 0
    """Milliseconds, without outages and the sitter."""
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
    napped_at_age: int = -1
    sitter_until: int = 0
    sitter_days: int = 0
    """The length of its latest stay with the sitter, or 0 if that is not known."""
    died_of: Cause | None = None
    bedtime: int = nights.NIGHT
    """The hour on its owner's clock: 22, 0 or 2."""
    gentle: bool = False
    with_pepita: bool = False
    form: str = ""
    """Which of the three it has grown into, or "" before it is an adult."""
    rounds: dict[str, int] = {}
    """By game: how many its owner has played since it hatched."""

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
    def needs(self) -> list[Need]:
        """The most pressing first."""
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
    def up_and_about(self) -> bool:
        return not (self.died_of or self.sleep or self.with_sitter)

    @property
    def mood(self) -> str:
        if self.died_of:
            return "angel"
        if self.with_sitter:
            return "happy"
        if self.sleep:
            return "asleep"
        return next(iter(self.needs), "fussy" if self.fussing else "happy")


def roll(seed: int, what: str, count: int, sides: int) -> int:
    return int.from_bytes(blake2b(f"{seed} {what} {count}".encode(), digest_size=8).digest()) % sides


def hatch(seed: int, species: str, zone: str, now: int) -> Pet:
    """Even at night, a hatchling stays up for an hour to meet its owner."""
    pet = Pet(seed=seed, species=species, zone=zone, born_at=now, at=now, up_until=now + HOUR)
    for name in INTERVALS:
        pet = rewind(pet, name)
    return pet


def rewind(pet: Pet, name: str) -> Pet:
    """Starts a timer's next interval."""
    count, (least, most) = pet.timers.get(name, Timer()).count + 1, INTERVALS[name]
    interval = least + roll(pet.seed, name, count, most - least)
    if name == "hunger" and pet.hunger <= LOW:
        interval = most  # A hungry pet saves its strength, so even an unfed hatchling lasts two days.
    if name == "waste":
        interval += interval * pet.discipline // FULL
    return replace(pet, timers=pet.timers | {name: Timer(count, pet.awake + interval)})


def advance(pet: Pet, now: int, outages: Iterable[tuple[int, int]] = ()) -> Pet:
    """The pet at `now`, having lived through none of the outages. An earlier time changes nothing."""
    for began, ended in outages:
        pet = _live(pet, min(began, now))
        if not pet.died_of:
            pet = replace(pet, at=max(pet.at, min(ended, now)))
    return _live(pet, now)


def next_change(pet: Pet) -> int:
    """When something will next happen to a living pet that is left alone."""
    if pet.with_sitter:
        return pet.sitter_until
    if pet.sleep:
        return max(pet.at + 1, pet.wakes_at)
    soonest = min(
        pet.at + min(timer.due for timer in pet.timers.values()) - pet.awake,
        pet.at + _latest_birthday(pet) - pet.lived,
        nights.night_from(pet.zone, max(pet.at, pet.up_until)),
    )
    return max(pet.at + 1, soonest)


def fall_asleep(pet: Pet) -> Pet:
    morning = nights.next_hour(pet.zone, pet.at, nights.MORNING)
    return replace(pet, sleep="night", asleep_since=pet.at, wakes_at=morning)


def next_night(pet: Pet) -> tuple[int, int] | None:
    """When the next night's sleep begins and ends, if the pet is kept well. None if old age comes first."""
    pet, now = replace(pet, hunger=FULL, happiness=FULL, health=FULL), pet.at
    while not pet.died_of:
        pet = advance(pet, next_change(pet))
        if pet.sleep == "night" and pet.asleep_since > now:
            return pet.asleep_since, pet.wakes_at
    return None


def move(pet: Pet, zone: str) -> Pet:
    """A new zone can cut a night short, but never lengthen it."""
    if pet.died_of:
        return pet
    up_until = pet.up_until if pet.zone else min(pet.up_until, pet.at + HOUR)
    wakes_at = min(pet.wakes_at, nights.day_from(zone, pet.at)) if pet.sleep == "night" else pet.wakes_at
    if zone == pet.zone:
        wakes_at = pet.wakes_at  # Or naming the same zone would undo an early night.
    return _settle(replace(pet, zone=zone, up_until=up_until, wakes_at=wakes_at))


def _live(pet: Pet, until: int) -> Pet:
    if pet.at < until:
        pet = _settle(pet)  # The sun has moved on during an outage.
    while pet.at < until and not pet.died_of:
        at = min(until, next_change(pet))
        lived = 0 if pet.with_sitter else at - pet.at
        awake = 0 if pet.sleep else lived
        pet = _settle(replace(pet, at=at, lived=pet.lived + lived, awake=pet.awake + awake))
    return pet


def _settle(pet: Pet) -> Pet:
    """Applies whatever is due at this very moment."""
    if pet.died_of or pet.with_sitter:
        return pet
    if pet.sleep and pet.at >= pet.wakes_at:
        pet = _wake(pet)
    if pet.sleep:
        return pet
    for name, timer in pet.timers.items():
        if timer.due <= pet.awake:
            pet = _spare_until_warned(pet, rewind(_tick(pet, name), name), name)
    if pet.lived >= _latest_birthday(pet):
        pet = _grow(pet)
    if cause := _cause_of_death(pet):
        return replace(pet, died_of=cause)
    return fall_asleep(pet) if pet.at >= pet.up_until and nights.is_night(pet.zone, pet.at) else pet


def _wake(pet: Pet) -> Pet:
    if pet.sleep == "nap":
        return replace(pet, sleep=None)
    # The longest honest night is 11 hours, before a day of 13. Hopping between zones can do no better.
    day = min(13 * HOUR, (pet.wakes_at - pet.asleep_since) * 13 // 11)
    pet = replace(pet, sleep=None, up_until=pet.wakes_at + day)
    earned = pet.lived >= pet.age * DAY - BIRTHDAY_SLACK
    return _grow(pet) if earned and not nights.is_night(pet.zone, pet.at) else pet


def _latest_birthday(pet: Pet) -> int:
    """A pet that is kept from its mornings grows all the same."""
    return (pet.age + 1) * DAY + BIRTHDAY_SLACK


def _grow(pet: Pet) -> Pet:
    return replace(pet, age=pet.age + 1, good_days=pet.good_days + (not pet.needs))


def _tick(pet: Pet, timer: str) -> Pet:
    match timer:
        case "hunger":
            return replace(pet, hunger=pet.hunger - 1)
        case "happiness":
            return replace(pet, happiness=pet.happiness - 1)
        case "waste":
            health = pet.health - (pet.waste > TOLERABLE_WASTE)
            return replace(pet, waste=min(FULL, pet.waste + 1), health=health)
    return pet


def _spare_until_warned(before: Pet, pet: Pet, timer: str) -> Pet:
    """A change of zone can keep a pet up through its owner's night, when no warning may be sent.

    So a meter that falls into danger then waits for the morning before it falls further.
    """
    meter = "health" if timer == "waste" else timer
    if timer == "fuss" or not getattr(pet, meter) <= DANGER < getattr(before, meter):
        return pet
    unheard = max(0, min(pet.up_until, nights.post_from(pet.zone, pet.at)) - pet.at)
    count, due = pet.timers[timer].count, pet.timers[timer].due
    return replace(pet, timers=pet.timers | {timer: Timer(count, due + unheard)})


def _cause_of_death(pet: Pet) -> Cause | None:
    left: dict[Cause, int] = {
        "old-age": pet.lifespan - pet.age,
        "hunger": pet.hunger,
        "sadness": pet.happiness,
        "sickness": pet.health,
    }
    return next((cause for cause in left if left[cause] <= 0), None)
