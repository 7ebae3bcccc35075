"""What each language calls cities, countries and times. From Babel's copy of CLDR."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import discord
from babel import Locale, localedata

from bot import language
from bot.zones import atlas


class Words(NamedTuple):
    cities: dict[str, str]
    """By zone."""
    countries: dict[str, str]
    """By code. Continents have numbers."""
    times: dict[str, dict[str, str]]
    """Such as "Central European Summer Time": by zone or by CLDR's group of zones, then by season."""


def files_for(*codes: str) -> list[str]:
    """A locale's file holds only what differs from those before it: root, es, es_419."""
    files = ["root"]
    for code in codes:
        files += accumulate(str(Locale.parse(code.replace("-", "_"))).split("_"), "{}_{}".format)
    return list(dict.fromkeys(files))


def discords_files() -> list[str]:
    return files_for(*(locale.value for locale in discord.Locale))


def words_in(file: str) -> Words:
    """Babel caches all of a locale's data, a megabyte or so each, so its cache is cleared afterwards."""
    # Merging is slow, but another thread may format a number in one of our languages from the cached data.
    is_ours = any(code.partition("_")[0] == file.partition("_")[0] for code in language.codes())
    data = localedata.load(file, merge_inherited=is_ours)
    localedata.clear_caches()
    zones = {atlas.current_name(zone): names for zone, names in data["time_zones"].items()}
    times = {key: names.get("long") for key, names in (zones | data["meta_zones"]).items()}
    # Babel merges names that extend an alias, as British Summer Time does GMT, into (alias, names).
    times = {key: names[1] if isinstance(names, tuple) else names for key, names in times.items()}
    return Words(
        {zone: names["city"] for zone, names in zones.items() if "city" in names},
        data["territories"],
        {key: names for key, names in times.items() if isinstance(names, dict)},  # Not a bare alias.
    )


def subjects_in(file: str) -> Iterator[tuple[str, str]]:
    """Each name, and what it names: "region ES", "city Europe/Madrid" or "daylight Europe_Central"."""
    words = words_in(file)
    yield from ((name, f"region {code}") for code, name in words.countries.items())
    yield from ((name, f"city {zone}") for zone, name in words.cities.items())
    for group, seasons in words.times.items():
        for season, name in seasons.items():
            yield name, f"{'daylight' if season == 'daylight' else 'standard'} {group}"


@cache
def shown_in(code: str) -> dict[str, str]:
    """The names of cities by their zones, and of countries by their codes."""
    names: dict[str, str] = {}
    for words in map(words_in, files_for(code)):
        names |= words.cities | words.countries
    return names
