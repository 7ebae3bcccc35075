"""A race goes on after it is won, except for those that began under 0.1.0."""

import json
from pathlib import Path
from random import Random

import pytest

from bot.engine import timeline
from bot.engine.round_store import decode
from bot.kit import Table
from cogs.maze.cog import SCENE
from cogs.maze.rules import Options
from tests.support.maze.players import RULES
from tests.support.maze.walks import way_home

ERRAND = "*+++^/░░░░░"
LINES = Path(__file__).with_name("rounds-0.1.0.jsonl").read_text(encoding="utf-8").splitlines()
every_old_round = pytest.mark.parametrize("old", list(map(json.loads, LINES)), ids=lambda old: old["name"])


def raced(options, *walks):
    """Each walk is its moves, and the time of them all. They reach the bot in the order of the seats."""
    state = RULES.start(options, len(walks), Random(0))
    for seat, (moves, at) in enumerate(walks):
        for move in moves.split():
            state = RULES.play(state, seat, move, at, Random(0))
    return state


@pytest.mark.usefixtures("stopped_clock")
async def test_the_others_have_ten_seconds_to_place_and_only_the_winner_gets_the_heart(arcade):
    racers = arcade.ana, arcade.ben, arcade.cam, arcade.discord.add_user("Dee")
    message = await arcade.start("maze", *racers, display="emoji")
    state, last = (await arcade.round(message)).state, []
    for seat, racer in enumerate(racers):
        *way, final = way_home(state, seat)
        last.append(final)
        for arrow in way:
            await arcade.press(racer, message, arrow)
    await arcade.press(arcade.cam, message, last[2])
    assert all(
        told in message.text for told in ("10 s to take a place!", "🥇", "**Score 1099** for the winner")
    )
    assert message.text.count("🎩") == 2  # In the title, and still on the field.
    for seat in (0, 1):
        await arcade.skip(4500)
        await arcade.press(racers[seat], message, last[seat])
    await arcade.skip(3000)
    await arcade.result(message)
    assert "Cam wins!" in message.text
    details = await arcade.press(arcade.ana, message, "Details")
    for told in ("Second place", "Third place", "Beaten to the hat"):
        assert told in details.text
    scores = dict(await arcade.db.rows("SELECT user_id, score FROM results"))
    assert [scores[racer.id] > 1000 for racer in racers] == [True, True, True, False]
    assert [await arcade.hearts(racer) for racer in racers] == [0, 0, 1, 0]


def test_places_go_by_when_discord_had_the_press_and_the_race_ends_when_nobody_walks():
    state = raced(Options(field="*^/░░"), ("right", 900), ("right", 800), ("up", 1000))
    assert [(f.won, f.score > 0) for f in RULES.outcome(state).finishes] == [
        (False, True),
        (True, True),
        (False, False),
    ]


def test_nobody_outscores_whoever_placed_ahead():
    state = raced(Options(field="*^/░░"), ("right", 300), ("down right up", 100), ("right", 200))
    assert [finish.score for finish in RULES.outcome(state).finishes] == [997, 999, 998]


def test_a_press_too_many_at_the_hat_is_ignored():
    state = raced(Options(field="*^/░░"), ("right", 0), ("", 0))
    assert RULES.play(state, 0, "right", 1, Random(0)) is state


def test_an_errand_goes_to_the_fewest_steps_however_late_and_equal_steps_share_it():
    straight, round_about = "right right right right", "down right up right right right"
    state = raced(
        Options("errand", field=ERRAND), (round_about, 1000), (straight, 50_000), (straight, 60_000), ("", 0)
    )
    assert RULES.wake_at(state) == 61_000
    assert "**Score 0**" in SCENE.status(RULES.visible(state), Table("ABCD", 0, 0))
    finishes = RULES.outcome(RULES.advance(state, 61_000, Random(0))).finishes
    assert [(f.won, f.score) for f in finishes] == [(False, 950), (True, 1000), (True, 1000), (False, 0)]
    assert "Third place" in finishes[0].reason


@every_old_round
def test_an_old_round_replays_step_for_step(old):
    ended = decode(RULES, json.dumps(old["ended"]))
    states = [state for _, state in timeline.replay(RULES, ended)]
    assert [[walker.tile for walker in state.walkers] for state in states] == old["tiles"]
    assert states[-1] == ended.state


@every_old_round
def test_an_old_open_round_ends_as_it_would_have(old):
    round, ended = (decode(RULES, json.dumps(old[when])) for when in ("open", "ended"))
    for line in ended.log.removeprefix(round.log).splitlines():
        _, at, seat, move = line.split()
        round = timeline.move(RULES, round, int(seat), move, int(at))
    assert [[f.score, f.won, f.ms] for f in RULES.outcome(round.state).finishes] == old["finishes"]
