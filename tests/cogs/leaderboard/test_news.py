"""The leaderboards in a post, and its buttons. Each test begins on a Monday, at noon in UTC."""

import pytest

from bot.engine.clock import DAY, HOUR
from bot.kit import boards, days
from bot.store import members, servers, standings
from bot.testing import labels
from tests.support.browser import PHONE
from tests.support.dailies import daily, switch_mornings_on, to_hour, to_monday_noon
from tests.support.managers import topic
from tests.support.rounds import score, win_a_maze


@pytest.fixture
async def news(arcade, stopped_clock):
    await to_monday_noon(arcade)
    return await switch_mornings_on(arcade)


async def move_west(arcade, user):
    async with arcade.db.transaction() as tx:
        await days.set_zone(tx, user.id, "UTC-11:00", arcade.clock.now())


async def only_mondays(arcade):
    await arcade.press(arcade.ana, await topic(arcade, "posts"), "Mondays")


@pytest.mark.parametrize("mondays", [False, True])
async def test_an_open_league_is_crowned_once_by_the_next_post_even_in_a_quiet_server(arcade, news, mondays):
    if mondays:
        await only_mondays(arcade)
    await move_west(arcade, arcade.ben)
    await daily(arcade, arcade.ben, arcade.cam)
    await arcade.skip(7 * DAY - 3 * HOUR + 60_000)
    closes = arcade.clock.now() // DAY * 86400 + 11 * 3600 + 15 * 60
    assert f"**Ben** leads the league.\n-# It closes <t:{closes}:R>" in news.messages[-1].text
    assert "win" not in news.messages[-1].text
    before = len(news.messages)
    await arcade.skip(8 * DAY)
    await win_a_maze(arcade, arcade.cam)
    await arcade.skip(7 * DAY)
    crowned, *later = ["**Ben** wins the league" in post.text for post in news.messages[before:]]
    assert (crowned, set(later)) == (True, {False})


@pytest.mark.parametrize(("top", "told"), [(500, True), (50, False)])
async def test_a_western_winner_of_a_daily_is_in_the_next_post(arcade, news, top, told):
    await move_west(arcade, arcade.ben)
    await daily(arcade, arcade.cam)
    await to_hour(arcade, 10)
    await daily(arcade, arcade.ben, top=top)
    await arcade.skip(3 * DAY)
    assert ["**Ben** won in the end" in post.text for post in news.messages] == [False, told, False, False]
    assert not any("**Cam** won" in post.text for post in news.messages)


async def test_a_day_of_other_games_is_not_called_a_day_without_play(arcade, news):
    await win_a_maze(arcade, arcade.ben)
    await arcade.skip(DAY)
    [post] = news.messages
    assert "Daily challenge, " in post.text
    assert "Nobody played it here." in post.text
    assert labels(post) == ["Play"]


async def test_play_works_outside_the_game_channels(arcade, news):
    await servers.set_game_channels(arcade.db, arcade.server.id, [arcade.channel.id])
    await arcade.skip(DAY)
    start = await arcade.press(arcade.ben, news.messages[0], "Play")
    assert ("Start" in labels(start), start.private_to) == (True, arcade.ben)


@pytest.mark.parametrize("mondays", [False, True])
async def test_league_opens_the_week_that_the_post_was_about(arcade, news, mondays):
    if mondays:
        await only_mondays(arcade)
    await daily(arcade, arcade.ben, arcade.cam)
    await arcade.skip(7 * DAY)
    post = news.messages[-1]
    assert "🥇 Ben" in (await arcade.press(arcade.ana, post, "League")).text
    await daily(arcade, arcade.cam, arcade.ben)
    assert "🥇 Ben" in (await arcade.press(arcade.ana, post, "League")).text
    await arcade.skip(7 * DAY)  # That table has gone, and this week's is empty.
    assert "🥇 Cam" in (await arcade.press(arcade.ana, post, "League")).text


async def test_with_no_league_the_button_opens_last_weeks_hearts(arcade, news):
    await only_mondays(arcade)
    await win_a_maze(arcade, arcade.ben)
    await arcade.skip(7 * DAY)
    menu = await arcade.command(arcade.ana, "arcade")  # Its button has the id of those on 0.2.0's posts.
    assert "🥇 Ben · 1 heart" in (await arcade.press(arcade.ana, menu, "board")).text
    await win_a_maze(arcade, arcade.cam)
    assert "🥇 Ben · 1 heart" in (await arcade.press(arcade.ana, news.messages[0], "Leaderboard")).text
    await arcade.restart(down_ms=30 * DAY)
    assert "🥇 Ben" in (await arcade.press(arcade.ana, news.messages[0], "Leaderboard")).text


async def test_a_board_of_one_page_has_no_buttons_and_its_selects_keep_each_others_choice(arcade, news):
    await score(arcade, arcade.ben, 40)
    await arcade.skip(7 * DAY)
    board = await arcade.command(arcade.ana, "leaderboard", game="maze")
    assert ("\n🥇 Ben · 40 points" in board.text, labels(board)) == (True, [])
    await arcade.press(arcade.ana, board, "Choose a period", ["This week"])
    await arcade.press(arcade.ana, board, "Choose a board", ["Find Your Hat: classic"])
    assert "Ben" not in board.text
    await arcade.press(arcade.ana, board, "Choose a period", ["Last week"])
    assert "🥇 Ben · 40 points" in board.text


async def test_times_show_where_they_break_a_tie(arcade, news):
    for user in (arcade.ben, arcade.cam):
        await daily(arcade, user, top=60)
    assert "🥇 Ben · 60 · 9.0 s" in (await arcade.command(arcade.ana, "leaderboard", game="daily")).text


@pytest.mark.sqlite
@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
@pytest.mark.parametrize("step", [0, 1])
async def test_a_full_page_fits_a_phone_with_one_line_for_each_player(arcade, tabs, locale, step):
    arcade.ana.locale, now = locale, arcade.clock.now()
    people = [arcade.discord.add_user(f"Maximiliana Wolfeschlegelstein{number}") for number in range(11)]
    tables = boards.every_span(arcade.server.id, "marujito/relaxed", now)
    async with arcade.db.transaction() as tx:
        for place, user in enumerate([*people, arcade.ana]):
            await members.see(tx, arcade.server.id, user.id, user.name, now)
            await standings.keep_best(tx, tables, user.id, 20000 - place * step, 648_000, now)
    board = await arcade.command(arcade.ana, "leaderboard", game="marujito/relaxed")
    await arcade.press(arcade.ana, board, f"board:next:{arcade.ana.id}")
    tab = await tabs.open("Ana", PHONE)
    assert await tab.misfits(tab.message(board)) == []
    assert not [line for line in await tab.wrapped(tab.message(board)) if "#" in line]
