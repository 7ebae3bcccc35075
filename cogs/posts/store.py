"""Each server's choice of posts, and how far they have got."""

from typing import NamedTuple

from bot.kit import RoundEnded, Sql, dates, days


class Posts(NamedTuple):
    channel_id: int | None = None
    due_at: int | None = None
    """None while a channel is set means that Discord refused the last post there."""
    mornings: int = 0
    """0 is Mondays only."""
    week: int = 0
    day: int = 0
    """The latest week and morning that have had their post."""
    language: str | None = None
    """The language of the manager who switched posts on."""
    played_on: int = 0


_COLUMNS = ", ".join(Posts._fields)


async def get(sql: Sql, guild_id: int) -> Posts:
    query = f"SELECT {_COLUMNS} FROM post_settings WHERE guild_id = ?"
    return Posts(*await sql.row(query, guild_id) or ())


async def get_locked(tx: Sql, guild_id: int) -> Posts:
    """Locks the row until the transaction ends."""
    await tx.execute("UPDATE post_settings SET week = week WHERE guild_id = ?", guild_id)
    return await get(tx, guild_id)


async def put(sql: Sql, guild_id: int, posts: Posts) -> None:
    changes = ", ".join(f"{name} = excluded.{name}" for name in Posts._fields)
    statement = f"INSERT INTO post_settings (guild_id, {_COLUMNS}) VALUES (?{', ?' * len(posts)})"
    await sql.execute(f"{statement} ON CONFLICT (guild_id) DO UPDATE SET {changes}", guild_id, *posts)


async def note_play(tx: Sql, ended: RoundEnded) -> None:
    if ended.guild_id and ended.counts:
        day = dates.day_at(await days.server_zone(tx, ended.guild_id) or "", ended.at)
        statement = "UPDATE post_settings SET played_on = ? WHERE guild_id = ? AND played_on < ?"
        await tx.execute(statement, day, ended.guild_id, day)
