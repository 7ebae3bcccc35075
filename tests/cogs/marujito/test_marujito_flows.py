import asyncio
import re
import secrets

import pytest

from bot.engine import timeline
from bot.engine.round import Phase
from bot.testing import labels
from cogs.marujito import tips
from cogs.marujito.cog import SCENE
from cogs.marujito.feast import ROWS
from cogs.marujito.rules import PATIENCE, TICK
from cogs.marujito.state import TARGETS
from tests.support.marujito.connection import RULES
from tests.support.marujito.players import best_lane
from tests.support.simulated import buttons, text

FACES = {-1: "⬅️", 0: "Stay", 1: "➡️"}


def board(state):
    return SCENE.emoji(RULES.visible(state))


async def state_of(place, message):
    return (await place.round(message)).state


async def test_the_sky_falls_in_order_with_nobody_pressing_and_ends_on_the_true_frame(arcade):
    message = await arcade.start("marujito")
    frames = []
    arcade.discord.watch(lambda frame: frames.append(frame.text))
    await arcade.discord.until(lambda: len(set(frames)) >= 3, timeout=30)
    await arcade.skip(200_000)

    round = await arcade.round(message)
    assert round.phase is Phase.OVER
    boards = [board(state) for _, state in timeline.replay(RULES, round)]
    shown = [next(at for at, grid in enumerate(boards) if grid in frame) for frame in frames]
    assert len(set(shown)) >= 3
    assert shown == sorted(shown)
    assert boards[-1] in frames[-1]
    assert "Caught by Tesla" in frames[-1]
    assert f"**Score {round.state.birds[0].score}**" in frames[-1]


async def test_a_live_flock_moves_bird_by_bird_and_the_highest_score_wins(arcade):
    message = await arcade.start("marujito", arcade.ana, arcade.ben)
    await asyncio.gather(arcade.press(arcade.ana, message, "⬅️"), arcade.press(arcade.ben, message, "➡️"))
    assert "🔹🐤🔹🔹🔹🐦🔹" in message.text
    assert "somebody else's round" in (await arcade.press(arcade.cam, message, "⬅️")).text
    await arcade.skip(200_000)

    scores = [bird.score for bird in (await state_of(arcade, message)).birds]
    assert len(re.findall("Caught by Tesla|Ate the most, and lasted", message.text)) == 2
    for player, score in zip((arcade.ana, arcade.ben), scores, strict=True):
        assert (f"👑 **{player.name}**" in message.text) == (score == max(scores) > 0)


@pytest.mark.usefixtures("stopped_clock")
async def test_a_relaxed_flock_waits_for_everybody_but_not_for_ever(arcade):
    message = await arcade.start("marujito", arcade.ana, arcade.ben, pace="relaxed")
    await arcade.press(arcade.ana, message, "⬅️")
    assert all(part in message.text for part in ("Row 0 ", "Falls in 10 s · ⏳ 🐦"))
    assert "You have moved" in (await arcade.press(arcade.ana, message, "⬅️")).text
    await arcade.press(arcade.ben, message, "Stay")
    assert "Row 1 " in message.text
    readings = []
    for _ in range(PATIENCE // 2000):
        readings += re.findall(r"Falls in (\d+) s", message.text)
        await arcade.skip(2000)
    assert readings == ["10", "8", "6", "4", "2"]
    await arcade.skip(500)
    assert "Row 2 " in message.text


@pytest.mark.usefixtures("stopped_clock")
async def test_two_birds_that_eat_one_seed_and_exit_earn_no_heart(arcade):
    players = arcade.ana, arcade.ben
    message = await arcade.start("marujito", *players, pace="relaxed")
    while "**Score 100**" not in message.text:
        state = await state_of(arcade, message)
        for player, bird in zip(players, state.birds, strict=True):
            to = best_lane(RULES.visible(state), bird.lane, 1, 6)
            await arcade.press(player, message, FACES[to - bird.lane])
    for player in players:
        await arcade.press(player, message, "Exit")
    assert "Ate the most, then flew off." in (await arcade.result(message)).text
    assert [await arcade.hearts(player) for player in players] == [0, 0]


async def test_a_restart_offers_resume_and_charges_no_time(arcade):
    message = await arcade.start("marujito")
    await arcade.skip(TICK + 300)
    await arcade.restart(down_ms=300_000)
    paused = await arcade.round(message)
    assert "Resume" in labels(message)
    assert paused.state.row >= 1
    await arcade.skip(60_000)
    assert await state_of(arcade, message) == paused.state

    await arcade.press(arcade.ana, message, "Resume")
    assert "Resume" not in labels(message)
    await arcade.skip(TICK)
    resumed = await arcade.round(message)
    assert resumed.zero - paused.zero >= 360_000
    assert paused.state.row < resumed.state.row < paused.state.row + 20


async def test_a_relaxed_lunch_reaches_the_target_and_pays_a_heart(sim, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda _: 1)
    message = await sim.command(sim.ana, "marujito", pace="relaxed")
    await sim.press(sim.ana, message, "Start")
    assert list(buttons(message))[:3] == ["⬅️", "Stay", "➡️"]
    assert len(message.attachments) == 1
    await sim.press(sim.ana, message, "Emoji view")
    while (state := await state_of(sim, message)).birds[0].score < TARGETS["relaxed"]:
        lane = state.birds[0].lane
        await sim.press(sim.ana, message, FACES[best_lane(RULES.visible(state), lane, 1, 6) - lane])
    assert "✅ Target 2000" in text(message)
    await sim.press(sim.ana, message, "Exit")

    for told in (
        "What a lunch!",
        "**Score 2000**",
        "Server rank #1",
        "+1 heart",
        *tips.told(state.tip_order, 1),
    ):
        assert told in text(message)
    every = text(await sim.press(sim.ana, message, "All tips"))
    assert all(tip in every for tip in tips.told(state.tip_order, 6))


async def test_a_bare_command_is_live_and_in_emoji(sim):
    message = await sim.command(sim.ana, "marujito")
    for face in ("Start", "➡️"):
        await sim.press(sim.ana, message, face)
    assert list(buttons(message))[:4] == ["⏪", "⬅️", "➡️", "⏩"]
    assert not message.attachments
    assert "🔹🔹🔹🔹🐤🔹🔹" in text(message)
    await sim.env.advance_time(5)
    state = await state_of(sim, message)
    assert state.row == 3
    assert board(state) in text(message)


@pytest.mark.usefixtures("stopped_clock")
async def test_a_feast_keeps_a_move_secret_through_a_restart_and_pays_on_its_own_board(arcade, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda _: 1)
    ana, ben = arcade.ana, arcade.ben
    message = await arcade.start("marujito", ana, ben, pace="relaxed", mode="feast", display="emoji")
    await arcade.press(ana, message, "⬅️")
    assert all(part in message.text for part in ("🔹🔹🐤🔹🐦🔹🔹", "⏳ 🐦"))
    await arcade.restart(down_ms=60_000)
    await arcade.press(ana, message, "Resume")
    await arcade.press(ben, message, "➡️")
    assert "🔹🐤🔹🔹🔹🐦🔹" in message.text
    await arcade.press(ben, message, "Exit")
    while (view := RULES.visible(await state_of(arcade, message))).row < ROWS:
        bird = view.birds[0]
        await arcade.press(ana, message, FACES[best_lane(view, bird.lane, 1, 6, bird.times) - bird.lane])
    await arcade.skip(5000)

    assert "Ate the most, and lasted 50 rows." in message.text
    assert [await arcade.hearts(player) for player in (ana, ben)] == [1, 0]
    for name, empty in (("marujito/relaxed feast", False), ("marujito/relaxed", True)):
        assert ("Nobody is here" in (await arcade.command(ana, "leaderboard", game=name)).text) == empty
    assert (await arcade.press(ana, message, "Replay")).files
