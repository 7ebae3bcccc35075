"""The morning post. Each test begins on a Monday, at noon in UTC."""

import asyncio

import pytest

from bot.engine.clock import DAY, HOUR, SECOND
from bot.kit import days
from bot.playground import Fault
from bot.store import servers
from bot.testing import labels
from cogs.posts import schedule, store
from tests.support.browser import PHONE
from tests.support.dailies import daily, end_a_round, switch_mornings_on, to_hour, to_monday_noon
from tests.support.managers import topic
from tests.support.rounds import score


@pytest.fixture
async def news(arcade, stopped_clock):
    await to_monday_noon(arcade)
    return await switch_mornings_on(arcade)


async def move_server(arcade, zone):
    async with arcade.db.transaction() as tx:
        await days.set_server_zone(tx, arcade.server.id, zone, arcade.clock.now())


async def test_it_has_yesterdays_ranking_and_the_streak_and_falls_silent_until_somebody_plays(arcade, news):
    await daily(arcade, arcade.cam, arcade.ben)
    await to_hour(arcade, 8.9)
    assert not news.messages
    await to_hour(arcade, 9.1)
    [post] = news.messages
    assert "🥇 Cam · 100 points" in post.text
    assert "🥈 Ben · 99 points" in post.text
    assert ("Server streak: 1 day" in post.text, post.pinged, len(post.files)) == (True, set(), 1)
    await daily(arcade, arcade.ana)
    await arcade.skip(DAY)
    assert "Server streak: 2 days" in news.messages[1].text
    await arcade.skip(4 * DAY)
    assert ["Nobody played" in post.text for post in news.messages] == [False, False, True, True]
    assert "Start a server streak" in news.messages[-1].text
    await arcade.skip(9 * DAY)  # Monday crowns a winner even so.
    assert ["wins the league" in post.text for post in news.messages[4:]] == [True]
    async with arcade.db.transaction() as tx:
        await end_a_round(tx, arcade.ben, arcade.server.id, arcade.clock.now())
    await arcade.skip(DAY)
    assert len(news.messages) == 6
    assert "Start" in labels(await arcade.press(arcade.ben, news.messages[-1], "Play"))


async def test_it_follows_the_servers_zone_and_language(arcade, news):
    await move_server(arcade, "Asia/Tokyo")
    await servers.set_language(arcade.db, arcade.server.id, "es")
    await to_hour(arcade, 23.9)
    assert not news.messages
    await to_hour(arcade, 0.1)
    assert "Buenos días" in news.messages[0].text
    await move_server(arcade, "UTC-06:00")
    await arcade.skip(14 * HOUR)
    assert len(news.messages) == 1
    await arcade.skip(HOUR)
    assert len(news.messages) == 2


async def test_a_later_date_played_first_in_the_east_keeps_the_streak_whole(arcade, news):
    async with arcade.db.transaction() as tx:
        await days.set_zone(tx, arcade.cam.id, "UTC+14:00", arcade.clock.now())
    await daily(arcade, arcade.ben)
    await arcade.skip(DAY)
    await daily(arcade, arcade.cam, arcade.ben)  # Wednesday, and then Tuesday.
    await arcade.skip(DAY)
    assert "Server streak: 3 days" in news.messages[-1].text
    assert "safe for today" in news.messages[-1].text


@pytest.mark.parametrize(("hours", "at_once"), [(0, 1), (15, 0)])
async def test_after_an_outage_only_the_latest_goes_out_and_the_streak_stands(arcade, news, hours, at_once):
    await daily(arcade, arcade.ben)
    await arcade.restart(down_ms=2 * DAY + hours * HOUR)
    await arcade.skip(HOUR)
    assert len(news.messages) == at_once
    await arcade.skip(6 * HOUR)
    [post] = news.messages
    assert "Server streak: 1 day" in post.text


@pytest.mark.parametrize("down_ms", [SECOND, HOUR])
async def test_a_death_just_after_sending_does_not_double_it(arcade, news, down_ms):
    post = arcade.host.api.send

    async def post_and_die(*arguments):
        await post(*arguments)
        raise asyncio.CancelledError

    arcade.host.api.send = post_and_die
    await to_hour(arcade, 9.01)
    assert await arcade.db.value("SELECT sent_at FROM outbox")
    await arcade.restart(down_ms)
    await arcade.skip(HOUR)
    assert len(news.messages) == 1
    await arcade.skip(DAY)
    assert len(news.messages) == 2


async def test_a_refusal_stops_the_posts_and_setup_says_so(arcade, news):
    async def refuse(method, path):
        return Fault(status=403, code=50013) if path.endswith("/messages") else None

    arcade.discord.intercept = refuse
    await arcade.skip(2 * DAY)
    assert arcade.discord.requests["POST /channels/{id}/messages"] == 1
    arcade.discord.intercept = None
    screen = await topic(arcade, "posts")
    assert "wasn't allowed to post" in screen.text
    assert "✓ Every morning" in labels(await arcade.press(arcade.ana, screen, "admin:post-in", [news]))
    await arcade.skip(DAY)
    assert len(news.messages) == 1


async def test_a_weekly_post_stays_weekly_until_a_manager_asks(arcade, stopped_clock):
    await to_monday_noon(arcade)
    channel = arcade.discord.add_channel(arcade.server, "news")
    await schedule.choose(arcade.db, arcade.server.id, channel.id, False, "en", arcade.clock.now())
    await daily(arcade, arcade.ben, arcade.cam)
    await arcade.skip(3 * DAY)
    setup = await topic(arcade, "posts")
    assert "✓ Mondays" in labels(await arcade.press(arcade.ana, setup, "admin:post-in", [channel]))
    await arcade.skip(5 * DAY)
    [post] = channel.messages
    assert "**Ben** wins the league" in post.text

    await arcade.press(arcade.ana, setup, "Every morning")
    await arcade.skip(DAY)
    assert ["Good morning" in post.text for post in channel.messages] == [False, True]
    await arcade.press(arcade.ana, setup, "admin:post-in", [])
    await arcade.skip(DAY)
    assert len(channel.messages) == 2
    assert "No posts" in (await topic(arcade, "posts")).text


@pytest.mark.sqlite
async def test_every_post_and_the_league_fit_a_phone_in_spanish(arcade, stopped_clock, tabs):
    await to_monday_noon(arcade)
    arcade.ana.locale = arcade.server.locale = "es-ES"
    await arcade.skip(5 * DAY)
    setup = await topic(arcade, "posts")
    await arcade.press(arcade.ana, setup, "admin:post-in", [arcade.channel])
    arcade.discord.invite(arcade.server)
    people = [arcade.discord.add_user(f"Maximiliana Wolfeschlegelstein{number}") for number in range(10)]
    for board in ("maze/classic", "whack/level 1", "marujito/relaxed"):
        await score(arcade, people[0], 1000, board)
    for _ in range(2):
        await daily(arcade, *people, arcade.ana, top=1100)
        menu = await arcade.command(arcade.ana, "arcade")
        table = await arcade.press(arcade.ana, menu, "board:league")
        await arcade.skip(DAY)
    tab = await tabs.open("Ana", PHONE)
    unasked = [message for message in arcade.channel.messages if not message.cause]
    assert len(unasked) == 3
    await store.put(arcade.db, arcade.server.id, store.Posts(arcade.channel.id))
    refused = await topic(arcade, "posts")
    for message in (setup, refused, table, *unasked):
        assert await tab.misfits(tab.message(message)) == []
    assert await tab.wrapped(tab.message(unasked[1])) == []
    assert not [line for line in await tab.wrapped(tab.message(menu)) if "👑" in line or "cima" in line]
