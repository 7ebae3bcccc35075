"""What people can do for a living pet. Each action returns the new pet and the name of its reaction."""

from msgspec.structs import replace

from cogs.pet.life import day_night, forms, rules
from cogs.pet.life.day_night import DAY, HOUR
from cogs.pet.life.rules import DANGER, FULL, Pet

HANDS = ("rock", "paper", "scissors")
TREATS = ("snack", "cake")
HELPING = 3
NAP = HOUR
SITTER_PRICES = {3: 2, 7: 4, 14: 7}
"""The price in hearts, by the number of days."""


def give(pet: Pet, deed: str, luck: int = 0) -> tuple[Pet, str]:
    """The owner's care. `luck` picks the pet's hand in rock-paper-scissors."""
    if pet.sleep == "nap" and deed != "bed" and not pet.with_sitter:
        pet = replace(pet, sleep=None)
    if not pet.up_and_about:
        return pet, excuse(pet)
    match deed:
        case "feed":
            return gain(pet, hunger=HELPING), "fed" if pet.hunger < FULL else "full"
        case "play":
            return gain(pet, happiness=2), "patted" if pet.happiness < FULL else "content"
        case "clean":
            return replace(pet, waste=0), "cleaned" if pet.waste else "spotless"
        case "cure":
            return gain(pet, health=HELPING), "cured" if pet.health < FULL else "well"
        case "bed":
            return _bed(forms.note_bed(pet))
        case "scold":
            return _scold(pet)
        case "snack" | "cake" if pet.hunger == pet.happiness == FULL:
            return pet, "full"
        case "snack":
            return gain(pet, hunger=FULL, happiness=2), "snack"
        case "cake":
            return gain(pet, hunger=FULL, happiness=FULL), "cake"
    reaction = ("tied", "won", "lost")[(luck - HANDS.index(deed)) % 3]
    return gain(forms.note_sparring(pet), happiness=4 if reaction == "won" else 3), reaction


def favour(pet: Pet, kind: str) -> tuple[Pet, str]:
    """A visitor's pat or snack. The pet must be awake and at home."""
    if kind == "snack":
        return gain(pet, hunger=2), "snack" if pet.hunger < FULL else "full"
    return gain(pet, happiness=1), "visited" if pet.happiness < FULL else "content"


def excuse(pet: Pet) -> str:
    """The reaction of a pet that is asleep or away."""
    return "away" if pet.with_sitter or pet.with_pepita else "asleep"


def gain(pet: Pet, *, hunger: int = 0, happiness: int = 0, health: int = 0) -> Pet:
    return replace(
        pet,
        hunger=min(FULL, pet.hunger + hunger),
        happiness=min(FULL, pet.happiness + happiness),
        health=min(FULL, pet.health + health),
    )


def leave_with_sitter(pet: Pet, days: int) -> Pet:
    """If the pet is already there, `days` is the new total length of its stay.

    The sitter gets it out of danger, so that a new last warning comes in time after it is home.
    """
    safe = {meter: max(getattr(pet, meter), DANGER + 1) for meter in ("hunger", "happiness", "health")}
    began = pet.sitter_until - pet.sitter_days * DAY if pet.with_sitter else pet.at
    return replace(pet, sitter_until=began + days * DAY, sitter_days=days, **safe)


def stays_on_offer(pet: Pet) -> dict[int, int]:
    """Prices by number of days. A current stay can be extended for the difference in price."""
    if not pet.with_sitter:
        return {} if pet.with_pepita else SITTER_PRICES
    if not (paid := SITTER_PRICES.get(pet.sitter_days)):
        return {}
    return {days: price - paid for days, price in SITTER_PRICES.items() if days > pet.sitter_days}


def bring_home(pet: Pet) -> Pet:
    return rules.move(replace(pet, sitter_until=0), pet.zone)


def fetch_from_pepita(pet: Pet) -> Pet:
    """It is free. Even at night, the pet stays up for an hour to see its owner."""
    if not pet.with_pepita:
        return pet
    return replace(pet, with_pepita=False, up_until=max(pet.up_until, pet.at + HOUR))


def _bed(pet: Pet) -> tuple[Pet, str]:
    evening = day_night.evening(pet.bedtime)
    if pet.at >= pet.up_until and day_night.is_night(pet.zone, pet.at, pet.bedtime, begins=evening):
        return rules.fall_asleep(pet), "bedtime"
    if pet.napped_at_age == pet.age:
        return pet, "wide-awake"
    return replace(pet, sleep="nap", asleep_since=pet.at, wakes_at=pet.at + NAP, napped_at_age=pet.age), "nap"


def _scold(pet: Pet) -> tuple[Pet, str]:
    if pet.fussing:
        return rules.rewind(replace(pet, discipline=min(FULL, pet.discipline + 2)), "fuss"), "learned"
    # A wrong scolding costs happiness, but never enough to put the pet in danger.
    return replace(pet, happiness=pet.happiness - (pet.happiness > DANGER + 1)), "hurt"
