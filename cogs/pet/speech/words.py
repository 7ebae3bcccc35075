"""What pets say. The lines are in assets/pet/lines.toml."""

import tomllib
from collections.abc import Container, Iterator
from functools import cache
from importlib.resources import files
from itertools import chain, product
from random import Random
from typing import Any
from zlib import crc32

from bot.kit import SHORT, animals, dotted, listed, plain, short, tr, tr_later_as, tr_n
from cogs.pet.life import day_night, forms
from cogs.pet.life.home import Home
from cogs.pet.life.rules import STAGES, Pet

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
REMEMBERED = 84
"""How many lines are remembered: six days of two visits, each a greeting and six presses."""
_UNQUOTED_ROW = 42
_LAST_LATIN = "\u024f"


@cache
def book() -> dict[str, Any]:
    return tomllib.loads((files("assets") / "pet/lines.toml").read_text(encoding="utf-8"))


def icon(species: str) -> str:
    return str(book()["species"][species]["icon"])


def phrase(species: str, which: str) -> str:
    """A phrase whose grammar depends on the species. `which` is the, yours, unnamed or newborn."""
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
    """Its owner, kind and age. To fit one line, it shortens the name, then drops the stage and star."""
    endings = [age_of(pet)]
    if pet.form:
        form, age = capital(str(animals.FORM_NAMES[pet.form])), tr_n("{n} day", "{n} days", pet.age)
        endings = [dotted(form + " ★" * (pet.look != pet.form), age), dotted(form, age)]
    kinds = kind_of(pet), animals.NAMES[pet.species]
    gentle, harsh = range(SHORT, 8, -1), range(8, 3, -1)
    for ending, animal, width in chain(product(endings, kinds, gentle), product(endings, kinds, harsh)):
        whose = tr("{owner}’s {animal}", owner=short(owner, width), animal=animal)
        if _width(line := dotted(whose, ending)) <= _UNQUOTED_ROW:
            break
    return line


def wanting(needs: Container[str]) -> str:
    """As in "hungry, lonely and dirty"."""
    return listed([word for need, word in NEEDS.items() if need in needs])


def say(home: Home, luck: int | str, reaction: str = "", listener: str = "") -> str:
    """The pet's line for a reaction or a mood, or else its greeting."""
    rng = Random(luck)
    return "> " + _fill(tr(rng.choice(next(filter(None, _pools(home, reaction))))), home, rng, listener)


def say_in_a_row(home: Home, luck: int | str, reaction: str = "", listener: str = "") -> str:
    """Like `say`, but it does not wrap, so that buttons which are tapped again and again stay put."""
    return speak(home, luck, reaction, listener)[0]


def speak(
    home: Home, luck: int | str, topic: str = "", listener: str = "", game: str = ""
) -> tuple[str, tuple[int, ...]]:
    """A line that fits a row, and `Home.said` with it added.

    It picks the most suitable line that the owner has not heard lately, or else the least recent.
    """
    rng, said = Random(luck), () if listener else home.said
    for line in _freshest_first(_pools(home, topic), said, rng):
        for form in (tr(line), tr(line).replace("{sound} ", "")):
            if _width(text := _fill(form, home, rng, listener, game)) <= ROW:
                return f"> -# {text}", (*said, _mark(line))[-REMEMBERED:]
    return "> -# " + _fill("{sound}", home, rng, listener), said


def _freshest_first(pools: list[list[str]], said: tuple[int, ...], rng: Random) -> Iterator[str]:
    recency = {mark: place for place, mark in enumerate(said)}
    for pool in pools:
        unheard = [line for line in pool if _mark(line) not in recency]
        while unheard:
            yield unheard.pop(rng.randrange(len(unheard)))
    heard = [line for pool in pools for line in pool if _mark(line) in recency]
    yield from sorted(heard, key=lambda line: recency[_mark(line)])


@cache
def _mark(line: str) -> int:
    """A short hash of a line. A collision only makes two lines count as heard together."""
    return crc32(line.encode()) % 10_000


def _width(line: str) -> float:
    """Estimates a line's width in letters. Capitals, W and non-Latin letters count as wider."""
    return len(line) + sum(
        1 if letter == "W" or letter > _LAST_LATIN else 0.6 * letter.isupper() for letter in line
    )


def _fill(line: str, home: Home, rng: Random, listener: str, game: str = "") -> str:
    assert home.pet
    species = book()["species"][home.pet.species]
    you = short(listener or home.owner) if "{you}" in line else ""
    me = name_of(home.pet, SHORT) if "{me}" in line else ""
    sound = tr(rng.choice(species["sounds"]))
    return line.format(sound=sound, food=tr(species["food"]), you=you, me=me, game=game)


def _pools(home: Home, topic: str) -> list[list[str]]:
    """Lists of suitable lines, best first. A topic is a reaction, a mood, a remark or reason:CODE."""
    pet, kind = home.pet, topic.partition(":")[0]
    assert pet
    moods, reactions, remarks, spare = (book()[part] for part in ("moods", "reactions", "remarks", "spare"))
    if pet.with_pepita and topic in ("", "away"):
        topic = "with-pepita"
    topic = topic or ("away" if pet.with_sitter else pet.mood)
    if kind == "reason":
        return [book()["reasons"][topic.partition(":")[2]]]
    if ":" in topic or topic == "favourite":
        return [
            [line for key in dict.fromkeys((topic, kind)) for line in remarks.get(key, [])],
            *_pools(home, ""),
        ]
    if topic == "happy":
        grown = book()["grown"][pet.stage] if pet.age and pet.age == STAGES[pet.stage] else []
        hints = book()["leaning"][forms.leaning(pet)] if pet.age and not pet.form else []
        return [grown, hints, _chatter(pet), spare["fond"]]
    apt = (moods | reactions)[topic] + book()["species"][pet.species].get(topic, [])
    if topic in NEEDS or topic == "fussy":
        return [apt, spare["needy"]]
    if not pet.up_and_about:
        return [apt, moods["asleep"] if pet.mood == "asleep" else []]
    return [apt] if topic in ("hurt", "danger", "last-days") else [apt, spare["fond"], _chatter(pet)]


def _chatter(pet: Pet) -> list[str]:
    """Its species' own lines count three times, so that its temperament shows."""
    hour = day_night.local(pet.zone, pet.at).hour
    time = "morning" if 5 <= hour < 12 else "afternoon" if 12 <= hour < 18 else "evening"
    own = book()["species"][pet.species]["lines"]
    return [*book()["moods"]["happy"], *book()["times"][time], *book()["stages"][pet.stage], *own * 3]
