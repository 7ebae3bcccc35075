"""Skill decides an errand, and neither lag nor the deal does. benchmarks/maze.py prints a larger sample."""

from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from tests.support.maze.figures import Figures, at_a_glance, best_way
from tests.support.maze.players import BLIND, EXPERT, SKILLS, deal, play


@pytest.fixture(scope="module")
def figures():
    return Figures(200)


def test_each_player_beats_the_next_one_down_and_blind_play_earns_nothing(figures):
    assert min(figures.beats(better, worse) for worse, better in pairwise(SKILLS)) >= 0.75
    assert figures.hearts("blind") < 0.05


def test_the_best_way_is_hard_to_find(figures):
    assert 0.1 < figures.perfect("expert") < 1 / 3
    assert figures.nearest_first_is_best() < 0.05


def test_a_slow_connection_wins_its_share_of_races(figures):
    assert figures.slow_wins_races("expert") >= 0.4


def test_no_deal_is_worth_rerolling_for(figures):
    assert {best_way(state) for state in figures.deals} <= set(range(24, 30))
    assert figures.rerolling_gains("expert", at_a_glance) < 25


def test_a_round_takes_half_a_minute_to_three(figures):
    shortest, longest = figures.seconds("expert")
    assert 30 <= shortest < longest <= 180


@pytest.mark.parametrize("mode", ["classic", "hard", "night"])
def test_the_players_walk_every_other_mode_too(mode):
    def hearts(skill):
        return mean(play(deal(seed, mode), [(skill, 400)], Random(seed))[0].heart for seed in range(10))

    assert (hearts(BLIND), hearts(EXPERT)) == (0, 1)
