"""Which servers have the bot, and what their owners have chosen."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store import cog_tables, facts, members
from bot.store.database import Database, Sql


class Weekly(NamedTuple):
    channel_id: int | None = None
    due_at: int | None = None
    """None beside a channel means that Discord refused the last post there."""


class Posts(NamedTuple):
    """What the bot posts by itself. The channel and the due time are those of `Weekly`."""

    channel_id: int | None = None
    due_at: int | None = None
    mornings: bool = False
    """False is Mondays only."""
    week: int = 0
    day: int = 0
    """The latest week and morning that have had their post."""
    language: str | None = None
    """That of the manager who chose."""
    sent_at: int | None = None
    """When one was sent that may or may not have arrived."""
    played_on: int = 0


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
    """A server that the bot joined before this was first called had the bot already."""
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
    """The server's own row goes last, so an erasure that is cut short is taken up again."""
    while user_id := await db.value("SELECT user_id FROM members WHERE guild_id = ? LIMIT 1", guild_id):
        async with db.transaction() as tx:
            await members.remove(tx, guild_id, user_id)
    await cog_tables.erase_server(db, guild_id)
    for table in ("game_channels", "servers"):
        await db.execute(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)


async def game_channels(sql: Sql, guild_id: int) -> list[int]:
    """Empty if games may be played anywhere."""
    query = "SELECT channel_id FROM game_channels WHERE guild_id = ? ORDER BY channel_id"
    return [channel_id for (channel_id,) in await sql.rows(query, guild_id)]


async def set_game_channels(tx: Sql, guild_id: int, channel_ids: Iterable[int]) -> None:
    await tx.execute("DELETE FROM game_channels WHERE guild_id = ?", guild_id)
    for channel_id in channel_ids:
        await tx.execute(
            "INSERT INTO game_channels (guild_id, channel_id) VALUES (?, ?) ON CONFLICT DO NOTHING",
            guild_id,
            channel_id,
        )


async def chosen_channels(sql: Sql, guild_id: int) -> set[int]:
    """Every channel that the server's settings name."""
    rows = await sql.rows(
        "SELECT channel_id FROM game_channels WHERE guild_id = ?"
        " UNION SELECT weekly_channel_id FROM servers WHERE guild_id = ? AND weekly_channel_id IS NOT NULL",
        guild_id,
        guild_id,
    )
    return {channel_id for (channel_id,) in rows}


async def forget_channel(sql: Sql, guild_id: int, channel_id: int) -> None:
    await sql.execute("DELETE FROM game_channels WHERE guild_id = ? AND channel_id = ?", guild_id, channel_id)
    await sql.execute(
        "UPDATE servers SET weekly_channel_id = NULL, weekly_due_at = NULL"
        " WHERE guild_id = ? AND weekly_channel_id = ?",
        guild_id,
        channel_id,
    )


async def weekly(sql: Sql, guild_id: int) -> Weekly:
    query = "SELECT weekly_channel_id, weekly_due_at FROM servers WHERE guild_id = ?"
    return Weekly(*(await sql.row(query, guild_id) or ()))


async def set_weekly(sql: Sql, guild_id: int, weekly: Weekly) -> None:
    statement = "UPDATE servers SET weekly_channel_id = ?, weekly_due_at = ? WHERE guild_id = ?"
    await sql.execute(statement, *weekly, guild_id)


async def posts(sql: Sql, guild_id: int) -> Posts:
    row = await sql.row(
        "SELECT weekly_channel_id, weekly_due_at, mornings = 1, COALESCE(weekly_posted, 0), morning_posted,"
        " weekly_language, post_sent_at, played_on FROM servers WHERE guild_id = ?",
        guild_id,
    )
    return Posts(*row or ())


async def set_posts(sql: Sql, guild_id: int, chosen: Posts) -> None:
    await sql.execute(
        "UPDATE servers SET weekly_channel_id = ?, weekly_due_at = ?, mornings = ?, weekly_posted = ?,"
        " morning_posted = ?, weekly_language = ? WHERE guild_id = ?",
        *(chosen.channel_id, chosen.due_at, int(chosen.mornings), chosen.week, chosen.day, chosen.language),
        guild_id,
    )


async def note_play(sql: Sql, guild_id: int, day: int) -> None:
    await sql.execute(
        "UPDATE servers SET played_on = ? WHERE guild_id = ? AND played_on < ?", day, guild_id, day
    )


async def note_sending(sql: Sql, guild_id: int, at: int | None) -> None:
    await sql.execute("UPDATE servers SET post_sent_at = ? WHERE guild_id = ?", at, guild_id)


async def note_posted(sql: Sql, guild_id: int, week: int, day: int) -> None:
    statement = (
        "UPDATE servers SET weekly_posted = ?, morning_posted = ?, post_sent_at = NULL WHERE guild_id = ?"
    )
    await sql.execute(statement, week, day, guild_id)


async def next_weekly(sql: Sql) -> int | None:
    at: int | None = await sql.value(
        "SELECT MIN(weekly_due_at) FROM servers WHERE weekly_due_at IS NOT NULL AND left_at IS NULL"
    )
    return at


async def claim_weekly(tx: Sql, now: int, lease_until: int) -> tuple[int, int] | None:
    """A server and channel whose post is due. If the claimant dies, it falls due again."""
    row = await tx.row(
        "SELECT guild_id, weekly_channel_id FROM servers WHERE weekly_due_at <= ? AND left_at IS NULL"
        " ORDER BY weekly_due_at LIMIT 1" + tx.skip_locked,
        now,
    )
    if row is None:
        return None
    await set_weekly(tx, row[0], Weekly(row[1], lease_until))
    return row[0], row[1]


async def claim_posts(tx: Sql, now: int, lease_until: int, most: int) -> list[int]:
    claimed: list[int] = []
    while len(claimed) < most and (claim := await claim_weekly(tx, now, lease_until)):
        claimed.append(claim[0])
    return claimed


async def end_weekly_lease(sql: Sql, guild_id: int, lease_until: int, due_at: int | None) -> None:
    """Does nothing if the server's owner has changed the setting meanwhile."""
    statement = "UPDATE servers SET weekly_due_at = ? WHERE guild_id = ? AND weekly_due_at = ?"
    await sql.execute(statement, due_at, guild_id, lease_until)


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
