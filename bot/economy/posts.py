"""When a server's posts are due: every morning, or on Mondays only."""

from datetime import timedelta

from bot.engine import dates
from bot.store import servers, zones
from bot.store.database import Sql
from bot.store.servers import Posts

JOB = "weekly posts"
MORNING = timedelta(hours=9)
NONCE_TRUSTED = 3 * 60_000
"""Discord drops a repeated message for a few minutes. After that, one in doubt is not sent again."""


def morning_of(zone: str, day: int) -> int:
    midnight = dates.local(zone, dates.start_of(zone, day)).replace(hour=0, minute=0)
    return int((midnight + MORNING).timestamp()) * 1000


def latest_morning(zone: str, at: int) -> int:
    """The latest date whose morning has come."""
    day = dates.day_at(zone, at)
    return day if at >= morning_of(zone, day) else day - 1


def next_due(zone: str, posts: Posts) -> int:
    return morning_of(zone, posts.day + 1) if posts.mornings else dates.end_of_week(zone, posts.week + 1)


async def choose(
    tx: Sql, guild_id: int, channel_id: int | None, mornings: bool, language: str, now: int
) -> None:
    """No channel switches them off. A post that is owed stays owed. `language` is the manager's."""
    zone, before = await zones.of_server(tx, guild_id) or "", await servers.posts(tx, guild_id)
    week, day = before.week, before.day
    if before.due_at is None:
        week = max(week, dates.week_at(zone, now) - 1)
    elif not before.mornings:  # 0.1.0 kept only the due time, which is just after the week that is owed.
        week = max(week, dates.week_at(dates.EASTMOST, before.due_at) - 2)
    if before.due_at is None or not before.mornings:
        day = max(day, latest_morning(zone, now))
    after = before._replace(channel_id=channel_id, mornings=mornings, week=week, day=day, language=language)
    await servers.set_posts(tx, guild_id, after._replace(due_at=channel_id and next_due(zone, after)))
    await servers.note_play(tx, guild_id, dates.day_at(zone, now))
