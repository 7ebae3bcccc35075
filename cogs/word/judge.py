"""Judges typed clues and guesses as a fair friend would."""

import unicodedata
from functools import cache
from itertools import product
from typing import NamedTuple

import regex

from cogs.word import things
from cogs.word.things import Thing

LONG = 6
"""A name of this many letters may have a slip, and is in no other word by chance."""


class _Grammar(NamedTuple):
    """Each ending is a pattern for the end of a word, and its replacements."""

    articles: str
    lead_ins: str
    plurals: dict[str, str]
    diminutives: dict[str, str]
    derived: dict[str, str]


_GRAMMARS = {
    "en": _Grammar(
        articles="a|an|the",
        lead_ins="it s|its|it is|is it|maybe|some",
        plurals={
            "(?<!s)": "s",
            "(?<=[sxzo]|[cs]h)": "es",
            "y": "ies",
            "fe?": "ves",
            "man": "men",
            "ouse(?<=[ml]ouse)": "ice",
            "oot(?<=foot)": "eet",
            "ooth(?<=tooth)": "eeth",
            "oose(?<=goose)": "eese",
            "(?<=child)": "ren",
            "us(?<=..[pt]us)": "i",
        },
        diminutives={},
        derived={r"(?<=\w{4})e?": "y ish", "([bdgmnpt])": r"\1\1y \1\1ie", "": "less like ful"},
    ),
    "es": _Grammar(
        articles="el|la|lo|los|las|un|una|unos|unas",
        lead_ins="es|son|sera|quizas?",
        plurals={"(?<!s)": "s", "(?<![aeo])": "es", "z": "ces"},
        diminutives={
            "[oe]?(?<!a)": "ito",
            "a": "ita",
            "co": "quito",
            "ca": "quita",
            "go": "guito",
            "ga": "guita",
            "(?<=[elnr])": "cito cita ecito ecita",
            "z[ao]?": "cito cita ecito ecita",
        },
        derived={"[aeo]?": "illo illa azo aza ero era eria eado eada"},
    ),
}

# Letters joined by hyphens or apostrophes, a number such as 3.14, or initials such as U.S.A.
_ONE_WORD = regex.compile(
    r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*+(?:[-‐‑'’´`&・·][\p{L}\p{N}\p{M}]++){0,3}"
    r"|\d++(?:[.,:/]\d++)+|\p{L}(?:[-.]\p{L})+"
)
_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*")
_EMOJI = regex.compile(r"(?=[\p{So}\p{Sc}\p{Extended_Pictographic}]|.\u20e3)(?!°)\X")
_MENTION = regex.compile(r"<(?:[@#]|a?:)")


def is_one_word(clue: str, language: str) -> bool:
    """An article, and punctuation or markdown around it, do not count. An emoji is a word."""
    text = _folded(clue, language)
    rest, emoji = _EMOJI.subn(" ", text)
    if not (words := list(_WORD.finditer(rest))):
        return emoji == 1
    word = _without_article(rest[words[0].start() : words[-1].end()], language)
    return not emoji and not _MENTION.search(text) and bool(_ONE_WORD.fullmatch(word))


def same_clue(one: str, other: str, language: str) -> bool:
    first, second = _key(one, language), _key(other, language)
    if first != second and {first, second} <= _vocabulary(language).names:
        return False  # glass and glasses
    return _is_form(first, _numbers(second, language), language) or _is_form(
        second, _numbers(first, language), language
    )


def is_right(guess: str, thing: Thing, language: str) -> bool:
    said = " ".join(_words(guess, language))
    said = regex.sub(rf"^(?:{_grammar(language).lead_ins}) ", "", said)
    key = _key(said, language)
    names = _names(thing, language)
    if key in names:
        return True
    known = _vocabulary(language)
    if key in known.names:
        return False
    forms = _forms(thing, language)
    if _is_form(key, forms, language) or names & _numbers(key, language):
        return True
    return not _is_known(key, language) and any(
        _is_slip(key, form) for name in names if len(name) >= LONG - 1 for form in _slippable(name, language)
    )


def gives_away(clue: str, thing: Thing, language: str) -> bool:
    """Whether it is one of the thing's names, or is built on one. "education" is not built on "cat"."""
    forms = _forms(thing, language)
    words = {_key(clue, language), *_words(clue, language)}
    # "sun2" and "suuun" are still "sun".
    words |= {regex.sub(r"\d", "", word) for word in words}
    words |= {regex.sub(r"(.)\1\1+", kept, word) for word in words for kept in (r"\1", r"\1\1")}
    return is_right(clue, thing, language) or any(
        _is_form(word, forms, language) or _is_built_on(word, name, language)
        for word, name in product(words, _names(thing, language))
    )


def _is_built_on(word: str, name: str, language: str) -> bool:
    known = _vocabulary(language)
    if word in known.unrelated:
        return False
    if len(name) >= LONG and name in word:
        return True
    if any(word in _numbers(form, language) for form in _changed(name, _grammar(language).derived)):
        return True
    # A shared stem makes "snowing" of "snow", but Spanish "puerto" and "puerta" share one too.
    stem = _stem(name, language)
    if stem == _stem(word, language) and not regex.fullmatch(rf"{regex.escape(stem)}[aeo]?s?", word):
        return len(stem) > 3 or things.list_language(language) == "en"
    rests = {
        rest
        for form in _numbers(name, language)
        for rest in (word.removeprefix(form), word.removesuffix(form))
    }
    return any(len(rest) > 2 and _is_known(rest, language) for rest in rests - {word})


def _slippable(name: str, language: str) -> set[str]:
    return _numbers(name, language) if len(name) >= LONG else {name}


def _is_slip(typed: str, name: str) -> bool:
    from jellyfish import damerau_levenshtein_distance

    # In a shorter name, only swapped, doubled or undoubled letters: another letter makes another word.
    plausible = len(name) >= LONG or set(typed) == set(name)
    return plausible and damerau_levenshtein_distance(typed.replace("ñ", "n"), name.replace("ñ", "n")) <= 1


def _stem(word: str, language: str) -> str:
    from Stemmer import Stemmer

    return str(Stemmer(things.list_language(language), 0).stemWord(word))


def _is_form(typed: str, forms: set[str], language: str) -> bool:
    """Some keyboards have no ñ, so n does for it, unless that makes another word: "mono", "moño"."""
    if typed in forms:
        return True
    return typed in {form.replace("ñ", "n") for form in forms} and not _is_known(typed, language)


def _names(thing: Thing, language: str) -> set[str]:
    return {_key(name, language) for name in (thing.name, *thing.others)}


def _forms(thing: Thing, language: str) -> set[str]:
    """Its names and their diminutives, singular and plural. Any word of a name may be the plural one."""
    forms = set()
    for name in (thing.name, *thing.others):
        words = _words(name, language)
        forms |= {"".join(each) for each in product(*(_numbers(word, language) for word in words))}
        for small in _changed("".join(words), _grammar(language).diminutives):
            forms |= _numbers(small, language)
    return forms


def _numbers(word: str, language: str) -> set[str]:
    """The word and its possible plurals. Stems would also equate "casa" with "caso"."""
    return {word} | (_changed(word, _grammar(language).plurals) if len(word) > 2 else set())


def _changed(word: str, endings: dict[str, str]) -> set[str]:
    return {
        word[: found.start()] + found.expand(replacement)
        for ending, replacements in endings.items()
        if (found := regex.search(f"(?:{ending})$", word))
        for replacement in replacements.split()
    }


class _Vocabulary(NamedTuple):
    names: frozenset[str]
    words: frozenset[str]
    unrelated: frozenset[str]
    """Words that only look built on a name, as "carpet" does on "car"."""


def _vocabulary(language: str) -> _Vocabulary:
    return _read_vocabulary(things.list_language(language))


@cache
def _read_vocabulary(language: str) -> _Vocabulary:
    listed = [things.thing(number, language) for number in range(things.COUNT)]
    extra = things.other_words(language)

    def keys(words: list[str]) -> frozenset[str]:
        return frozenset(
            regex.sub(r"\W", "", _folded("\t".join(words), language).replace("\t", "_")).split("_")
        )

    names = keys([name for each in listed for name in (each.name, *each.others)])
    words = names | keys(extra + [clue for each in listed for clue in each.clues])
    return _Vocabulary(names, words, keys([word for word in extra if word.endswith("*")]))


def _is_known(word: str, language: str) -> bool:
    words = _vocabulary(language).words
    return word in words or word.removesuffix("s") in words or f"{word}s" in words


def _grammar(language: str) -> _Grammar:
    return _GRAMMARS[things.list_language(language)]


def _key(text: str, language: str) -> str:
    """Its letters and digits, or its emoji if it has neither."""
    return "".join(_words(text, language)) or "".join(_EMOJI.findall(_folded(text, language))) or text.strip()


def _words(text: str, language: str) -> list[str]:
    return _WORD.findall(_without_article(_folded(text, language), language))


def _without_article(text: str, language: str) -> str:
    return regex.sub(rf"^[\W_]*+(?:{_grammar(language).articles})[*_~|]*+\s++(?=\W*+\w)", "", text)


def _folded(text: str, language: str) -> str:
    """Lower case, with no accents, skin tones or invisible characters. Spanish keeps its ñ."""
    text = unicodedata.normalize("NFKD", text.replace("´", "'")).casefold()
    if things.list_language(language) == "es":
        text = text.replace("n\u0303", "ñ")
    # A joiner stays only between emoji, where it makes one of two.
    invisible = r"(?!\u200d\p{Extended_Pictographic})\p{Default_Ignorable_Code_Point}"
    return regex.sub(rf"[\u0300-\u036f\p{{Emoji_Modifier}}]|{invisible}", "", text)
