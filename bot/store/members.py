"""Who plays in which server, and under what name: boards show it with no look-up."""

from bot.store.database import Sql


async def see(tx: Sql, guild_id: int, user_id: int, name: str, now: int) -> None:
    """Notes that this person is in the server now, and puts them back on its boards if they had left."""
    await tx.execute(
        "INSERT INTO members VALUES (?, ?, ?, ?, 0) ON CONFLICT (user_id, guild_id)"
        " DO UPDATE SET name = excluded.name, seen_at = excluded.seen_at, away = 0",
        user_id,
        guild_id,
        name,
        now,
    )
    await tx.execute(
        "UPDATE standings SET away = 0 WHERE user_id = ? AND guild_id = ? AND away = 1", user_id, guild_id
    )


async def servers_of(sql: Sql, user_id: int) -> list[int]:
    rows = await sql.rows("SELECT guild_id FROM members WHERE user_id = ? AND away = 0", user_id)
    return [guild_id for (guild_id,) in rows]
