"""What is kept about a person in every server at once."""

from bot.store.database import Sql


async def lock(tx: Sql, user_id: int) -> None:
    """Makes the player's row if need be, and holds it until the transaction ends."""
    await tx.execute(
        "INSERT INTO players (user_id) VALUES (?)"
        " ON CONFLICT (user_id) DO UPDATE SET hearts = players.hearts",
        user_id,
    )


async def display(sql: Sql, user_id: int) -> str | None:
    chosen: str | None = await sql.value("SELECT display FROM players WHERE user_id = ?", user_id)
    return chosen


async def set_display(sql: Sql, user_id: int, display: str) -> None:
    await sql.execute(
        "INSERT INTO players (user_id, display) VALUES (?, ?)"
        " ON CONFLICT (user_id) DO UPDATE SET display = excluded.display",
        user_id,
        display,
    )
