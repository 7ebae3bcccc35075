"""The day's outing stays used when its owner erases their data."""

from contextlib import suppress

import msgspec

from bot.kit import MINUTE, Erasing, Sql, dates, days, traces
from cogs.pet.store import pets, stays

_FACT = "outing"
"""The trace's amount is the minute from which the next outing can begin."""


async def leave(tx: Sql, erasing: Erasing) -> None:
    row = await pets.get(tx, erasing.user_id)
    with suppress(msgspec.DecodeError):  # A pet that cannot be read can still be erased.
        outing = row and stays.unpack(row).outing
        if outing and (until := days.over_everywhere(outing.postcard.day)) > erasing.at:
            await traces.leave(tx, erasing.user_id, {_FACT: outing.again_at // MINUTE}, until)


async def next_outing_at(sql: Sql, user_id: int, zone: str, now: int) -> int:
    """When the next outing can begin for somebody who erased their data after one, or 0."""
    ends = [0]
    for day in dates.days_on_earth(now):
        if minute := await traces.amount(sql, user_id, _FACT, days.over_everywhere(day)):
            ends += [minute * MINUTE, dates.end_of(zone, day)]
    return max(ends)
