"""Whack-a-Piggy through the real bot."""

import asyncio
import re
from itertools import cycle

import pytest

from bot.engine.round import Phase
from bot.testing import labels
from tests.support.simulated import buttons, text


def hole_of(message, face):
    return next(button.custom_id for button in message.buttons if button.emoji == face)


def scores(message):
    return [int(score) for score in re.findall(r"(?:Score |\*\* · \*\*)(\d+)", message.text)]


async def test_reaching_the_target_pays_and_opens_the_next_level(sim):
    message = await sim.command(sim.ana, "whack")
    assert list(buttons(message)) == ["Start", "Join", "How to play", "Exit"]
    await sim.press(sim.ana, message, "Start")
    assert not message.attachments
    for _ in range(12):
        await sim.press(sim.ana, message, "🐷")
    await sim.env.advance_time(33)
    for told in ("Target reached!", "**Score 60**", "30.0 s", "Server rank #1", "+1 heart"):
        assert told in text(message)
    await sim.press(sim.ana, message, "Next level")
    assert "**Score 0** · 🎯 Target 70\n⏱️ ▰▰▰▰▰▰ **30 s** · Level 2" in text(message)


async def test_play_again_starts_from_0_and_a_hit_is_still_5(sim):
    message = await sim.command(sim.ana, "whack", level=5)
    await sim.press(sim.ana, message, "Start")
    for _ in range(3):
        assert "**Score 0**" in text(message)
        await sim.press(sim.ana, message, "🐷")
        await sim.env.advance_time(33)
        assert "Time's up!" in text(message)
        assert "**Score 5**" in text(message)
        assert "Next level" not in buttons(message)
        await sim.press(sim.ana, message, "Play again")


@pytest.mark.usefixtures("stopped_clock")
async def test_with_nobody_pressing_the_piggy_moves_and_30_seconds_end_the_round(arcade):
    message = await arcade.start("whack")
    first = hole_of(message, "🐷")
    await arcade.skip(1999)
    assert hole_of(message, "🐷") == first
    await arcade.skip(201)
    assert hole_of(message, "🐷") != first
    await arcade.skip(27_700)
    assert "🐷" in labels(message)
    await arcade.skip(300)
    assert "🐷" not in labels(message)
    await arcade.result(message)
    assert "Time's up!" in message.text
    assert await arcade.hearts(arcade.ana) == 0


@pytest.mark.usefixtures("stopped_clock")
async def test_the_clock_reads_30_and_runs_to_0_with_nobody_pressing(arcade):
    message, readings = await arcade.start("whack"), []
    for ms in (200, 2000, 2000, 24_000, 2000):
        await arcade.skip(ms)
        readings += re.findall(r"\*\*(\d+) s\*\*", message.text)
    assert list(map(int, readings)) == [30, 28, 26, 2, 0]


@pytest.mark.usefixtures("stopped_clock")
async def test_in_a_party_one_piggy_is_5_points_for_each_who_hits_it(arcade):
    ana, ben = arcade.ana, arcade.ben
    message = await arcade.start("whack", ana, ben)
    for pressers, expected in [((ana, ana), [5, 0]), ((ana, ben), [10, 5]), ((ben, ana, ben, ana), [15, 10])]:
        hole = hole_of(message, "🐷")
        await arcade.at_once(message, *((user, hole) for user in pressers), twice=True)
        assert (scores(message), hole_of(message, "💥" if ben in pressers else "🐷")) == (expected, hole)
        assert "💫" not in message.text
        await arcade.skip(2200)


@pytest.mark.usefixtures("stopped_clock")
async def test_the_market_survives_a_restart_pays_once_ranks_on_its_own_board_and_replays(arcade):
    message = await arcade.command(arcade.ana, "whack", mode="market")
    await arcade.press(arcade.ana, message, "Start")
    await arcade.skip(200)
    for beat in range(15):
        if prize := next((face for face in ("👑", "🐷") if face in labels(message)), None):
            await arcade.press(arcade.ana, message, prize)
        if beat == 5:
            await arcade.restart(down_ms=60_000)
            await arcade.press(arcade.ana, message, "Resume")
        await arcade.skip(1800)
    assert scores(message) == [460]
    await arcade.press(arcade.ana, message, "Exit")
    for told in ("Target reached!", "Bonked 14 piggies", "Server rank #1", "+1 heart"):
        assert told in message.text
    assert "Next level" not in labels(message)
    assert await arcade.hearts(arcade.ana) == 1
    assert "Ana · 460 points" in (await arcade.command(arcade.ana, "leaderboard", game="whack/market")).text
    assert (await arcade.press(arcade.ana, message, "Replay")).attachments


async def test_the_market_has_no_levels(arcade):
    assert "has no levels" in (await arcade.command(arcade.ana, "whack", mode="market", level=3)).text


@pytest.mark.usefixtures("stopped_clock")
async def test_a_late_press_has_grace_and_a_wrong_one_dazes(arcade):
    message = await arcade.start("whack")
    left = hole_of(message, "🐷")
    await arcade.skip(2600)
    await arcade.press(arcade.ana, message, left)
    assert scores(message) == [5]
    await arcade.press(arcade.ana, message, "🕳️")
    assert "💨" in labels(message)
    await arcade.press(arcade.ana, message, "🐷")
    assert scores(message) == [5]
    await arcade.skip(1000)
    await arcade.press(arcade.ana, message, "🐷")
    assert scores(message) == [10]


@pytest.mark.real_waits
async def test_eight_players_pressing_flat_out_draw_no_429_and_frames_keep_their_order(arcade):
    players = [arcade.discord.add_user(f"Player {number}") for number in range(8)]
    message = await arcade.start("whack", *players, level=5)
    frames, presses = [], []
    arcade.discord.watch(lambda frame: frames.append((sum(scores(frame)), -frame.text.count("▰"))))
    arcade.discord.lag_ms = 40
    holes = [button.custom_id for button in message.buttons if ":move:" in button.custom_id]

    async def hammer(player, controls):
        for control, _ in zip(cycle(controls), range(50)):
            if "🐷" in labels(message):
                presses.append(await arcade.discord.press(player, message, control))

    await asyncio.gather(*map(hammer, players, [["🐷"], holes] * 4))
    await arcade.skip(34_000)
    whackers = (await arcade.round(message)).state.visible().standings
    await arcade.discord.until(lambda: frames[-1] == (sum(whacker.score for whacker in whackers), 0))
    assert not arcade.discord.faults
    assert {(press.answers, press.stale) for press in presses} == {(1, False)}
    assert frames == sorted(frames)
    assert frames[-1][0] > 0
    assert "Play again" in labels(message)


@pytest.mark.real_waits
async def test_twenty_rounds_in_one_channel_draw_no_429(arcade):
    players = [arcade.discord.add_user(f"Player {number}") for number in range(20)]
    messages = [await arcade.command(player, "whack", level=5) for player in players]
    await asyncio.gather(*map(arcade.discord.press, players, messages, ["Start"] * 20))
    await arcade.discord.until(lambda: all(message.revision >= 4 for message in messages), timeout=60)
    await arcade.skip(32_000)
    assert all("Time's up!" in message.text for message in messages)
    assert not arcade.discord.faults


@pytest.mark.usefixtures("stopped_clock")
async def test_a_restart_offers_to_resume_and_charges_no_time(arcade):
    message = await arcade.start("whack", level=5)
    await arcade.skip(10_000)
    await arcade.press(arcade.ana, message, "🐷")
    await arcade.restart(down_ms=5 * 60_000)
    assert "**20 s**" in message.text
    await arcade.press(arcade.ana, message, "🐷")
    assert scores(message) == [5]
    await arcade.press(arcade.ana, message, "Resume")
    await arcade.skip(19_900)
    assert (await arcade.round(message)).phase is Phase.PLAYING
    await arcade.skip(2000)
    assert "**Score 5** · ⏱️ 30.0 s" in message.text


@pytest.mark.parametrize(("options", "target"), [({"mode": "market"}, 400), ({"level": 2}, 70)])
async def test_the_start_screen_states_the_target(arcade, options, target):
    assert str(target) in (await arcade.command(arcade.ana, "whack", **options)).text
