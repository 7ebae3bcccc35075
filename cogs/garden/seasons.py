"""How a garden begins and ends."""

import asyncio
import secrets
from collections.abc import Collection
from random import Random

from bot.kit import HOUR, Host, Sql, dates, days, hearts, players, servers
from cogs.garden import dealer, store
from cogs.garden.plot import Plot
from cogs.garden.store import Garden, Gardener

REASON = "garden"
MORNING = 6 * HOUR
"""When a garden opens, after midnight. That is before the morning post, which can then announce it."""


async def current(host: Host, guild_id: int) -> Garden:
    """A server's first garden, a small one, opens when somebody first looks."""
    now = host.clock.now()
    while not (garden := await store.current(host.db, guild_id, now)):
        zone = await days.server_zone(host.db, guild_id) or ""
        await store.add(host.db, Garden(guild_id, 1, zone, now, beds=(await _deal(0)).encode()))
    return garden


async def deal_ahead(host: Host) -> None:
    """A job, which deals every later garden hours before it opens."""
    for garden in await store.undealt(host.db):
        await store.set_deal(host.db, garden, await _deal(garden.crowd))


async def _deal(crowd: int) -> Plot:
    return await asyncio.to_thread(dealer.deal, dealer.size_for(crowd), Random(secrets.randbits(128)))


async def end(tx: Sql, garden: Garden, gardeners: Collection[Gardener], now: int) -> Garden:
    """Pays for a harvest, and plans the next garden."""
    harvested = not garden.plot.left
    garden = garden._replace(run=garden.run + 1 if harvested else 0, ended_at=now)
    if harvested:
        blocked = await servers.blocked(tx, garden.guild_id)
        for user_id in sorted(each.user_id for each in gardeners if each.dug_well):
            if user_id not in blocked and await players.lock_if_stored(tx, user_id):
                await hearts.earn(tx, user_id, garden.guild_id, heart_key(garden), REASON, now)
    # A lost garden may have ended before everybody had come.
    crowd = len(gardeners) if harvested else max(len(gardeners), garden.crowd * 3 // 4)
    zone = await days.server_zone(tx, garden.guild_id) or ""
    following = Garden(
        garden.guild_id, garden.number + 1, zone, _next_morning(garden, zone, now), crowd, garden.run
    )
    await store.add(tx, following)
    await store.forget_before(tx, garden)
    return garden


def heart_key(garden: Garden) -> str:
    """The ledger key. It avoids the garden's number, which restarts if the server's data is deleted."""
    return f"garden:{garden.guild_id}:{garden.opens_at}"


def _next_morning(ended: Garden, zone: str, now: int) -> int:
    """The first morning in `zone` after the ended garden's day, so a new zone cannot bring it forward."""
    midnight = dates.end_of(ended.zone, dates.day_at(ended.zone, now))
    day = dates.day_at(zone, midnight - 1) + 1
    return dates.start_of(zone, day) + MORNING
