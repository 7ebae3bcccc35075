"""When a server's posts are due: every morning, or on Mondays only."""

from bot.kit import ChannelDeleted, Sql, dates, days, outbox
from cogs.posts import store
from cogs.posts.store import Posts

KIND = "post"
HOUR_OF_POSTS = 9


def morning_of(zone: str, day: int) -> int:
    return int(dates.local(zone, dates.start_of(zone, day)).replace(hour=HOUR_OF_POSTS).timestamp()) * 1000


def done_by(zone: str, posts: Posts, at: int) -> Posts:
    """Marks every week and morning up to `at` as posted."""
    today = dates.day_at(zone, at)
    day = today if at >= morning_of(zone, today) else today - 1
    return posts._replace(week=max(posts.week, dates.week_at(zone, at) - 1), day=max(posts.day, day))


async def plan_next(tx: Sql, guild_id: int, posts: Posts) -> None:
    """Stores the settings, and puts the next post in the outbox."""
    if not posts.channel_id:
        await store.put(tx, guild_id, posts._replace(due_at=None))
        return await outbox.cancel(tx, KIND, guild_id)
    zone = await days.server_zone(tx, guild_id) or ""
    due = morning_of(zone, posts.day + 1) if posts.mornings else dates.end_of_week(zone, posts.week + 1)
    await store.put(tx, guild_id, posts._replace(due_at=due))
    return await outbox.put(tx, outbox.Letter(KIND, guild_id, due, None, guild_id, posts.channel_id))


async def choose(
    tx: Sql, guild_id: int, channel_id: int | None, mornings: bool, language: str, now: int
) -> None:
    """`channel_id=None` switches posts off. An overdue post is still sent."""
    zone, before = await days.server_zone(tx, guild_id) or "", await store.get_locked(tx, guild_id)
    afresh = done_by(zone, before, now)
    week = before.week if before.due_at else afresh.week
    day = before.day if before.due_at and before.mornings else afresh.day
    chosen = Posts(channel_id, None, int(mornings), week, day, language, dates.day_at(zone, now))
    await plan_next(tx, guild_id, chosen)


async def follow_zone(tx: Sql, moved: days.ServerMoved) -> None:
    if (posts := await store.get_locked(tx, moved.guild_id)).due_at:
        await plan_next(tx, moved.guild_id, posts)


async def forget_channel(tx: Sql, deleted: ChannelDeleted) -> None:
    if (posts := await store.get_locked(tx, deleted.guild_id)).channel_id == deleted.channel_id:
        await plan_next(tx, deleted.guild_id, posts._replace(channel_id=None))
