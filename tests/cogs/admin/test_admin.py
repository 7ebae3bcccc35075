import json
import re

import discord
import pytest

from bot.economy import boards
from bot.engine.clock import DAY, HOUR, MINUTE
from bot.playground import Fault
from bot.store import servers
from bot.testing import labels
from tests.support.managers import post_on_mondays, topic
from tests.support.pet.owners import adopt, make
from tests.support.rounds import next_monday, score, to_tomorrow, win_a_maze
from tests.support.simulated import text
from tests.support.table import make_move

FIELD = "*^/░░"


async def pick(arcade, subcommand, *channels):
    screen = await arcade.command(arcade.ana, f"arcade-admin {subcommand}")
    return await arcade.press(arcade.ana, screen, f"admin:{subcommand}", channels)


@pytest.mark.parametrize(
    ("subcommand", "options", "control", "values"),
    [
        ("setup", {}, "Time zone", None),
        ("channels", {}, "admin:channels", ["arcade"]),
        ("end", {}, "admin:end", ["Find Your Hat: Ben"]),
        ("remove", {"user": "Ben"}, "Remove the scores", None),
        ("reset", {"game": "maze"}, "Reset the board", None),
    ],
)
async def test_every_command_and_button_needs_manage_server(arcade, subcommand, options, control, values):
    await arcade.start("maze", arcade.ben)
    assert "Manage Server" in (await arcade.command(arcade.ben, f"arcade-admin {subcommand}", **options)).text
    screen = await arcade.command(arcade.ana, f"arcade-admin {subcommand}", **options)
    arcade.ana.admin = False
    assert "Manage Server" in (await arcade.press(arcade.ana, screen, control, values)).text
    assert screen.revision == 0


async def test_games_keep_to_chosen_channels_and_their_threads(arcade):
    games = arcade.discord.add_channel(arcade.server, "games")
    old = await arcade.press(arcade.ben, await arcade.start("maze", arcade.ben, field=FIELD), "➡️")
    await arcade.result(old)
    assert f"<#{games.id}>" in (await pick(arcade, "channels", games)).text
    for where, allowed in (
        (games, True),
        (arcade.discord.add_thread(games), True),
        (arcade.discord.dm(arcade.ben), True),
        (arcade.channel, False),
        (arcade.discord.add_thread(arcade.channel, "chat"), False),
    ):
        assert ("Start" in labels(await arcade.command(arcade.ben, "maze", where=where))) == allowed
    menu = await arcade.command(arcade.ben, "arcade")
    for message, control in ((old, "Play again"), (menu, f"play:maze:{arcade.ben.id}")):
        assert f"keeps its games in <#{games.id}>" in (await arcade.press(arcade.ben, message, control)).text
    await pick(arcade, "channels")
    assert "Start" in labels(await arcade.command(arcade.ben, "maze"))


async def test_deleting_the_only_game_channel_does_not_lock_games_out(arcade):
    games = arcade.discord.add_channel(arcade.server, "games")
    await pick(arcade, "channels", games)
    arcade.discord.delete_channel(games)
    await arcade.command(arcade.ben, "profile")  # The event has arrived by the time this has.
    await arcade.settle()
    assert "Start" in labels(await arcade.command(arcade.ben, "maze"))


async def test_a_stuck_round_is_ended_in_this_server_only(arcade):
    elsewhere = arcade.discord.add_channel(arcade.discord.add_server("Orchard"), "games")
    await arcade.start("maze", arcade.cam, where=elsewhere)
    stuck = await arcade.start("maze", arcade.ben)
    screen = await arcade.command(arcade.ana, "arcade-admin end")
    assert [option["label"] for option in screen.control("admin:end")["options"]] == ["Find Your Hat: Ben"]
    await arcade.press(arcade.ana, screen, "admin:end", ["Find Your Hat: Ben"])
    assert "A moderator ended this round" in (await arcade.result(stuck)).text
    assert "No round is open" in screen.text


async def test_scores_go_only_after_a_confirmation_and_only_here(arcade):
    orchard = arcade.discord.add_server("Orchard")
    elsewhere = arcade.discord.add_channel(orchard, "games")
    await win_a_maze(arcade, arcade.ben)
    await score(arcade, arcade.cam, 50)
    await score(arcade, arcade.ben, 60, server=orchard)

    async def on_board(game, where=None):
        board = await arcade.command(arcade.ana, "leaderboard", where=where, game=game, period="this week")
        return [name for name in ("Ben", "Cam") if name in board.text]

    await arcade.press(
        arcade.ana, await arcade.command(arcade.ana, "arcade-admin reset", game="maze"), "Cancel"
    )
    asked = await arcade.command(arcade.ana, "arcade-admin remove", user=arcade.ben)
    assert await on_board("maze") == ["Ben", "Cam"]
    await arcade.press(arcade.ana, asked, "Remove the scores")
    async with arcade.db.transaction() as tx:  # As when his pet has a birthday.
        await boards.record_everywhere(tx, arcade.ben.id, "streak", 3, arcade.clock.now())
    assert await on_board("maze") == await on_board("hearts") == ["Cam"]
    assert "of 1" not in (await arcade.command(arcade.ben, "leaderboard", game="streak")).text
    assert "0 played" in (await arcade.command(arcade.ben, "profile")).text

    asked = await arcade.command(arcade.ana, "arcade-admin reset", game="maze")
    await arcade.press(arcade.ana, asked, "Reset the board")
    assert (await on_board("maze"), await on_board("hearts")) == ([], ["Cam"])
    assert await on_board("maze", elsewhere) == ["Ben"]
    assert await arcade.hearts(arcade.ben) == 2


async def wipe(arcade, how, board):
    options = {"user": arcade.ben} if how == "remove" else {"game": board}
    asked = await arcade.command(arcade.ana, f"arcade-admin {how}", **options)
    assert "from tomorrow, as day 1" in asked.text
    await arcade.press(arcade.ana, asked, asked.buttons[0].custom_id)


async def days_on(arcade, board, where=None):
    page = await arcade.command(arcade.ana, "leaderboard", where=where, game=board, period="all time")
    return [int(days) for days in re.findall(r"Ben · (\d+) day", page.text)]


@pytest.mark.parametrize("how", ["remove", "reset"])
async def test_a_wiped_pets_age_counts_only_the_days_since_and_only_here(arcade, how):
    await to_tomorrow(arcade)
    card = await adopt(arcade, arcade.ben)
    orchard = arcade.discord.add_channel(arcade.discord.add_server("Orchard"), "games")
    await make(arcade, arcade.ben, age=9, lived=9 * DAY)
    await arcade.press(arcade.ben, await arcade.command(arcade.ben, "pet show", where=orchard), "Feed")
    assert await days_on(arcade, "oldest-pet") == [9]
    await wipe(arcade, how, "oldest-pet")
    await arcade.press(arcade.ben, card, "Feed")
    assert await days_on(arcade, "oldest-pet") == []
    await arcade.skip(DAY + HOUR)
    await arcade.press(arcade.ben, card, "Feed")
    await arcade.skip(DAY)
    assert await days_on(arcade, "oldest-pet", orchard) == [11]
    assert await days_on(arcade, "oldest-pet") == [1]  # Its mornings come at 23:00 UTC: the first is day 0.


@pytest.mark.parametrize("how", ["remove", "reset"])
async def test_a_wiped_streak_counts_only_the_days_since(arcade, how):
    seen = []
    for day in range(5):
        await to_tomorrow(arcade)
        message = await arcade.start("daily", arcade.ben)
        round = await arcade.round(message)
        moves = arcade.host.scenes[round.game].rules.moves(round.state, 0)
        await make_move(arcade, arcade.ben, message, moves[0])
        await arcade.skip(11 * MINUTE)
        if day == 2:
            await wipe(arcade, how, "streak")
        seen += await days_on(arcade, "streak") or [None]
    assert seen == [1, 2, None, 1, 2]
    assert "Streak: 5 days" in (await arcade.command(arcade.ben, "profile")).text


async def test_a_wipe_is_exported_and_erased_and_a_stranger_gets_no_row(arcade):
    await wipe(arcade, "remove", "")
    assert not await arcade.db.count("SELECT COUNT(*) FROM wipes")
    await score(arcade, arcade.ben, 60)
    await wipe(arcade, "remove", "")
    export = (await arcade.command(arcade.ben, "mydata export")).files["pepita-data.json"]
    assert [row["guild_id"] for row in json.loads(export)["wipes"]] == [str(arcade.server.id)]
    await arcade.press(arcade.ben, await arcade.command(arcade.ben, "mydata delete"), "Erase everything")
    assert not await arcade.db.count("SELECT COUNT(*) FROM wipes")


@pytest.fixture
async def news(arcade):
    """The channel for weekly posts, an hour before one is due. Ben led the week, and has left."""
    await arcade.skip(next_monday(arcade.clock.now()) - arcade.clock.now() + 7 * DAY - HOUR)
    channel = arcade.discord.add_channel(arcade.server, "news")
    await post_on_mondays(arcade, channel)
    await score(arcade, arcade.ben, 90)
    await score(arcade, arcade.cam, 50)
    await arcade.skip(9 * HOUR)
    arcade.discord.remove_member(arcade.server, arcade.ben)
    return channel


def fail_posts(arcade, fault, times=1):
    faults = [fault] * times

    async def intercept(method, path):
        return faults.pop() if faults and path.endswith("/messages") else None

    arcade.discord.intercept = intercept


@pytest.mark.parametrize("trouble", ["none", "down when it is due", "the answer is lost"])
async def test_the_weeks_winners_are_posted_once(arcade, news, trouble):
    if trouble == "down when it is due":
        await arcade.restart(down_ms=DAY)
    if trouble == "the answer is lost":
        fail_posts(arcade, Fault(reset=True, after=True))
    await arcade.skip(HOUR + 10 * MINUTE)
    await arcade.restart()
    await arcade.skip(8 * DAY)  # Nobody plays in the next week.
    [post] = news.messages
    assert "Find Your Hat: classic\n**Cam** · 50 points" in post.text
    assert "Ben" not in post.text
    assert post.files


async def test_a_refused_post_is_not_tried_again_and_the_owner_is_told(arcade, news):
    fail_posts(arcade, Fault(status=403, code=50013), times=9)
    await arcade.skip(DAY)
    assert arcade.discord.requests["POST /channels/{id}/messages"] == 2  # With its picture, and without.
    assert "wasn't allowed to post" in (await topic(arcade, "posts")).text


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_servers_data_goes_30_days_after_the_bot_does(arcade, while_down):
    orchard = arcade.discord.add_server("Orchard")
    await score(arcade, arcade.ben, 60, server=orchard)
    await win_a_maze(arcade, arcade.ben)
    await score(arcade, arcade.cam, 50)
    await wipe(arcade, "reset", "streak")
    asked = await arcade.command(arcade.ana, "arcade-admin remove", user=arcade.cam)
    await arcade.press(arcade.ana, asked, "Remove the scores")
    await pick(arcade, "channels", arcade.channel)
    if while_down:
        await arcade.stop()
    arcade.discord.remove_server(arcade.server)
    await (
        arcade.launch()
        if while_down
        else arcade.command(arcade.ben, "profile", where=arcade.discord.dm(arcade.ben))
    )

    await arcade.settle()

    async def tables_holding(server):
        query = "SELECT 1 FROM {} WHERE guild_id = ?"
        named = [table for table in await arcade.db.tables() if "guild_id" in await arcade.db.columns(table)]
        return {table for table in named if await arcade.db.row(query.format(table), server.id)}

    await arcade.skip(30 * DAY - HOUR)
    assert {"results", "standings", "members", "game_channels", "wipes"} <= await tables_holding(
        arcade.server
    )
    await arcade.skip(2 * HOUR)
    assert not await tables_holding(arcade.server)
    assert "standings" in await tables_holding(orchard)
    assert await arcade.hearts(arcade.ben) == 2


async def test_an_outage_is_not_leaving(arcade):
    await score(arcade, arcade.ben, 60)
    arcade.discord._gateway.dispatch(
        arcade.server, "GUILD_DELETE", {"id": str(arcade.server.id), "unavailable": True}
    )
    await arcade.command(arcade.ben, "profile")
    await arcade.skip(31 * DAY)
    await arcade.restart(down_ms=40 * DAY)
    assert await servers.has_bot(arcade.db, arcade.server.id)
    assert "Ben" in (await arcade.command(arcade.ana, "leaderboard")).text


async def test_simcord_agrees_on_who_manages_a_server(sim):
    await servers.join(sim.db, sim.guild.id)  # simcord announces a new server as one that is back.
    role = sim.guild.create_role("Keepers", permissions=discord.Permissions(manage_guild=True))
    keeper = sim.guild.add_member(sim.env.create_user("Kit"), roles=[role])
    asked = await sim.command(keeper, "arcade-admin reset", game="hearts")
    assert "board is empty" in text(await sim.press(keeper, asked, "Reset the board"))
    assert "any channel" in text(await sim.command(keeper, "arcade-admin channels"))
