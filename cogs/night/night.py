"""A night, and a weekly one, as values."""

from collections.abc import Iterable
from datetime import timedelta
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from bot.kit import DAY, HOUR, SECOND, dates

KIND = "night"
"""The kind of its deals, its card and its rounds' origin."""
JOB, WEEKLY_JOB = "game nights", "weekly game nights"
DEALS = 5
MOST_IN_A_SERVER, MOST_BY_ONE_PERSON = 3, 2
BETWEEN_TROPHIES = 20 * HOUR
"""Under a day, so that somebody can win every evening."""
MOST_EMPTY = 3
"""A weekly night lapses when so many in a row have had no player."""
LAST_START = 2 * SECOND
"""How long closing waits for a last-moment Start to be committed."""
WEEK = 7 * DAY
KEPT = WEEK


class Stage(StrEnum):
    OPEN = "open"
    PODIUM_DUE = "podium due"
    PODIUM_POSTED = "podium posted"
    OVER = "over"
    """No podium message was posted. If there is a winner, the card shows the podium."""


class Night(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    opened_at: int
    length: int
    closes_at: int
    """No try begins after this. An outage postpones it."""
    weekly: int
    stage: str
    due_at: int

    @property
    def is_over(self) -> bool:
        return self.stage != Stage.OPEN

    def takes_tries(self, now: int) -> bool:
        return not self.is_over and now < self.closes_at

    @property
    def latest_close(self) -> int:
        return self.opened_at + 2 * self.length

    def close_after(self, outages: Iterable[tuple[int, int]]) -> int:
        """The closing time, extended by the outages, at most by the night's own length."""
        closes_at = self.opened_at + self.length
        for began, ended in outages:
            if began < closes_at:
                closes_at += max(0, ended - max(began, self.opened_at))
        return max(self.closes_at, min(closes_at, self.latest_close))


def deal_number(night_id: int, index: int) -> int:
    return night_id * DEALS + index


def night_and_index(number: int) -> tuple[int, int]:
    return divmod(number, DEALS)


class Weekly(NamedTuple):
    guild_id: int
    channel_id: int
    parent_channel_id: int
    language: str
    first_at: int
    length: int
    due_at: int | None
    empty_nights: int = 0


def next_start(first_at: int, zone: str, after: int) -> int:
    """The first moment after `after` with the weekday and local time of `first_at`, to the minute."""
    first = dates.local(zone, first_at).replace(second=0)
    weeks = count(max(1, (after - first_at) // WEEK - 1))
    starts = (int((first + timedelta(weeks=week)).timestamp()) * SECOND for week in weeks)
    return next(start for start in starts if start > after)
