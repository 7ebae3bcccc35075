"""Which time zone a person's day follows: their own, else their server's, else UTC."""

from bot.economy import events
from bot.engine import dates
from bot.store import players, zones
from bot.store.database import Sql


class Moved(events.Event, frozen=True, kw_only=True):
    """This person has set their own zone."""

    zone: str


class ServerMoved(events.Event, frozen=True, kw_only=True):
    """A manager has changed the server's zone. `user_id` is 0."""


async def zone_of(sql: Sql, user_id: int, guild_id: int) -> str:
    """Empty where UTC is assumed."""
    return await zones.of_person(sql, user_id) or await server_zone(sql, guild_id) or ""


async def today(sql: Sql, user_id: int, guild_id: int, now: int) -> int:
    """The person's date. A change of zone or server can move it back, so key daily limits by it."""
    return dates.day_at(await zone_of(sql, user_id, guild_id), now)


def over_everywhere(day: int) -> int:
    """When this date has ended in every zone."""
    return dates.end_of(dates.WESTMOST, day)


async def set_zone(tx: Sql, user_id: int, zone: str, now: int) -> None:
    """Raises ValueError for an unknown zone."""
    dates.check(zone)
    await players.lock(tx, user_id)
    await zones.set_for_person(tx, user_id, zone)
    await events.announce(tx, Moved(user_id=user_id, guild_id=0, at=now, zone=zone))


async def server_zone(sql: Sql, guild_id: int) -> str | None:
    return await zones.of_server(sql, guild_id) if guild_id else None


async def set_server_zone(tx: Sql, guild_id: int, zone: str | None, now: int) -> None:
    """None unsets it."""
    dates.check(zone or "")
    await zones.set_for_server(tx, guild_id, zone or None)
    await events.announce(tx, ServerMoved(user_id=0, guild_id=guild_id, at=now))
