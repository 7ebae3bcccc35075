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


async def tallies(sql: Sql, user_id: int, guild_id: int | None, before: int = 2**62) -> list[Tally]:
    """For one server, or with None for everywhere."""
    rows = await sql.rows(
        "SELECT game, board, COUNT(*), SUM(won), MAX(score) FROM results"
        " WHERE user_id = ? AND guild_id = COALESCE(?, guild_id) AND at < ? GROUP BY game, board",
        *(user_id, guild_id, before),
    )
    return [Tally(*row) for row in rows]


async def days_ranked(sql: Sql, user_id: int, before: int) -> list[int]:
    """The UTC dates on which they have a result with a board."""
    query = "SELECT DISTINCT at / 86400000 FROM results WHERE user_id = ? AND at < ? AND board IS NOT NULL"
    return [day for (day,) in await sql.rows(query, user_id, before)]


async def of_round(sql: Sql, user_id: int, round_id: int) -> Best | None:
    row = await sql.row("SELECT score, ms FROM results WHERE user_id = ? AND round_id = ?", user_id, round_id)
    return Best(*row) if row else None
