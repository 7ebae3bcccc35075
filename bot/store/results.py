"""One row for each player of each finished round, and each player's running totals."""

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
    await tx.execute(
        "INSERT INTO tallies (user_id, guild_id, game, board, played, won, best) VALUES (?, ?, ?, ?, 1, ?, ?)"
        " ON CONFLICT (user_id, guild_id, game, board) DO UPDATE"
        " SET played = tallies.played + 1, won = tallies.won + excluded.won,"
        " best = CASE WHEN excluded.best > tallies.best THEN excluded.best ELSE tallies.best END",
        *(result.user_id, result.guild_id, result.game, result.board or "", int(result.won), result.score),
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


async def tallies(sql: Sql, user_id: int, guild_id: int | None, before: int | None = None) -> list[Tally]:
    """For one server, or with None for everywhere. If `before` leaves any out, it has to read the rest."""
    later = "SELECT 1 FROM results WHERE user_id = ? AND at >= ? LIMIT 1"
    if before is not None and not await sql.row(later, user_id, before):
        before = None
    theirs = "WHERE user_id = ? AND guild_id = COALESCE(?, guild_id)"
    if before is None:
        query = f"SELECT game, board, SUM(played), SUM(won), MAX(best) FROM tallies {theirs}"
    else:
        query = f"SELECT game, board, COUNT(*), SUM(won), MAX(score) FROM results {theirs} AND at < ?"
    until = [] if before is None else [before]
    rows = await sql.rows(f"{query} GROUP BY game, board", user_id, guild_id, *until)
    return [Tally(game, board or None, *map(int, counts)) for game, board, *counts in rows]


async def days_ranked(sql: Sql, user_id: int, before: int, most: int) -> list[int]:
    """The latest UTC dates on which they have a result with a board. It reads one row for each."""
    latest = (
        "SELECT at / 86400000 FROM results WHERE user_id = ? AND at < {} AND board IS NOT NULL"
        " ORDER BY at DESC LIMIT 1"
    )
    query = (
        f"WITH RECURSIVE dates (day) AS (SELECT ({latest.format('?')})"
        f" UNION ALL SELECT ({latest.format('day * 86400000')}) FROM dates WHERE day IS NOT NULL)"
        " SELECT day FROM dates WHERE day IS NOT NULL LIMIT ?"
    )
    return [day for (day,) in await sql.rows(query, user_id, before, user_id, most)]


async def of_round(sql: Sql, user_id: int, round_id: int) -> Best | None:
    row = await sql.row("SELECT score, ms FROM results WHERE user_id = ? AND round_id = ?", user_id, round_id)
    return Best(*row) if row else None
