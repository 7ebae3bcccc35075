import asyncio
from contextlib import aclosing
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from bot.economy import chores
from bot.engine.clock import DAY, HOUR, MINUTE
from bot.store import location
from bot.testing import labels
from bot.transport.responder import Responder
from cogs.daily import tries
from tests.support.installed import COGS
from tests.support.maze.walks import way_home, win
from tests.support.rounds import to_tomorrow
from tests.support.simulated import text

GAMES = [cog.scene.rules for cog in COGS if cog.scene]


@pytest.fixture
def cogs():
    """With the maze as the only game, every day is a maze day."""
    return [cog for cog in COGS if not cog.scene or cog.scene.rules.key == "maze"]


@pytest.fixture
async def arcade(arcade):
    await to_tomorrow(arcade)
    return arcade


async def give_up(arcade, user):
    """After one move, so that it counts."""
    message = await arcade.start("daily", user)
    await arcade.press(user, message, way_home((await arcade.round(message)).state)[0])
    return await arcade.press(user, await arcade.press(user, message, "Exit"), "Give up")


async def test_games_take_turns_and_two_installations_deal_differently(db, tmp_path):
    async with aclosing(await location.connect(tmp_path / "other.db")) as other:
        here, there = [[await tries.deal(at, GAMES, day * DAY) for day in range(1, 13)] for at in (db, other)]
    assert {deal.game for deal in here[: len(GAMES)]} == {rules.key for rules in GAMES}
    assert len({deal.seed for deal in here + there}) == 24
    assert await tries.deal(db, GAMES, 2 * DAY - 1) == here[0]
    assert len(set(await asyncio.gather(*(tries.deal(db, GAMES, 99 * DAY) for _ in range(5))))) == 1


async def test_a_game_is_dealt_in_the_variants_that_it_names_or_else_its_first_three(db):
    assert all(set(rules.shared_variants) <= set(rules.variants) for rules in GAMES)
    games = [
        SimpleNamespace(key="picky", variants=dict.fromkeys("abcde"), shared_variants=("e", "b")),
        SimpleNamespace(key="plain", variants=dict.fromkeys("vwxyz"), shared_variants=()),
    ]
    assert "".join([(await tries.deal(db, games, day * DAY)).variant for day in range(8)]) == "evbwexbv"


async def test_a_server_gets_the_same_deal_privately_and_it_pays_one_heart(arcade):
    lobby = await arcade.command(arcade.ana, "daily")
    assert labels(lobby) == ["Start", "How to play", "Exit"]
    mine = await arcade.press(arcade.ana, lobby, "Start")
    his = await arcade.start("daily", arcade.ben)
    assert (mine.private_to, his.private_to) == (arcade.ana, arcade.ben)
    assert (await arcade.round(mine)).state == (await arcade.round(his)).state

    await win(arcade, arcade.ana, mine)
    assert labels(mine) == ["Share", "Replay", "Exit"]
    assert all(told in mine.text for told in ("Streak: 1 day", "Server rank #1", "+1 heart"))
    assert await arcade.hearts(arcade.ana) == 1
    shared = await arcade.press(arcade.ana, mine, "Share")
    assert shared.private_to is None
    assert "Score" in shared.text
    assert "field:" not in shared.text + mine.text
    assert not shared.files
    for game, ranked in (("daily challenge", True), ("streak", True), ("maze", False)):
        assert ("🥇 Ana" in (await arcade.command(arcade.cam, "leaderboard", game=game)).text) == ranked


async def test_there_is_no_second_try_by_quitting_restarting_or_changing_server(arcade):
    elsewhere = arcade.discord.add_channel(arcade.discord.add_server("Orchard"), "games")
    spare = await arcade.command(arcade.ana, "daily", where=elsewhere)
    await give_up(arcade, arcade.ana)
    assert await arcade.hearts(arcade.ana) == 0
    await arcade.restart()
    assert "had today's try already" in (await arcade.press(arcade.ana, spare, "Start")).text
    for where in (arcade.channel, elsewhere):
        assert labels(await arcade.command(arcade.ana, "daily", where=where)) == ["Share", "Menu"]


async def test_two_starts_at_once_are_one_try(arcade):
    lobbies = [await arcade.command(arcade.ana, "daily") for _ in range(2)]
    with patch("bot.transport.taps.DOUBLE_TAP", 0):  # As when two processes get one press each.
        await asyncio.gather(*(arcade.press(arcade.ana, lobby, "Start") for lobby in lobbies))
    assert sorted("Start" in labels(lobby) for lobby in lobbies) == [False, True]


async def test_a_lost_private_message_is_shown_again(arcade):
    first = await arcade.start("daily")
    arcade.discord.delete_message(first)
    again = await arcade.command(arcade.ana, "daily")
    assert "You found your hat" in (await win(arcade, arcade.ana, again)).text


async def test_timers_follow_a_try_to_its_new_message(arcade):
    arcade.discord.delete_message(await arcade.start("daily"))
    again = await arcade.command(arcade.ana, "daily")
    await arcade.skip(11 * MINUTE)
    assert "nobody pressed" in again.text


async def test_midnight_ends_a_lobby_but_not_a_round(arcade):
    await arcade.skip(23 * HOUR - 3 * MINUTE)
    lobby, round = await arcade.command(arcade.ben, "daily"), await arcade.start("daily")
    await arcade.skip(5 * MINUTE)
    assert "earlier day's challenge" in (await arcade.press(arcade.ben, lobby, "Start")).text
    await win(arcade, arcade.ana, round)
    assert "🥇" not in (await arcade.command(arcade.ana, "leaderboard", game="daily")).text
    assert "Streak: 2 days" in (await give_up(arcade, arcade.ana)).text


async def test_a_streak_survives_a_restart_and_an_outage_but_not_two_days_off(arcade):
    await give_up(arcade, arcade.ana)
    await arcade.restart()
    await to_tomorrow(arcade)
    assert "Streak: 2 days" in (await give_up(arcade, arcade.ana)).text
    await arcade.restart(down_ms=3 * DAY)
    assert "Keep your 2-day streak" in (await arcade.command(arcade.ana, "arcade")).text
    assert "Streak: 3 days" in (await give_up(arcade, arcade.ana)).text
    await to_tomorrow(arcade)
    await arcade.restart(down_ms=10 * MINUTE)
    await to_tomorrow(arcade, 2)
    assert "Streak: 0 days (longest 3)" in (await arcade.command(arcade.ana, "profile")).text
    assert "Streak: 1 day" in (await give_up(arcade, arcade.ana)).text


async def test_the_daily_under_simcord(sim):
    message = await sim.command(sim.ana, "daily")
    assert message.ephemeral
    for face in ("Start", "Exit", "Give up"):
        await sim.press(sim.ana, message, face)
    assert "Ana's daily challenge" in text(await sim.press(sim.ana, message, "Share"))


async def test_quitting_the_one_try_asks_first(arcade):
    message = await arcade.start("daily")
    for way_back in ("Keep playing", way_home((await arcade.round(message)).state)[0]):
        assert "Give up your one try?" in (await arcade.press(arcade.ana, message, "Exit")).text
        await arcade.restart()
        assert "Give up" not in (await arcade.press(arcade.ana, message, way_back)).text
    assert not (await arcade.round(message)).decided


async def test_the_menu_knows_a_try_that_is_under_way(arcade):
    message = await arcade.start("daily")
    menu = await arcade.command(arcade.ana, "arcade")
    assert "Your try is under way" in menu.text
    await win(arcade, arcade.ana, await arcade.press(arcade.ana, menu, "Go on"))
    assert "goes on in a newer message" in message.text
    assert "Done for today" in (await arcade.command(arcade.ana, "arcade")).text


async def test_in_a_dm_it_warns_that_it_ranks_nowhere_and_a_closed_lobby_offers_it_again(arcade):
    assert "no leaderboard" not in (await arcade.command(arcade.ana, "daily")).text
    lobby = await arcade.command(arcade.ana, "daily", where=arcade.discord.dm(arcade.ana))
    assert "ranks on no leaderboard" in lobby.text
    await arcade.skip(11 * MINUTE)
    assert labels(lobby) == ["Try today's", "Menu"]
    assert "one try" in (await arcade.press(arcade.ana, lobby, "Try today's")).text


async def test_a_double_tap_on_share_is_one_post(arcade, stopped_clock):
    result = await give_up(arcade, arcade.ana)
    for _ in range(2):
        await arcade.discord.press(arcade.ana, result, "Share")
        arcade.clock.offset += 400
    assert sum(not message.private_to for message in arcade.channel.messages) == 1


async def test_a_slow_answer_to_try_todays_freezes_nothing(arcade, monkeypatch):
    shared = await arcade.press(arcade.ben, await give_up(arcade, arcade.ben), "Share")
    await arcade.start("daily")
    monkeypatch.setattr(Responder, "defer_in", lambda responder, seconds: responder.defer())
    again = await arcade.press(arcade.ana, shared, "Try today's")
    await arcade.restart()
    await arcade.skip(11 * MINUTE)
    assert "nobody pressed" in again.text
    assert shared.revision == 0


async def test_a_try_that_a_moderator_ended_scores_nothing(arcade, monkeypatch):
    round = await arcade.round(await arcade.start("daily"))
    rules = arcade.host.scenes["maze"].rules
    outcome = rules.outcome

    def with_points(state):
        ended = outcome(state)
        return ended and replace(ended, finishes=tuple(replace(each, score=77) for each in ended.finishes))

    monkeypatch.setattr(rules, "outcome", with_points)
    await arcade.host.runner.end(round.id, "moderator")
    assert await arcade.db.value("SELECT score FROM tries") == 0
    assert "Score" not in (await arcade.command(arcade.ana, "daily")).text


async def test_a_score_can_be_shared_after_its_try_has_expired(arcade):
    result = await win(arcade, arcade.ana, await arcade.start("daily"))
    fresh = await arcade.press(arcade.ana, result, "Share")
    await chores.tidy(arcade.db, arcade.clock.now() + 10 * DAY)
    assert not await arcade.db.rows("SELECT 1 FROM tries")
    await arcade.skip(MINUTE)
    late = await arcade.press(arcade.ana, result, "Share")
    assert late is not fresh
    assert late.text == fresh.text
