"""Writes assets/zone_names.txt, after an upgrade of Babel or discord.py: `python -m bot.ops.zone_names`."""

from collections import defaultdict
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from babel import localedata
from babel.languages import get_official_languages

from bot.zones import atlas, cldr, index

_HEADING = "Names of places and times from Unicode's CLDR, collected by `python -m bot.ops.zone_names`."


def collected() -> bytes:
    """The licence; then what is named, one to a line; then each name's key, with the number of that line."""
    licence = (files("babel") / "locale-data" / "LICENSE.unicode").read_text(encoding="utf-8")
    lines, subjects = index.numbered(_names())
    return "\n".join([_HEADING, "", licence.strip(), "", *subjects, ""]).encode() + lines


def _names() -> Iterator[tuple[str, str]]:
    """Everything in the languages of Discord's apps, and each country with its cities in its own."""
    whole = cldr.discords_files()
    for file in whole:
        yield from cldr.subjects_in(file)
    at_home: dict[str, set[str]] = defaultdict(set)
    for country, zone in sorted((place.country, zone) for zone, place in atlas.places().items()):
        for code in get_official_languages(country, de_facto=True):
            if code not in whole and localedata.exists(code):
                at_home[code] |= {f"region {country}", f"city {zone}"}
    for file, subjects in at_home.items():
        yield from ((name, subject) for name, subject in cldr.subjects_in(file) if subject in subjects)


if __name__ == "__main__":
    Path(str(index.FOREIGN_NAMES)).write_bytes(collected())
