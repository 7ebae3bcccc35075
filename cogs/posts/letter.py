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


async def write(host: Host, letter: outbox.Letter) -> outbox.Draft:
    """The draft's note has the new `week`, `posted_at` and `promised`, for `settle`."""
    guild_id, now = letter.guild_id, host.clock.now()
    zone, posts = await days.server_zone(host.db, guild_id) or "", await store.get(host.db, guild_id)
    today = dates.day_at(zone, now)
    week = schedule.unposted_week(zone, posts, today)
    # After an outage that ends at night, or a change of settings during a retry, it waits for its next turn.
    if now < schedule.morning_of(zone, today) or not (posts.mornings or week):
        return outbox.Draft(note=f"{posts.week} {posts.posted_at} 1")
    post = Post(guild_id, today if posts.mornings else None, week, max(posts.posted_at, posts.started_at))
    with speaking(language.first_known(await servers.language(host.db, guild_id), posts.language)):
        givers = (cog.post_part for cog in host.cogs if cog.post_part)
        given = [await optional("A part of a post", give(host, post)) for give in givers]
        parts = [part for part in given if part]
        promised = any(part.to_be_continued for part in parts)
        return outbox.Draft(_screen(parts), f"{week or posts.week} {host.clock.now()} {int(promised)}")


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
    if receipt.fate is outbox.Fate.REFUSED:
        posts = posts._replace(refused=int(posts.channel_id == receipt.letter.channel_id))
    elif note:
        week, posted_at, promised = map(int, note.split())
        posts = posts._replace(week=max(posts.week, week), posted_at=posted_at, promised=promised)
    else:  # It was never written, as when the bot has left.
        zone = await days.server_zone(tx, guild_id) or ""
        week = dates.week_at(zone, receipt.letter.sent_at or receipt.at) - 1
        posts = posts._replace(week=max(posts.week, week), promised=0)
    await schedule.plan(tx, guild_id, posts, receipt.at)
