"""Puts a post together from the cogs' parts, and plans the next when it has gone."""

from bot.kit import (
    Host,
    Post,
    PostPart,
    Screen,
    Sql,
    dates,
    days,
    language,
    optional,
    outbox,
    servers,
    speaking,
    tr,
)
from cogs.posts import schedule, store

QUIET_DAYS = 3
"""Morning posts pause after this many days without play."""


async def write(host: Host, letter: outbox.Letter) -> outbox.Draft:
    """The draft's note holds the week and the day that it covers, for `settle`."""
    guild_id, now = letter.guild_id, host.clock.now()
    zone, done = await days.server_zone(host.db, guild_id) or "", await store.get(host.db, guild_id)
    after = schedule.done_by(zone, done, now)
    # Skip a date that was posted before a change of zone, or that ended during an outage.
    if done.mornings and not done.day < after.day == dates.day_at(zone, now):
        return outbox.Draft(note=f"{done.week} {after.day}")
    post = Post(
        guild_id, after.day if done.mornings else None, after.week if after.week > done.week else None
    )
    with speaking(language.first_known(await servers.language(host.db, guild_id), done.language)):
        givers = (cog.post_part for cog in host.cogs if cog.post_part)
        given = [await optional("A part of a post", give(host, post)) for give in givers]
        parts = [part for part in given if part]
        is_lively = done.mornings and after.day - done.played_on <= QUIET_DAYS
        screen = _screen(parts) if is_lively or any(part.headline for part in parts) else None
    return outbox.Draft(
        screen, f"{after.week} {after.day}", max((part.not_before for part in parts), default=0)
    )


def _screen(parts: list[PostPart]) -> Screen:
    parts = sorted(parts, key=lambda part: not part.headline)
    return Screen(
        None if parts and parts[0].headline else "### ☀️ " + tr("Good morning!"),
        *(each for part in parts for each in (part.headline and f"### {part.headline}", *part.content)),
        [button for part in parts for button in part.buttons][:5],
    )


async def settle(tx: Sql, receipt: outbox.Receipt) -> None:
    guild_id, note = receipt.letter.guild_id, receipt.letter.note
    posts = await store.get_locked(tx, guild_id)
    if receipt.fate is outbox.Fate.REFUSED and posts.channel_id == receipt.letter.channel_id:
        return await store.put(tx, guild_id, posts._replace(due_at=None))
    if note:
        week, day = map(int, note.split())
        posts = posts._replace(week=max(posts.week, week), day=max(posts.day, day))
    else:  # It was never written, as when the bot has left.
        zone = await days.server_zone(tx, guild_id) or ""
        posts = schedule.done_by(zone, posts, receipt.letter.sent_at or receipt.at)
    return await schedule.plan_next(tx, guild_id, posts)
