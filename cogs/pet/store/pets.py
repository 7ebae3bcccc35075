"""Queries for pets, the memorial, and the interactions that have already been handled."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.kit import Recalling, Sql, players

PRESSES_KEPT = 24 * 60 * 60 * 1000
_PUT = (
    "INSERT INTO pets (user_id, format, body, due_at) VALUES {} ON CONFLICT (user_id)"
    " DO UPDATE SET format = excluded.format, body = excluded.body, due_at = excluded.due_at"
)


class Stored(NamedTuple):
    format: int
    body: str


class Keepsake(NamedTuple):
    born_at: int
    died_at: int
    name: str
    species: str
    stage: str
    age: int
    cause: str


async def get(sql: Sql, user_id: int) -> Stored | None:
    row = await sql.row("SELECT format, body FROM pets WHERE user_id = ?", user_id)
    return Stored(*row) if row else None


async def put(tx: Sql, user_id: int, stored: Stored, due_at: int | None) -> None:
    await tx.execute(_PUT.format("(?, ?, ?, ?)"), user_id, *stored, due_at)


async def put_many(tx: Sql, homes: Sequence[tuple[int, Stored, int | None]]) -> None:
    await tx.insert_many(_PUT, [(user_id, *stored, due_at) for user_id, stored, due_at in homes])


async def lock_due(tx: Sql, user_ids: Sequence[int], now: int) -> dict[int, Stored]:
    """Holds the owners as `players.lock` does, and returns those of their pets that are still due."""
    await players.lock_many(tx, user_ids)
    rows = await tx.rows_among(
        "SELECT user_id, due_at, format, body FROM pets WHERE user_id IN ({})", user_ids
    )
    return {
        user_id: Stored(*stored) for user_id, due_at, *stored in rows if due_at is not None and due_at <= now
    }


async def due(sql: Sql, now: int, limit: int) -> list[int]:
    rows = await sql.rows("SELECT user_id FROM pets WHERE due_at <= ? ORDER BY due_at LIMIT ?", now, limit)
    return [user_id for (user_id,) in rows]


async def earliest_due(sql: Sql) -> int | None:
    at: int | None = await sql.value("SELECT MIN(due_at) FROM pets WHERE due_at IS NOT NULL")
    return at


async def postpone(sql: Sql, user_id: int, due_at: int) -> None:
    await sql.execute("UPDATE pets SET due_at = ? WHERE user_id = ?", due_at, user_id)


async def first_time(tx: Sql, user_id: int, interaction_id: int, now: int) -> bool:
    """Notes an interaction of this person's, and says whether it is new in the last day."""
    await tx.execute("DELETE FROM pet_presses WHERE user_id = ? AND at < ?", user_id, now - PRESSES_KEPT)
    statement = (
        "INSERT INTO pet_presses (user_id, interaction_id, at)"
        " VALUES (?, ?, ?) ON CONFLICT (user_id, interaction_id) DO NOTHING"
    )
    return bool(await tx.execute(statement, user_id, interaction_id, now))


async def remember(tx: Sql, user_id: int, keepsake: Keepsake) -> None:
    await tx.execute(
        "INSERT INTO pet_memorial (user_id, born_at, died_at, name, species, stage, age, cause)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (user_id, born_at) DO NOTHING",
        user_id,
        *keepsake,
    )


async def remembered(sql: Sql, user_id: int, skip: int, limit: int) -> list[Keepsake]:
    """The latest first."""
    rows = await sql.rows(
        "SELECT born_at, died_at, name, species, stage, age, cause FROM pet_memorial"
        " WHERE user_id = ? ORDER BY born_at DESC LIMIT ? OFFSET ?",
        user_id,
        limit,
        skip,
    )
    return [Keepsake(*row) for row in rows]


async def remembered_count(sql: Sql, user_id: int) -> int:
    return await sql.count("SELECT COUNT(*) FROM pet_memorial WHERE user_id = ?", user_id)


async def recall(sql: Sql, recalling: Recalling) -> None:
    query = "SELECT COUNT(*) FROM pet_memorial WHERE user_id = ? AND cause = 'old-age'"
    recalling.counts["old-age"] = await sql.count(query, recalling.user_id)
