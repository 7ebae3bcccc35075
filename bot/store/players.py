"""What is kept about a person in every server at once."""

from collections.abc import Sequence

from bot.store.database import Sql


async def lock(tx: Sql, user_id: int) -> None:
    """Makes the player's row if need be, and holds it until the transaction ends."""
    await tx.execute(
        "INSERT INTO players (user_id) VALUES (?)"
        " ON CONFLICT (user_id) DO UPDATE SET hearts = players.hearts",
        user_id,
    )


async def lock_if_stored(tx: Sql, user_id: int) -> bool:
    """Like `lock`, but creates no row, so an erased person stays erased. False if they have none."""
    return bool(await tx.execute("UPDATE players SET hearts = hearts WHERE user_id = ?", user_id))


async def lock_many(tx: Sql, user_ids: Sequence[int]) -> None:
    """`lock_if_stored`, for a batch of people."""
    if tx.skip_locked:  # Otherwise the transaction holds the whole database.
        query = "SELECT 1 FROM players WHERE user_id IN ({}) ORDER BY user_id FOR UPDATE"
        await tx.rows_among(query, sorted(user_ids))


async def lock_without_storing(tx: Sql, user_id: int) -> None:
    """Like `lock`, but leaves no row for somebody who had none. It still blocks other transactions."""
    if await tx.execute("INSERT INTO players (user_id) VALUES (?) ON CONFLICT DO NOTHING", user_id):
        await tx.execute("DELETE FROM players WHERE user_id = ?", user_id)
    else:
        await lock_if_stored(tx, user_id)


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
