import re

import pytest
from msgspec.structs import replace

from tests.support.maze.walks import way_home, win
from tests.support.simulated import buttons, text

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

    for told in ("You found your hat!", "**Score 1099**", "New personal best", "Server rank #1", "+1 heart"):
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


@pytest.mark.parametrize("mode", ["classic", "hard", "night", "errand"])
async def test_the_recipe_gives_the_same_game_as_a_command_or_pasted_as_the_field(arcade, mode):
    message = await arcade.start("maze", mode=mode, width=13, height=13, display="emoji")
    dealt = (await arcade.round(message)).state
    await win(arcade, arcade.ana, message)
    recipe = (await arcade.press(arcade.ben, message, "Share field")).text
    command, *options = recipe.split(" ")
    assert command == "/maze"
    for typed in (dict(option.split(":") for option in options), {"field": recipe}):
        again = await arcade.start("maze", arcade.ben, **typed)
        assert (await arcade.round(again)).state == replace(dealt, shows_best_way=False)


async def test_a_field_is_played_from_a_line_of_code(arcade):
    message = await arcade.start("maze", field="const f = new Field([['*','O'],['░','^']]);", display="emoji")
    assert "🐥🕳️\n🟩🎩" in message.text


@pytest.mark.parametrize(
    ("options", "particulars"),
    [
        ({"holes": 10}, "Classic · 9 × 7 · 10% holes"),
        ({"mode": "hard", "width": 13}, "Hard · 13 × 7 · 30% holes"),
        ({"field": FIELD}, f"Classic · 3 × 3 · 2 holes\nYour field: `{FIELD}`"),
        ({"field": FIELD, "mode": "night"}, "Night · 3 × 3 · 2 holes\nThe field is your own."),
    ],
)
async def test_an_unusual_field_shows_its_particulars_and_neither_ranks_nor_pays(
    arcade, options, particulars
):
    message = await arcade.command(arcade.ana, "maze", display="emoji", **options)
    assert particulars in message.text
    await arcade.press(arcade.ana, message, "Start")
    await win(arcade, arcade.ana, message)
    assert "Unranked" in message.text
    assert await arcade.hearts(arcade.ana) == 0
    assert await arcade.db.count("SELECT COUNT(*) FROM standings") == 0


@pytest.mark.parametrize("seats", [1, 2])
async def test_the_score_in_play_is_what_exit_records(arcade, seats):
    players = [arcade.ana, arcade.ben][:seats]
    message = await arcade.start("maze", *players, field=FIELD, display="emoji")
    for player in players:
        await arcade.press(player, message, "⬇️")
    assert re.findall(r"Score (\d+)", message.text) == ["0"]
    assert "🎩 up to 1099" in message.text
    for player in players:
        await arcade.press(player, message, "Exit")
    assert await arcade.db.rows("SELECT score FROM results") == [(0,)] * seats


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize(
    ("arrows", "news"),
    [(["⬆️"], "That was the pond"), (["➡️", "➡️"], "That was a hole"), (["⬇️", "⬇️", "➡️"], "You have your hat")],
)
async def test_the_last_frame_says_what_happened(arcade, arrows, news):
    message = await arcade.start("maze", field=FIELD, mode="night", display="emoji")
    for arrow in arrows:
        await arcade.press(arcade.ana, message, arrow)
    assert news in message.text
    assert not re.search("up to|Warmer|Colder", message.text)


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
    assert f"field:{FIELD}" in text(await sim.press(sim.ana, message, "Share field"))
    assert ("❤️" in text(message), "Unranked, so no heart." in text(message)) == (False, True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"field": "*O/O^"}, "no way through"),
        ({"field": FIELD, "mode": "errand"}, "needs three seeds"),
        ({"field": "*++/+░^", "mode": "hard"}, "only `mode:errand` has those"),
        ({"field": FIELD, "width": 7}, "Leave out"),
        ({"field": f"/maze mode:hard field:{FIELD}", "mode": "night"}, "what you pasted has `mode:hard`"),
        ({"field": f"/maze mode:harder field:{FIELD}"}, "The modes are classic, hard, night"),
    ],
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
    assert "Ben wins!" in text(message)
    assert "**Ana** · **Score 0**\n-# Stepped off the field" in text(message)


async def test_the_menu_leads_into_a_game_and_back(sim):
    message = await sim.command(sim.ana, "arcade")
    assert "Come in" in text(message)
    assert "</maze:" in text(await sim.press(sim.ana, message, "Help"))
    await sim.press(sim.ana, message, f"play:maze:{sim.ana.id}")
    assert (await sim.press(sim.ben, message, "How to play")).ephemeral
    for face in ("Start", "Exit"):
        await sim.press(sim.ana, message, face)
    assert "Come in, **Ana**" in text(message)


async def test_an_untouched_round_closes_and_says_so(sim):
    message = await sim.command(sim.ana, "maze")
    await sim.env.advance_time(599)
    assert "Start" in buttons(message)
    await sim.env.advance_time(2)
    assert "nobody pressed a button for 10 minutes" in text(message)
