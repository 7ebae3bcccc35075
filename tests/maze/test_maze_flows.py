import pytest

from tests.maze.walks import way_home
from tests.simulated import buttons, text

FIELD = "*░O/░O░/░^░"


async def test_a_bare_command_is_a_ranked_game_that_pays_a_heart(sim):
    message = await sim.command(sim.ana, "maze")
    assert list(buttons(message)) == ["Start", "Join", "How to play", "Exit"]
    await sim.press(sim.ana, message, "Start")
    assert list(buttons(message))[:4] == ["⬅️", "⬆️", "⬇️", "➡️"]
    assert len(message.attachments) == 1
    for arrow in way_home((await sim.round(message)).state):
        await sim.press(sim.ana, message, arrow)
    await sim.result()

    for told in ("You found your hat!", "**Score 1099**", "Best 1099", "Rank #1", "+1 heart"):
        assert told in text(message)
    assert "**#1** Ana" in text(await sim.command(sim.ben, "leaderboard")).replace("🥇", "**#1**")


@pytest.mark.parametrize(
    ("arrows", "why"), [(["➡️", "➡️"], "Stepped into a hole"), (["⬆️"], "Stepped off the field")]
)
async def test_a_loss_says_why(sim, arrows, why):
    message = await sim.command(sim.ana, "maze", field=FIELD)
    for face in ["Start", *arrows]:
        await sim.press(sim.ana, message, face)
    await sim.result()
    assert why in text(message)
    assert "**Score 0**" in text(message)


async def test_a_large_field_prints_row_by_row_and_can_be_pasted_back(sim):
    rows = ["*^░░░░O", *["░░O░░░░"] * 5]
    message = await sim.command(sim.ana, "maze", field="/".join(rows), display="emoji")
    for face in ("Start", "➡️"):
        await sim.press(sim.ana, message, face)
    await sim.result()
    printed = text(message).split("```")[1]
    assert printed.split() == rows
    assert "/".join(rows) in text(await sim.command(sim.ana, "maze", field=printed))


async def test_an_own_field_is_unranked_and_prints_back(sim):
    message = await sim.command(sim.ana, "maze", field="*.o .0_ -^.", display="emoji")
    for face in ("Start", "⬇️"):
        await sim.press(sim.ana, message, face)
    assert "🟨🟩🕳️\n🐥🕳️🟩\n🟩🎩🟩" in text(message)
    assert not message.attachments
    for face in ("⬇️", "➡️"):
        await sim.press(sim.ana, message, face)
    await sim.result()
    assert "Unranked" in text(message)
    assert FIELD in text(message)
    assert "heart" not in text(message)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"field": "*O/O^"}, "no way through"), ({"field": FIELD, "width": 7}, "Leave out")],
)
async def test_a_bad_field_is_refused_privately(sim, options, cause):
    message = await sim.command(sim.ana, "maze", **options)
    assert message.ephemeral
    assert cause in text(message)


async def test_a_fall_puts_only_that_racer_out(sim):
    message = await sim.command(sim.ana, "maze", field=FIELD)
    await sim.press(sim.ben, message, "Join")
    for face in ("Start", "⬆️"):
        await sim.press(sim.ana, message, face)
    assert "out of this race" in text(await sim.press(sim.ana, message, "⬇️"))
    for face in ("⬇️", "⬇️", "➡️"):
        await sim.press(sim.ben, message, face)
    await sim.env.advance_time(2)
    assert "👑 **Ben**: Reached the hat in 3 steps" in text(message)
    assert "**Ana**: Stepped off the field" in text(message)


async def test_the_menu_leads_into_a_game_and_back(sim):
    message = await sim.command(sim.ana, "arcade")
    assert "Find Your Hat" in text(message)
    assert "`/maze`" in text(await sim.press(sim.ana, message, "Help"))
    await sim.press(sim.ana, message, f"play:maze:{sim.ana.id}")
    assert (await sim.press(sim.ben, message, "How to play")).ephemeral
    for face in ("Start", "Exit"):
        await sim.press(sim.ana, message, face)
    assert "Left the field" in text(message)
    await sim.press(sim.ana, message, "Exit")
    assert "Come in, **Ana**" in text(message)


async def test_an_untouched_round_closes_and_says_so(sim):
    message = await sim.command(sim.ana, "maze")
    await sim.env.advance_time(599)
    assert "Start" in buttons(message)
    await sim.env.advance_time(2)
    assert "nobody pressed a button for 10 minutes" in text(message)
