"""What time does to a pet.

Meters run on the pet's waking time, and every interval comes from its seed and a count. So it lives the
same life whether it is advanced every minute or once a week.
"""

from collections.abc import Iterable
from operator import attrgetter

from msgspec.structs import replace

from cogs.pet.life import day_night, forms
from cogs.pet.life.day_night import DAY, HOUR, MINUTE
from cogs.pet.life.state import (
    DANGER,
    FULL,
    FUSS,
    LONGEST_LIFE,
    LOW,
    PRIME,
    SHORTEST_LIFE,
    STAGES,
    TOLERABLE_WASTE,
    Cause,
    Need,
    Pet,
    Timer,
    roll,
)

__all__ = [
    "DANGER", "FULL", "FUSS", "LONGEST_LIFE", "LOW", "PRIME", "SHORTEST_LIFE", "STAGES", "TOLERABLE_WASTE",
    "Cause", "Need", "Pet", "Timer", "roll",
]  # fmt: skip

INTERVALS = {
    # At the shortest interval, a full pet still survives the 32 waking hours of two days.
    "hunger": (220 * MINUTE, 5 * HOUR),
    "happiness": (4 * HOUR, 6 * HOUR),
    "waste": (4 * HOUR, 6 * HOUR),
    "fuss": (8 * HOUR, 16 * HOUR),
}
BIRTHDAY_SLACK = 2 * HOUR
"""How early or late a birthday may come, to allow for daylight saving."""
SHORTEST_NIGHT = HOUR
"""A pet that is still up this close to the morning stays up."""
RESTED = 8
"""Its hunger and happiness at Pepita's: enough for two days, with a little left for its owner to do."""
NEVER = 1 << 62
_DUE = attrgetter("due")


def hatch(seed: int, species: str, zone: str, now: int) -> Pet:
    """Even at night, a hatchling stays up for an hour to meet its owner."""
    return _rewind_all(Pet(seed=seed, species=species, zone=zone, born_at=now, at=now, up_until=now + HOUR))


def _rewind_all(pet: Pet) -> Pet:
    for name in INTERVALS:
        pet = rewind(pet, name)
    return pet


def rewind(pet: Pet, name: str) -> Pet:
    """Starts a timer's next interval."""
    count, (least, most) = pet.timers[name].count + 1 if name in pet.timers else 1, INTERVALS[name]
    interval = least + roll(pet.seed, name, count, most - least)
    if name == "hunger" and pet.hunger <= LOW:
        interval = most  # A hungry pet saves its strength, so even an unfed hatchling lasts two days.
    if name in ("waste", "fuss"):
        interval += interval * pet.discipline // FULL
    return replace(pet, timers=pet.timers | {name: Timer(count, pet.awake + interval)})


def advance(pet: Pet, now: int, outages: Iterable[tuple[int, int]] = ()) -> Pet:
    """The pet at `now`. No time passes for it during the outages. An earlier time changes nothing."""
    pet = forms.take(pet)  # An adult stored before forms existed gets one now.
    for began, ended in outages:
        pet = _live(pet, min(began, now))
        if not pet.died_of:
            pet = replace(pet, at=max(pet.at, min(ended, now)))
    return _live(pet, now)


def next_change(pet: Pet) -> int:
    """When something will next happen to a living pet that is left alone."""
    if pet.with_sitter:
        return pet.sitter_until
    if pet.with_pepita:
        return NEVER if pet.paused else max(pet.at + 1, pet.at + _latest_birthday(pet) - pet.lived)
    if pet.sleep:
        return max(pet.at + 1, pet.wakes_at)
    soonest = min(
        pet.at + min(map(_DUE, pet.timers.values())) - pet.awake,
        pet.at + _latest_birthday(pet) - pet.lived,
        day_night.night_from(pet.zone, max(pet.at, pet.up_until), pet.bedtime),
    )
    return max(pet.at + 1, soonest)


def safe_birthday(pet: Pet) -> int | None:
    """The time of its next birthday, or None if it could die first. Fast, since it skips the meters."""
    later = replace(pet, timers={"fuss": Timer(0, NEVER)})
    while later.age == pet.age and not (later.died_of or later.with_pepita):
        later = step(later, next_change(later))
    most_lost = 1 + (later.awake - pet.awake) // min(least for least, _ in INTERVALS.values())
    return later.at if min(pet.hunger, pet.happiness, pet.health) > most_lost else None


def fall_asleep(pet: Pet) -> Pet:
    morning = day_night.next_hour(pet.zone, pet.at, day_night.morning(pet.bedtime))
    return replace(pet, sleep="night", asleep_since=pet.at, wakes_at=morning)


def next_night(pet: Pet) -> tuple[int, int] | None:
    """When the next night's sleep begins and ends, if the pet is kept well. None if old age comes first."""
    pet, now = replace(pet, hunger=FULL, happiness=FULL, health=FULL, with_pepita=False), pet.at
    while not pet.died_of:
        pet = advance(pet, next_change(pet))
        if pet.sleep == "night" and pet.asleep_since > now:
            return pet.asleep_since, pet.wakes_at
    return None


def move(pet: Pet, zone: str, bedtime: int | None = None) -> Pet:
    """A new zone or bedtime can cut a night short, but never lengthen it."""
    if pet.died_of:
        return pet
    up_until = pet.up_until if pet.zone or not zone else min(pet.up_until, pet.at + HOUR)
    bedtime = pet.bedtime if bedtime is None else bedtime
    changed = (zone, bedtime) != (pet.zone, pet.bedtime)  # Unchanged settings must not end an early night.
    pet = replace(pet, zone=zone, bedtime=bedtime, up_until=up_until)
    if changed and pet.sleep == "night":
        pet = replace(pet, wakes_at=min(pet.wakes_at, day_night.day_from(zone, pet.at, bedtime)))
        if pet.wakes_at == pet.at:
            pet = _get_up(pet)  # Waking early brings no birthday.
    return _settle(pet)


def _live(pet: Pet, until: int) -> Pet:
    if pet.at < until:
        pet = _settle(pet)  # Night may have begun or ended during an outage.
    while pet.at < until and not pet.died_of:
        pet = step(pet, min(until, next_change(pet)))
    return pet


def step(pet: Pet, at: int) -> Pet:
    """Advances the pet to `at`, which must be no later than `next_change`."""
    lived = 0 if pet.paused else at - pet.at
    awake = 0 if pet.sleep or pet.with_pepita else lived
    return _settle(replace(pet, at=at, lived=pet.lived + lived, awake=pet.awake + awake))


def _settle(pet: Pet) -> Pet:
    """Applies whatever is due at this very moment."""
    if pet.died_of or pet.with_sitter:
        return pet
    if pet.with_pepita:
        return _grow(pet) if pet.lived >= _latest_birthday(pet) and not pet.paused else pet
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
        return _go_to_pepita(pet) if pet.gentle and cause != "old-age" else replace(pet, died_of=cause)
    if pet.at < pet.up_until or not _is_night(pet):
        return pet
    asleep = fall_asleep(pet)
    return asleep if asleep.wakes_at - pet.at >= SHORTEST_NIGHT else replace(pet, up_until=asleep.wakes_at)


def _is_night(pet: Pet) -> bool:
    return day_night.is_night(pet.zone, pet.at, pet.bedtime)


def _go_to_pepita(pet: Pet) -> Pet:
    rested = replace(pet, hunger=RESTED, happiness=RESTED, health=FULL, waste=0)
    return _rewind_all(replace(rested, with_pepita=True, stays=pet.stays + 1))


def _wake(pet: Pet) -> Pet:
    if pet.sleep == "nap":
        return replace(pet, sleep=None)
    pet = _get_up(pet)
    earned = pet.lived >= pet.age * DAY - BIRTHDAY_SLACK
    return _grow(pet) if earned and not _is_night(pet) else pet


def _get_up(pet: Pet) -> Pet:
    # It stays up 13 hours per 11 slept, so changing zone or bedtime cannot gain sleep.
    day = min(13 * HOUR, (pet.wakes_at - pet.asleep_since) * 13 // 11)
    return replace(pet, sleep=None, up_until=pet.wakes_at + day)


def _latest_birthday(pet: Pet) -> int:
    """The deadline for its next birthday, so that a pet with no normal mornings still ages."""
    return (pet.age + 1) * DAY + BIRTHDAY_SLACK


def _grow(pet: Pet) -> Pet:
    well_kept = not (pet.needs or pet.with_pepita)
    # The form is chosen before this morning is counted, so that it matches last night's hint.
    return replace(forms.take(replace(pet, age=pet.age + 1)), good_days=pet.good_days + well_kept)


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
    """Delays the next fall of a meter that has just reached danger, for as long as no warning can be sent.

    That happens when the pet is up during its owner's night, or the day's reminders are used up.
    """
    meter = "health" if timer == "waste" else timer
    if timer == "fuss" or not getattr(pet, meter) <= DANGER < getattr(before, meter):
        return pet
    morning, up_until = day_night.post_from(pet.zone, pet.at, pet.bedtime), max(pet.at, pet.up_until)
    awake_until = morning if morning - up_until < SHORTEST_NIGHT else up_until
    delay = max(awake_until, pet.no_dm_until) - pet.at
    count, due = pet.timers[timer].count, pet.timers[timer].due
    return replace(pet, timers=pet.timers | {timer: Timer(count, due + delay)})


def _cause_of_death(pet: Pet) -> Cause | None:
    if pet.age >= pet.lifespan:
        return "old-age"
    if pet.hunger <= 0:
        return "hunger"
    if pet.happiness <= 0:
        return "sadness"
    return "sickness" if pet.health <= 0 else None
