"""Dates on somebody's own clock. It is pure, so rules may use it.

A zone is an IANA name, `UTC+05:30`, or "" for UTC assumed. A day is the number of a date, with
1 January 1970 as 0, so one date has one number in every zone.
"""

from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

WESTMOST, EASTMOST = "UTC-12:00", "UTC+14:00"
"""Where each date ends last, and where it begins first."""
_NIGHT_BEGINS, _NIGHT_ENDS = 22, 9
_DAY_ZERO = date(1970, 1, 1)
_THURSDAY = 3  # The weekday of day 0; weeks begin on Monday.


@lru_cache(maxsize=1024)
def _rules_of(zone: str) -> tzinfo:
    if zone.startswith(("UTC+", "UTC-")):
        offset = timedelta(hours=int(zone[4:6]), minutes=int(zone[7:9]))
        return timezone(offset if zone[3] == "+" else -offset)
    return ZoneInfo(zone) if zone else UTC


def check(zone: str) -> None:
    try:
        _rules_of(zone)
    except (KeyError, ValueError, OSError) as error:
        raise ValueError(f"{zone!r} is no time zone. One is written Europe/Madrid or UTC+05:30.") from error


def local(zone: str, at: int) -> datetime:
    return datetime.fromtimestamp(at // 1000, _rules_of(zone))


def day_at(zone: str, at: int) -> int:
    return (local(zone, at).date() - _DAY_ZERO).days


def start_of(zone: str, day: int) -> int:
    return int(datetime.combine(_DAY_ZERO + timedelta(day), time(), _rules_of(zone)).timestamp()) * 1000


def end_of(zone: str, day: int) -> int:
    return start_of(zone, day + 1)


def next_daytime(zone: str, at: int) -> int:
    """`at` itself, or if that is between 22:00 and 09:00, the end of that night. For a ping that can wait."""
    now = local(zone, at)
    if _NIGHT_ENDS <= now.hour < _NIGHT_BEGINS:
        return at
    day = now.date() + timedelta(days=now.hour >= _NIGHT_BEGINS)
    return int(datetime.combine(day, time(_NIGHT_ENDS), now.tzinfo).timestamp()) * 1000


def days_on_earth(at: int) -> range:
    """The two or three dates that are current in some time zone."""
    return range(day_at(WESTMOST, at), day_at(EASTMOST, at) + 1)


def week_of(day: int) -> int:
    return (day + _THURSDAY) // 7


def days_of(week: int) -> range:
    return range(week * 7 - _THURSDAY, (week + 1) * 7 - _THURSDAY)


def week_at(zone: str, at: int) -> int:
    return week_of(day_at(zone, at))


def end_of_week(zone: str, week: int) -> int:
    return end_of(zone, days_of(week)[-1])
