"""Deals that many people share, and each person's one try at them."""

from typing import NamedTuple

from bot.store.database import Database, Sql

_DEAL = "kind, number, game, variant, seed, closes_at"
_TRY = "user_id, name, round_id, score, ms"


class Deal(NamedTuple):
    kind: str
    number: int
    game: str
    variant: str
    seed: int
    closes_at: int
    """No try begins after this. One that is under way can finish."""


class Try(NamedTuple):
    user_id: int
    name: str
    round_id: int
    score: int | None = None
    ms: int | None = None


async def get(sql: Sql, kind: str, number: int) -> Deal | None:
    row = await sql.row(f"SELECT {_DEAL} FROM deals WHERE kind = ? AND number = ?", kind, number)
    return Deal(*row) if row else None


async def insert(sql: Sql, deal: Deal) -> None:
    await sql.execute(f"INSERT INTO deals ({_DEAL}) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", *deal)


async def withdraw(sql: Sql, kind: str, number: int) -> None:
    for table in ("tries", "deals"):
        await sql.execute(f"DELETE FROM {table} WHERE kind = ? AND number = ?", kind, number)


async def try_of(sql: Sql, deal: Deal, user_id: int) -> Try | None:
    query = f"SELECT {_TRY} FROM tries WHERE kind = ? AND number = ? AND user_id = ?"
    row = await sql.row(query, deal.kind, deal.number, user_id)
    return Try(*row) if row else None


async def tries(sql: Sql, deal: Deal) -> list[Try]:
    """In the order in which they were opened."""
    query = f"SELECT {_TRY} FROM tries WHERE kind = ? AND number = ? ORDER BY round_id"
    return [Try(*row) for row in await sql.rows(query, deal.kind, deal.number)]


async def tried_by(sql: Sql, user_id: int, open_at: int) -> list[tuple[str, int, int]]:
    """The kind, number and closing time of each deal that is still open."""
    query = "SELECT kind, number, closes_at FROM tries WHERE user_id = ? AND closes_at > ?"
    return [(kind, number, closes_at) for kind, number, closes_at in await sql.rows(query, user_id, open_at)]


async def numbers_tried(sql: Sql, kind: str, user_id: int) -> list[int]:
    """The numbers of the stored deals that they have tried, open or closed."""
    rows = await sql.rows("SELECT kind, number FROM tries WHERE user_id = ?", user_id)
    return [number for its_kind, number in rows if its_kind == kind]


async def begin(tx: Sql, deal: Deal, attempt: Try) -> None:
    statement = f"INSERT INTO tries (kind, number, closes_at, {_TRY}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    await tx.execute(statement, deal.kind, deal.number, deal.closes_at, *attempt)


async def finish(tx: Sql, user_id: int, round_id: int, score: int, ms: int) -> None:
    statement = "UPDATE tries SET score = ?, ms = ? WHERE user_id = ? AND round_id = ?"
    await tx.execute(statement, score, ms, user_id, round_id)


async def expire(db: Database, closed_before: int) -> None:
    await db.delete_gently("tries", "kind, number, user_id", "closes_at < ?", closed_before)
    await db.delete_gently("deals", "kind, number", "closes_at < ?", closed_before)
