"""The things to guess. A number is the same thing in every language."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

COUNT = 467
LANGUAGES = {"en": "english", "es": "spanish"}
"""With the name of each one's stemmer."""


class Thing(NamedTuple):
    name: str
    others: tuple[str, ...]
    """Its other names, which are right guesses too."""
    clues: tuple[str, ...]
    """Five, of one word each, the hardest first."""


def list_language(language: str) -> str:
    """The language of the list that this language's players get: their own, or else English."""
    return language[:2] if language.replace("-", "_").partition("_")[0] in LANGUAGES else "en"


def thing(number: int, language: str) -> Thing:
    """`number` is from 0 to `COUNT - 1`."""
    names, _, clues = _lines("things", list_language(language))[number].partition(": ")
    name, *others = names.split(", ")
    return Thing(name, tuple(others), tuple(clues.split()))


def other_words(language: str) -> list[str]:
    """Everyday words that the judge must know, beyond the things and their clues."""
    return " ".join(_lines("words", list_language(language))).split()


@cache
def _lines(kind: str, language: str) -> list[str]:
    text = (files("assets") / f"word/{kind}-{language}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]
