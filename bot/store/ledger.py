"""Balances of hearts, and the lines that add up to them."""

from typing import NamedTuple

from bot.store.database import Sql

_DAY = "COALESCE(day, at / 86400000)"


class Line(NamedTuple):
    key: str
    amount: int
    reason: str
    earned: int
    at: int
    day: int | None = None
    """The date whose cap it counts towards."""


async def balance(sql: Sql, user_id: int) -> int:
    row = await sql.row("SELECT hearts FROM players WHERE user_id = ?", user_id)
    return int(row[0]) if row else 0


async def has(sql: Sql, user_id: int, key: str) -> bool:
    return bool(await sql.row("SELECT 1 FROM ledger WHERE user_id = ? AND key = ?", user_id, key))


async def earned_by_day(sql: Sql, user_id: int, after: int) -> dict[int, int]:
    query = f"SELECT {_DAY}, SUM(amount) FROM ledger WHERE user_id = ? AND at > ? AND earned = 1 GROUP BY 1"
    return {day: int(amount) for day, amount in await sql.rows(query, user_id, after)}


async def earning_times(sql: Sql, user_id: int, after: int) -> list[int]:
    query = "SELECT at FROM ledger WHERE user_id = ? AND at > ? AND earned = 1"
    return [at for (at,) in await sql.rows(query, user_id, after)]


async def earning_keys(sql: Sql, user_id: int, day: int, since: int) -> list[str]:
    query = f"SELECT key FROM ledger WHERE user_id = ? AND at >= ? AND earned = 1 AND {_DAY} = ?"
    return [key for (key,) in await sql.rows(query, user_id, since, day)]


async def write(tx: Sql, user_id: int, line: Line) -> None:
    """The schema refuses a repeated key and a balance below zero."""
    await tx.execute(
        "INSERT INTO ledger (user_id, key, amount, reason, earned, at, day) VALUES (?, ?, ?, ?, ?, ?, ?)",
        user_id,
        *line,
    )
    await tx.execute("UPDATE players SET hearts = hearts + ? WHERE user_id = ?", line.amount, user_id)


async def latest(sql: Sql, user_id: int, limit: int) -> list[Line]:
    query = f"SELECT {', '.join(Line._fields)} FROM ledger WHERE user_id = ? ORDER BY at DESC LIMIT ?"
    return [Line(*row) for row in await sql.rows(query, user_id, limit)]


async def times_paid(sql: Sql, user_id: int, key_prefix: str, before: int) -> int:
    """Counts the keys that are the prefix and a number."""
    # LIKE cannot use the index, but a range can. Digits sort before letters in every collation.
    query = "SELECT COUNT(*) FROM ledger WHERE user_id = ? AND key BETWEEN ? AND ? AND key LIKE ? AND at < ?"
    return await sql.count(query, user_id, key_prefix, f"{key_prefix}a", f"{key_prefix}%", before)


async def spent_on(sql: Sql, user_id: int, reason_prefix: str) -> int:
    query = "SELECT SUM(amount) FROM ledger WHERE user_id = ? AND reason LIKE ?"
    return -await sql.count(query, user_id, f"{reason_prefix}%")
