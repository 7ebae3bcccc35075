"""When the bot was down, so that nobody is penalised for that time.

While any shard is down, the whole bot counts as down.
"""

from typing import NamedTuple

from bot.engine import dates
from bot.engine.clock import HOUR, MINUTE
from bot.store import heartbeats
from bot.store.database import Database, Sql
from bot.store.shards import Shards

SHORTEST = 3 * MINUTE
"""A connected process writes a heartbeat every minute. A shorter gap than this is not an outage."""


class Outage(NamedTuple):
    began: int
    ended: int


async def beat(db: Database, shards: Shards, now: int, ahead: int = 0) -> None:
    """Notes that these shards are connected now, and will be for `ahead` ms."""
    async with db.transaction() as tx:
        await heartbeats.forget_beyond(tx, shards.total)
        for shard in shards.ids:
            last = await heartbeats.beat(tx, shard, now + ahead)
            if last is not None and now - last > SHORTEST:
                await heartbeats.add_gap(tx, last, now)


async def outages(sql: Sql, since: int, now: int) -> list[Outage]:
    """Sorted, merged and clipped to the range. The last may still be going on."""
    merged: list[Outage] = []
    for began, ended in await heartbeats.gaps(sql, since, now, now - SHORTEST):
        began, ended = max(began, since), min(ended, now)
        if merged and began <= merged[-1].ended:
            merged[-1] = Outage(merged[-1].began, max(merged[-1].ended, ended))
        elif began < ended:
            merged.append(Outage(began, ended))
    return merged


async def is_down(sql: Sql, now: int) -> bool:
    """Whether an outage is going on, as when another process has died."""
    return any(outage.ended >= now for outage in await outages(sql, now - 1, now))


async def excuses(sql: Sql, zone: str, day: int) -> bool:
    """Whether the bot was down for an hour of this date, so that missing it breaks no streak."""
    down = await outages(sql, dates.start_of(zone, day), dates.end_of(zone, day))
    return sum(outage.ended - outage.began for outage in down) >= HOUR
