"""The numbers in a text: an offset from UTC, or the time that it is now."""

import re
from dataclasses import dataclass

from bot.engine import dates
from bot.zones import atlas

_OFFSET = re.compile(
    r"(?:\b(?:utc|gmt)\s*)?([+-])\s*(\d\d?)(?:\s*[:.h]?\s*(00|30|45)|[.,](0|5|75))?(?:\s*h(?:ours?|oras?|rs)?\b)?"
    r"(?![:.,]?\d)(?:\s*(?:utc|gmt)\b)?"
)
_FRACTIONS = {"0": "00", "5": "30", "75": "45"}
_TIME = re.compile(
    r"(?:\b(?:it['’]?s|it is|son las|es la|las)\s+)?"
    r"(?<![\w+:.-])(?P<hour>\d\d?)(?:[:.h](?P<minute>[0-5]\d)(?::\d\d)?)?"
    r"\s*(?:(?P<half>[ap])\.?\s?m\b\.?|(?P<unit>h|hs|hrs|uhr|o['’]?clock|de la (?:mañana|tarde|noche))\b)?"
    r"(?![\w:])"
)
_DAY = 24 * 60


@dataclass(frozen=True, slots=True)
class Offset:
    zone: str

    def fits(self, zone: str, now: int) -> bool:
        """In any season, since people give winter's offset in summer too."""
        ahead = atlas.minutes_ahead(self.zone, now)
        return ahead in (*dict(atlas.clock_of(zone)), atlas.minutes_ahead(zone, now))

    def zones(self, now: int) -> list[str]:
        return [self.zone]


@dataclass(frozen=True, slots=True)
class Time:
    minutes: tuple[int, ...]
    """Since midnight. 3:30 may be in the morning or in the afternoon."""
    is_hour: bool
    """3pm may be said until it is nearly four."""

    def fits(self, zone: str, now: int) -> bool:
        return self._miss(zone, now) <= (10 if self.is_hour else 20)

    def zones(self, now: int) -> list[str]:
        """Where it is that time. People round, so failing that, where it is within half an hour of it."""
        misses = {zone: self._miss(zone, now) for zone in atlas.places()}
        most = 10 if self.is_hour else 5 if min(misses.values()) <= 5 else 30
        return [zone for zone, miss in misses.items() if miss <= most]

    def _miss(self, zone: str, now: int) -> int:
        there = dates.local(zone, now)
        late = [(there.hour * 60 + there.minute - typed) % _DAY for typed in self.minutes]
        return min(min(max(0, minutes - 49 * self.is_hour), _DAY - minutes) for minutes in late)


def take(text: str) -> tuple[Offset | Time | None, str]:
    """From a text in lower case. Also returns the rest of it."""
    for pattern, make in ((_OFFSET, _offset), (_TIME, _time)):
        if (found := pattern.search(text)) and (clue := make(found)):
            return clue, f"{text[: found.start()]},{text[found.end() :]}"
    return None, text


def _offset(found: re.Match[str]) -> Offset | Time | None:
    sign, hours, minutes = found[1], int(found[2]), found[3] or _FRACTIONS[found[4] or "0"]
    on_earth = (hours, minutes) <= (14 if sign == "+" else 12, "00")
    return Offset(f"UTC{sign}{hours:02}:{minutes}") if on_earth else None


def _time(found: re.Match[str]) -> Offset | Time | None:
    hour, half = int(found["hour"]), found["half"]
    if hour > 24 or not (found["minute"] or half or found["unit"]):
        return None
    hours = [hour]
    if half and hour <= 12:
        hours = [hour % 12 + 12 * (half == "p")]
    elif 1 <= hour <= 12 and not found["hour"].startswith("0"):
        hours.append(hour + 12)
    return Time(tuple(hour * 60 + int(found["minute"] or 0) for hour in hours), not found["minute"])
