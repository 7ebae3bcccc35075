"""The postcards that a person has opened. A fresh copy of a design is kept beside the older ones."""

from collections.abc import Sequence

from msgspec.structs import astuple

from bot.kit import Sql
from cogs.pet.life.home import Postcard

_COLUMNS = "day, card, name, species, stage, form, hat"


async def add(tx: Sql, user_id: int, postcard: Postcard) -> None:
    statement = f"INSERT INTO pet_postcards (user_id, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    await tx.execute(statement, user_id, *astuple(postcard))


async def get(sql: Sql, user_id: int, day: int) -> Postcard | None:
    rows = await sql.rows(f"SELECT {_COLUMNS} FROM pet_postcards WHERE user_id = ? AND day = ?", user_id, day)
    return Postcard(*rows[0]) if rows else None


async def held(sql: Sql, user_id: int) -> dict[str, Postcard]:
    """The newest copy of each design, by the design's key."""
    newest = "SELECT MAX(day) FROM pet_postcards WHERE user_id = ? GROUP BY card"
    query = f"SELECT {_COLUMNS} FROM pet_postcards WHERE user_id = ? AND day IN ({newest})"
    return {row[1]: Postcard(*row) for row in await sql.rows(query, user_id, user_id)}


async def copies(sql: Sql, user_id: int, design: str) -> Sequence[int]:
    """Their days, the newest first."""
    query = "SELECT day FROM pet_postcards WHERE user_id = ? AND card = ? ORDER BY day DESC"
    return [day for (day,) in await sql.rows(query, user_id, design)]
