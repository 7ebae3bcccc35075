"""The pet's part in the games, through the real bot."""

import pytest

from bot.kit import Figure
from bot.store import wardrobe
from bot.ui.rounds import replay
from cogs.maze import figures
from cogs.maze.walkers import Fate
from cogs.pet.store import stays
from tests.support.maze.walks import win
from tests.support.pet.owners import make, pet_of, settle_in

pytestmark = pytest.mark.usefixtures("stopped_clock")


async def remark(arcade):
    return (await stays.look(arcade.host, arcade.ana.id)).remark


async def test_it_walks_the_maze_in_its_hat_and_the_replay_remembers_how_it_looked(arcade):
    await settle_in(arcade.host, arcade.ana)
    async with arcade.db.transaction() as tx:
        await wardrobe.dress(tx, arcade.ana.id, wardrobe.Outfit("beret"))
    message = await arcade.start("maze", display="emoji")
    assert message.text.count("🐷") == 2, "On the board, and beside “That's you”"
    assert "🐥" not in message.text

    await win(arcade, arcade.ana, message)
    await make(arcade, age=9, form="daring")
    _, first = replay.moments(arcade.host.scenes["maze"], await arcade.round(message))[0]
    assert first.cast == (Figure("pig", "baby", "", "beret"),)
    await arcade.press(arcade.ana, message, "Play again")
    assert (await arcade.round(message)).players[0].figure == ("pig", "adult", "daring", "beret")


async def test_every_racer_has_a_face_of_their_own_and_a_rival_comes_in_person(arcade):
    for owner in (arcade.ana, arcade.ben):
        await settle_in(arcade.host, owner)
    message = await arcade.command(arcade.ana, "maze", display="emoji")
    for guest in (arcade.ben, arcade.cam):
        await arcade.press(guest, message, "Join")
    select = f"round:maze:{(await arcade.round(message)).id}:rival"
    await arcade.press(arcade.ana, message, select, ["fierce"])
    await arcade.press(arcade.ana, message, "Start")
    for racer in ("🐷 Ana", "🐸 Ben", "🦊 Cam", "🐈 Tesla"):
        assert racer in message.text


@pytest.mark.parametrize("figure", [Figure("snake", "elder", "cosy", "crown"), Figure("tesla")])
def test_a_figure_has_a_picture_for_each_way_that_a_walk_ends(figure):
    fates = Fate.WALKING, Fate.WON, Fate.FELL, Fate.STRAYED
    assert len({figures.draw([figure], 0, fate, 64).tobytes() for fate in fates}) == len(fates)


async def test_a_round_cheers_it_and_a_record_is_not_talked_over(arcade):
    await settle_in(arcade.host, arcade.ana, happiness=5)
    await win(arcade, arcade.ana, await arcade.start("maze"))
    assert await remark(arcade) == "best:maze"
    await win(arcade, arcade.ana, await arcade.start("maze", field="*^/OO"))
    pet = await pet_of(arcade)
    assert (pet.happiness, pet.rounds, await remark(arcade)) == (7, {"maze": 2}, "best:maze")


async def test_it_remarks_on_a_rival(arcade):
    await settle_in(arcade.host, arcade.ana)
    message = await arcade.command(arcade.ana, "maze", field="*^/OO")
    await arcade.press(arcade.ana, message, f"round:maze:{(await arcade.round(message)).id}:rival", ["easy"])
    await win(arcade, arcade.ana, await arcade.press(arcade.ana, message, "Start"))
    assert await remark(arcade) == "beat:piggy"


async def test_a_round_with_no_move_does_nothing_and_nor_does_one_while_it_sleeps(arcade):
    await settle_in(arcade.host, arcade.ana, happiness=5)
    await arcade.press(arcade.ana, await arcade.start("maze"), "Exit")
    assert (await pet_of(arcade)).rounds == {}
    await make(arcade, sleep="nap", wakes_at=arcade.clock.now() + 3_600_000)
    await win(arcade, arcade.ana, await arcade.start("maze", field="*^/OO"))
    assert (await pet_of(arcade)).happiness == 5


async def test_somebody_with_no_pet_is_given_no_home(arcade):
    await win(arcade, arcade.ana, await arcade.start("maze", field="*^/OO"))
    assert not await arcade.db.count("SELECT COUNT(*) FROM pets")
