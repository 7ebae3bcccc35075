"""Balances of hearts, and the lines that add up to them."""

from typing import NamedTuple

from bot.store.database import Sql


class Line(NamedTuple):
    key: str
    amount: int
    reason: str
    earned: int
    at: int


async def balance(sql: Sql, user_id: int) -> int:
    return await sql.count("SELECT hearts FROM players WHERE user_id = ?", user_id)


async def has(sql: Sql, user_id: int, key: str) -> bool:
    return bool(await sql.row("SELECT 1 FROM ledger WHERE user_id = ? AND key = ?", user_id, key))


async def earned_since(sql: Sql, user_id: int, since: int) -> int:
    query = "SELECT SUM(amount) FROM ledger WHERE user_id = ? AND at >= ? AND earned = 1"
    return await sql.count(query, user_id, since)


async def earning_keys(sql: Sql, user_id: int, since: int) -> list[str]:
    query = "SELECT key FROM ledger WHERE user_id = ? AND at >= ? AND earned = 1"
    return [key for (key,) in await sql.rows(query, user_id, since)]


async def write(tx: Sql, user_id: int, line: Line) -> None:
    """The schema refuses a repeated key and a balance below zero."""
    await tx.execute(
        "INSERT INTO ledger (user_id, key, amount, reason, earned, at) VALUES (?, ?, ?, ?, ?, ?)",
        user_id,
        *line,
    )
    await tx.execute("UPDATE players SET hearts = hearts + ? WHERE user_id = ?", line.amount, user_id)


async def latest(sql: Sql, user_id: int, limit: int) -> list[Line]:
    query = "SELECT key, amount, reason, earned, at FROM ledger WHERE user_id = ? ORDER BY at DESC LIMIT ?"
    return [Line(*row) for row in await sql.rows(query, user_id, limit)]
