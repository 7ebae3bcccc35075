"""Time zones as people type them: a city, a country, an IANA name, an abbreviation or an offset."""

import difflib
import re
import tomllib
import unicodedata
from functools import cache
from importlib.resources import files

from bot.kit import MOST_CHOICES
from cogs.pet import nights

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d\d?)(?:[:.h]?(00|30|45)|[.,](0|5|75))?h?")
_FRACTIONS = {"0": "00", "5": "30", "75": "45"}
_SIGNS = str.maketrans("−–—", "---", " ()`\"'")


def find(typed: str) -> list[str]:
    """The zones that this text names exactly: one, or several if it is ambiguous."""
    if offset := _offset(typed):
        return [offset]
    return (_index().get(_key(typed)) or _index().get(_key(typed.partition(",")[0]), []))[:MOST_CHOICES]


def suggest(typed: str) -> list[str]:
    """Zones for a text that is half typed or misspelt, the likeliest first."""
    key, index = _key(typed), _index()
    if not key:
        return list(_written()["popular"])
    names = sorted((name for name in index if key in name), key=lambda name: (name.index(key), len(name)))
    exact = find(typed)
    if not names and not exact:
        names = difflib.get_close_matches(key, index, cutoff=0.75)
    return list(dict.fromkeys([*exact, *(zone for name in names for zone in index[name])]))[:MOST_CHOICES]


def describe(zone: str, now: int) -> str:
    return f"{zone.replace('_', ' ')}, where it is {nights.clock(zone, now)}"


def _offset(typed: str) -> str | None:
    found = _OFFSET.fullmatch(unicodedata.normalize("NFKC", typed).casefold().translate(_SIGNS))
    if not found:
        return None
    sign, hours, minutes = found[1], int(found[2]), found[3] or _FRACTIONS[found[4] or "0"]
    on_earth = (hours, minutes) <= (14 if sign == "+" else 12, "00")
    return f"UTC{sign}{hours:02}:{minutes}" if on_earth else None


def _key(text: str) -> str:
    """Without case, accents, spaces or punctuation. A sign stays, since it can change the meaning."""
    return re.sub(r"[^\w+-]|_|-(?!\d)", "", unicodedata.normalize("NFKD", text).casefold())


@cache
def _written() -> dict[str, list[str]]:
    return tomllib.loads((files("assets") / "pet/zones.toml").read_text(encoding="utf-8"))


def _table(name: str) -> list[list[str]]:
    text = (files("tzdata") / name).read_text(encoding="utf-8")
    return [line.split("\t") for line in text.splitlines() if line and not line.startswith("#")]


@cache
def _index() -> dict[str, list[str]]:
    """Later sources overrule earlier ones."""
    every = [name for (name,) in _table("zones") if "/" in name]
    old_cities = {_key(zone.rpartition("/")[2]): [zone] for zone in every if not zone.startswith("Etc/")}
    countries = {row[0]: row[1] for row in _table("zoneinfo/iso3166.tab")}
    by_country: dict[str, list[str]] = {}
    cities = {}
    for code, _, zone, *_ in _table("zoneinfo/zone.tab"):
        by_country.setdefault(_key(countries[code]), []).append(zone)
        cities[_key(zone.rpartition("/")[2])] = [zone]
    written = {
        _key(name): zones
        for names, zones in _written().items()
        if names != "popular"
        for name in names.split(",")
    }
    return old_cities | by_country | cities | {_key(zone): [zone] for zone in every} | written
