"""Judges typed clues and guesses, allowing for plurals, articles, accents and typos."""

import unicodedata
from functools import cache
from itertools import product
from typing import NamedTuple

import regex

from cogs.word import things
from cogs.word.things import Thing

LONG = 6
"""A name this long may have any one typo, and is seldom inside another word by chance."""


class _Grammar(NamedTuple):
    """`plurals`, `diminutives` and `derived` map a pattern for a word's end to its replacements."""

    articles: str
    lead_ins: str
    plurals: dict[str, str]
    diminutives: dict[str, str]
    derived: dict[str, str]
    sounds: dict[str, str]
    """Letters that sound alike, anywhere in a word, and so are often mixed up."""
    shortest_stem: int
    """Shorter stems are shared by chance, as by "calle" and "callar"."""


_GRAMMARS = {
    "en": _Grammar(
        articles="a|an|the",
        lead_ins="it s|its|it is|is it|maybe|some",
        plurals={
            "(?<!s|^new)": "s",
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
        sounds={},
        shortest_stem=1,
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
        derived={r"(?<=\w{3})[aeo]?": "illo illa azo ero era eria ista adero adera aderia eado eada"},
        sounds={"ll": "y", "v": "b", "(?<!c)h": "", "z|c(?=[ei])": "s", "g(?=[ei])": "j"},
        shortest_stem=5,
    ),
}

# Letters joined by hyphens or apostrophes, a number such as 3.14, or initials such as U.S.A.
_ONE_WORD = regex.compile(
    r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*+(?:[-‐‑'’´`&・·][\p{L}\p{N}\p{M}]++){0,3}"
    r"|\d++(?:[.,:/]\d++)+|\p{L}(?:[-.]\p{L})+"
)
_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*")
_EMOJI = regex.compile(r"(?=[\p{So}\p{Extended_Pictographic}]|.\u20e3|(?<!\d)\p{Sc}(?!\d))(?![°\u2800])\X")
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
    """Whether they differ only in how they were typed, an article or a plural ending."""
    first, second = _key(one, language), _key(other, language)
    if first != second and {first, second} <= _vocabulary(language).names:
        return False  # glass and glasses
    return any(_is_form(a, _numbers(b, language), language) for a, b in ((first, second), (second, first)))


def is_right(guess: str, thing: Thing, language: str) -> bool:
    """Any of its names is right, also with one typo that does not make another everyday word."""
    said = " ".join(_words(guess, language))
    said = regex.sub(rf"^(?:{_grammar(language).lead_ins}) ", "", said)
    key = _key(said, language)
    names = _names(thing, language)
    if key in names:
        return True
    if key in _vocabulary(language).names:
        return False  # "glasses" is not "glass", although it could be its plural.
    if _is_form(key, _forms(thing, language), language) or names & _numbers(key, language):
        return True
    if _is_known(key, language):
        return False
    if _as_heard(key, language) in {_as_heard(name, language) for name in names}:
        return True
    plurals = {form for name in names if len(name) >= LONG for form in _numbers(name, language)}
    return any(_is_slip(key, name) for name in names | plurals)


def is_named(text: str, number: int) -> bool:
    """Whether it is that thing's usual name in any language. Friends at one table may speak several."""
    return any(_key(text, code) == _key(things.thing(number, code).name, code) for code in things.LANGUAGES)


def gives_away(clue: str, thing: Thing, language: str) -> bool:
    """Whether it is one of the thing's names, or is built on one. "education" is not built on "cat"."""
    words = {_key(clue, language), *_words(clue, language)}
    # "sun2" and "suuun" are still "sun".
    words |= {regex.sub(r"\d", "", word) for word in words}
    words |= {regex.sub(r"(.)\1\1+", kept, word) for word in words for kept in (r"\1", r"\1\1")}
    names = _names(thing, language)
    # A short other name, such as "loo" or "res", begins too many words by chance.
    roots = {_key(thing.name, language)} | {name for name in names if len(name) >= LONG}
    forms = _forms(thing, language)
    return (
        is_right(clue, thing, language)
        or any(_is_form(word, forms, language) or names & _numbers(word, language) for word in words)
        or any(_is_built_on(word, root, language) for word, root in product(words, roots))
    )


def _is_built_on(word: str, name: str, language: str) -> bool:
    known = _vocabulary(language)
    if word in known.unrelated or word.removesuffix("s") in known.unrelated:
        return False
    if len(name) >= LONG and name in word:
        return True
    grammar = _grammar(language)
    if any(word in _numbers(form, language) for form in _changed(name, grammar.derived)):
        return True
    stem, root = _stem(word, language), _stem(name, language)
    if stem == root and len(root) >= grammar.shortest_stem:
        # "snowing" is built on "snow", but "puerto" is not built on "puerta".
        return not regex.fullmatch(rf"{regex.escape(root)}[aeo]?s?", word)
    # A compound has a known word beside the name. The stem shows that "thinking" has no "king".
    after = word.removeprefix(name)
    before = regex.sub(rf"{regex.escape(name)}(?:e?s)?$", "", word)
    if after != word and len(after) >= 3 and {after, after.removesuffix("s")} & known.words:
        return True
    return before != word and len(before) >= 3 and before in known.words and len(stem) >= len(before) + 3


def _as_heard(word: str, language: str) -> str:
    for letters, sound in _grammar(language).sounds.items():
        word = regex.sub(letters, sound, word)
    return word


def _is_slip(typed: str, name: str) -> bool:
    from jellyfish import damerau_levenshtein_distance  # Imported late, to save memory until it is played.

    # With five letters, only swapped, doubled or undoubled letters: another letter makes another word.
    plausible = len(name) >= LONG or (len(name) == LONG - 1 and set(typed) == set(name))
    return plausible and damerau_levenshtein_distance(typed.replace("ñ", "n"), name.replace("ñ", "n")) <= 1


def _stem(word: str, language: str) -> str:
    from snowballstemmer import stemmer

    return str(stemmer(things.LANGUAGES[things.list_language(language)]).stemWord(word))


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


@cache
def _vocabulary(language: str) -> _Vocabulary:
    listed = [things.thing(number, language) for number in range(things.COUNT)]
    extra = things.other_words(language)

    def keys(words: list[str]) -> frozenset[str]:
        # Folded all at once, since there are thousands.
        return frozenset(regex.sub(r"[^\w\n]", "", _folded("\n".join(words), language)).split())

    names = keys([each.name for each in listed])
    words = names | keys(extra + [word for each in listed for word in (*each.others, *each.clues)])
    return _Vocabulary(names, words, keys([word for word in extra if word.endswith("*")]))


def _is_known(word: str, language: str) -> bool:
    words = _vocabulary(language).words
    return not words.isdisjoint({word, word.removesuffix("s"), word.removesuffix("es"), f"{word}s"})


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
