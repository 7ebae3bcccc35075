"""The best run beside a later try."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from bot.engine import lobbies, phases, timeline
from bot.engine.round import Origin, Player, Press, Round
from bot.engine.round_store import encode
from bot.ui.rounds import pace, screens
from cogs.marujito import ghost
from cogs.marujito.cog import SCENE as MARUJITO
from cogs.maze.cog import SCENE as MAZE
from tests.cogs.challenge.playing import begin, finish, post
from tests.support.installed import COGS
from tests.support.maze.walks import MOVES, way_home

SCENES = {cog.scene.rules.key: cog.scene for cog in COGS if cog.scene}
ANA = Player(1, "Ana")


def run(scene, variant, choose, seed=7, beside=None, moves=60):
    """Every round of one try, with a move every 900 ms."""
    rules, press = scene.rules, Press(1, ANA, 0, 0, 0, 0, "")
    origin = Origin(kind="test", seed=seed, pace=beside)
    options = rules.variants[variant]
    round = Round(id=1, game=rules.key, options=options, seed=seed, players=(ANA,))
    rounds = [lobbies.start(rules, replace(round, origin=origin), press)]
    for at in range(900, 900 * moves, 900):
        round = phases.pass_time(rules, rounds[-1], at, at)
        if not round.decided:
            round = phases.play(rules, round, replace(press, at=at), choose(round.state))
        rounds.append(replace(round, saved_at=at))
        if round.decided:
            return rounds
    return [*rounds, phases.leave(rules, rounds[-1], replace(press, at=at))]


def at_random(scene, seed):
    rng = Random(seed)
    return lambda state: rng.choice(scene.rules.moves(state, 0))


def score_on_leaving(scene, round):
    left = round.state if round.decided else scene.rules.leave(round.state, 0, round.saved_at)
    return scene.rules.outcome(left).finishes[0].score


@pytest.mark.parametrize(
    ("game", "variant"),
    [("marujito", "relaxed"), ("marujito", "live feast"), ("whack", "market"), ("match", "level 1")],
)
def test_the_same_moves_keep_exactly_level_with_the_pace(game, variant):
    scene, compared = SCENES[game], set()
    for seed in range(8):
        best = run(scene, variant, at_random(scene, seed), seed)[-1]
        beside = pace.of(scene, best)
        for round in run(scene, variant, at_random(scene, seed), seed, beside)[:-1] if beside.marks else ():
            score = score_on_leaving(scene, round)
            assert pace.line(round) == f"👻 Pace {score} · Beat {score_on_leaving(scene, best)}"
            compared.add(score)
    assert len(compared) > 2


def test_with_no_clock_thinking_puts_nobody_behind():
    bests = (run(MARUJITO, "relaxed", at_random(MARUJITO, seed), seed)[-1] for seed in range(20))
    beside = next(each for each in (pace.of(MARUJITO, best) for best in bests) if each.marks and each.score)
    first = run(MARUJITO, "relaxed", lambda state: "stay", beside=beside, moves=2)[0]
    assert "Pace 0 " in pace.line(replace(first, saved_at=500_000))


def test_an_errands_pace_holds_neither_its_steps_nor_its_way():
    best = run(MAZE, "errand", lambda state: MOVES[way_home(state)[0]], moves=200)[-1]
    beside = pace.of(MAZE, best)
    assert (beside.score, beside.marks, beside.ghost) == (1000, (), None)
    rounds = run(MAZE, "errand", lambda state: MOVES[way_home(state)[0]], beside=beside, moves=200)
    [line] = {pace.line(round) for round in rounds}
    assert re.fullmatch(r"👻 Beat 1000 in [\d.]+ s", line)


def test_a_long_runs_marks_are_thinned_and_keep_its_last_score():
    marks = [(at, at * 5) for at in range(1234)]
    kept = pace._thinned(marks)
    assert 50 < len(kept) <= pace.MOST_MARKS
    assert kept[-1] == marks[-1]


@pytest.mark.parametrize("variant", ["relaxed", "live"])
def test_the_ghost_stands_where_the_best_bird_met_this_row_and_leaves_when_that_did(variant):
    best = run(MARUJITO, variant, at_random(MARUJITO, 1), moves=6)[-1]
    lanes = {}
    for _, state in timeline.replay(MARUJITO.rules, best):
        lanes.setdefault(state.row, state.birds[0].lane)
    shown = {}
    for round in run(MARUJITO, variant, at_random(MARUJITO, 2), beside=pace.of(MARUJITO, best))[:-1]:
        view = MARUJITO.rules.visible(round.state)
        haunted = pace.with_ghost(MARUJITO, round, view)
        shown[view.row] = ghost.lane_in(haunted)
        if shown[view.row] not in (None, view.birds[0].lane):
            assert (
                MARUJITO.emoji(haunted).replace("👻", "🔹") == MARUJITO.emoji(view) != MARUJITO.emoji(haunted)
            )
            assert MARUJITO.picture(haunted) != MARUJITO.picture(view)
    assert shown == {row: lanes.get(row) for row in shown}
    assert None in shown.values()
    assert len(set(shown.values())) > 2


@pytest.mark.usefixtures("stopped_clock")
async def test_a_try_keeps_its_pace_across_a_restart_and_nothing_of_whose_it_is(arcade):
    card = await post(arcade)
    await finish(arcade, arcade.ana, card, dawdle=2)
    await finish(arcade, arcade.cam, card, dawdle=1)
    message = await begin(arcade, arcade.ben, card)
    assert "👻 Beat 10" in message.text
    assert " in 1 min" in message.text
    title = message.text.splitlines()[0]
    await arcade.restart()
    round = await arcade.round(message)
    assert screens.screen_of(MAZE, round).parts[0].startswith(title)
    assert not any(word in encode(round) for word in (str(arcade.cam.id), '"Cam"'))
