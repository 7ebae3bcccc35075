"""Daily results with a chosen score, and the clock and settings that the posts need."""

from types import SimpleNamespace

from bot.engine.clock import DAY, HOUR
from bot.kit import Origin, RoundEnded, boards, dates, days
from bot.store import deals, members, standings
from cogs.leaderboard.cog import COG
from cogs.leaderboard.league import table
from cogs.posts.cog import COG as POSTS
from tests.support.managers import topic
from tests.support.rounds import next_monday


async def end_a_round(tx, user, guild_id, now, origin=None):
    await members.see(tx, guild_id, user.id, user.name, now)
    round = SimpleNamespace(origin=origin)
    ended = SimpleNamespace(user_id=user.id, guild_id=guild_id, at=now, counts=True, round=round)
    for cog in (COG, POSTS):
        await cog.listeners[RoundEnded](tx, ended)


async def daily(arcade, *best_first, top=100, server=None):
    guild_id = (server or arcade.server).id
    for place, user in enumerate(best_first):
        now = arcade.clock.now()
        async with arcade.db.transaction() as tx:
            day = await days.today(tx, user.id, guild_id, now)
            await standings.keep_best(tx, [boards.of_daily(guild_id, day)], user.id, top - place, 9000, now)
            await end_a_round(tx, user, guild_id, now, Origin(kind="daily", number=day))


async def league(arcade, weeks_ago=0):
    week = dates.week_at("", arcade.clock.now()) - weeks_ago
    rows = await standings.page(arcade.db, table.of_week(arcade.server.id, week), 0, 99)
    return [(row.name, row.score) for row in rows]


async def to_monday_noon(arcade):
    """UTC, with the bot down meanwhile, which is quick."""
    now = arcade.clock.now()
    await arcade.restart(down_ms=next_monday(now) + 12 * HOUR - now)


async def to_hour(arcade, hour):
    """The next time that it is that hour in UTC."""
    await arcade.skip(round(hour * HOUR - arcade.clock.now()) % DAY or DAY)


async def switch_mornings_on(arcade):
    channel = arcade.discord.add_channel(arcade.server, "news")
    screen = await topic(arcade, "posts")
    await arcade.press(arcade.ana, screen, "admin:post-in", [channel])
    return channel


async def open_a_league_week(arcade):
    """With the welcome. The morning posts and a trophy follow within a week."""
    await arcade.skip(5000)
    arcade.server.locale = arcade.ana.locale
    arcade.discord.invite(arcade.server)
    await arcade.discord.until(lambda: arcade.channel.messages, 60)
    await switch_mornings_on(arcade)
    await daily(arcade, arcade.ana, arcade.cam)
    await arcade.press(arcade.ana, await arcade.command(arcade.ana, "arcade"), "board:league")


async def offer(sql, day, game, variant):
    """Deals a date's challenge with a known seed. The first offer stands."""
    deal = deals.Deal("daily", day, game, variant, 1, days.over_everywhere(day))
    await deals.insert(sql, deal)
    return deal
