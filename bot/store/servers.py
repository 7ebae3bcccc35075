"""Which servers have the bot, and what their owners have chosen."""

from collections.abc import Iterable

from bot.store import cog_tables, facts, members
from bot.store.database import Database, Sql


async def present(sql: Sql) -> set[int]:
    return {guild_id for (guild_id,) in await sql.rows("SELECT guild_id FROM servers WHERE left_at IS NULL")}


async def has_bot(sql: Sql, guild_id: int) -> bool:
    return bool(await sql.row("SELECT 1 FROM servers WHERE guild_id = ? AND left_at IS NULL", guild_id))


async def join(sql: Sql, guild_id: int) -> None:
    statement = (
        "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT (guild_id) DO UPDATE SET left_at = NULL"
    )
    await sql.execute(statement, guild_id)


async def watch_joinings(sql: Sql, now: int) -> None:
    """Records when joins began to be tracked. A server that the bot joined earlier is not new."""
    statement = "INSERT INTO facts (name, value) VALUES (?, ?) ON CONFLICT DO NOTHING"
    await sql.execute(statement, facts.JOININGS_SINCE, str(now))


async def is_new_joining(sql: Sql, guild_id: int, joined_at: int) -> bool:
    known = await sql.row("SELECT 1 FROM servers WHERE guild_id = ? AND joined_at >= ?", guild_id, joined_at)
    since = None if known else await facts.get(sql, facts.JOININGS_SINCE)
    return since is not None and joined_at >= int(since)


async def note_joining(tx: Sql, guild_id: int, joined_at: int) -> bool:
    """False if it has been noted already."""
    await join(tx, guild_id)
    statement = "UPDATE servers SET joined_at = ? WHERE guild_id = ? AND COALESCE(joined_at, 0) < ?"
    return bool(await tx.execute(statement, joined_at, guild_id, joined_at))


async def leave(sql: Sql, guild_id: int, now: int) -> None:
    await sql.execute("UPDATE servers SET left_at = ? WHERE guild_id = ? AND left_at IS NULL", now, guild_id)


async def left_before(sql: Sql, at: int) -> list[int]:
    return [guild_id for (guild_id,) in await sql.rows("SELECT guild_id FROM servers WHERE left_at < ?", at)]


async def erase(db: Database, guild_id: int) -> None:
    """The server's own row goes last, so that an interrupted erasure is retried."""
    while user_id := await db.value("SELECT user_id FROM members WHERE guild_id = ? LIMIT 1", guild_id):
        async with db.transaction() as tx:
            await members.remove(tx, guild_id, user_id)
    await cog_tables.erase_server(db, guild_id)
    for table in ("outbox", "blocks", "recent_deals", "game_channels", "servers"):
        await db.execute(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)


async def game_channels(sql: Sql, guild_id: int) -> list[int]:
    """Empty if games may be played anywhere."""
    query = "SELECT channel_id FROM game_channels WHERE guild_id = ? ORDER BY channel_id"
    return [channel_id for (channel_id,) in await sql.rows(query, guild_id)]


async def allows_games(sql: Sql, guild_id: int, channel_id: int, parent_channel_id: int) -> bool:
    """Whether this is a game channel, or a thread in one."""
    allowed = await game_channels(sql, guild_id) if guild_id else []
    return not allowed or channel_id in allowed or parent_channel_id in allowed


async def set_game_channels(tx: Sql, guild_id: int, channel_ids: Iterable[int]) -> None:
    await tx.execute("DELETE FROM game_channels WHERE guild_id = ?", guild_id)
    for channel_id in channel_ids:
        await tx.execute(
            "INSERT INTO game_channels (guild_id, channel_id) VALUES (?, ?) ON CONFLICT DO NOTHING",
            guild_id,
            channel_id,
        )


async def chosen_channels(sql: Sql, guild_id: int) -> set[int]:
    """Every channel that is for games, or that a letter is waiting for."""
    rows = await sql.rows(
        "SELECT channel_id FROM game_channels WHERE guild_id = ?"
        " UNION SELECT channel_id FROM outbox WHERE guild_id = ?",
        guild_id,
        guild_id,
    )
    return {channel_id for (channel_id,) in rows}


async def forget_channel(sql: Sql, guild_id: int, channel_id: int) -> None:
    await sql.execute("DELETE FROM game_channels WHERE guild_id = ? AND channel_id = ?", guild_id, channel_id)


async def language(sql: Sql, guild_id: int) -> str | None:
    row = await sql.row("SELECT language FROM servers WHERE guild_id = ?", guild_id)
    return row[0] if row else None


async def set_language(sql: Sql, guild_id: int, code: str | None) -> None:
    await sql.execute("UPDATE servers SET language = ? WHERE guild_id = ?", code, guild_id)


async def games_off(sql: Sql, guild_id: int) -> list[str]:
    row = await sql.row("SELECT games_off FROM servers WHERE guild_id = ?", guild_id)
    return row[0].split() if row else []


async def set_games_off(sql: Sql, guild_id: int, games: Iterable[str]) -> None:
    await sql.execute("UPDATE servers SET games_off = ? WHERE guild_id = ?", " ".join(games), guild_id)
