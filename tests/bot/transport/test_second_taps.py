"""A second tap lands on whatever the first has put under the finger, and must do no harm."""

import asyncio

import pytest

from bot.engine.round import Phase
from bot.playground.protocol import Callback
from bot.store import players
from bot.testing import labels
from tests.support.maze.walks import way_home

pytestmark = pytest.mark.usefixtures("stopped_clock")
FIELD = "*░░░░/░░░░░/░░░░^"


@pytest.fixture(params=[150, 400])
def double_tap(arcade, request):
    async def double_tap(message, first, second, user=arcade.ana):
        """The second is on the message that answers the first."""
        tap = await arcade.discord.press(user, message, first)
        await arcade.settle()
        arcade.clock.offset += request.param
        again = await arcade.discord.press(user, tap.message, second)
        await arcade.settle()
        await arcade.look()
        assert again.answers == 1
        return again

    return double_tap


async def test_start_and_play_again_never_hit_exit(arcade, double_tap):
    message = await arcade.command(arcade.ana, "whack")
    for control in ("Start", "Play again"):
        await double_tap(message, control, "Exit")
        assert (await arcade.round(message)).phase is Phase.PLAYING
        for face in ("🐷", "Exit"):
            await arcade.press(arcade.ana, message, face)


@pytest.mark.parametrize("under_the_finger", ["Emoji view", "⬆️"])
async def test_start_neither_switches_the_display_nor_takes_a_step(arcade, double_tap, under_the_finger):
    message = await arcade.command(arcade.ana, "maze", field=FIELD)
    await double_tap(message, "Start", under_the_finger)
    assert message.files
    assert not (await arcade.round(message)).log
    assert await players.display(arcade.db, arcade.ana.id) is None


@pytest.mark.parametrize("under_the_finger", ["Exit", "Replay", "Play again"])
async def test_exit_in_play_shows_the_result(arcade, double_tap, under_the_finger):
    message = await arcade.press(arcade.ana, await arcade.start("whack"), "🐷")
    await double_tap(message, "Exit", under_the_finger)
    assert "Replay" in labels(message)
    assert arcade.channel.messages == [message]


async def test_exit_with_no_score_opens_no_game_of_the_menu(arcade, double_tap):
    message = await arcade.start("maze", field=FIELD)
    await double_tap(message, "Exit", f"play:whack:{arcade.ana.id}")
    assert "Profile" in labels(message)


async def test_a_button_of_a_new_message_is_safe_too(arcade, double_tap):
    stranger = await arcade.start("maze", arcade.ben)
    await double_tap(stranger, "➡️", "Start my own")
    assert await arcade.db.count("SELECT COUNT(*) FROM rounds") == 1


async def test_moves_are_never_slowed(arcade, double_tap):
    message = await arcade.start("maze", field=FIELD)
    assert (await double_tap(message, "➡️", "⬇️")).callback == Callback.UPDATE
    assert (await arcade.round(message)).state.walkers[0].steps == 2


async def test_half_a_second_later_it_is_a_press_of_its_own(arcade):
    message = await arcade.command(arcade.ana, "maze", field=FIELD)
    for control in ("Start", "➡️", "Exit"):
        assert (await arcade.discord.press(arcade.ana, message, control)).callback == Callback.UPDATE
        arcade.clock.offset += 500
    assert "Profile" in labels(message)


async def test_one_persons_tap_does_not_silence_anothers(arcade):
    lobby = await arcade.command(arcade.ana, "maze")
    for guest in (arcade.ben, arcade.cam):
        await arcade.discord.press(guest, lobby, "Join")
    assert "Ben · Cam" in lobby.text


async def test_a_press_in_flight_when_a_solo_round_ends_is_answered(arcade):
    message = await arcade.start("maze", field="*^/░░")
    seen = message.snapshot()
    await arcade.press(arcade.ana, message, way_home((await arcade.round(message)).state)[0])
    late = await arcade.discord.press(arcade.ana, seen, "➡️")
    assert (late.stale, late.answers) == (False, 1)


@pytest.mark.parametrize("game", ["maze", "marujito", "whack", "match"])
async def test_a_join_just_after_start_is_answered(arcade, game):
    lobby = await arcade.command(arcade.ana, game)
    seen = lobby.snapshot()
    await arcade.press(arcade.ana, lobby, "Start")
    told = await arcade.press(arcade.ben, seen, "Join")
    assert "has begun without you" in told.text
    assert "Start my own" in labels(told)
    assert arcade.host.scenes[game].help in (await arcade.press(arcade.ana, lobby, "❔")).text


async def test_the_app_drops_a_tap_while_it_waits_for_an_answer(arcade):
    message = await arcade.start("maze", field=FIELD)
    taps = await asyncio.gather(*(arcade.discord.press(arcade.ana, message, "➡️") for _ in range(3)))
    assert [tap.dropped for tap in taps] == [False, True, True]
    assert (await arcade.round(message)).state.walkers[0].steps == 1


async def test_an_exit_that_was_aimed_at_the_last_frame_does_not_skip_the_result(arcade):
    message = await arcade.start("maze", field="*^/░░")
    await arcade.press(arcade.ana, message, "➡️")
    for wait, shown in ((1550, "Replay"), (500, "Profile")):
        await arcade.skip(wait)
        assert shown in labels(await arcade.press(arcade.ana, message, "Exit"))
