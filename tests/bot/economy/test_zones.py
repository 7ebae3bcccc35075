"""People's and servers' own days, through the real bot."""

import json
from random import Random

import pytest

from bot.economy import boards, days, hearts
from bot.engine import dates
from bot.engine.clock import DAY, HOUR, MINUTE
from bot.language import date_of
from bot.store import servers, standings
from tests.cogs.daily.test_daily import give_up
from tests.cogs.mydata.test_mydata import erase, exported
from tests.support.installed import COGS
from tests.support.managers import post_on_mondays
from tests.support.maze.walks import win
from tests.support.pet.owners import make, settle_in
from tests.support.rounds import next_monday, score, win_a_maze

MEXICO, TOKYO = "America/Mexico_City", "Asia/Tokyo"


@pytest.fixture
def cogs():
    return [cog for cog in COGS if not cog.scene or cog.scene.rules.key == "maze"]


async def to_next(arcade, zone, hour):
    """To that hour of the zone's next date, which it returns."""
    day = dates.day_at(zone, arcade.clock.now()) + 1
    await arcade.skip(dates.start_of(zone, day) + int(hour * HOUR) - arcade.clock.now())
    return day


async def move_server(arcade, zone):
    async with arcade.db.transaction() as tx:
        await days.set_server_zone(tx, arcade.server.id, zone, arcade.clock.now())


async def test_31_evenings_in_mexico_city_are_a_streak_of_31(arcade):
    await arcade.command(arcade.ana, "pet timezone", zone=MEXICO)
    rng = Random(31)
    for _ in range(31):
        await to_next(arcade, MEXICO, rng.uniform(17, 19))
        result = await give_up(arcade, arcade.ana)
    assert "Streak: 31 days" in result.text
    assert "forgiven" not in result.text


async def test_a_deal_and_its_board_belong_to_a_date(arcade):
    await arcade.command(arcade.ana, "pet timezone", zone=TOKYO)
    await arcade.command(arcade.ben, "pet timezone", zone=MEXICO)
    day = await to_next(arcade, TOKYO, 8)
    hers = await arcade.start("daily")
    deal = (await arcade.round(hers)).state
    await win(arcade, arcade.ana, hers)
    assert f"<t:{dates.end_of(TOKYO, day) // 1000}:R>" in (await arcade.command(arcade.ana, "daily")).text
    board = await arcade.command(arcade.ana, "leaderboard", game="daily")
    assert "🥇 Ana" in board.text
    assert "🥇" not in (await arcade.press(arcade.ana, board, "Choose a period", [date_of(day - 1)])).text
    assert "🥇 Ana" in (await arcade.press(arcade.ana, board, "Choose a board", ["Hearts earned"])).text

    assert await to_next(arcade, MEXICO, 23) == day
    his = await arcade.start("daily", arcade.ben)
    assert (await arcade.round(his)).state == deal
    await win(arcade, arcade.ben, his)
    await to_next(arcade, MEXICO, 22)  # It is still there all through the next date.
    assert await standings.size(arcade.db, boards.of_daily(arcade.server.id, day)) == 2


async def test_a_start_screen_from_further_east_waits_for_its_date(arcade):
    await to_next(arcade, TOKYO, 8)
    await move_server(arcade, TOKYO)
    lobby = await arcade.command(arcade.ana, "daily")
    await arcade.command(arcade.ana, "pet timezone", zone=MEXICO)
    assert "has not begun in your time zone" in (await arcade.press(arcade.ana, lobby, "Start")).text


async def test_the_screens_say_that_a_missed_day_is_forgiven(arcade):
    first = await to_next(arcade, "", 12)
    await give_up(arcade, arcade.ana)
    assert "One missed day in seven is forgiven" in (await arcade.command(arcade.ana, "daily")).text
    await arcade.skip(2 * DAY)
    assert "Yesterday is forgiven" in (await arcade.command(arcade.ana, "arcade")).text
    assert "Streak: 2 days\n-# One missed day in seven" in (await give_up(arcade, arcade.ana)).text
    done = (await arcade.command(arcade.ana, "daily")).text
    assert f"You missed {date_of(first + 1)}" in done
    assert f"until {date_of(first + 8)}" in done


async def test_the_care_heart_and_the_cap_turn_at_the_owners_midnight(arcade, monkeypatch):
    async def care():
        await make(arcade, hunger=9, happiness=10, health=10, waste=0, sleep=None)
        await arcade.press(arcade.ana, await arcade.command(arcade.ana, "pet show"), "Feed")
        return await arcade.hearts(arcade.ana)

    monkeypatch.setattr(hearts, "DAILY_CAP", 2)
    await to_next(arcade, MEXICO, 17)
    await settle_in(arcade.host, arcade.ana)
    await arcade.command(arcade.ana, "pet timezone", zone=MEXICO)
    assert await care() == 1
    await arcade.skip(2 * HOUR)  # Past midnight UTC.
    assert await care() == 1
    for _ in range(2):
        await win_a_maze(arcade, arcade.ana)
    assert "Earned today: 2 of 2" in (await arcade.command(arcade.ana, "hearts show")).text
    await to_next(arcade, MEXICO, 12)
    assert await care() == 3


async def test_the_zone_is_exported_and_erased_and_a_new_one_buys_no_second_try(arcade):
    await arcade.command(arcade.ana, "pet timezone", zone=TOKYO)
    day = await to_next(arcade, TOKYO, 8)
    await give_up(arcade, arcade.ana)
    data = json.loads(await exported(arcade, arcade.ana))
    assert data["players"][0]["zone"] == data["daily_tries"][0]["zone"] == TOKYO
    await erase(arcade, arcade.ana)
    assert await days.zone_of(arcade.db, arcade.ana.id, 0) == ""
    await arcade.command(arcade.ana, "pet timezone", zone=MEXICO)
    assert await to_next(arcade, MEXICO, 23) == day
    assert f"<t:{dates.end_of(MEXICO, day) // 1000}:R>" in (await arcade.command(arcade.ana, "daily")).text
    await to_next(arcade, MEXICO, 23)
    assert "Streak: 1 day" in (await give_up(arcade, arcade.ana)).text


async def test_a_boards_day_is_the_servers(arcade):
    async def ranked():
        shown = [
            await arcade.command(arcade.ben, "leaderboard", game=game, period="today")
            for game in ("maze classic", "hearts")
        ]
        return ["🥇 Ana" in board.text for board in shown]

    await move_server(arcade, MEXICO)
    await arcade.command(arcade.ana, "pet timezone", zone=TOKYO)
    await to_next(arcade, MEXICO, 19)
    await win_a_maze(arcade, arcade.ana)
    await arcade.skip(4 * HOUR)
    assert await ranked() == [True, True]
    await arcade.skip(2 * HOUR)
    assert await ranked() == [False, False]


@pytest.fixture
async def news(arcade, stopped_clock):
    """The channel for weekly posts, on a Thursday."""
    await arcade.restart(down_ms=next_monday(arcade.clock.now()) + 3 * DAY - arcade.clock.now())
    return arcade.discord.add_channel(arcade.server, "news")


@pytest.mark.parametrize("seed", range(3))
async def test_each_week_is_posted_once_however_the_servers_zone_changes(arcade, news, seed):
    rng, zones = Random(seed), [dates.EASTMOST, dates.WESTMOST, MEXICO, TOKYO, None]
    await move_server(arcade, rng.choice(zones))
    await post_on_mondays(arcade, news)
    for week in range(3):
        await score(arcade, arcade.ben, 100 + week)
        await arcade.skip(3 * DAY + 6 * HOUR + 10 * MINUTE)
        for _ in range(14):  # All through the hours in which it is Monday morning somewhere.
            await move_server(arcade, rng.choice(zones))
            await arcade.skip(3 * HOUR)
            assert len(news.messages) in (week, week + 1)
            if rng.random() < 0.3:
                await post_on_mondays(arcade, news)
        await arcade.skip(2 * DAY - 10 * MINUTE)
        assert len(news.messages) == week + 1
    assert len(news.messages) == 3
    assert all(f"**Ben** · {100 + week} points" in post.text for week, post in enumerate(news.messages))


async def test_a_move_west_while_the_post_is_on_its_way_does_not_repeat_it(arcade, news):
    async def move_meanwhile(method, path):
        if path.endswith("/messages"):
            await move_server(arcade, MEXICO)

    await move_server(arcade, TOKYO)
    await post_on_mondays(arcade, news)
    await score(arcade, arcade.ben, 100)
    arcade.discord.intercept = move_meanwhile
    for _ in range(24):  # In steps, since the job looks for a new due time only between them.
        await arcade.skip(6 * HOUR)
    assert len(news.messages) == arcade.discord.requests["POST /channels/{id}/messages"] == 1


@pytest.mark.parametrize(
    ("manager", "server", "kept", "heading"),
    [
        ("es-ES", None, True, "Podio de la semana pasada"),
        ("es-ES", "en", True, "Last week's winners"),
        ("es-ES", None, False, "Last week's winners"),
        ("en-US", "es", True, "Podio de la semana pasada"),
    ],
)
async def test_the_weekly_post_comes_at_nine_in_the_server_in_its_language(
    arcade, news, manager, server, kept, heading
):
    arcade.ana.locale = manager
    await move_server(arcade, MEXICO)
    await post_on_mondays(arcade, news)
    await servers.set_language(arcade.db, arcade.server.id, server)
    if not kept:  # As 0.1.0 left it.
        await arcade.db.execute("UPDATE post_settings SET language = NULL")
    await score(arcade, arcade.ben, 100)
    await arcade.skip(next_monday(arcade.clock.now()) + 14 * HOUR - arcade.clock.now())
    assert not news.messages
    await arcade.skip(HOUR + MINUTE)
    [post] = news.messages
    assert heading in post.text
