"""From what somebody typed to the zone that they mean, or to the zones to ask them about."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from bot.language import ENGLISH
from bot.ui.screen import MOST_CHOICES
from bot.zones import atlas, cldr, clues, index
from bot.zones.index import Kind, Meaning

LONGEST = 100
_SIGNS = str.maketrans("−‐‒–—―±", "------+", '`"')
_FLAG = re.compile("[🇦-🇿]{2}")
_SEPARATORS = re.compile(r"[,;/\\|()\[\]·、،\n]|\s-+\s")
_UTC = re.compile(r"\b(?:utc|gmt)\b(?!\s*[\d+-]| standard)")
_UNSIGNED = re.compile(r"(?:utc|gmt)\s*(0?[1-9]|1[0-2])")
_WITH_ITS_TIME = re.compile(r", where it is \d\d:\d\d$")
"""The ending that `describe` adds to a zone's name. People may paste the whole phrase back."""
_MOST_WORDS = 6
"""The most words in one name."""
_MOST_SEARCHED = 16
"""The most words in a text. Each is searched for several times, and no place takes more to describe."""


class Reading(NamedTuple):
    typed: str
    verdict: Literal["certain", "unsure", "time", "unknown"]
    zones: Sequence[str]
    """The likeliest first."""

    @property
    def zone(self) -> str | None:
        """Only if it is certain."""
        return self.zones[0] if self.verdict == "certain" else None


class _Piece(NamedTuple):
    """One name in a text."""

    text: str
    meanings: Sequence[Meaning]
    """Empty for words that are not known."""
    is_whole: bool = True
    """Whether it has a part of the text to itself, between commas. The England of "New England" has not."""

    @property
    def zones(self) -> list[str]:
        return _zones_of(self.meanings)

    def can_be(self, *kinds: Kind) -> bool:
        return any(meaning.kind in kinds for meaning in self.meanings)


def at_a_glance(typed: str) -> Reading | None:
    """An offset, or a zone's own name as a list gives it. These take no searching."""
    text = _tidied(typed)
    clue, rest = clues.take(text)
    if isinstance(clue, clues.Offset) and not index.key_of(_UTC.sub("", rest)):
        return Reading(typed, "certain", [clue.zone])
    zone = index.iana_names().get(index.key_of(text))
    return Reading(typed, "certain", [zone]) if zone else None


def read(typed: str, now: int) -> Reading:
    if found := at_a_glance(typed):
        return found
    text = _tidied(typed)
    if unsigned := _UNSIGNED.fullmatch(text):
        return Reading(typed, "unsure", [f"UTC{sign}{int(unsigned[1]):02}:00" for sign in "+-"])
    clue, rest = clues.take(text)
    if not clue and _UTC.search(text) and not index.meanings(text):
        clue, rest = clues.Offset("UTC"), text
    if isinstance(clue, clues.Offset):
        rest = _UTC.sub(",", rest)
    pieces = _pieces(rest)
    zones, is_certain = _agreeing(pieces, clue, now) if clue else _placed(pieces)
    if is_certain:
        return Reading(typed, "certain", zones[:1])
    if isinstance(clue, clues.Time) and not any(piece.meanings for piece in pieces):
        return Reading(typed, "time", _shortlist(zones))
    if zones:
        # "Buenos Ai" is no town in Anguilla.
        begun = _completions(index.key_of(text)) if len(pieces) > 1 and not clue else []
        return Reading(typed, "unsure", _shortlist([*begun, *zones]))
    return Reading(typed, "unknown", _guesses(text))


def suggest(typed: str, now: int) -> list[str]:
    """For a text that may be half typed. What it means as it stands comes first."""
    if not index.key_of(text := _tidied(typed)):
        return sorted(atlas.written()["popular"], key=lambda zone: atlas.minutes_ahead(zone, now))
    reading = read(typed, now)
    if reading.verdict in ("time", "unknown") or clues.take(text)[0]:
        return list(reading.zones)
    more = _completions(index.key_of(text))
    # Two letters are a country's code, but more likely the start of a word.
    zones = [*more, *reading.zones] if len(text) <= 2 and not reading.zone else [*reading.zones, *more]
    return list(dict.fromkeys(zones))[:MOST_CHOICES]


def _tidied(typed: str) -> str:
    text = _WITH_ITS_TIME.sub("", typed[:LONGEST])
    text = unicodedata.normalize("NFKC", _FLAG.sub(_country, text)).casefold()
    return text[:LONGEST].translate(_SIGNS).strip()  # Cut again, since one character can become 18.


def _country(flag: re.Match[str]) -> str:
    code = "".join(chr(ord(letter) - ord("🇦") + ord("A")) for letter in flag[0])
    return f",{cldr.shown_in(ENGLISH).get(code, code)},"


def _pieces(text: str) -> list[_Piece]:
    if found := index.meanings(text):
        return [_Piece(text, found)]
    if len(re.findall(r"\w+", text)) > _MOST_SEARCHED:
        return []
    pieces = [piece for part in _SEPARATORS.split(text) if index.key_of(part) for piece in _in_part(part)]
    later = (piece._replace(meanings=index.meanings_after_a_town(piece.text)) for piece in pieces[1:])
    return [*pieces[:1], *later]


def _in_part(part: str) -> list[_Piece]:
    """Finds the longest names that it can, as in "New York USA". Unless all are known, none is whole."""
    if found := index.meanings(part):
        return [_Piece(part, found)]
    words, pieces = [word for word in re.split(r"\s+|-(?!\d)", part) if index.key_of(word)], []
    while words:
        phrases = ((count, " ".join(words[:count])) for count in range(min(len(words), _MOST_WORDS), 0, -1))
        count, phrase = next((each for each in phrases if index.meanings(each[1])), (1, words[0]))
        # A last "in" or "de" is Indiana or Germany.
        if phrase not in atlas.written()["fillers"] or (len(words) == 1 and index.meanings(phrase)):
            pieces.append(_Piece(phrase, index.meanings(phrase)))
        words = words[count:]
    starts_with_a_name = not pieces or pieces[0].can_be(Kind.NAME, Kind.REGION)
    is_known = starts_with_a_name and all(piece.meanings for piece in pieces)
    return [piece._replace(is_whole=is_known) for piece in pieces]


def _placed(pieces: Sequence[_Piece]) -> tuple[list[str], bool]:
    """The zones that these names can mean together, and whether the first is certain."""
    known = [piece for piece in pieces if piece.meanings]
    if not known:
        return [], False
    shared = _shared(known)
    if len(known) == len(pieces):
        # One name that is enough alone, or two that bear each other out, as in "Victoria, Australia".
        is_enough = any(piece.can_be(Kind.NAME, Kind.REGION) for piece in known)
        is_clear = all(piece.is_whole for piece in known) or known[-1].can_be(Kind.REGION)
        # "Amsterdam, Berlin" has no zone in common, but it makes no difference which is taken.
        zones = shared or _any_of(known)
        if is_enough and is_clear and _keep_one_time(zones):
            return zones, True
    else:
        # A town that is not known is placed by a region that keeps one time, as in "Lyon, France".
        last_unknown = max(at for at, piece in enumerate(pieces) if not piece.meanings)
        regions = pieces[last_unknown + 1 :]
        if regions and all(piece.is_whole and piece.can_be(Kind.REGION) for piece in regions):
            whole = [piece for piece in known if piece.is_whole]
            if _keep_one_time(_shared(regions)) and (zones := _shared(whole)):
                return zones, True
    if shared and len(known) == len(pieces):
        return shared, False
    # The last name is usually the region, which is right more often than a town's namesake.
    wider = (index.meanings_after_a_town(piece.text) for piece in reversed(known))
    return [*shared, *_zones_of(meaning for meanings in wider for meaning in meanings)], False


def _agreeing(pieces: Sequence[_Piece], clue: clues.Offset | clues.Time, now: int) -> tuple[list[str], bool]:
    """As in "(UTC+01:00) Amsterdam, Berlin, Bern": only the names that agree with the clue count."""

    def narrowed(meaning: Meaning) -> Meaning:
        return meaning._replace(zones=tuple(zone for zone in meaning.zones if clue.fits(zone, now)))

    whole = (piece for piece in pieces if piece.is_whole)
    fitting = [piece._replace(meanings=list(map(narrowed, piece.meanings))) for piece in whole]
    if fitting := [piece for piece in fitting if piece.zones]:
        zones = _shared(fitting) or _any_of(fitting)
        if _keep_one_time(zones) and fitting[0].can_be(Kind.NAME, Kind.REGION):
            return zones, True
        return [*zones, *clue.zones(now)], False
    return [*clue.zones(now), *_placed(pieces)[0]], False


def _shared(pieces: Sequence[_Piece]) -> list[str]:
    """Detroit is in Michigan, though the list of states gives only New York's zone for it."""
    zones = pieces[0].zones
    for piece in pieces[1:]:
        kinds = set(map(atlas.country_and_clock, piece.zones))
        zones = [zone for zone in zones if atlas.country_and_clock(zone) in kinds]
    return zones


def _any_of(pieces: Sequence[_Piece]) -> list[str]:
    return _zones_of(meaning for piece in pieces for meaning in piece.meanings)


def _keep_one_time(zones: Sequence[str]) -> bool:
    return len(atlas.one_for_each(zones)) == 1


def _zones_of(meanings: Iterable[Meaning]) -> list[str]:
    return list(dict.fromkeys(zone for meaning in meanings for zone in meaning.zones))


def _shortlist(zones: Sequence[str]) -> list[str]:
    """In their order. If there are too many, every way of keeping time is there before a second country."""
    zones = atlas.one_for_each(zones, atlas.country_and_clock)
    kept = list(dict.fromkeys([*atlas.one_for_each(zones), *zones]))[:MOST_CHOICES]
    return [zone for zone in zones if zone in kept]


def _guesses(text: str) -> list[str]:
    if not (key := index.key_of(text)):
        return []
    return (
        _completions(key)
        or _main_zones(meaning for names in index.lists() for meaning in names.containing(key))
        or _main_zones(meaning for names in index.lists() for meaning in names.like(key))
    )[:MOST_CHOICES]


def _completions(key: str) -> list[str]:
    ranks = {zone: rank for rank, zone in enumerate(atlas.places())}
    zones = []
    for names in index.lists():
        zones += sorted(_main_zones(names.starting(key)), key=lambda zone: ranks.get(zone, 0))
    zones += [zone for name, zone in index.iana_names().items() if name.startswith(key)]
    return list(dict.fromkeys(zones))


def _main_zones(meanings: Iterable[Meaning]) -> list[str]:
    return list(dict.fromkeys(meaning.zones[0] for meaning in meanings))
