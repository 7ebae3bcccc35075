"""Which reminder an owner is owed, and when the next will be. Pure, like the rules."""

from enum import IntEnum

from msgspec.structs import replace

from cogs.pet.life import day_night, rules
from cogs.pet.life.day_night import DAY, HOUR, MINUTE
from cogs.pet.life.home import Home
from cogs.pet.life.rules import Pet

MOST_A_DAY = 3
BETWEEN_NEEDS = 4 * HOUR
TOGETHER = 90 * MINUTE
"""A need that will arise within this time is included in the same DM."""


class Urgency(IntEnum):
    """In the order of sending."""

    WARNING = 1
    NEED = 2
    DEATH = 3
    """Also used when, under gentle care, the pet has gone to Pepita's."""


def owed(home: Home, now: int) -> Urgency | None:
    """The reminder that should go out now, if any."""
    urgency = _untold(home)
    if not (urgency and home.pet) or now < _room_at(home, urgency):
        return None
    resting = not (_gone(home.pet) or home.pet.up_and_about)
    return None if resting or _post_from(home, now) > now else urgency


def topics(pet: Pet) -> frozenset[str]:
    """All that a reminder sent now would cover."""
    if _gone(pet):
        return _facts(pet)
    return _facts(pet).union(rules.advance(pet, pet.at + TOGETHER).needs)


def record(home: Home, said: frozenset[str], now: int) -> Home:
    home = replace(home, told=home.told | said, reminded_at=(*home.reminded_at, now)[-MOST_A_DAY:])
    if not home.living:
        return home
    return replace(home, pet=replace(home.living, no_dm_until=_room_at(home, Urgency.WARNING)))


def forget_what_is_met(home: Home) -> Home:
    """Forgets topics that no longer apply, so that a need which returns gets a new reminder.

    The sitter makes it forget them all, so that a pet which comes home in need says so.
    """
    if home.pet and home.pet.with_sitter:
        return replace(home, told=frozenset())
    return replace(home, told=home.told & topics(home.pet)) if home.told and home.pet else home


def next_due(home: Home, now: int) -> int | None:
    """When the ageing job must next load this home: for a reminder, a birthday or a death."""
    pet, already = home.pet, owed(home, now)
    if not pet:
        return None
    if _gone(pet):
        waiting = _untold(home) and not already
        return _post_from(home, max(now, _room_at(home, Urgency.DEATH))) if waiting else None
    age, pet = pet.age, rules.advance(pet, pet.at + 1)
    if (
        home.reminders != "on"
        and pet.age == age
        and not _gone(pet)
        and (birthday := rules.safe_birthday(pet))
    ):
        return birthday
    while not _gone(pet) and pet.age == age:
        at = rules.next_change(pet)
        if home.reminders == "on" and _untold(then := replace(home, pet=pet)):
            if owed(then, pet.at) not in (None, already):
                break
            openings = (_post_from(home, pet.at), *(_room_at(home, urgency) for urgency in Urgency))
            at = min(moment for moment in (at, *openings) if moment > pet.at)
        pet = rules.step(pet, at)
    return pet.at


def _gone(pet: Pet) -> bool:
    return bool(pet.died_of) or pet.with_pepita


def _post_from(home: Home, at: int) -> int:
    """The first moment outside the owner's night. A dead pet's zone and bedtime can be out of date."""
    assert home.pet
    return day_night.post_from(home.zone or home.pet.zone, at, (home.living or home).bedtime)


def _facts(pet: Pet) -> frozenset[str]:
    if _gone(pet):
        return frozenset({"death" if pet.died_of else "pepita"})
    return frozenset([*pet.needs, *["danger"] * pet.in_danger, *["last-days"] * pet.very_old])


def _untold(home: Home) -> Urgency | None:
    fresh = _facts(home.pet) - home.told if home.pet and home.reminders == "on" else None
    if not fresh:
        return None
    if fresh & {"death", "pepita"}:
        return Urgency.DEATH
    if "danger" in fresh:
        return Urgency.WARNING
    return None if "danger" in home.told else Urgency.NEED  # No ordinary reminder after a last warning.


def _room_at(home: Home, urgency: Urgency) -> int:
    """When the rate limit next allows this kind of reminder. The day's last is reserved for a warning."""
    sent = home.reminded_at
    most = MOST_A_DAY - (urgency is Urgency.NEED)
    under_limit = sent[-most] + DAY if len(sent) >= most else 0
    return max(under_limit, sent[-1] + BETWEEN_NEEDS) if sent and urgency is Urgency.NEED else under_limit
