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


class Tally(NamedTuple):
    game: str
    board: str | None
    played: int
    won: int
    best: int


async def insert(tx: Sql, result: Result) -> None:
    await tx.execute(
        "INSERT INTO results (user_id, round_id, guild_id, game, board, score, ms, won, at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *result,
    )


async def best(sql: Sql, user_id: int, guild_id: int, board: str) -> Best | None:
    row = await sql.row(
        "SELECT score, ms FROM results WHERE user_id = ? AND guild_id = ? AND board = ?"
        " ORDER BY score DESC, ms LIMIT 1",
        user_id,
        guild_id,
        board,
    )
    return Best(*row) if row else None


async def tallies(sql: Sql, user_id: int, guild_id: int | None) -> list[Tally]:
    """For one server, or with None for everywhere."""
    rows = await sql.rows(
        "SELECT game, board, COUNT(*), SUM(won), MAX(score) FROM results"
        " WHERE user_id = ? AND guild_id = COALESCE(?, guild_id) GROUP BY game, board",
        user_id,
        guild_id,
    )
    return [Tally(*row) for row in rows]
