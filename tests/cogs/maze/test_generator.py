import math
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.maze import generator, notation
from cogs.maze.rules import Fate, Maze, Options
from cogs.maze.view import Tile
from tests.support.maze.walks import MOVES, solve, way_home

RULES = Maze()
SIDES = range(5, 14)
WALKS = ["classic", "hard", "night"]


@pytest.mark.parametrize("percent", [10, 20, 30, 40, 50])
def test_every_size_is_solvable_with_a_detour_from_starts_equally_far(percent):
    for width in SIDES:
        for height in SIDES:
            for seats in (1, 4):
                field, starts = generator.generate(
                    width, height, percent, seats, Random(width * height + seats)
                )
                walks = [len(solve(notation.write(field, start))) for start in starts]
                assert len(set(starts)) == seats
                assert len(set(walks)) == 1
                assert all(walks[0] >= field.apart(start, field.hat) + 2 for start in starts)
                wanted = math.ceil(width * height * percent / 100)
                # Four walks across a tiny field can leave no room for the last few holes.
                assert 1 <= len(field.holes) <= wanted
                assert len(field.holes) == wanted or seats == 4


def test_the_usual_field_is_a_walk_of_10_to_25_steps_from_a_random_start():
    states = [RULES.start(Options(), 1, Random(seed)) for seed in range(200)]
    assert all(10 <= len(way_home(state)) == state.walkers[0].par <= 25 for state in states)
    assert len({state.walkers[0].tile for state in states}) > 40


@pytest.mark.parametrize(("width", "height", "percent"), [(13, 13, 50), (5, 5, 50), (5, 5, 10), (13, 13, 10)])
def test_extreme_settings_take_few_tries(monkeypatch, width, height, percent):
    sketch, tries = generator._sketch, []
    monkeypatch.setattr(generator, "_sketch", lambda *args: tries.append(args[3]) or sketch(*args))
    for seed in range(50):
        generator.generate(width, height, percent, 4, Random(seed))
    assert max(tries) < 200


@settings(max_examples=60)
@given(
    options=st.builds(
        Options,
        st.sampled_from(WALKS),
        st.integers(5, 13),
        st.integers(5, 13),
        st.integers(10, 50),
    ),
    seats=st.integers(1, 4),
    seed=st.integers(0, 2**32),
)
def test_in_every_mode_each_walker_keeps_a_way_home_and_the_best_walk_scores_full(options, seats, seed):
    rng = Random(seed)
    state = RULES.start(options, seats, rng)
    while not (outcome := RULES.outcome(state)):
        seat = rng.choice([seat for seat in range(seats) if RULES.moves(state, seat)])
        state = RULES.play(state, seat, MOVES[way_home(state, seat)[0]], 10**6, rng)
        assert state.field.hat not in state.field.holes
        for other, walker in enumerate(state.walkers):
            assert walker.tile not in state.field.holes
            assert walker.fate is Fate.WON or way_home(state, other)
    assert sorted(finish.score for finish in outcome.finishes) == [997, 998, 999, 1000][-seats:]


def test_hard_mode_opens_a_hole_every_third_step():
    rng = Random(1)
    state = RULES.start(Options("hard"), 1, rng)
    counts = []
    for _ in range(6):
        state = RULES.play(state, 0, MOVES[way_home(state)[0]], 0, rng)
        counts.append(len(state.field.holes))
    assert counts == [19, 19, 20, 20, 20, 21]


def test_night_shows_what_has_been_near_and_says_warmer_or_colder():
    state = RULES.start(Options("night", field="░*░░░░^/OOOOOOO"), 1, Random(0))
    assert RULES.visible(state).tiles[3:7] == (Tile.GROUND, Tile.DARK, Tile.DARK, Tile.DARK)
    state = RULES.play(state, 0, "right", 0, Random(0))
    assert state.walkers[0].warmer
    state = RULES.play(state, 0, "left", 0, Random(0))
    assert not state.walkers[0].warmer
    assert RULES.visible(state).tiles[3:7] == (Tile.GROUND, Tile.GROUND, Tile.DARK, Tile.DARK)


def test_steps_count_before_speed():
    def score(moves, ms):
        state = RULES.start(Options(field="*░^/░░░"), 1, Random(0))
        for move in moves.split():
            state = RULES.play(state, 0, move, ms, Random(0))
        return RULES.outcome(state).finishes[0].score

    assert score("right right", 500) == 1099
    assert score("right right", 4500) == 1050
    assert score("right right", 60_000) == 1000
    assert score("down right up right", 500) == 999


@pytest.mark.parametrize("mode", WALKS)
def test_the_hat_never_scores_more_than_was_said_to_be_at_stake(mode):
    for seed in range(20):
        rng, prizes = Random(seed), []
        state = RULES.start(Options(mode), 1, rng)
        while not (outcome := RULES.outcome(state)):
            [walker], field = state.walkers, state.field
            prizes.append(walker.prize)
            safe = [way for way in MOVES.values() if field.step(walker.tile, way) in field.distances()]
            move = rng.choice(safe) if rng.random() < 0.3 else MOVES[way_home(state)[0]]
            state = RULES.play(state, 0, move, 0, rng)
        assert prizes[0] == 1099
        assert outcome.finishes[0].score == prizes[-1] == min(prizes)


def test_only_generated_fields_of_the_usual_size_and_holes_are_ranked():
    assert RULES.variant(Options("night", holes=30)) == "night"
    assert RULES.variant(Options(holes=10)) is None
    assert RULES.variant(Options("night", holes=45)) is None
    assert RULES.variant(Options(width=8)) is None
    assert RULES.variant(Options(field="*░/░^")) is None
