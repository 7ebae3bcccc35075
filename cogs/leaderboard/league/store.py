"""The league's results, weeks and trophies."""

from collections import defaultdict
from collections.abc import Collection

from bot.kit import Database, Sql, Standing, dates, members, servers

Played = dict[int, list[tuple[int, int]]]
"""By user: the day and time of each result."""


async def add_result(tx: Sql, guild_id: int, day: int, result: Standing, at: int) -> None:
    await tx.execute(
        "INSERT INTO league_results (guild_id, user_id, day, score, ms, at) VALUES (?, ?, ?, ?, ?, ?)"
        " ON CONFLICT DO NOTHING",
        *(guild_id, result.user_id, day, result.score, result.ms, at),
    )


async def leaders(sql: Sql, guild_id: int, week: int, most: int) -> dict[int, list[int]]:
    """Each day's leaders, in the order of the daily's own board. Blocked members take no place."""
    query = (
        "SELECT user_id FROM league_results WHERE guild_id = ? AND day = ?"
        " ORDER BY score DESC, ms, at, user_id LIMIT ?"
    )
    blocked, found = set(await servers.blocked(sql, guild_id)), {}
    for day in dates.days_of(week):
        rows = await sql.rows(query, guild_id, day, most + len(blocked))
        found[day] = [user_id for (user_id,) in rows if user_id not in blocked][:most]
    return found


async def played_by(sql: Sql, guild_id: int, week: int, user_ids: Collection[int]) -> Played:
    query = "SELECT day, at FROM league_results WHERE user_id = ? AND guild_id = ? AND day BETWEEN ? AND ?"
    first, *_, last = dates.days_of(week)
    return {
        user_id: [(day, at) for day, at in rows]
        for user_id in sorted(user_ids)
        if (rows := await sql.rows(query, user_id, guild_id, first, last))
    }


async def played_by_members(sql: Sql, guild_id: int, week: int) -> Played:
    """The results of everybody who is not known to have left the server."""
    first, *_, last = dates.days_of(week)
    played: Played = defaultdict(list)
    for user_id, day, at in await sql.rows(
        "SELECT user_id, day, at FROM league_results WHERE guild_id = ? AND day BETWEEN ? AND ?",
        *(guild_id, first, last),
    ):
        played[user_id].append((day, at))
    present = await members.names(sql, guild_id, list(played), away_too=False)
    return {user_id: played[user_id] for user_id in present}


async def servers_of(sql: Sql, user_id: int) -> list[int]:
    query = "SELECT DISTINCT guild_id FROM league_results WHERE user_id = ? ORDER BY guild_id"
    return [guild_id for (guild_id,) in await sql.rows(query, user_id)]


async def remove(tx: Sql, guild_id: int, user_id: int) -> None:
    for table in ("league_results", "league_trophies"):
        await tx.execute(f"DELETE FROM {table} WHERE user_id = ? AND guild_id = ?", user_id, guild_id)


async def reset(tx: Sql, guild_id: int) -> None:
    await tx.execute("DELETE FROM league_results WHERE guild_id = ?", guild_id)


async def keep_open(tx: Sql, guild_id: int, week: int, until: int) -> bool:
    """Locks the week, and keeps it open until at least `until`. False if it has closed."""
    statement = (
        "INSERT INTO league_weeks (week, guild_id, closes_at) VALUES (?, ?, ?) ON CONFLICT (week, guild_id)"
        " DO UPDATE SET closes_at = CASE WHEN excluded.closes_at > league_weeks.closes_at"
        " THEN excluded.closes_at ELSE league_weeks.closes_at END WHERE league_weeks.closes_at IS NOT NULL"
    )
    return bool(await tx.execute(statement, week, guild_id, until))


async def open_weeks(sql: Sql, guild_id: int) -> list[int]:
    query = "SELECT week FROM league_weeks WHERE guild_id = ? AND closes_at IS NOT NULL ORDER BY week"
    return [week for (week,) in await sql.rows(query, guild_id)]


async def closes_at(sql: Sql, guild_id: int, week: int) -> int | None:
    """None if it has closed, or nobody played in it."""
    query = "SELECT closes_at FROM league_weeks WHERE week = ? AND guild_id = ?"
    at: int | None = await sql.value(query, week, guild_id)
    return at


async def next_closing(sql: Sql) -> int | None:
    at: int | None = await sql.value("SELECT MIN(closes_at) FROM league_weeks WHERE closes_at IS NOT NULL")
    return at


async def due_to_close(sql: Sql, now: int, most: int) -> list[tuple[int, int]]:
    query = "SELECT guild_id, week FROM league_weeks WHERE closes_at <= ? ORDER BY closes_at LIMIT ?"
    return [(guild_id, week) for guild_id, week in await sql.rows(query, now, most)]


async def close(tx: Sql, guild_id: int, week: int) -> bool:
    """False if it has closed already."""
    statement = (
        "UPDATE league_weeks SET closes_at = NULL WHERE week = ? AND guild_id = ? AND closes_at IS NOT NULL"
    )
    return bool(await tx.execute(statement, week, guild_id))


async def award(tx: Sql, guild_id: int, week: int, user_id: int, at: int) -> None:
    statement = "INSERT INTO league_trophies (guild_id, week, user_id, awarded_at) VALUES (?, ?, ?, ?)"
    await tx.execute(statement, guild_id, week, user_id, at)


async def winner(sql: Sql, guild_id: int, week: int) -> int | None:
    query = "SELECT user_id FROM league_trophies WHERE guild_id = ? AND week = ?"
    user_id: int | None = await sql.value(query, guild_id, week)
    return user_id


async def trophies(sql: Sql, user_id: int) -> int:
    return await sql.count("SELECT COUNT(*) FROM league_trophies WHERE user_id = ?", user_id)


async def expire(db: Database, before_week: int) -> None:
    """A week that is still open, as after a long outage, keeps its results."""
    oldest = await db.value(
        "SELECT week FROM league_weeks WHERE closes_at IS NOT NULL ORDER BY closes_at LIMIT 1"
    )
    before_week = min(before_week, oldest or before_week)
    await db.delete_gently(
        "league_results", "user_id, guild_id, day", "day < ?", dates.days_of(before_week)[0]
    )
    await db.delete_gently("league_weeks", "week, guild_id", "week < ?", before_week)
