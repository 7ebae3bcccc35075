"""What pets say. The lines are in assets/pet/lines.toml."""

import tomllib
from collections.abc import Container
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from bot.kit import SHORT, animals, dotted, listed, plain, short, tr, tr_later_as, tr_n
from cogs.pet import nights
from cogs.pet.home import Home
from cogs.pet.rules import STAGES, Pet

NEEDS = {
    "sick": tr_later_as("need", "sick"),
    "hungry": tr_later_as("need", "hungry"),
    "sad": tr_later_as("need", "lonely"),
    "dirty": tr_later_as("need", "dirty"),
}
CAUSES = {
    "old-age": tr_later_as("died", "of old age"),
    "hunger": tr_later_as("died", "of hunger"),
    "sadness": tr_later_as("died", "of loneliness"),
    "sickness": tr_later_as("died", "of sickness"),
}
ROW = 37
"""About as many letters as a row of small type holds on a phone."""
_UNQUOTED_ROW = 42
_LAST_LATIN = "\u024f"


@cache
def book() -> dict[str, Any]:
    return tomllib.loads((files("assets") / "pet/lines.toml").read_text(encoding="utf-8"))


def icon(species: str) -> str:
    return str(book()["species"][species]["icon"])


def phrase(species: str, which: str) -> str:
    """One of those in which other words agree with the species: the, yours, unnamed or newborn."""
    return tr(book()["species"][species][which])


def kind_of(pet: Pet) -> str:
    """As in "baby rat"."""
    return tr(book()["species"][pet.species]["stages"][pet.stage])


def looks(pet: Pet, mood: str) -> str:
    return capital(tr("The {animal}, {mood}", animal=kind_of(pet), mood=animals.MOOD_NAMES[mood]))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def called(name: str, species: str, width: int = 0) -> str:
    """A pet's name, safe for a message: whole, or cut to a width."""
    if not name:
        return phrase(species, "unnamed")
    return short(name, width) if width else plain(name)


def name_of(pet: Pet, width: int = 0) -> str:
    return called(pet.name, pet.species, width)


def age_of(pet: Pet) -> str:
    return tr_n("{n} day old", "{n} days old", pet.age) if pet.age else tr("hatched today")


def about(owner: str, pet: Pet) -> str:
    """Whose it is, what it is and how old. The owner's name is cut until that fits a row."""
    for width in range(SHORT, 3, -1):
        whose = tr("{owner}’s {animal}", owner=short(owner, width), animal=kind_of(pet))
        if _width(line := dotted(whose, age_of(pet))) <= _UNQUOTED_ROW:
            break
    return line


def wanting(needs: Container[str]) -> str:
    """As in "hungry, lonely and dirty"."""
    return listed([word for need, word in NEEDS.items() if need in needs])


def say(home: Home, luck: int | str, reaction: str = "", listener: str = "") -> str:
    """The pet's line for a reaction or a mood, or else its greeting."""
    rng = Random(luck)
    return "> " + _fill(tr(rng.choice(_lines(home, reaction))), home, rng, listener)


def say_in_a_row(home: Home, luck: int | str, reaction: str = "", listener: str = "") -> str:
    """Like `say`, but it does not wrap, so that buttons which are tapped again and again stay put."""
    rng, fitting = Random(luck), []
    for line in map(tr, _lines(home, reaction)):
        forms = (_fill(form, home, rng, listener) for form in (line, line.replace("{sound} ", "")))
        fitting += [form for form in forms if _width(form) <= ROW][:1]
    return "> -# " + (rng.choice(fitting) if fitting else _fill("{sound}", home, rng, listener))


def _width(line: str) -> float:
    """Capitals are wide, W most, and so may be the letters of other scripts."""
    return len(line) + sum(
        1 if letter == "W" or letter > _LAST_LATIN else 0.6 * letter.isupper() for letter in line
    )


def _fill(line: str, home: Home, rng: Random, listener: str) -> str:
    assert home.pet
    species = book()["species"][home.pet.species]
    you = short(listener or home.owner) if "{you}" in line else ""
    me = name_of(home.pet, SHORT) if "{me}" in line else ""
    return line.format(sound=tr(rng.choice(species["sounds"])), food=tr(species["food"]), you=you, me=me)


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
    time = (
        "morning"
        if nights.morning(pet.bedtime) <= hour < 12
        else "afternoon"
        if 12 <= hour < 18
        else "evening"
    )
    own = book()["species"][pet.species]["lines"]
    return [*moods["happy"], *book()["times"][time], *book()["stages"][pet.stage], *own, *own]
