"""What pets say. The lines are in assets/pet/lines.toml."""

import tomllib
from collections.abc import Container
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from bot.ui.text import counted, plain
from cogs.pet import nights
from cogs.pet.home import Home
from cogs.pet.rules import STAGES, Pet

NEEDS = {"sick": "sick", "hungry": "hungry", "sad": "lonely", "dirty": "dirty"}
CAUSES = {
    "old-age": "of old age",
    "hunger": "of hunger",
    "sadness": "of loneliness",
    "sickness": "of sickness",
}


@cache
def book() -> dict[str, Any]:
    return tomllib.loads((files("assets") / "pet/lines.toml").read_text(encoding="utf-8"))


def icon(species: str) -> str:
    return str(book()["species"][species]["icon"])


def called(name: str, species: str) -> str:
    """A pet's name, safe for a message."""
    return plain(name) if name else f"Little {species.title()}"


def name_of(pet: Pet) -> str:
    return called(pet.name, pet.species)


def age_of(pet: Pet) -> str:
    return f"{counted(pet.age, 'day')} old" if pet.age else "hatched today"


def wanting(needs: Container[str]) -> str:
    """As in "is hungry, lonely and dirty"."""
    *first, last = (word for need, word in NEEDS.items() if need in needs)
    return f"is {', '.join(first)} and {last}" if first else f"is {last}"


def say(home: Home, luck: int | str, reaction: str = "", listener: str = "") -> str:
    """The pet's line for a reaction or a mood, or else its greeting."""
    pet, rng = home.pet, Random(luck)
    assert pet
    species = book()["species"][pet.species]
    line: str = rng.choice((book()["moods"] | book()["reactions"])[reaction] if reaction else _greetings(pet))
    sound = rng.choice(species["sounds"])
    return "> " + line.format(
        sound=sound, food=species["food"], you=plain(listener or home.owner), me=name_of(pet)
    )


def _greetings(pet: Pet) -> list[str]:
    if pet.with_sitter:
        return list(book()["reactions"]["away"])
    moods, hour = book()["moods"], nights.local(pet.zone, pet.at).hour
    if pet.mood != "happy":
        return list(moods[pet.mood])
    if pet.age and pet.age == STAGES[pet.stage]:
        return list(book()["grown"][pet.stage])
    time = "morning" if nights.MORNING <= hour < 12 else "afternoon" if 12 <= hour < 18 else "evening"
    own = book()["species"][pet.species]["lines"]
    return [*moods["happy"], *book()["times"][time], *book()["stages"][pet.stage], *own, *own]
