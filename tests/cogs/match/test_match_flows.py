"""Baby Match through the real bot."""

import asyncio
import io
import signal
from contextlib import aclosing

import pytest
from PIL import Image

from bot.engine.round import Phase
from bot.engine.round_store import decode
from bot.playground import Fault
from bot.store import ledger, location, rounds
from bot.testing import labels, round_id
from cogs.match.cog import SCENE
from cogs.match.scene import FACES
from tests.support.match.deals import pairs, solution, strangers
from tests.support.simulated import buttons, text


def button(message, card):
    return message.buttons[card].custom_id


def showing(message):
    return {card for card, face in enumerate(labels(message)) if face in FACES}


def picture(message):
    [content] = message.files.values()
    return Image.open(io.BytesIO(content))


async def turn_up(place, user, message, *cards):
    for card in cards:
        await place.press(user, message, button(message, card))


async def at_once(arcade, message, *presses):
    """Each press is a player and a card."""
    await arcade.at_once(message, *((user, button(message, card)) for user, card in presses), twice=True)


async def test_a_completed_level_pays_a_heart_and_leads_to_the_next(sim):
    message = await sim.command(sim.ana, "match")
    await sim.press(sim.ana, message, "Start")
    assert list(buttons(message))[:12] == [str(number) for number in range(1, 13)]
    assert len(message.attachments) == 1
    await sim.env.advance_time(40)
    for card in solution((await sim.round(message)).state):
        assert "Exit" in buttons(message)
        await sim.press(sim.ana, message, str(card + 1))
    await sim.env.advance_time(2)
    for told in ("Level completed", "**Score 60** · ⏱️ 40.0 s", "+1 heart"):
        assert told in text(message)
    assert {"Play again", "Next level", "Exit"} <= set(buttons(message))
    await sim.press(sim.ana, message, "Next level")
    assert "16" in buttons(message)


async def test_ties_in_points_rank_by_time(sim):
    for user, seconds in ((sim.ana, 50), (sim.ben, 30)):
        message = await sim.command(user, "match", display="emoji")
        await sim.press(user, message, "Start")
        await sim.env.advance_time(seconds)
        for card in solution((await sim.round(message)).state):
            await sim.press(user, message, str(card + 1))
        await sim.env.advance_time(2)
        assert "Server rank #1" in text(message)


async def test_a_duel_takes_turns(sim):
    message = await sim.command(sim.ana, "match", display="emoji")
    await sim.press(sim.ben, message, "Join")
    await sim.press(sim.ana, message, "Start")
    assert text(message).count("🟦") == 12
    assert "not your turn" in text(await sim.press(sim.ben, message, "1"))
    await sim.env.advance_time(21)
    assert "👉 Ben · **" in text(message)
    for card in solution((await sim.round(message)).state):
        await sim.press(sim.ben, message, str(card + 1))
    await sim.env.advance_time(2)
    assert "Won with all 6 pairs" in text(message)
    assert [award.hearts for award in (await sim.round(message)).awards] == [0, 1]


@pytest.mark.usefixtures("stopped_clock")
async def test_a_duel_that_times_out_at_4_pairs_to_0_has_a_winner(arcade):
    ana, ben = arcade.ana, arcade.ben
    message = await arcade.start("match", ana, ben, display="emoji")
    state = (await arcade.round(message)).state
    await turn_up(arcade, ana, message, *solution(state)[:8], *strangers(state)[4:])
    await turn_up(arcade, ben, message, *strangers(state)[4:])
    await arcade.skip(13_100)
    assert "⏱️ 2:4" in message.text
    assert "👉 Ana · **8 s**" in message.text
    await arcade.skip(170_000)
    assert "Won with 4 of 6 pairs" in message.text
    assert "failed" not in message.text
    assert await arcade.db.rows("SELECT user_id FROM results WHERE won = 1") == [(ana.id,)]
    assert (await arcade.hearts(ana), await arcade.hearts(ben)) == (1, 0)


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize("seats", [1, 2])
async def test_a_mismatch_survives_a_double_tap_and_its_card_can_then_be_picked(arcade, seats):
    players = [arcade.ana, arcade.ben][:seats]
    message = await arcade.start("match", *players, display="emoji")
    (first, _), (second, twin), *_ = pairs((await arcade.round(message)).state)
    await turn_up(arcade, arcade.ana, message, first, second)
    await arcade.skip(400)
    assert await arcade.press(arcade.ana, message, button(message, second)) is message
    assert showing(message) == {first, second}
    await arcade.skip(400)
    await turn_up(arcade, players[-1], message, second)
    assert showing(message) == {second}
    await turn_up(arcade, players[-1], message, twin)
    assert "**Score 10**" in message.text


@pytest.mark.usefixtures("stopped_clock")
async def test_with_nobody_pressing_a_mismatch_turns_back_and_two_minutes_fail_the_level(arcade):
    message = await arcade.start("match")
    state = (await arcade.round(message)).state
    pair, mismatch = pairs(state)[0], strangers(state)[1:3]
    await turn_up(arcade, arcade.ana, message, *pair, *mismatch)
    await arcade.skip(1499)
    assert showing(message) == {*pair, *mismatch}
    await arcade.skip(201)
    assert showing(message) == set(pair)
    await arcade.skip(118_000)
    assert "⏱️ 2 s left" in message.text
    await arcade.skip(2500)
    assert "Level failed" in message.text
    assert "**Score 10** · ⏱️ 2 min" in message.text
    assert "Next level" not in labels(message)
    assert await arcade.hearts(arcade.ana) == 0


async def test_a_flip_plays_once_and_is_not_shown_again(arcade):
    message = await arcade.start("match")
    await turn_up(arcade, arcade.ana, message, 0)
    assert (picture(message).n_frames, picture(message).info.get("loop")) == (4, None)
    for control in ("Emoji view", "Picture view"):
        await arcade.press(arcade.ana, message, control)
    assert picture(message).format == "JPEG"


@pytest.mark.usefixtures("stopped_clock")
async def test_a_card_pressed_twice_does_not_match_itself_and_a_third_leaves_none_stuck(arcade):
    ana, message = arcade.ana, await arcade.start("match")
    first, second, third, *_ = strangers((await arcade.round(message)).state)
    await at_once(arcade, message, (ana, first), (ana, first))
    assert showing(message) == {first}
    await at_once(arcade, message, (ana, second), (ana, third))
    assert showing(message) in ({second}, {third})
    await arcade.skip(5000)
    assert len(showing(message)) == 1
    assert "**Score 0**" in message.text


@pytest.mark.usefixtures("stopped_clock")
async def test_two_players_pressing_everything_at_once_leave_no_card_stuck(arcade):
    players = arcade.ana, arcade.ben
    message = await arcade.start("match", *players, display="emoji")
    state = (await arcade.round(message)).state
    await at_once(arcade, message, *((user, card) for card in strangers(state) for user in players))
    assert 1 <= len(showing(message)) <= 2
    await arcade.skip(21_000)
    assert not showing(message)
    await turn_up(arcade, players[(await arcade.round(message)).state.turn], message, *solution(state))
    assert " wins!" in message.text


async def test_frames_keep_their_order_and_the_last_is_the_final_state(arcade):
    message = await arcade.start("match", level=3)
    cards, shown = solution((await arcade.round(message)).state), []
    arcade.discord.watch(lambda frame: shown.append(len(showing(frame))))
    await at_once(arcade, message, *((arcade.ana, card) for card in cards))
    await arcade.discord.until(lambda: 20 in shown)
    so_far = shown[: shown.index(20)]
    assert so_far == sorted(so_far)
    await arcade.result(message)
    assert "Level completed" in message.text
    assert "**Score 100**" in message.text


@pytest.mark.usefixtures("stopped_clock")
async def test_the_last_press_repeated_around_a_restart_pays_one_heart(arcade):
    ana, message = arcade.ana, await arcade.start("match", display="emoji")
    *cards, last = solution((await arcade.round(message)).state)
    await turn_up(arcade, ana, message, *cards)
    await at_once(arcade, message, *[(ana, last)] * 3)
    await arcade.restart()
    await at_once(arcade, message, (ana, last))
    await arcade.result(message)
    assert "+1 heart" in message.text
    assert await arcade.hearts(ana) == 1
    assert await arcade.db.count("SELECT COUNT(*) FROM results") == 1


@pytest.mark.parametrize("committed", [False, True])
async def test_kill_9_at_the_last_press_pays_one_heart(process, committed):
    """The bot dies with the press unread, or after saving it and before Discord has its answer."""
    ana, discord, answering = process.ana, process.discord, asyncio.Event()

    async def lose_the_answer(method, path):
        answering.set()
        return Fault(reset=True)

    await process.launch()
    message = await process.start("match", display="emoji")
    async with aclosing(await location.connect(process.database)) as db:
        stored = await rounds.get(db, round_id(message))
    *cards, last = solution(decode(SCENE.rules, stored.body).state)
    for card in cards:  # Its cards take quick presses, so there is no need to wait between them.
        await discord.press(ana, message, button(message, card))

    final = button(message, last)
    discord.intercept = lose_the_answer
    if not committed:
        process.process.send_signal(signal.SIGSTOP)
    press = asyncio.create_task(discord.press(ana, message, final))
    await (answering.wait() if committed else asyncio.sleep(0.05))
    await process.kill()
    await press
    discord.intercept = None
    await process.launch()
    if not committed:
        await discord.until(lambda: "Resume" in labels(message), timeout=30)
        await process.press(ana, message, "Resume")
    if message.accepts(final):
        await asyncio.gather(*(discord.press(ana, message, final) for _ in range(2)))
    await discord.until(lambda: "+1 heart" in message.text, timeout=30)
    await process.kill()
    async with aclosing(await location.connect(process.database)) as db:
        assert await ledger.balance(db, ana.id) == 1
        assert await db.count("SELECT COUNT(*) FROM results") == 1


@pytest.mark.usefixtures("stopped_clock")
async def test_a_restart_offers_to_resume_and_charges_no_time(arcade):
    message = await arcade.start("match")
    first, *cards = solution((await arcade.round(message)).state)
    await arcade.skip(100_000)
    await turn_up(arcade, arcade.ana, message, first)
    await arcade.restart(down_ms=5 * 60_000)
    assert (await arcade.round(message)).phase is Phase.PAUSED
    assert showing(message) == {first}
    await arcade.press(arcade.ana, message, "Resume")
    await arcade.skip(15_000)
    await turn_up(arcade, arcade.ana, message, *cards)
    await arcade.result(message)
    assert "**Score 60** · ⏱️ 1 min 55 s" in message.text
