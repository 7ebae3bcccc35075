"""What pets say. The lines are in assets/pet/lines.toml."""

import tomllib
from collections.abc import Container, Sequence
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from bot.kit import SHORT, counted, plain, short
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
ROW = 37
"""About as many letters as a row of small type holds on a phone."""


@cache
def book() -> dict[str, Any]:
    return tomllib.loads((files("assets") / "pet/lines.toml").read_text(encoding="utf-8"))


def icon(species: str) -> str:
    return str(book()["species"][species]["icon"])


def called(name: str, species: str, width: int = 0) -> str:
    """A pet's name, safe for a message: whole, or cut to a width."""
    if not name:
        return f"Little {species.title()}"
    return short(name, width) if width else plain(name)


def name_of(pet: Pet, width: int = 0) -> str:
    return called(pet.name, pet.species, width)


def age_of(pet: Pet) -> str:
    return f"{counted(pet.age, 'day')} old" if pet.age else "hatched today"


def listed(things: Sequence[str]) -> str:
    *first, last = things
    return f"{', '.join(first)} and {last}" if first else last


def wanting(needs: Container[str]) -> str:
    """As in "hungry, lonely and dirty"."""
    return listed([word for need, word in NEEDS.items() if need in needs])


def say(home: Home, luck: int | str, reaction: str = "", listener: str = "") -> str:
    """The pet's line for a reaction or a mood, or else its greeting."""
    rng = Random(luck)
    return "> " + _fill(rng.choice(_lines(home, reaction)), home, rng, listener)


def say_in_a_row(home: Home, luck: int | str, reaction: str = "", listener: str = "") -> str:
    """Like `say`, but it does not wrap, so that buttons which are tapped again and again stay put."""
    rng, fitting = Random(luck), []
    for line in _lines(home, reaction):
        forms = (_fill(form, home, rng, listener) for form in (line, line.replace("{sound} ", "")))
        fitting += [form for form in forms if _width(form) <= ROW][:1]
    return "> -# " + (rng.choice(fitting) if fitting else _fill("{sound}", home, rng, listener))


def _width(line: str) -> float:
    """Capitals are wide, and so may be the letters of other scripts."""
    return len(line) + sum(0.6 * letter.isupper() + (not letter.isascii()) for letter in line)


def _fill(line: str, home: Home, rng: Random, listener: str) -> str:
    assert home.pet
    species = book()["species"][home.pet.species]
    you = short(listener or home.owner) if "{you}" in line else ""
    me = name_of(home.pet, SHORT) if "{me}" in line else ""
    return line.format(sound=rng.choice(species["sounds"]), food=species["food"], you=you, me=me)


def _lines(home: Home, reaction: str) -> list[str]:
    assert home.pet
    return list((book()["moods"] | book()["reactions"])[reaction]) if reaction else _greetings(home.pet)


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
