"""Each server's choice of posts, and how far they have got."""

from typing import NamedTuple

from bot.kit import Sql


class Posts(NamedTuple):
    channel_id: int | None = None
    due_at: int | None = None
    """None while posts are off, refused or paused."""
    mornings: int = 0
    """0 is Mondays only."""
    week: int = 0
    """The latest week that needs no further post."""
    language: str | None = None
    """The language of the manager who switched posts on."""
    played_on: int = 0
    """The latest date on which somebody played, or a manager changed the posts."""
    refused: int = 0
    """1 if Discord refused the last post in this channel."""
    promised: int = 0
    """1 if the next post goes out even if nobody plays."""
    started_at: int = 0
    """When a manager last switched posts on."""
    posted_at: int = 0

    @property
    def is_on(self) -> bool:
        return bool(self.channel_id) and not self.refused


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


async def note_play(tx: Sql, guild_id: int, day: int) -> bool:
    """True for the first play of a date, and the row is then locked."""
    statement = "UPDATE post_settings SET played_on = ? WHERE guild_id = ? AND played_on < ?"
    return bool(await tx.execute(statement, day, guild_id, day))
