"""Rounds. An open round has `due_at`, if only to close it for idleness, or by post `waits_until`."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.database import Database, Sql
from bot.store.shards import Shards

_OPEN = "FROM rounds WHERE due_at IS NOT NULL"
_WAITING = "FROM rounds WHERE waits_until IS NOT NULL"


class StoredRound(NamedTuple):
    id: int
    game: str
    format: int
    guild_id: int
    opened_at: int
    message_id: int
    token: str
    due_at: int | None
    revision: int
    body: str


_COLUMNS = ", ".join(StoredRound._fields)


async def insert(tx: Sql, stored: StoredRound) -> bool:
    statement = (
        f"INSERT INTO rounds ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
    )
    return bool(await tx.execute(statement, *stored))


async def update(sql: Sql, stored: StoredRound) -> bool:
    """False if the row is not the revision before this one, or has been abandoned."""
    return bool(
        await sql.execute(
            "UPDATE rounds SET message_id = ?, token = ?, due_at = ?, revision = ?, body = ?"
            " WHERE id = ? AND revision = ? AND format = ?",
            *stored[5:],
            stored.id,
            stored.revision - 1,
            stored.format,
        )
    )


async def set_wait(tx: Sql, round_id: int, until: int | None, now: int) -> None:
    """Sets when a round by post is next due. `opened_at` moves too, so a waiting round never expires."""
    statement = "UPDATE rounds SET waits_until = ?, opened_at = ? WHERE id = ?"
    await tx.execute(statement, until, until or now, round_id)


async def get(sql: Sql, round_id: int) -> StoredRound | None:
    row = await sql.row(f"SELECT {_COLUMNS} FROM rounds WHERE id = ?", round_id)
    return StoredRound(*row) if row else None


async def file_moves(tx: Sql, round_id: int, start: int, moves: str) -> None:
    statement = "INSERT INTO round_logs (round_id, start, moves) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    await tx.execute(statement, round_id, start, moves)


async def filed_moves(sql: Sql, round_id: int, length: int) -> str:
    """The first `length` characters of a round's archived log, which may have grown since."""
    query = "SELECT moves FROM round_logs WHERE round_id = ? AND start < ? ORDER BY start"
    return "".join(moves for (moves,) in await sql.rows(query, round_id, length))


async def seat(tx: Sql, round_id: int, user_ids: Iterable[int]) -> None:
    for user_id in user_ids:
        await tx.execute(
            "INSERT INTO seats (user_id, round_id) VALUES (?, ?) ON CONFLICT DO NOTHING", user_id, round_id
        )


async def unseat(tx: Sql, round_id: int, user_ids: Iterable[int]) -> None:
    for user_id in user_ids:
        await tx.execute("DELETE FROM seats WHERE user_id = ? AND round_id = ?", user_id, round_id)


async def abandon(sql: Sql, round_id: int) -> None:
    """Closes a round for good. Its body stays, for whoever looks into the fault."""
    statement = "UPDATE rounds SET due_at = NULL, waits_until = NULL, format = 0, token = '' WHERE id = ?"
    await sql.execute(statement, round_id)


async def stop_timers(sql: Sql, round_id: int) -> None:
    await sql.execute("UPDATE rounds SET due_at = NULL, waits_until = NULL WHERE id = ?", round_id)


async def due(sql: Sql, shards: Shards, until: int, limit: int) -> list[int]:
    query = f"SELECT id FROM rounds WHERE due_at <= ? AND {shards.condition} ORDER BY due_at LIMIT ?"
    return [round_id for (round_id,) in await sql.rows(query, until, limit)]


async def next_due(sql: Sql, shards: Shards) -> int | None:
    at: int | None = await sql.value(f"SELECT due_at {_OPEN} AND {shards.condition} ORDER BY due_at LIMIT 1")
    return at


async def first_waits(sql: Sql, shards: Shards, limit: int) -> list[tuple[int, int]]:
    """The ids of the waiting rounds that are due first, and when."""
    query = f"SELECT id, waits_until {_WAITING} AND {shards.condition} ORDER BY waits_until LIMIT ?"
    return [(round_id, until) for round_id, until in await sql.rows(query, limit)]


async def waiting_for(sql: Sql, user_id: int) -> list[int]:
    """The waiting rounds that name this person."""
    query = (
        "SELECT id FROM seats JOIN rounds ON id = round_id WHERE user_id = ? AND waits_until + 0 IS NOT NULL"
    )
    return [round_id for (round_id,) in await sql.rows(query, user_id)]


async def all_open(sql: Sql, shards: Shards) -> list[int]:
    """The latest due time first. Among rounds that wait for a player, that is the one pressed last."""
    query = f"SELECT id {_OPEN} AND {shards.condition} ORDER BY due_at DESC"
    return [round_id for (round_id,) in await sql.rows(query)]


async def count_open(sql: Sql, shards: Shards) -> int:
    return await sql.count(f"SELECT COUNT(*) {_OPEN} AND {shards.condition}")


async def count_open_of(sql: Sql, user_id: int) -> int:
    query = "SELECT COUNT(due_at) FROM seats JOIN rounds ON id = round_id WHERE user_id = ?"
    return await sql.count(query, user_id)


async def open_on(sql: Sql, user_id: int, message_id: int) -> int | None:
    """The open round that this player has in this message."""
    round_id: int | None = await sql.value(
        "SELECT id FROM seats JOIN rounds ON id = round_id"
        " WHERE user_id = ? AND message_id = ? AND due_at IS NOT NULL",
        user_id,
        message_id,
    )
    return round_id


async def open_in(sql: Sql, guild_id: int, limit: int = 10**6) -> list[int]:
    """Live ones first, and of each kind, those nearest to their next deadline."""
    live = await sql.rows(f"SELECT id {_OPEN} AND guild_id = ? ORDER BY due_at LIMIT ?", guild_id, limit)
    query = f"SELECT id {_WAITING} AND guild_id = ? ORDER BY waits_until LIMIT ?"
    return [round_id for (round_id,) in (*live, *await sql.rows(query, guild_id, limit - len(live)))]


async def open_of(sql: Sql, user_id: int, guild_id: int) -> list[int]:
    query = (
        "SELECT id FROM seats JOIN rounds ON id = round_id"
        " WHERE user_id = ? AND guild_id + 0 = ?"  # `+ 0` makes SQLite start from their seats.
        " AND COALESCE(due_at, waits_until) IS NOT NULL"
    )
    return [round_id for (round_id,) in await sql.rows(query, user_id, guild_id)]


async def sat_in_by(sql: Sql, user_id: int) -> list[int]:
    return [
        round_id for (round_id,) in await sql.rows("SELECT round_id FROM seats WHERE user_id = ?", user_id)
    ]


async def delete(db: Database, round_ids: Iterable[int]) -> None:
    async with db.transaction() as tx:
        for round_id in round_ids:
            await tx.execute("DELETE FROM seats WHERE round_id = ?", round_id)
            await tx.execute("DELETE FROM round_logs WHERE round_id = ?", round_id)
            await tx.execute("DELETE FROM rounds WHERE id = ?", round_id)


async def expire(db: Database, opened_before: int) -> None:
    query = "SELECT id FROM rounds WHERE opened_at < ? AND COALESCE(due_at, waits_until) IS NULL LIMIT 20"
    while old := await db.rows(query, opened_before):
        await delete(db, (round_id for (round_id,) in old))
