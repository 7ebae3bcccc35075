"""One row for each player of each finished round."""

from typing import NamedTuple

from bot.store.database import Sql


class Result(NamedTuple):
    user_id: int
    round_id: int
    guild_id: int
    game: str
    board: str | None
    score: int
    ms: int
    won: int
    at: int


class Best(NamedTuple):
    score: int
    ms: int


async def insert(tx: Sql, result: Result) -> None:
    await tx.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *result)


async def best(sql: Sql, user_id: int, board: str) -> Best | None:
    query = "SELECT score, ms FROM results WHERE user_id = ? AND board = ? ORDER BY score DESC, ms LIMIT 1"
    row = await sql.row(query, user_id, board)
    return Best(*row) if row else None
