"""A feast is decided by skill. These are a few of the deals that benchmarks/marujito.py plays."""

from itertools import pairwise
from statistics import mean, median

import pytest

from cogs.marujito.feast import MENUS
from tests.support.marujito import figures
from tests.support.marujito.figures import PATTERNS, SKILLS, played

DEALS = range(40)
SLACK = 0.05
"""A share of so few deals strays from the benchmark's."""
pytestmark = pytest.mark.parametrize("pace", MENUS)


def test_the_better_player_wins_the_same_deal(pace):
    assert all(
        figures.beats(better, worse, pace, DEALS) >= 0.75 - SLACK for worse, better in pairwise(SKILLS)
    )


def test_a_casual_player_mostly_earns_the_heart_and_a_blind_one_hardly_ever(pace):
    assert figures.reaches(MENUS[pace].target, "casual", pace, DEALS) > 0.5
    assert mean(figures.blind_hearts(pattern, pace, range(6)) for pattern in PATTERNS[pace].values()) < 0.05


def test_a_slow_connection_wins_its_share(pace):
    assert figures.slower_wins_apart("novice", pace, DEALS[:15]) >= 0.4


def test_an_expert_seldom_eats_all_that_is_possible(pace):
    assert figures.reaches(MENUS[pace].best, "expert", pace, DEALS) < 1 / 3 + SLACK


def test_new_deals_are_no_better_than_new_tries_at_one(pace):
    rerolled, kept = figures.best_of(10, "casual", pace, DEALS)
    assert rerolled < 1.1 * kept


def test_a_round_takes_from_half_a_minute_to_three(pace):
    for name in SKILLS:
        lengths = [played(name, pace, deal).ms for deal in DEALS]
        assert 30_000 < median(lengths) <= max(lengths) < 180_000
