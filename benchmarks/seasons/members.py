"""Four ways of being a member. Their habits are assumptions, not measurements of people."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

Hours = Callable[[int, Random], list[float]]
"""When they come on a day, by their own clock. Day 0 is a Monday."""


class Habits(NamedTuple):
    zone: str
    hours: Hours
    rounds: int
    """A day, with the daily. They stop at the cap of hearts."""
    level: str = "casual"
    games: tuple[str, ...] = ("maze", "whack", "match", "marujito")
    late_and_gentle: bool = False


def _twice_daily(day: int, rng: Random) -> list[float]:
    return [rng.uniform(8, 10), rng.uniform(19, 21.5)]


def _weekdays(day: int, rng: Random) -> list[float]:
    return [rng.choice((14, 22.5))] * (day % 7 < 5)


def _twice_a_month(day: int, rng: Random) -> list[float]:
    return [rng.uniform(12, 21)] * (day % 15 == 0)


MEMBERS = {
    # The keen one plays what pays soonest.
    "keen": Habits(
        "Europe/Madrid", _twice_daily, 45, "expert", ("maze",) * 24 + ("match", "whack", "marujito")
    ),
    "steady": Habits("America/New_York", _twice_daily, 5),
    "weekdays": Habits("Europe/London", _weekdays, 2, late_and_gentle=True),
    "fortnightly": Habits("Australia/Sydney", _twice_a_month, 2),
}
