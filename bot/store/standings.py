"""Leaderboards. Order: higher score, then less time, then whoever got there first."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.database import Database, Sql

_ON_BOARD = "guild_id = ? AND board = ? AND span = ? AND number = ? AND away = 0"
_KEY = "span, number, guild_id, board, user_id"
_ORDER = "ORDER BY score DESC, ms, at, user_id"
_UPSERT = (
    "INSERT INTO standings (guild_id, board, span, number, user_id, score, ms, at)"
    f" VALUES {{}} ON CONFLICT ({_KEY}) DO UPDATE SET "
)


class Board(NamedTuple):
    """One server's leaderboard for one period, such as week number 2973."""

    guild_id: int
    board: str
    span: str
    number: int


class Standing(NamedTuple):
    rank: int
    user_id: int
    name: str
    score: int
    ms: int


async def keep_best(tx: Sql, boards: Iterable[Board], user_id: int, score: int, ms: int, at: int) -> None:
    await keep_bests(tx, [(board, user_id, score, ms) for board in boards], at)


async def keep_bests(tx: Sql, scores: Iterable[tuple[Board, int, int, int]], at: int) -> None:
    """Each is a board, a user, a score and its time in milliseconds."""
    statement = (
        f"{_UPSERT} score = excluded.score, ms = excluded.ms, at = excluded.at"
        " WHERE (excluded.score, standings.ms) > (standings.score, excluded.ms)"
    )
    await tx.insert_many(
        statement, [(*board, user_id, score, ms, at) for board, user_id, score, ms in scores]
    )


async def add(tx: Sql, boards: Iterable[Board], user_id: int, amount: int, at: int) -> None:
    statement = f"{_UPSERT} score = standings.score + excluded.score, at = excluded.at"
    await tx.insert_many(statement, [(*board, user_id, amount, 0, at) for board in boards])


async def correct(tx: Sql, board: Board, user_id: int, score: int, at: int) -> None:
    """It adds no row, so it cannot bring back somebody who is erasing their data just now."""
    where = "guild_id = ? AND board = ? AND span = ? AND number = ? AND user_id = ?"
    await tx.execute(f"UPDATE standings SET score = ?, at = ? WHERE {where}", score, at, *board, user_id)


async def size(sql: Sql, board: Board) -> int:
    return await sql.count(f"SELECT COUNT(*) FROM standings WHERE {_ON_BOARD}", *board)


async def page(sql: Sql, board: Board, skip: int, limit: int) -> list[Standing]:
    rows = await sql.rows(
        f"SELECT user_id, name, score, ms FROM (SELECT guild_id, user_id, score, ms, at FROM standings"
        f" WHERE {_ON_BOARD} {_ORDER} LIMIT ? OFFSET ?) AS top"
        f" JOIN members USING (user_id, guild_id) {_ORDER}",
        *board,
        limit,
        skip,
    )
    return [Standing(rank, *row) for rank, row in enumerate(rows, skip + 1)]


async def standing(sql: Sql, board: Board, user_id: int, within: int = 2**31) -> Standing | None:
    """Counting is slow, so every rank past `within` is returned as `within + 1`."""
    row = await sql.row(
        "SELECT name, score, ms, at FROM (SELECT * FROM standings"
        f" WHERE {_ON_BOARD} AND user_id = ?) AS own JOIN members USING (user_id, guild_id)",
        *board,
        user_id,
    )
    if row is None:
        return None
    name, score, ms, at = row
    count = f"(SELECT COUNT(*) FROM (SELECT 1 FROM standings WHERE {_ON_BOARD} AND {{}} LIMIT ?) AS ahead)"
    ahead = await sql.count(
        f"SELECT {count.format('score > ?')} + {count.format('score = ? AND (ms, at, user_id) < (?, ?, ?)')}",
        *(*board, score, within),
        *(*board, score, ms, at, user_id, within),
    )
    return Standing(min(ahead, within) + 1, user_id, name, score, ms)


async def scored_at(sql: Sql, board: Board, user_id: int) -> int:
    """0 if they are not on the board."""
    return (
        await sql.value(f"SELECT at FROM standings WHERE {_ON_BOARD} AND user_id = ?", *board, user_id) or 0
    )


async def clear(tx: Sql, board: Board) -> None:
    await tx.execute(
        "DELETE FROM standings WHERE guild_id = ? AND board = ? AND span = ? AND number = ?", *board
    )


async def reset(db: Database, guild_id: int, name: str) -> None:
    """Empties one of a server's boards, for every period."""
    await db.delete_gently("standings", _KEY, "guild_id = ? AND board = ?", guild_id, name)


async def expire(db: Database, span: str, before_number: int) -> None:
    await db.delete_gently("standings", _KEY, "span = ? AND number < ?", span, before_number)
