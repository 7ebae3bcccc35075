"""When a server's next post goes out. Setup and the outbox both use the time that is planned here."""

from bot.kit import ChannelDeleted, RoundEnded, Sql, dates, days, outbox
from cogs.posts import store
from cogs.posts.store import Posts

KIND = "post"
HOUR_OF_POSTS = 9
QUIET_DAYS = 3
"""Morning posts pause after this many days without play."""


def morning_of(zone: str, day: int) -> int:
    return int(dates.local(zone, dates.start_of(zone, day)).replace(hour=HOUR_OF_POSTS).timestamp()) * 1000


def unposted_week(zone: str, posts: Posts, day: int) -> int | None:
    """The week before `day`, unless it has been posted, or posts were not running on its Monday morning."""
    week = dates.week_of(day) - 1
    monday = morning_of(zone, dates.days_of(week + 1)[0])
    return week if week > posts.week and monday > posts.started_at else None


def next_post(zone: str, posts: Posts, now: int) -> int | None:
    """The first 09:00 after `now` that has a post. None while posts are off, refused or paused."""
    if not posts.channel_id or posts.refused:
        return None
    today = dates.day_at(zone, now)
    for day in range(today, today + 15):  # After a move west, the coming Monday may be posted already.
        week = unposted_week(zone, posts, day)
        is_weekly = week is not None and (posts.promised or dates.week_of(posts.played_on) >= week)
        is_daily = posts.mornings and (posts.promised or day - posts.played_on <= QUIET_DAYS)
        if (is_weekly or is_daily) and morning_of(zone, day) > now:
            return morning_of(zone, day)
    return None


async def plan(tx: Sql, guild_id: int, posts: Posts, now: int) -> None:
    """Stores the settings, and puts the next post in the outbox."""
    due = next_post(await days.server_zone(tx, guild_id) or "", posts, now)
    await store.put(tx, guild_id, posts._replace(due_at=due))
    if due and posts.channel_id:
        await outbox.put(tx, outbox.Letter(KIND, guild_id, due, None, guild_id, posts.channel_id))
    else:
        await outbox.cancel(tx, KIND, guild_id)


async def choose(
    tx: Sql, guild_id: int, channel_id: int | None, mornings: bool, language: str, now: int
) -> None:
    """`channel_id=None` switches posts off."""
    before = await store.get_locked(tx, guild_id)
    chosen = before._replace(channel_id=channel_id, mornings=int(mornings), language=language, refused=0)
    await _restart(tx, guild_id, chosen, now)


async def follow_zone(tx: Sql, moved: days.ServerMoved) -> None:
    if (posts := await store.get_locked(tx, moved.guild_id)).is_on:
        await _restart(tx, moved.guild_id, posts, moved.at)


async def _restart(tx: Sql, guild_id: int, posts: Posts, now: int) -> None:
    """A manager's change ends a pause, as play does."""
    played_on = max(posts.played_on, dates.day_at(await days.server_zone(tx, guild_id) or "", now))
    started_at = posts.started_at if posts.due_at else now
    await plan(tx, guild_id, posts._replace(played_on=played_on, started_at=started_at, promised=1), now)


async def follow_play(tx: Sql, ended: RoundEnded) -> None:
    if not (ended.guild_id and ended.counts):
        return
    zone = await days.server_zone(tx, ended.guild_id) or ""
    if not await store.note_play(tx, ended.guild_id, dates.day_at(zone, ended.at)):
        return
    posts = await store.get(tx, ended.guild_id)
    if not posts.due_at:  # Nobody played in the weeks of a pause, so they get no post.
        posts = posts._replace(week=max(posts.week, dates.week_at(zone, ended.at) - 1))
    due = next_post(zone, posts, ended.at)
    if due and (not posts.due_at or due < posts.due_at):
        await plan(tx, ended.guild_id, posts, ended.at)


async def forget_channel(tx: Sql, deleted: ChannelDeleted) -> None:
    if (posts := await store.get_locked(tx, deleted.guild_id)).channel_id == deleted.channel_id:
        await plan(tx, deleted.guild_id, posts._replace(channel_id=None, refused=0), deleted.at)
