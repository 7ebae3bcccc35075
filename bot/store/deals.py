"""Deals that many people share, and each person's one try at them."""

from typing import NamedTuple

from bot.store.database import Database, Sql

_DEAL = "kind, number, game, variant, seed, closes_at, per_server"
_TRY = "user_id, name, round_id, score, ms, guild_id, began_at, void"
_NOT_BLOCKED = (
    "NOT EXISTS (SELECT 1 FROM blocks WHERE blocks.guild_id = tries.guild_id AND member_id = user_id)"
)
_VOID = "UPDATE tries SET void = 1 WHERE score IS NOT NULL AND"


class Deal(NamedTuple):
    kind: str
    number: int
    game: str
    variant: str
    seed: int
    closes_at: int
    """No try begins after this. One that is under way can finish."""
    per_server: int = 0
    """Whether each server gets a seed of its own."""


class Try(NamedTuple):
    user_id: int
    name: str
    round_id: int
    score: int | None = None
    ms: int | None = None
    guild_id: int = 0
    began_at: int = 0
    void: int = 0
    """A manager ended its round or removed its score. It is used up, but is on no table."""


async def get(sql: Sql, kind: str, number: int) -> Deal | None:
    row = await sql.row(f"SELECT {_DEAL} FROM deals WHERE kind = ? AND number = ?", kind, number)
    return Deal(*row) if row else None


async def insert(sql: Sql, deal: Deal) -> None:
    await sql.insert_many(f"INSERT INTO deals ({_DEAL}) VALUES {{}} ON CONFLICT DO NOTHING", [deal])


async def withdraw(sql: Sql, kind: str, number: int) -> None:
    for table in ("tries", "deals"):
        await sql.execute(f"DELETE FROM {table} WHERE kind = ? AND number = ?", kind, number)


async def try_of(sql: Sql, deal: Deal, user_id: int) -> Try | None:
    query = f"SELECT {_TRY} FROM tries WHERE kind = ? AND number = ? AND user_id = ?"
    row = await sql.row(query, deal.kind, deal.number, user_id)
    return Try(*row) if row else None


async def tries(sql: Sql, deal: Deal) -> list[Try]:
    """In the order in which they were opened. Blocked members' are left out."""
    query = f"SELECT {_TRY} FROM tries WHERE kind = ? AND number = ? AND {_NOT_BLOCKED} ORDER BY round_id"
    return [Try(*row) for row in await sql.rows(query, deal.kind, deal.number)]


async def tried_by(sql: Sql, user_id: int, open_at: int) -> list[tuple[str, int, int]]:
    """The kind, number and closing time of each deal that is still open."""
    query = "SELECT kind, number, closes_at FROM tries WHERE user_id = ? AND closes_at > ?"
    return [(kind, number, closes_at) for kind, number, closes_at in await sql.rows(query, user_id, open_at)]


async def tries_of(sql: Sql, kind: str, user_id: int) -> dict[int, Try]:
    """By the deal's number, whether it is open or closed."""
    rows = await sql.rows(f"SELECT kind, number, {_TRY} FROM tries WHERE user_id = ?", user_id)
    return {number: Try(*attempt) for its_kind, number, *attempt in rows if its_kind == kind}


async def unscored(sql: Sql, kind: str, number: int, guild_id: int) -> list[str]:
    """The names of those whose try in this server is under way or scored nothing, the earliest first."""
    query = (
        "SELECT name FROM tries WHERE guild_id = ? AND kind = ? AND number = ?"
        f" AND COALESCE(score, 0) = 0 AND void = 0 AND {_NOT_BLOCKED} ORDER BY round_id"
    )
    return [name for (name,) in await sql.rows(query, guild_id, kind, number)]


async def unfinished(sql: Sql, deal: Deal) -> list[int]:
    """The rounds of the tries that have no score yet."""
    query = "SELECT round_id FROM tries WHERE kind = ? AND number = ? AND score IS NULL"
    return [round_id for (round_id,) in await sql.rows(query, deal.kind, deal.number)]


async def begin(tx: Sql, deal: Deal, attempt: Try) -> None:
    statement = f"INSERT INTO tries (kind, number, closes_at, {_TRY}) VALUES {{}}"
    await tx.insert_many(statement, [(deal.kind, deal.number, deal.closes_at, *attempt)])


async def finish(tx: Sql, user_id: int, round_id: int, score: int, ms: int, *, void: bool) -> None:
    statement = "UPDATE tries SET score = ?, ms = ?, void = ? WHERE user_id = ? AND round_id = ?"
    await tx.execute(statement, score, ms, int(void), user_id, round_id)


async def void_person(tx: Sql, guild_id: int, user_id: int) -> None:
    # The `+ 0` keeps SQLite to this person's rows, rather than the whole server's.
    await tx.execute(f"{_VOID} user_id = ? AND guild_id + 0 = ?", user_id, guild_id)


async def void_kind(tx: Sql, guild_id: int, kind: str) -> None:
    await tx.execute(f"{_VOID} guild_id = ? AND kind = ?", guild_id, kind)


async def expire(db: Database, closed_before: int) -> None:
    await db.delete_gently("tries", "kind, number, user_id", "closes_at < ?", closed_before)
    await db.delete_gently("deals", "kind, number", "closes_at < ?", closed_before)
