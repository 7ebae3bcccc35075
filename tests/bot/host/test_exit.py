"""What Exit does at each moment of a round, and who sits where in a rematch."""

import pytest
from msgspec.structs import replace

from bot.engine.clock import MINUTE
from bot.testing import labels, round_id
from cogs.marujito.bird import Fate
from tests.support.installed import COGS
from tests.support.match.deals import solution
from tests.support.maze.walks import way_home, win

pytestmark = pytest.mark.usefixtures("stopped_clock")
SOLO = [cog.scene.rules.key for cog in COGS if cog.scene and cog.scene.rules.fewest_seats == 1]


async def against_pepita(arcade, game, **options):
    lobby = await arcade.command(arcade.ana, game, **options)
    await arcade.press(arcade.ana, lobby, "Play against a rival", ["fair"])
    return await arcade.press(arcade.ana, lobby, "Start")


async def test_exit_after_beating_pepita_to_the_hat_pays(arcade):
    message = await against_pepita(arcade, "maze")
    for arrow in way_home((await arcade.round(message)).state, 0):
        await arcade.press(arcade.ana, message, arrow)
    await arcade.press(arcade.ana, message, "Exit")
    assert "Ana wins!" in message.text
    assert await arcade.hearts(arcade.ana) == 1
    assert (await arcade.press(arcade.ana, message, "Replay")).files


@pytest.mark.parametrize(
    ("lead", "caught", "hearts", "shown"),
    [
        (50_000, 0, 1, "Ana wins!"),
        (100, 0, 0, "Pepita wins!"),
        (100, 1, 1, "Ana wins!"),
        (100, None, 0, "no heart"),
    ],
)
async def test_exit_while_ahead_of_pepita_pays_only_a_lead_that_holds(
    arcade, monkeypatch, lead, caught, hearts, shown
):
    def start(rules, options, seats, rng):
        state = rules.start_under(rules.revision, options, seats, type(rng)(1))
        return replace(state, birds=(replace(state.birds[0], banked=lead), state.birds[1]))

    def play(rules, state, seat, move, now, rng):
        """Ana's first move has that bird caught."""
        birds = (replace(b, fate=Fate.CAUGHT) if at == caught else b for at, b in enumerate(state.birds))
        return real_play(rules, state, seat, move, now, rng) if seat else replace(state, birds=tuple(birds))

    kind = type(arcade.host.scenes["marujito"].rules)
    real_play = kind.play
    monkeypatch.setattr(kind, "start", start)
    monkeypatch.setattr(kind, "play", play)
    message = await against_pepita(arcade, "marujito")
    for control in ("➡️", "Exit"):
        await arcade.press(arcade.ana, message, control)
    assert shown in message.text
    assert await arcade.hearts(arcade.ana) == hearts


async def test_exit_after_falling_in_a_race_opens_the_menu_and_the_race_goes_on(arcade):
    race = await arcade.start("maze", arcade.ana, arcade.ben, arcade.cam, field="*O░/░░^")
    await arcade.press(arcade.ben, race, "➡️")
    await arcade.press(arcade.ben, race, "Exit")
    menu = arcade.channel.messages[-1]
    assert (menu.private_to, "Come in" in menu.text) == (arcade.ben, True)
    await win(arcade, arcade.ana, race)
    assert "Ana wins!" in race.text
    assert "Come in" in menu.text


@pytest.mark.parametrize("taps", [1, 2])
@pytest.mark.parametrize("game", SOLO)
async def test_a_solo_exit_with_nothing_scored_goes_to_the_menu_and_stays_there(arcade, game, taps):
    message = await arcade.start(game)
    await arcade.at_once(message, *[(arcade.ana, "Exit")] * taps)
    await arcade.skip(MINUTE)
    assert "Come in" in message.text


async def test_a_solo_exit_with_a_score_says_that_you_left(arcade):
    message = await arcade.start("match")
    for card in solution((await arcade.round(message)).state)[:2]:
        await arcade.press(arcade.ana, message, str(card + 1))
    await arcade.press(arcade.ana, message, "Exit")
    assert message.text.startswith("## 🍼 You left")
    assert "Score 10" in message.text
    assert "failed" not in message.text + str((await arcade.press(arcade.ana, message, "Replay")).components)


async def test_giving_up_a_one_try_round_shows_its_result(arcade):
    message = await arcade.start("daily")
    for control in ("Exit", "Give up"):
        await arcade.press(arcade.ana, message, control)
    assert "You left" in message.text


async def race_to_a_result(arcade, message, *racers):
    for racer in racers[1:]:
        round = await arcade.round(message)
        await arcade.press(racer, message, way_home(round.state, round.seat_of(racer.id))[0])
    return await win(arcade, racers[0], message)


async def test_a_rematch_keeps_everybody_in_their_seat_whoever_opens_it(arcade):
    people = arcade.ana, arcade.ben, arcade.cam
    message = await race_to_a_result(arcade, await arcade.start("maze", *people), *people)
    await arcade.press(arcade.cam, message, "Play again")
    assert "**Cam** (host)" in message.text
    await arcade.press(arcade.cam, message, "Start")
    assert [player.name for player in (await arcade.round(message)).players] == ["Ana", "Ben", "Cam"]
    await win(arcade, arcade.ben, message, seat=1)
    played = await arcade.db.rows("SELECT user_id FROM results WHERE round_id = ?", round_id(message))
    assert {user_id for (user_id,) in played} == {arcade.ben.id, arcade.cam.id}


async def test_join_and_help_on_a_rematch_still_work_when_its_message_is_old(arcade):
    people = arcade.ana, arcade.ben
    message = await race_to_a_result(arcade, await arcade.start("maze", *people), *people)
    await arcade.press(arcade.ana, message, "Play again")
    await arcade.press(arcade.ana, message, "Start")
    for _ in range(6):
        await arcade.skip(8 * MINUTE)
        await arcade.press(arcade.ana, message, next(label for label in labels(message) if "view" in label))
    answer = await arcade.press(arcade.ben, message, "❔")
    assert (answer.private_to, "Walk to the" in answer.text) == (arcade.ben, True)


async def test_a_crowds_result_is_a_ranking_with_the_rest_behind_details(arcade):
    people = arcade.ana, arcade.ben, arcade.cam, arcade.discord.add_user("Dot")
    message = await race_to_a_result(arcade, await arcade.start("maze", *people), *people[:2])
    assert "👑 **Ana** · **1099** ❤️🌟\n**Ben** · **0**\n" in message.text
    assert "Cam, Dot: No move made" in message.text
    details = await arcade.press(arcade.ben, message, "Details")
    assert (details.private_to, "Server rank #1" in details.text) == (arcade.ben, True)
