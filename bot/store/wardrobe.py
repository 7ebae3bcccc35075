"""What a player owns, and what of it their pet shows."""

from typing import NamedTuple

from bot.store.database import Sql


class Outfit(NamedTuple):
    hat: str | None = None
    room: str | None = None


async def owned(sql: Sql, user_id: int) -> dict[str, int]:
    rows = await sql.rows("SELECT item, count FROM belongings WHERE user_id = ? AND count > 0", user_id)
    return {row[0]: row[1] for row in rows}


async def add(tx: Sql, user_id: int, item: str) -> None:
    await tx.execute(
        "INSERT INTO belongings (user_id, item, count) VALUES (?, ?, 1)"
        " ON CONFLICT (user_id, item) DO UPDATE SET count = belongings.count + 1",
        user_id,
        item,
    )


async def use_up(tx: Sql, user_id: int, item: str) -> bool:
    """False if there is none left."""
    statement = "UPDATE belongings SET count = count - 1 WHERE user_id = ? AND item = ? AND count > 0"
    return bool(await tx.execute(statement, user_id, item))


async def outfit(sql: Sql, user_id: int) -> Outfit:
    return (await outfit_and_hearts(sql, user_id))[0]


async def outfit_and_hearts(sql: Sql, user_id: int) -> tuple[Outfit, int]:
    row = await sql.row("SELECT hat, room, hearts FROM players WHERE user_id = ?", user_id)
    return (Outfit(*row[:2]), row[2]) if row else (Outfit(), 0)


async def dress(tx: Sql, user_id: int, outfit: Outfit) -> None:
    await tx.execute("UPDATE players SET hat = ?, room = ? WHERE user_id = ?", *outfit, user_id)
