"""One declaration gives a game with hands, or with no clock, turns by post."""

import pytest

from bot.engine.clock import DAY, HOUR, MINUTE
from bot.engine.contract import Rules
from bot.engine.round import Phase
from tests.support.post import boards, pings
from tests.support.snap import cog_of, variant_of
from tests.support.table import enabled


@pytest.fixture
def scene():
    return variant_of(by_post=True)


@pytest.fixture
def cogs(scene):
    return [cog_of(scene)]


async def begin(arcade):
    lobby = await arcade.command(arcade.ana, "snap", user=arcade.ben)
    await arcade.press(arcade.cam, lobby, "Join")
    await arcade.skip(HOUR)
    await arcade.press(arcade.ben, lobby, "Join")
    number = (await arcade.round(lobby)).id
    await arcade.skip(HOUR)
    return number


async def test_a_move_on_a_hand_pings_the_next_player(arcade):
    await begin(arcade)
    for user in (arcade.ana, arcade.cam, arcade.ben, arcade.ana):
        [board] = boards(arcade.channel)
        assert board.pinged == {user.id}
        hand = await arcade.press(user, board, "Hand")
        await arcade.press(user, hand, enabled(hand)[0])
        await arcade.skip(5 * HOUR)
    last = arcade.channel.messages[-1]
    assert ("Ana wins!" in last.text, last.pinged) == (True, {arcade.ben.id, arcade.cam.id})


async def test_a_turn_that_runs_out_is_the_games_own_deadline(arcade):
    number = await begin(arcade)
    await arcade.skip(2 * DAY)
    round = await arcade.host.runner.get(number)
    assert (round.state.turn, round.state.present) == (1, (0, 1, 2))
    assert "Your turn" in pings(arcade.channel, arcade.cam)[-1].text
    assert "Cam to play" in boards(arcade.channel)[-1].text


@pytest.mark.parametrize("scene", [variant_of(by_post=True, wake_at=Rules.wake_at)])
async def test_with_no_clock_the_host_shows_the_date_and_the_idle_player_leaves(arcade, scene):
    number = await begin(arcade)
    assert "📬 until <t:" in boards(arcade.channel)[-1].text
    await arcade.skip(2 * DAY)
    assert (await arcade.host.runner.get(number)).left == (0,)
    await arcade.skip(2 * DAY + MINUTE)
    assert (await arcade.host.runner.get(number)).phase is Phase.OVER


async def test_a_stranger_cannot_start_without_the_invited_friend(arcade):
    lobby = await arcade.command(arcade.ana, "snap", user=arcade.ben)
    await arcade.press(arcade.cam, lobby, "Join")
    await arcade.skip(HOUR)
    assert "kept for" in (await arcade.press(arcade.cam, lobby, "Start")).text
    assert (await arcade.round(await arcade.press(arcade.ana, lobby, "Start"))).is_waiting
