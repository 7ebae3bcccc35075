from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.engine.contract import Refused
from bot.kit import Table, speaking
from cogs.maze import notation
from cogs.maze.cog import SCENE
from cogs.maze.field import Field
from cogs.maze.rules import Options
from cogs.maze.solver import NO_WAY, Solver
from cogs.maze.view import Tile
from tests.support.maze.players import RULES
from tests.support.maze.walks import solve, way_home

FIELD = "*O+░/+O░░/░░+^"
BEST = "down up right down down right"


def played(moves, field=FIELD, ms=0):
    state = RULES.start(Options("errand", field=field), 1, Random(0))
    for move in moves.split():
        state = RULES.play(state, 0, move, ms, Random(0))
    return state


def finish(moves, **how):
    return RULES.outcome(played(moves, **how)).finishes[0]


def test_only_steps_count_and_the_jump_is_one():
    assert [finish(BEST, ms=ms).score for ms in (1, 10**6)] == [1000, 1000]
    on_foot = finish("down down right right up up right down down")
    assert (on_foot.score, on_foot.heart) == (925, True)
    assert "in 9 steps, and the shortest way was 6" in on_foot.reason


def test_the_hat_waits_for_the_seeds():
    state = played("right down down right")
    assert not RULES.outcome(state)
    assert "the seeds come first" in SCENE.caption(RULES.visible(state), Table([""], 0, 0))
    assert "🎩" in SCENE.emoji(RULES.visible(RULES.play(state, 0, "left", 0, Random(0))))


@pytest.mark.parametrize(
    ("field", "moves", "why"),
    [
        (FIELD, "right left", "Stepped into a hole"),
        ("*OO+/++░^", "right", "needs ground to land on"),
        ("*++^/O░░+", "down", "needs ground to land on"),
        (FIELD, "left", "into the pond"),
    ],
)
def test_there_is_one_jump_over_one_hole(field, moves, why):
    lost = finish(moves, field=field)
    assert (lost.score, lost.won) == (0, False)
    assert why in lost.reason


def test_an_own_field_is_not_solved_for_whoever_copied_it_from_a_ranked_round():
    after = RULES.visible(RULES.leave(played("down"), 0, 0))
    assert (after.best_ways, SCENE.epilogue(after)) == ((), "")


def test_the_best_way_is_shown_only_afterwards():
    state = replace(played("down"), shows_best_way=True)
    during, after = RULES.visible(state), RULES.visible(RULES.leave(state, 0, 0))
    assert (during.walkers[0].par, during.best_ways, SCENE.epilogue(during)) == (0, (), "")
    assert SCENE.epilogue(after) == "Best way: 🌽 🦘 🌻 🌰 🎩"
    assert SCENE.picture(after) != SCENE.picture(replace(after, best_ways=()))
    assert "A perfect errand!" in SCENE.epilogue(RULES.visible(played(BEST)))


def test_the_alt_text_has_the_seeds_and_the_jump():
    told = SCENE.describe(RULES.visible(played("down")))
    assert "Seeds to get: 🌻 column 3, row 1; 🌰 column 3, row 3." in told
    assert "safe steps are up, down. It can jump right." in told


def test_the_longest_alt_text_is_within_discords_limit():
    rows = ["░" * 13] * 9 + [row.rjust(13, "░") for row in ("++░░", "^O░░", "░*O░", "+░░░")]
    state = RULES.start(Options("errand", field="/".join(rows)), 4, Random(0))
    with speaking("es"):
        assert len(SCENE.describe(RULES.visible(state))) <= 1024


def test_racers_gather_their_own_seeds():
    state = RULES.start(Options("errand", field=FIELD), 2, Random(0))
    for seat, expected in enumerate([Tile.CORN, Tile.TRAIL]):
        state = RULES.play(state, seat, "down", 0, Random(0))
        assert RULES.visible(state).tiles[4] is expected


def test_the_solver_agrees_with_a_search_of_every_walk_on_fields_of_any_kind():
    rng, solvable = Random(0), 0
    for _ in range(300):
        width, height = rng.randint(3, 7), rng.randint(3, 6)
        start, hat, *rest = rng.sample(range(width * height), width * height)
        holes = frozenset(rest[3 : 3 + rng.randint(0, width * height // 2)])
        field = Field(width, height, hat, holes, tuple(sorted(rest[:3])))
        way = solve(notation.write(field, start), jump=True)
        assert min(NO_WAY, Solver(field).fewest(start)) == (len(way) if way else NO_WAY)
        solvable += bool(way)
    assert 100 < solvable < 280


@settings(max_examples=40)
@given(
    options=st.builds(
        Options, st.just("errand"), st.integers(5, 13), st.integers(5, 13), st.integers(10, 50)
    ),
    seats=st.integers(1, 4),
    seed=st.integers(0, 2**32),
)
def test_every_deal_is_fair_strands_nobody_and_ends_with_a_way_that_scores_full(options, seats, seed):
    state = RULES.start(options, seats, Random(seed))
    field = state.field
    assert len({walker.tile for walker in state.walkers} | {field.hat, *field.seeds}) == seats + 4
    assert len(field.distances()) + len(field.holes) == len(field.tiles)
    assert {len(way_home(state, seat)) for seat in range(seats)} == {state.walkers[0].par}
    assert notation.read(state.dealt) == (field, state.walkers[0].tile)
    for seat, way in enumerate(RULES.visible(replace(state, closed=True)).best_ways):
        for stride in way:
            state = RULES.play(state, seat, stride.direction, 0, Random(0))
    assert [(finish.score, finish.won) for finish in RULES.outcome(state).finishes] == [(1000, True)] * seats


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("*+/░^", "has 1 seed\\."), ("*++/++^", "has 4 seeds"), ("*O+O+O+/^OOOOOO", "one jump is not enough")],
)
def test_a_field_with_seeds_says_why_it_cannot_be_played(typed, cause):
    with pytest.raises(Refused, match=cause):
        notation.read(typed)


@pytest.mark.parametrize(
    "typed",
    ["🐥🕳️🌻🟩\n🌽🕳️🟩🟩\n🟩🟩🌰🎩", "f = [['*','O','+','.'],['+','O','.','.'],['.','.','+','^']];"],
)
def test_seeds_are_read_from_a_pasted_board_or_code(typed):
    assert notation.write(*notation.read(typed)) == FIELD


@pytest.mark.usefixtures("stopped_clock")
async def test_an_errand_survives_a_restart_ranks_on_its_own_board_and_replays(arcade, monkeypatch):
    monkeypatch.setattr("cogs.maze.rules.Maze.hat_chance", 1)  # The fullest result keeps its last line.
    message = await arcade.start("maze", mode="errand", display="emoji")
    *way, last = way_home((await arcade.round(message)).state)
    for arrow in way:
        await arcade.press(arcade.ana, message, arrow)
    await arcade.restart()
    await arcade.result(await arcade.press(arcade.ana, message, last))
    assert all(told in message.text for told in ("**Score 1000**", "A perfect errand!", "+1 heart"))
    assert await arcade.db.rows("SELECT board, score FROM results") == [("maze/errand", 1000)]
    replay = await arcade.press(arcade.ana, message, "Replay")
    await arcade.settle()
    assert replay.files


async def test_a_field_with_seeds_is_an_errand(arcade):
    message = await arcade.start("maze", field=FIELD, display="emoji")
    assert "🐥🕳️🌻🟩\n🌽🕳️🟩🟩\n🟩🟩🌰🎩" in message.text
    assert "That was your jump" not in message.text
    await arcade.press(arcade.ana, message, "⬇️")
    assert "That was your jump" in (await arcade.press(arcade.ana, message, "➡️")).text
