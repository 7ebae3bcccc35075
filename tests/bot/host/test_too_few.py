"""A start screen with too few people says so, and offers a game that they can play."""

import pytest

from bot.store import rounds, servers
from bot.testing.rig import labels
from bot.ui.rounds import sitting
from tests.support.installed import COGS
from tests.support.snap import cog_of, variant_of

INSTEAD = "Play Piggies instead"


@pytest.fixture
def cogs():
    return [*COGS, cog_of(variant_of(fewest_seats=6))]  # With its three rivals, it takes three people.


async def leave_on(arcade, *games):
    await servers.set_games_off(arcade.db, arcade.server.id, arcade.host.scenes.keys() - {"snap", *games})


async def test_it_counts_down_to_enough_people(arcade):
    await leave_on(arcade, "whack")
    lobby = await arcade.command(arcade.ana, "snap")
    assert "**2 more players**" in lobby.text
    assert labels(lobby)[-1] == INSTEAD
    await arcade.press(arcade.ben, lobby, "Join")
    assert "**1 more player**" in lobby.text
    await arcade.press(arcade.cam, lobby, "Join")
    assert "more player" not in lobby.text
    assert labels(lobby)[-1] == "Exit"


async def test_the_host_moves_everybody_to_a_game_that_is_on_once(arcade):
    await leave_on(arcade, "whack")
    lobby = await arcade.command(arcade.ana, "snap")
    await arcade.press(arcade.ben, lobby, "Join")
    assert "Only the host" in (await arcade.press(arcade.ben, lobby, INSTEAD)).text
    await arcade.at_once(lobby, (arcade.ana, INSTEAD), (arcade.ana, INSTEAD))
    round = await arcade.round(lobby)
    assert (round.game, [player.name for player in round.players]) == ("whack", ["Ana", "Ben"])
    assert await rounds.count_open_of(arcade.db, arcade.ben.id) == 1
    assert "Score" in (await arcade.press(arcade.ana, lobby, "Start")).text


async def test_a_game_that_is_switched_off_is_neither_opened_nor_offered(arcade):
    await leave_on(arcade, "whack")
    lobby = await arcade.command(arcade.ana, "snap")
    await leave_on(arcade)
    assert "switched Whack-a-Piggy off" in (await arcade.press(arcade.ana, lobby, INSTEAD)).text
    assert labels(await arcade.press(arcade.ana, lobby, "Start")) == []
    assert labels(await arcade.command(arcade.ben, "snap"))[-1] == "Exit"


async def test_a_table_game_is_offered_first(arcade):
    scenes = arcade.host.extras.scenes
    assert sitting.game_for(3, arcade.host.extras, scenes.keys() - {"whack", "snap"}) is scenes["snap"]


async def test_a_refused_start_and_a_dm_offer_a_game(arcade):
    await leave_on(arcade, "whack")
    refusal = await arcade.press(arcade.ana, await arcade.command(arcade.ana, "snap"), "Start")
    assert labels(refusal) == ["Play Piggies"]
    refusal = await arcade.command(arcade.ana, "snap", where=arcade.discord.dm(arcade.ana))
    assert "needs company" in refusal.text
    [offer] = labels(refusal)
    lobby = await arcade.press(arcade.ana, refusal, offer)
    assert "Start" not in labels(await arcade.press(arcade.ana, lobby, "Start"))
