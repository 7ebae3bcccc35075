"""A dig: what it costs, and what it does to the garden."""

import asyncio
from collections.abc import Collection
from enum import Enum, auto
from weakref import WeakValueDictionary

from bot.kit import Erasing, Host, Player, Sql, dates, days, members, players, traces
from cogs.garden import dealer, seasons, store
from cogs.garden.store import Garden, Gardener

MOST_WAKINGS = 3
_queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
"""Queues each server's digs in memory. Waiting in PostgreSQL would use up its connections and time out."""


class Dig(Enum):
    SAFE = auto()
    WOKE = auto()
    HUSHED = auto()
    """It hit a piggy without waking it: in a shared garden, each gardener causes one waking at most."""
    TOO_LATE = auto()
    """The bed was no longer there to dig, so it cost nothing."""
    NONE_LEFT = auto()


async def dig(host: Host, guild_id: int, number: int, player: Player, name: str) -> Dig:
    async with _queues.setdefault(guild_id, asyncio.Lock()), host.db.transaction() as tx:
        return await _dig(tx, guild_id, number, player, name, host.clock.now())


async def _dig(tx: Sql, guild_id: int, number: int, player: Player, name: str, now: int) -> Dig:
    garden = await store.lock(tx, guild_id, number)
    if not garden or garden != await store.current(tx, guild_id, now) or garden.ended_at:
        return Dig.TOO_LATE
    view = garden.plot.view()
    if not (chosen := [bed for bed in view.edge if view.name(bed) == name]):
        return Dig.TOO_LATE
    plot = garden.plot.dig(chosen)
    if not plot.left:  # All at once and in order, or two servers' harvests could deadlock.
        await players.lock_many(tx, [*await store.gardeners(tx, garden), player.id])
    await players.lock_without_storing(tx, player.id)
    gardeners = await store.gardeners(tx, garden)
    me = gardeners.get(player.id, Gardener(player.id))
    if not (left := await digs_left(tx, garden, me, now)):
        return Dig.NONE_LEFT

    is_safe, day = plot.left < view.left, today(garden, me, now)
    gardeners[player.id] = me = me._replace(
        beds=me.beds + is_safe,
        piggies=me.piggies + (not is_safe),
        day=day,
        used=_allowance(garden, day) - (left - 1 if is_safe else 0),
        at=now,
    )
    await players.lock(tx, player.id)
    await members.see(tx, guild_id, player.id, player.name, now)
    await store.save_gardener(tx, garden, me)
    garden, everybody = garden._replace(beds=plot.encode()), gardeners.values()
    is_hushed = me.piggies > 1 and _is_shared(garden, everybody)
    outcome = Dig.SAFE if is_safe else Dig.HUSHED if is_hushed else Dig.WOKE
    if not plot.left or (outcome is Dig.WOKE and _count_wakings(garden, everybody) >= MOST_WAKINGS):
        garden = await seasons.end(tx, garden, everybody, now)
    await store.save(tx, garden)
    return outcome


def wakings(garden: Garden, gardeners: Collection[Gardener]) -> int:
    """The count to show. It reaches the limit only if the garden was lost, whatever erasures have changed."""
    if garden.ended_at and not garden.is_harvested:
        return MOST_WAKINGS
    return min(_count_wakings(garden, gardeners), MOST_WAKINGS - 1)


def _count_wakings(garden: Garden, gardeners: Collection[Gardener]) -> int:
    """An erasure removes a gardener's waking too, so erasing and digging again cannot add a second."""
    most_each = 1 if _is_shared(garden, gardeners) else MOST_WAKINGS
    return sum(min(each.piggies, most_each) for each in gardeners)


def _is_shared(garden: Garden, gardeners: Collection[Gardener]) -> bool:
    """The last garden's diggers count too, so that one early player cannot lose this one for everybody."""
    return max(len(gardeners), garden.crowd) > 1


def today(garden: Garden, gardener: Gardener, now: int) -> int:
    """The gardener's date. It never goes back, even if digs around midnight are committed out of order."""
    return max(dates.day_at(garden.zone, now), gardener.day)


async def digs_left(sql: Sql, garden: Garden, gardener: Gardener, now: int) -> int:
    day = today(garden, gardener, now)
    if gardener.day == day:
        used = gardener.used
    else:
        fact = _fact(garden.guild_id, garden.number)
        used = await traces.amount(sql, gardener.user_id, fact, days.over_everywhere(day))
    return _allowance(garden, day) - used


def _allowance(garden: Garden, day: int) -> int:
    return dealer.digs_a_day(garden.crowd, day - dates.day_at(garden.zone, garden.opens_at))


async def leave_trace(tx: Sql, erasing: Erasing) -> None:
    """So that an erasure does not give the day's digs back."""
    for guild_id, number, day, used in await store.digs_used_by(tx, erasing.user_id):
        if (until := days.over_everywhere(day)) > erasing.at:
            await traces.leave(tx, erasing.user_id, {_fact(guild_id, number): used}, until)


def _fact(guild_id: int, number: int) -> str:
    return f"digs in garden {number} of {guild_id}"
