"""Who is blocked in which server."""

from typing import Any, NamedTuple

from bot.store.database import Sql
from bot.store.shards import Shards

_ONE = "WHERE guild_id = ? AND member_id = ?"


class Block(NamedTuple):
    guild_id: int
    user_id: int
    applied: int


async def in_server(sql: Sql, guild_id: int) -> list[int]:
    """The ids of a server's blocked members, the latest first."""
    query = "SELECT member_id FROM blocks WHERE guild_id = ? ORDER BY at DESC, member_id"
    return [user_id for (user_id,) in await sql.rows(query, guild_id)]


async def in_shards(sql: Sql, shards: Shards) -> list[Block]:
    query = f"SELECT guild_id, member_id, applied FROM blocks WHERE {shards.condition}"
    return [Block(*row) for row in await sql.rows(query)]


async def of_person(sql: Sql, user_id: int) -> list[dict[str, Any]]:
    rows = await sql.rows("SELECT guild_id, at FROM blocks WHERE member_id = ? ORDER BY at", user_id)
    return [{"guild_id": guild_id, "at": at} for guild_id, at in rows]


async def add(sql: Sql, guild_id: int, user_id: int, now: int) -> None:
    statement = (
        "INSERT INTO blocks (guild_id, member_id, at, applied) VALUES (?, ?, ?, 0) ON CONFLICT DO NOTHING"
    )
    await sql.execute(statement, guild_id, user_id, now)


async def set_applied(sql: Sql, guild_id: int, user_id: int, applied: bool) -> bool:
    """False if there is no such block."""
    return bool(await sql.execute(f"UPDATE blocks SET applied = ? {_ONE}", int(applied), guild_id, user_id))


async def remove(tx: Sql, guild_id: int, user_id: int) -> bool:
    """False if there is no such block."""
    return bool(await tx.execute(f"DELETE FROM blocks {_ONE}", guild_id, user_id))
