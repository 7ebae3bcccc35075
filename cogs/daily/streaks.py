"""When a date with no try does not break a streak: a change of zone, an outage, or a forgiven day."""

from typing import NamedTuple

from bot.kit import Sql, dates, days, uptime
from cogs.daily import store
from cogs.daily.store import Try

ONE_IN = 7
"""One day may be missed in this many."""


class Streak(NamedTuple):
    days: int = 0
    forgiven: int | None = None
    """The latest missed day that it was forgiven."""


async def carried(sql: Sql, last: Try | None, zone: str, now: int) -> Streak:
    """The streak that a try in this zone would now extend."""
    if last is None:
        return Streak()
    # Changing to a zone further east shortens or skips a date. So a try covers each date that it overlaps.
    covered = max(last.day, dates.day_at(zone, dates.end_of(last.zone, last.day) - 1))
    forgiven = last.forgiven
    for day in range(covered + 1, dates.day_at(zone, now)):
        if await uptime.excuses(sql, zone, day):
            continue
        if forgiven is not None and day - forgiven < ONE_IN:
            return Streak()
        forgiven = day
    return Streak(last.streak, forgiven)


async def follow_west(sql: Sql, user_id: int, last: Try, zone: str, now: int) -> None:
    """Moves the try to a zone further west, so that returning east later does not count as a missed date."""
    ends_later = dates.end_of(zone, last.day) > dates.end_of(last.zone, last.day)
    if ends_later and dates.day_at(zone, now) <= last.day:
        await store.move(sql, user_id, last.day, zone)


async def follow_move(tx: Sql, moved: days.Moved) -> None:
    if last := await store.latest(tx, moved.user_id):
        await follow_west(tx, moved.user_id, last, moved.zone, moved.at)
