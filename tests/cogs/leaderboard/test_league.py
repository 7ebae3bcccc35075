"""The league. Each test begins on a Monday, at noon in UTC."""

import json
from random import Random

import pytest

from bot.engine.clock import DAY, HOUR
from bot.kit import boards, days
from bot.store import standings
from tests.soak.checks.league import check
from tests.support.dailies import daily, end_a_round, league, switch_mornings_on, to_hour, to_monday_noon
from tests.support.installed import COGS
from tests.support.maze.walks import win


@pytest.fixture
def cogs():
    return [cog for cog in COGS if not cog.scene or cog.scene.rules.key == "maze"]


@pytest.fixture(autouse=True)
async def monday(arcade, stopped_clock):
    await to_monday_noon(arcade)


async def trophies(arcade):
    rows = await arcade.db.rows("SELECT user_id FROM league_trophies ORDER BY week")
    return [arcade.discord.users[user_id].name for (user_id,) in rows]


async def test_a_real_daily_reaches_the_menu_the_board_and_with_no_channel_the_profile(arcade):
    assert "League" not in (await arcade.command(arcade.ben, "arcade")).text
    await win(arcade, arcade.ben, await arcade.start("daily", arcade.ben))
    await daily(arcade, arcade.cam, top=10**6)
    menu = await arcade.command(arcade.ben, "arcade")
    assert "League: #2 of 2**\n-# 3 points off the lead." in menu.text
    board = await arcade.press(arcade.ben, menu, "board:league")
    assert "🥇 Cam · 10 points\n🥈 Ben · 7 points" in board.text
    await arcade.skip(7 * DAY)
    assert "Nobody is here yet" in (await arcade.command(arcade.ben, "leaderboard", game="league")).text
    assert "🥇 Cam" in (await arcade.press(arcade.ben, board, "Choose a period", ["Last week"])).text
    anas = await arcade.command(arcade.ana, "leaderboard", game="league")
    assert "you weren't on" in (await arcade.press(arcade.ana, anas, "Choose a period", ["Last week"])).text
    await arcade.restart(down_ms=40 * DAY)
    assert "👑 1 league trophy" in (await arcade.command(arcade.cam, "profile")).text
    assert "league" not in (await arcade.command(arcade.ben, "profile")).text
    assert not await arcade.db.count("SELECT COUNT(*) FROM league_results")


@pytest.mark.slow
async def test_in_a_month_a_latecomer_wins_their_first_week_and_grinding_gains_nothing(arcade):
    """Ben earns the most hearts, and in week 3 plays 50 rounds a day. Dee begins on its Wednesday."""
    ana, ben, cam, dee = arcade.ana, arcade.ben, arcade.cam, arcade.discord.add_user("Dee")
    news, guild_id = await switch_mornings_on(arcade), arcade.server.id
    for day in range(28):
        order = [[ana, ben, cam], [cam, ben, ana], [ana, ben, cam], [ana, ben, dee]][day // 7]
        await daily(arcade, *([dee] if 16 <= day < 21 else []), *order)
        before, now = await league(arcade), arcade.clock.now()
        async with arcade.db.transaction() as tx:
            for _ in range(50 if day // 7 == 2 else 1):
                await end_a_round(tx, ben, guild_id, now)
            await standings.add(tx, boards.every_span(guild_id, boards.HEARTS, now), ben.id, 30, now)
        assert await league(arcade) == before
        if day == 20:
            assert before == [("Dee", 50), ("Ana", 41), ("Ben", 29), ("Cam", 19)]
        await arcade.skip(DAY)
    assert await trophies(arcade) == ["Ana", "Cam", "Dee", "Ana"]
    assert len(news.messages) == 28
    for name, post in zip(await trophies(arcade), news.messages[6::7], strict=True):
        assert f"**{name}** wins the league!" in post.text
        assert "Server streak" in post.text
    assert sum("wins the league" in post.text for post in news.messages) == 4


async def test_the_table_agrees_with_a_naive_recount(arcade):
    rng, placings = Random(7), {}
    people = [arcade.discord.add_user(f"P{number}") for number in range(8)]
    for _ in range(7):
        scores = dict(zip(rng.sample(people, 7), rng.sample(range(1, 99), 7), strict=True))
        for user, top in scores.items():
            await daily(arcade, user, top=top)
        for user, points in zip(
            sorted(scores, key=scores.get, reverse=True), (10, 7, 5, 3, 1, 1, 1), strict=True
        ):
            placings.setdefault(user.name, []).append(points)
        assert dict(await league(arcade)) == {name: sum(sorted(own)[-5:]) for name, own in placings.items()}
        await arcade.skip(DAY)


async def test_the_soaks_check_notices_a_wrong_table(arcade):
    await daily(arcade, arcade.ben, arcade.cam)
    assert not [breach async for breach in check(None, arcade.db)]
    await arcade.db.execute("UPDATE league_results SET score = 999 WHERE user_id = ?", arcade.cam.id)
    assert len([breach async for breach in check(None, arcade.db)]) == 2


async def test_the_week_waits_for_the_sunday_of_a_member_in_the_west(arcade):
    late = arcade.discord.add_user("Late")
    async with arcade.db.transaction() as tx:
        for user, zone in ((arcade.ben, "UTC-10:00"), (late, "UTC-12:00"), (arcade.ana, "UTC+14:00")):
            await days.set_zone(tx, user.id, zone, arcade.clock.now())
    await arcade.skip(5 * DAY)
    news = await switch_mornings_on(arcade)
    await daily(arcade, arcade.cam, arcade.ben)
    await arcade.skip(DAY)
    await daily(arcade, arcade.ana)  # It is her Monday.
    assert await league(arcade, weeks_ago=-1) == [("Ana", 10)]
    await to_hour(arcade, 9.5)
    assert ("**Cam** leads the league" in news.messages[1].text, await trophies(arcade)) == (True, [])
    await daily(arcade, arcade.ben)
    await arcade.skip(HOUR)
    assert await trophies(arcade) == ["Ben"]
    await daily(arcade, late, top=999)
    assert await league(arcade, weeks_ago=1) == [("Ben", 17), ("Cam", 10)]
    await arcade.skip(DAY)
    assert "**Ben** wins the league" in news.messages[2].text


@pytest.mark.parametrize("down", [False, True])
async def test_the_trophy_passes_over_a_member_who_has_left_even_after_a_long_outage(arcade, down):
    await arcade.skip(6 * DAY)
    await daily(arcade, arcade.ben, arcade.cam)
    arcade.discord.remove_member(arcade.server, arcade.ben)
    if down:
        await arcade.restart(down_ms=20 * DAY)
    await arcade.skip(13 * HOUR)
    assert await trophies(arcade) == ["Cam"]


@pytest.mark.parametrize("how", ["remove", "erase"])
async def test_whoever_is_removed_or_erased_takes_their_placings_and_trophies_along(arcade, how):
    for skipped in (7 * DAY, DAY):
        await daily(arcade, arcade.ben, arcade.cam)
        await arcade.skip(skipped)
    export = json.loads((await arcade.command(arcade.ben, "mydata export")).files["pepita-data.json"])
    assert (len(export["league_trophies"]), len(export["league_results"])) == (1, 2)
    if how == "remove":
        asked = await arcade.command(arcade.ana, "arcade-admin remove", user=arcade.ben)
        await arcade.press(arcade.ana, asked, "Remove the scores")
    else:
        await arcade.press(arcade.ben, await arcade.command(arcade.ben, "mydata delete"), "Erase everything")
    assert (await league(arcade), await trophies(arcade)) == ([("Cam", 10)], [])
    await daily(arcade, arcade.cam, arcade.ben)
    assert await league(arcade) == [("Cam", 20), ("Ben", 7)]


async def test_a_reset_starts_the_week_afresh_and_leaves_the_trophies(arcade):
    for skipped in (7 * DAY, 0):
        await daily(arcade, arcade.ben, arcade.ana)
        await arcade.skip(skipped)
    asked = await arcade.command(arcade.ana, "arcade-admin reset", game="league")
    await arcade.press(arcade.ana, asked, "Reset the board")
    await arcade.skip(DAY)
    await daily(arcade, arcade.cam, arcade.ben)
    assert await league(arcade) == [("Cam", 10), ("Ben", 7)]
    await arcade.skip(7 * DAY)
    assert await trophies(arcade) == ["Ben", "Cam"]
