"""Every name of a zone, in a few compact lists. Each is built when a name is first looked for in it."""

import difflib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypeVar

from babel.core import get_global

from bot import language
from bot.engine import dates
from bot.zones import atlas, cldr

T = TypeVar("T")

FOREIGN_NAMES = files("assets") / "zone_names.txt"
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae"})
_NOISE = re.compile(r"\b(?:the|and)\b|[^\w+-]|_|-(?!\d)")
_SAINT = re.compile(r"\bsaint\b")
_CONTINENTS = {"002": "Africa/", "019": "America/", "142": "Asia/", "150": "Europe/"}
_HAMLETS = ("Antarctica/", "America/Indiana/", "America/Kentucky/", "America/North_Dakota/")
"""Prefixes of zones named after small places, whose names more often mean a bigger place elsewhere."""
_NO_HAMLETS = ("Indianapolis", "Louisville", "McMurdo")


class Kind(Enum):
    NAME = "A city, or a name for a time"
    REGION = "A country or a state, which also places whatever town is named before it"
    HINT = "Too little to go by alone, such as two letters"


class Meaning(NamedTuple):
    zones: tuple[str, ...]
    kind: Kind = Kind.NAME


Entries = Iterator[tuple[str, Meaning]]


def key_of(text: str) -> str:
    """Without case, accents, spaces or punctuation. A sign stays, since it can change the meaning."""
    folded = unicodedata.normalize("NFKD", text).casefold()
    return _NOISE.sub("", _SAINT.sub("st", folded)).translate(_LETTERS)


class Names:
    """Lines of a key and the number of its meaning, in one string of bytes: a sixth of a dict's memory."""

    def __init__(self, lines: bytes, meanings: Sequence[Meaning]) -> None:
        self._lines, self._meanings = lines, meanings

    def exactly(self, key: str) -> list[Meaning]:
        return [meaning for _, meaning in self._having(f"\n{key}\t")]

    def starting(self, key: str) -> list[Meaning]:
        return [meaning for _, meaning in self._having(f"\n{key}")]

    def containing(self, key: str) -> list[Meaning]:
        return [] if key.isdigit() else [meaning for _, meaning in self._having(key)]

    def like(self, key: str) -> list[Meaning]:
        """For a misspelling. It takes the first letter on trust, which spares most of the work."""
        keys = {name for name, _ in self._having(f"\n{key[0]}")}
        close = difflib.get_close_matches(key, keys, cutoff=0.78)
        return [meaning for name in close for meaning in self.exactly(name)]

    def _having(self, text: str) -> Entries:
        lines, wanted = self._lines, text.encode()
        at = lines.find(wanted)
        while at >= 0:
            end = lines.index(b"\n", at + 1)
            name, number = lines[lines.rindex(b"\n", 0, at + 1) + 1 : end].decode().split("\t")
            if (meaning := self._meanings[int(number)]).zones:
                yield name, meaning
            at = lines.find(wanted, end)


def numbered(entries: Iterable[tuple[str, T]]) -> tuple[bytes, list[T]]:
    """The lines for `Names`, and what their numbers stand for."""
    numbers: dict[T, int] = {}
    keyed = ((key_of(name), numbers.setdefault(meant, len(numbers))) for name, meant in entries)
    lines = dict.fromkeys(f"\n{key}\t{number}" for key, number in keyed if key)
    return f"{''.join(lines)}\n".encode(), list(numbers)


def lists() -> Iterator[Names]:
    """The first that has a name decides what it means."""
    yield _written()
    yield _english()
    yield _discords_languages()
    yield _added_languages()


def meanings(text: str) -> list[Meaning]:
    """What this name means by itself."""
    key = key_of(text)
    found = next(filter(None, (names.exactly(key) for names in lists())), []) if key else []
    if key in _doubtful():
        return [Meaning(meaning.zones, Kind.HINT) for meaning in found]
    return found or _codes().exactly(key)


def meanings_after_a_town(text: str) -> list[Meaning]:
    """Adds regions and codes: LA is Los Angeles, but in "New Orleans, LA" it is Louisiana."""
    key = key_of(text)
    regions = [meaning for meaning in _english().exactly(key) if meaning.kind is Kind.REGION]
    return [*meanings(text), *regions, *_codes().exactly(key)]


@cache
def iana_names() -> dict[str, str]:
    """Zones by the key of any whole name that they have had, such as US/Eastern."""
    return {key_of(zone): atlas.current_name(zone) for (zone,) in atlas.table("zones") if "/" in zone}


@cache
def _doubtful() -> frozenset[str]:
    return frozenset(map(key_of, atlas.written()["doubtful"]))


def _indexed(entries: Callable[[], Entries]) -> Callable[[], Names]:
    return cache(lambda: Names(*numbered(entries())))


def _each(names: str, zones: Iterable[str], kind: Kind = Kind.NAME) -> Entries:
    meaning = Meaning(tuple(zones), kind)
    return ((name, meaning) for name in names.split(","))


@_indexed
def _written() -> Entries:
    for names, zones in atlas.written()["names"].items():
        yield from _each(names, zones)
    # These come before CLDR's, to which Central Standard Time is any of thirty zones.
    taken = {key_of(name) for names in atlas.written()["names"] for name in names.split(",")}
    for label, zone in get_global("windows_zone_mapping").items():
        if key_of(label) not in taken and not zone.startswith("Etc/"):
            yield label, Meaning((atlas.current_name(zone),))


def _states() -> Iterator[tuple[str, str, str]]:
    for zone, states in atlas.written()["states"].items():
        for state in states.split(","):
            name, code = state.rsplit(maxsplit=1)
            yield zone, name, code


@_indexed
def _codes() -> Entries:
    for zone, _, code in _states():
        yield code, Meaning((zone,), Kind.HINT)
    for zone, place in atlas.places().items():
        yield place.country, Meaning((zone,), Kind.HINT)
        for code in re.findall(r"\b[A-Z]{2}\b", place.comment):  # As in "Brazil (southeast: RJ, SP)".
            yield code, Meaning((zone,), Kind.HINT)


@_indexed
def _english() -> Entries:
    regions = list(_regions())
    yield from regions
    yield from _from_cldr("en")
    # A state's or a country's name wins over a zone's: Samoa is not US/Samoa.
    taken = {key_of(name) for name, _ in regions}
    for (name,) in atlas.table("zones"):
        zone, city = atlas.current_name(name), name.rpartition("/")[2]
        is_placed = zone in atlas.places() or zone == "UTC"
        if is_placed and key_of(city) not in taken and ("/" in name or not name.isupper()):
            yield city, _city(zone)
    yield from _abbreviations()


def _city(zone: str) -> Meaning:
    is_hamlet = zone.startswith(_HAMLETS) and not zone.endswith(_NO_HAMLETS)
    return Meaning((zone,), Kind.HINT if is_hamlet else Kind.NAME)


def _regions() -> Entries:
    for code, name in atlas.table("zoneinfo/iso3166.tab"):
        yield name, _regions_by_code().get(code, Meaning(()))
    for names, codes in atlas.written()["countries"].items():
        zones = (zone for zone, place in atlas.places().items() if place.country in codes)
        yield from _each(names, zones, Kind.REGION)
    for zone, name, _ in _states():
        yield name, Meaning((zone,), Kind.REGION)


def _abbreviations() -> Entries:
    found: dict[str, list[str]] = defaultdict(list)
    for zone in atlas.places():
        for name in {dates.local(zone, at).tzname() or "" for at in (atlas.JANUARY, atlas.JULY)}:
            if name.isalpha():
                found[name].append(zone)
    return ((name, Meaning(tuple(zones))) for name, zones in found.items())


@cache
def _discords_languages() -> Names:
    """From the file that `bot.ops.zone_names` writes: collecting these from CLDR takes 0.3 s."""
    _licence, subjects, lines = FOREIGN_NAMES.read_bytes().replace(b"\r", b"").rsplit(b"\n\n", 2)
    return Names(b"\n" + lines, [_meaning_of(subject) for subject in subjects.decode().splitlines()])


@_indexed
def _added_languages() -> Entries:
    """Those that Pepita has a catalogue for, and Discord's apps do not speak."""
    for file in sorted({*cldr.files_for(*language.codes())} - {*cldr.discords_files()}):
        yield from _from_cldr(file)


def _from_cldr(file: str) -> Entries:
    return ((name, _meaning_of(subject)) for name, subject in cldr.subjects_in(file))


def _meaning_of(subject: str) -> Meaning:
    match subject.split():
        case ["region", code] if code in _regions_by_code():
            return _regions_by_code()[code]
        case ["city", zone] if zone in atlas.places():
            return _city(zone)
        case ["daylight" | "standard" as season, group]:
            return _time_of(group, season == "daylight")
    return Meaning(())


@cache
def _regions_by_code() -> dict[str, Meaning]:
    found = defaultdict(list)
    for zone, place in atlas.places().items():
        found[place.country].append(zone)
    for code, prefix in _CONTINENTS.items():
        found[code] = [zone for zone in atlas.places() if zone.startswith(prefix)]
    return {code: Meaning(tuple(zones), Kind.REGION) for code, zones in found.items()}


@cache
def _zones_by_group() -> dict[str, list[str]]:
    """Each zone is also a group of its own."""
    groups, found = get_global("meta_zones"), defaultdict(list)
    for zone in atlas.places():
        found[zone].append(zone)
        found[groups.get(zone, "")].append(zone)
    return found


@cache
def _time_of(group: str, in_summer: bool) -> Meaning:
    """The zones of one of CLDR's groups. A name for summer time fits only those that have one."""
    zones = _zones_by_group().get(group, [])
    changing = [zone for zone in zones if len(atlas.clock_of(zone)) > 1] if in_summer else []
    return Meaning(("UTC",) if group == "UTC" else tuple(changing or zones))
