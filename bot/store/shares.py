"""What people have shared in which channel."""

from bot.store.database import Database, Sql


async def claim(sql: Sql, user_id: int, channel_id: int, what: str, now: int, until: int) -> bool:
    """False if an earlier claim has not expired."""
    statement = (
        "INSERT INTO shares (user_id, channel_id, what, until) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (user_id, channel_id, what) DO UPDATE SET until = excluded.until"
        " WHERE shares.until <= ?"
    )
    return bool(await sql.execute(statement, user_id, channel_id, what, until, now))


async def extend(sql: Sql, user_id: int, channel_id: int, what: str, until: int) -> None:
    statement = "UPDATE shares SET until = ? WHERE user_id = ? AND channel_id = ? AND what = ?"
    await sql.execute(statement, until, user_id, channel_id, what)


async def expire(db: Database, now: int) -> None:
    await db.delete_gently("shares", "user_id, channel_id, what", "until <= ?", now)
