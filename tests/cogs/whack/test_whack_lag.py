"""The game is fair with lag. benchmarks/whack.py prints the whole table."""

from statistics import mean, median

import pytest

from cogs.whack.chase import DAZE
from cogs.whack.rules import Options
from cogs.whack.yard import LENGTH, LEVELS
from tests.support.whack import sitting
from tests.support.whack.players import KEEN, Aimer, Masher

ROUNDS = 12


def play(player, level, lag, seed):
    return sitting.play(Options(level), (player, lag), deal=seed)


def scores(player, level, lag, rounds):
    return sitting.scores(Options(level), player, lag, rounds)


@pytest.mark.parametrize("reaction", [250, 400, 600])
def test_with_400_ms_of_lag_an_aimer_lands_95_percent_of_level_1(reaction):
    for seed in range(ROUNDS):
        state = play(Aimer(reaction), level=1, lag=400, seed=seed)
        assert state.whackers[0].hits >= 0.95 * state.count
        assert state.whackers[0].misses == 0


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("lag", [400, 600])
def test_every_target_can_be_reached_with_lag(level, lag):
    assert min(scores(Aimer(600), level, lag, ROUNDS)) >= LEVELS[level].target
    rounds = 100 if (level, lag) == (5, 600) else ROUNDS  # The hardest case is too close to call from few.
    assert median(scores(KEEN, level, lag, rounds)) >= 0.9 * LEVELS[level].target


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("player", [Aimer(0), Masher(10)])
def test_no_scripted_player_presses_more_than_once_a_round_trip(level, player):
    [whacker] = play(player, level, lag=600, seed=1).whackers
    assert 0 < whacker.hits + whacker.misses <= LENGTH / 600


@pytest.mark.parametrize("level", LEVELS)
def test_no_target_is_free(level):
    assert median(scores(Aimer(2200, spread=0.3), level, 400, ROUNDS)) < LEVELS[level].target


@pytest.mark.parametrize("level", [1, 3, 5])
@pytest.mark.parametrize("masher", [Masher(125), Masher(125, sweeps=True), Masher(DAZE)])
def test_mashing_scores_under_a_third_of_aiming(level, masher):
    assert mean(scores(masher, level, 400, ROUNDS)) < mean(scores(Aimer(600), level, 400, ROUNDS)) / 3
