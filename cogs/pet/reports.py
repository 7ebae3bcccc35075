"""How a pet is, and what a deed did to it, in words. All but `condition` fit a row of a phone."""

from bot.kit import dotted, lines, relative
from cogs.pet import words
from cogs.pet.rules import FULL, Pet

_NOTHING_TO_DO = {
    "full": "It is full already.",
    "content": "It is as happy as can be already.",
    "spotless": "There was nothing to clean.",
    "well": "It needs no medicine.",
    "wide-awake": "It has had today's nap.",
}


def meters(pet: Pet, beside: str = "") -> str:
    return lines(
        dotted(f"-# Hunger {pet.hunger}/{FULL}", f"Happiness {pet.happiness}/{FULL}", beside),
        f"-# Health {pet.health}/{FULL} · Waste {pet.waste} · Discipline {pet.discipline}",
    )


def status(pet: Pet) -> str:
    if pet.with_sitter:
        return "🧳 It is with the sitter."
    if pet.sleep:
        return f"💤 It is {_sleeping(pet)} until {time_of_day(pet.wakes_at)}."
    if len(pet.needs) > 2:
        return f"{'⚠️ ' * pet.in_danger}{', '.join(words.NEEDS[need] for need in pet.needs).capitalize()}."
    return f"{'⚠️ ' * pet.in_danger}It {condition(pet)}."


def condition(pet: Pet) -> str:
    """The end of a sentence that begins with its name."""
    if pet.with_sitter:
        return f"is with the sitter, and comes home {relative(pet.sitter_until)}"
    if pet.sleep:
        return f"is {_sleeping(pet)}, and wakes {relative(pet.wakes_at)}"
    if pet.needs:
        return f"is {words.wanting(pet.needs)}"
    return "is making a fuss over nothing" if pet.fussing else "is doing well"


def surprise(before: Pet, after: Pet, reaction: str) -> str:
    """What the meters would not tell: that a deed did nothing, or something else than was meant."""
    if reaction == "away":
        return "🧳 Not while it's with the sitter."
    if reaction == "asleep":
        return f"💤 That must wait until {time_of_day(after.wakes_at)}."
    if reaction == "hurt":
        return "It wasn't fussing, so that hurt."
    if before.sleep and not after.sleep:
        return "That woke it from its nap."
    return _NOTHING_TO_DO.get(reaction, "")


def gains(before: Pet, after: Pet) -> str:
    changes = {
        meter: getattr(after, meter) - getattr(before, meter)
        for meter in ("hunger", "happiness", "health", "waste")
    }
    return dotted(*(f"{meter.title()} {change:+}" for meter, change in changes.items() if change))


def time_of_day(at: int) -> str:
    """On the reader's own clock."""
    return f"<t:{-(-at // 1000)}:t>"


def _sleeping(pet: Pet) -> str:
    return "napping" if pet.sleep == "nap" else "asleep"
