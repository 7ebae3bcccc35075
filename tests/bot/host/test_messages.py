"""Which message a round lives in, and whether its clock can be read there."""

import asyncio

import pytest

from bot.engine.clock import MINUTE
from bot.host import router
from bot.testing import labels

pytestmark = pytest.mark.usefixtures("stopped_clock")


@pytest.fixture(params=["prompt", "slow"])
def answers(request, monkeypatch):
    """Call it for the pace to begin. A slow answer to a press comes as a follow-up."""
    answer = router.Router._answer

    async def slow(*arguments):
        await asyncio.sleep(0.05)
        return await answer(*arguments)

    def begin():
        if request.param == "slow":
            monkeypatch.setattr(router, "PATIENCE", 0)
            monkeypatch.setattr(router.Router, "_answer", slow)

    return begin


async def ticks(arcade, message):
    hole = labels(message).index("🐷")
    await arcade.skip(2300)
    return labels(message).index("🐷") != hole


@pytest.mark.parametrize("minutes", [44, 46])
@pytest.mark.parametrize("control", ["Play again", "play:whack"])
async def test_no_round_opens_on_a_message_that_is_nearly_an_hour_old(arcade, minutes, control):
    old = await arcade.start("whack")
    for face in ("🐷", "Exit"):
        await arcade.press(arcade.ana, old, face)
    if control != "Play again":
        await arcade.press(arcade.ana, old, "Exit")
        control += f":{arcade.ana.id}"
    await arcade.skip(minutes * MINUTE)
    assert (await arcade.press(arcade.ana, old, control) is old) == (minutes < 45)


async def test_a_lobby_that_has_grown_old_starts_in_a_new_message(arcade, answers):
    lobby = await arcade.command(arcade.ana, "whack")
    for control in ("Join", "Exit") * 3:
        await arcade.skip(9 * MINUTE)
        await arcade.press(arcade.ben, lobby, control)
    answers()
    message = await arcade.press(arcade.ana, lobby, "Start")
    assert message is not lobby
    assert await ticks(arcade, message)
    assert "goes on in a newer message" in lobby.text


async def test_a_round_that_was_paused_for_hours_resumes_in_a_new_message_and_stays_there(arcade, answers):
    old = await arcade.start("whack")
    await arcade.restart(down_ms=180 * MINUTE)
    answers()
    message = await arcade.press(arcade.ana, old, "Resume")
    assert message is not old
    assert "goes on in a newer message" in (await arcade.press(arcade.ana, old, "🐷")).text
    assert await ticks(arcade, message)
    await arcade.restart()
    await arcade.discord.until(lambda: "Resume" in labels(message))


async def test_a_round_that_a_button_opens_never_writes_over_the_message_that_was_pressed(arcade, answers):
    menu = await arcade.command(arcade.ana, "arcade")
    answers()
    lobby = await arcade.press(arcade.ben, menu, f"play:maze:{arcade.ana.id}")
    await arcade.restart()
    await arcade.skip(11 * MINUTE)
    assert "nobody pressed" in lobby.text
    assert menu.revision == 0


async def test_a_clock_is_text_that_keeps_up_with_nobody_pressing(arcade):
    message, shown = await arcade.start("match", display="emoji"), []
    while "🏁" not in message.text:
        assert "<t:" not in message.text
        shown.append(next(line for line in message.text.splitlines() if "⏱️" in line))
        await arcade.host.skip(1000)
        await arcade.host.writer.catch_up()
    for second, reading in ((0, "2:00"), (6, "1:55"), (60, "1:00"), (113, "8 s"), (119, "2 s")):
        assert reading in shown[second]
    assert len(set(shown)) < 30


async def test_a_lobby_says_when_its_round_will_not_rank(arcade):
    assert "rank" not in (await arcade.command(arcade.ana, "maze")).text.lower()
    assert "Unranked" in (await arcade.command(arcade.ana, "maze", width=5)).text
    in_dm = await arcade.command(arcade.ana, "maze", where=arcade.discord.dm(arcade.ana))
    assert "ranks on no leaderboard" in in_dm.text


async def test_a_press_can_reach_a_rounds_new_message_before_the_bot_knows_that_it_arrived(
    arcade, monkeypatch
):
    runner, pressed = arcade.host.runner, asyncio.Event()

    async def late(shown, press, move=runner.move):
        await pressed.wait()
        await move(shown, press)

    menu = await arcade.command(arcade.ana, "arcade")
    monkeypatch.setattr(runner, "move", late)
    lobby = (await arcade.discord.press(arcade.ben, menu, f"play:maze:{arcade.ana.id}")).message
    await arcade.look()
    await arcade.discord.press(arcade.ben, lobby, "Start")
    pressed.set()
    await arcade.skip(2000)
    assert "**Score" in lobby.text
    assert (await arcade.round(lobby)).delivery.message_id == lobby.id
