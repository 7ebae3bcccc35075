"""Night and day on an owner's clock. A zone is an IANA name, `UTC+05:30`, or "" for UTC assumed."""

from datetime import datetime, time, timedelta
from functools import lru_cache

from bot.engine.contract import dates

# The host's clock has these too, but rules may not import a clock.
MINUTE = 60_000
HOUR = 60 * MINUTE
DAY = 24 * HOUR

MORNING, EVENING, NIGHT = 7, 20, 22
"""Hours of the day under the default bedtime. A later bedtime shifts all three."""
BEDTIMES = (NIGHT, 0, 2)
LAST_POST = 5 * MINUTE
"""No DM is sent this close to bedtime, since Discord can be slow to accept one."""

local = dates.local


def morning(bedtime: int) -> int:
    return (bedtime + MORNING - NIGHT) % 24


def evening(bedtime: int) -> int:
    """From this hour, Bed begins the night."""
    return (bedtime + EVENING - NIGHT) % 24


def is_night(zone: str, at: int, bedtime: int = NIGHT, *, begins: int | None = None) -> bool:
    """`begins` overrides the hour at which the night starts."""
    dusk = bedtime if begins is None else begins
    return (local(zone, at).hour - dusk) % 24 < (morning(bedtime) - dusk) % 24


def next_hour(zone: str, at: int, hour: int) -> int:
    """The first moment after `at` when the clock strikes this hour."""
    here = local(zone, at)
    day = here.date() + timedelta(days=here.hour >= hour)
    return max(at + 1, int(datetime.combine(day, time(hour), here.tzinfo).timestamp()) * 1000)


@lru_cache(maxsize=1024)  # All day, the pets of one zone ask about the same evening.
def night_from(zone: str, at: int, bedtime: int = NIGHT) -> int:
    return at if is_night(zone, at, bedtime) else next_hour(zone, at, bedtime)


def day_from(zone: str, at: int, bedtime: int = NIGHT) -> int:
    return next_hour(zone, at, morning(bedtime)) if is_night(zone, at, bedtime) else at


def post_from(zone: str, at: int, bedtime: int = NIGHT) -> int:
    """The first moment from `at` on when the owner may be sent a DM."""
    if is_night(zone, at + LAST_POST, bedtime):
        return day_from(zone, at + LAST_POST, bedtime)
    return day_from(zone, at, bedtime)


def clock(zone: str, at: int) -> str:
    return f"{local(zone, at):%H:%M}"
