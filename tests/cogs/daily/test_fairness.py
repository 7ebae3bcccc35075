"""Nobody gains at a shared deal by scouting, by a second account, or by changing zones."""

import pytest

from bot.economy import days
from bot.engine import dates
from bot.engine.clock import DAY, HOUR, MINUTE
from cogs.maze.walkers import Fate
from tests.cogs.challenge import playing
from tests.support import dailies
from tests.support.installed import COGS
from tests.support.maze.walks import way_home, win


@pytest.fixture
def cogs():
    return [cog for cog in COGS if not cog.scene or cog.scene.rules.key == "maze"]


@pytest.fixture(autouse=True)
async def monday(arcade, stopped_clock):
    await dailies.to_monday_noon(arcade)


@pytest.fixture
def drawn(arcade, monkeypatch):
    """Every view that the maze is asked to show, in any way."""
    views, scene = [], arcade.host.scenes["maze"]
    for name in ("picture", "emoji", "describe", "status", "caption", "epilogue", "recipe"):
        show = getattr(scene, name)
        monkeypatch.setattr(
            scene, name, lambda view, *rest, show=show: views.append(view) or show(view, *rest)
        )
    return views


async def move_to(arcade, user, zone):
    async with arcade.db.transaction() as tx:
        await days.set_zone(tx, user.id, zone, arcade.clock.now())


async def streak(arcade, user):
    return (await arcade.command(user, "profile")).text.partition("🔥 ")[2].partition("\n")[0]


@pytest.mark.parametrize("ending", ["give up", "win"])
async def test_the_best_way_shows_only_in_a_replay_after_the_deal_has_closed(arcade, drawn, ending):
    ana, message = arcade.ana, await arcade.start("daily")
    await (win if ending == "win" else playing.give_up)(arcade, ana, message)
    assert "shortest" not in message.text
    assert (await arcade.press(ana, message, "Replay")).files
    export = (await arcade.command(ana, "mydata export")).files["pepita-data.json"]
    assert str((await arcade.round(message)).seed).encode() not in export
    assert {(view.mode, view.over, view.best_ways) for view in drawn} == {("errand", False, ())}
    await arcade.skip(DAY + MINUTE)
    await arcade.press(ana, message, "Replay")
    assert drawn[-1].best_ways


async def test_the_replays_of_others_wait_for_the_close_and_for_the_last_try(arcade, drawn):
    card = await playing.post(arcade)
    await playing.finish(arcade, arcade.ana, card)
    await playing.give_up(arcade, arcade.ben, await playing.begin(arcade, arcade.ben, card))
    await arcade.skip(2 * DAY - MINUTE)
    last = await playing.begin(arcade, arcade.cam, card)
    for _ in ("open", "closed, with a try under way"):
        assert "Replays open when" in (await arcade.press(arcade.ben, card, "Table")).text
        await arcade.skip(2 * MINUTE)
    await playing.give_up(arcade, arcade.cam, last)
    await arcade.press(arcade.ben, await arcade.press(arcade.ben, card, "Table"), "Watch a replay", ["Ana"])
    assert drawn[-1].walkers[0].fate is Fate.WON


async def test_each_server_has_its_own_deal_and_keeps_it(arcade):
    orchard = arcade.discord.add_channel(arcade.discord.add_server("Orchard"), "games")
    other_channel = arcade.discord.add_channel(arcade.server, "more")

    async def seed(user, where):
        return (await arcade.round(await arcade.command(user, "daily", where=where))).seed

    here = await seed(arcade.ana, arcade.channel)
    assert (
        len({here, await seed(arcade.ana, orchard), await seed(arcade.ana, arcade.discord.dm(arcade.ana))})
        == 3
    )
    await arcade.restart()
    assert await seed(arcade.ben, other_channel) == here


async def test_whoever_looks_at_tomorrows_deal_is_named_on_tomorrows_board(arcade):
    await move_to(arcade, arcade.ben, dates.EASTMOST)
    await playing.give_up(arcade, arcade.ben, await arcade.start("daily", arcade.ben))
    assert "Ben" not in (await arcade.command(arcade.ana, "leaderboard", game="daily")).text
    await arcade.skip(DAY)
    assert "No score: Ben" in (await arcade.command(arcade.ana, "leaderboard", game="daily")).text


async def test_a_league_of_one_gives_no_trophy_and_says_so(arcade):
    await dailies.daily(arcade, arcade.ben)
    for command, options in (("leaderboard", {"game": "league"}), ("arcade", {})):
        assert "takes two players" in (await arcade.command(arcade.ben, command, **options)).text
    await arcade.skip(7 * DAY)
    assert "league troph" not in (await arcade.command(arcade.ben, "profile")).text


async def test_a_third_date_within_hours_waits_and_is_not_lost(arcade):
    ana = arcade.ana
    await dailies.to_hour(arcade, 11)
    await move_to(arcade, ana, dates.EASTMOST)
    spare = await arcade.command(ana, "daily")
    for zone in (dates.WESTMOST, "UTC"):
        await move_to(arcade, ana, zone)
        await win(arcade, ana, await arcade.start("daily"))
    await move_to(arcade, ana, dates.EASTMOST)
    for refusal in (await arcade.command(ana, "daily"), await arcade.press(ana, spare, "Start")):
        assert "The next one opens" in refusal.text
    assert "Streak: 2 days" in await streak(arcade, ana)
    await arcade.skip(12 * HOUR)
    assert "Streak: 3 days" in (await win(arcade, ana, await arcade.start("daily"))).text


async def test_a_streak_grows_at_the_first_move_and_not_at_start(arcade):
    ana = arcade.ana
    assert "Streak" not in (await playing.give_up(arcade, ana, await arcade.start("daily"))).text
    assert await streak(arcade, ana) == "No streak yet"
    assert "is done" in (await arcade.command(ana, "daily")).text
    await arcade.skip(DAY)
    message = await arcade.start("daily")
    assert await streak(arcade, ana) == "No streak yet"
    await arcade.press(ana, message, way_home((await arcade.round(message)).state)[0])
    assert await streak(arcade, ana) == "Streak: 1 day (longest 1)"
    await arcade.skip(DAY)
    await playing.give_up(arcade, ana, await arcade.start("daily"))
    assert await streak(arcade, ana) == "Streak: 1 day (longest 1)"


async def test_share_posts_once_in_a_channel(arcade):
    ana, other = arcade.ana, arcade.discord.add_channel(arcade.server, "more")
    result = await win(arcade, ana, await arcade.start("daily"))
    await arcade.at_once(result, (ana, "Share"), (ana, "Share"))
    await arcade.restart(down_ms=HOUR)
    for where in (arcade.channel, other, other):
        await arcade.press(ana, await arcade.command(ana, "daily", where=where), "Share")
    assert [sum(not each.private_to for each in where.messages) for where in (arcade.channel, other)] == [
        1,
        1,
    ]
