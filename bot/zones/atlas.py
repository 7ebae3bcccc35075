"""Which zones there are, which keep the same time, and which matter most. From tzdata's tables."""

import tomllib
from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from babel.core import get_global

from bot.engine import dates
from bot.engine.clock import DAY, SECOND

JANUARY, JULY = (int(datetime(2100, month, 1, 12, tzinfo=UTC).timestamp()) * SECOND for month in (1, 7))
"""By that year every zone follows nothing but its standing rule."""


class Place(NamedTuple):
    country: str
    comment: str


@cache
def written() -> dict[str, Any]:
    return tomllib.loads((files("assets") / "zones.toml").read_text(encoding="utf-8"))


def table(name: str) -> list[list[str]]:
    text = (files("tzdata") / name).read_text(encoding="utf-8")
    return [line.split("\t") for line in text.splitlines() if line and not line.startswith("#")]


@cache
def places() -> dict[str, Place]:
    """Every current zone of a country, the best known first."""
    found = {zone: Place(code, "".join(rest)) for code, _, zone, *rest in table("zoneinfo/zone.tab")}
    popular = written()["popular"]
    in_windows = set(map(current_name, get_global("windows_zone_mapping").values()))

    def rank(zone: str) -> tuple[int, bool, bool]:
        is_main = "most of" in found[zone].comment or "mainland" in found[zone].comment
        return popular.index(zone) if zone in popular else len(popular), not is_main, zone not in in_windows

    return {zone: found[zone] for zone in sorted(found, key=rank)}


def current_name(zone: str) -> str:
    """Europe/Kyiv for Europe/Kiev, and America/New_York for US/Eastern."""
    name: str = get_global("zone_aliases").get(zone, zone)
    return "UTC" if name in ("Etc/UTC", "Etc/GMT") else name


def country_of(zone: str) -> str:
    return places()[zone].country if zone in places() else ""


def minutes_ahead(zone: str, at: int) -> int:
    return (dates.local(zone, at).utcoffset() or timedelta()) // timedelta(minutes=1)


@cache
def clock_of(zone: str) -> tuple[tuple[int, int], ...]:
    """Each offset of its year, in minutes, and the day on which it begins. Zones that agree keep one time."""
    first, second = minutes_ahead(zone, JANUARY), minutes_ahead(zone, JULY)
    if first == second:
        return ((first, 0),)

    def day_of(offset: int, since: int, until: int) -> int:
        """A standing rule changes the clock once in each half of the year."""
        days = range(since, until, DAY)
        return (
            days[bisect_left(days, True, key=lambda at: minutes_ahead(zone, at) == offset)] - JANUARY
        ) // DAY

    return (
        (first, 0),
        (second, day_of(second, JANUARY, JULY)),
        (first, day_of(first, JULY, JANUARY + 365 * DAY)),
    )


def one_for_each(zones: Iterable[str], kind: Callable[[str], Hashable] = clock_of) -> list[str]:
    """The first zone of each kind, which is each way of keeping time unless told otherwise."""
    firsts: dict[Hashable, str] = {}
    for zone in zones:
        firsts.setdefault(kind(zone), zone)
    return list(firsts.values())


def country_and_clock(zone: str) -> Hashable:
    return country_of(zone), clock_of(zone)
