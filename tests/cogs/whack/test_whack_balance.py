"""The market and the party reward skill and not a connection. benchmarks/whack.py plays more deals."""

from itertools import pairwise
from statistics import mean

import pytest

from cogs.whack import market
from cogs.whack.rules import MARKET, Options
from tests.support.whack import figures
from tests.support.whack.figures import LAG, at_market
from tests.support.whack.players import BLIND, CASUAL, EXPERT, LADDER, Guesser

DEALS = 40


@pytest.mark.parametrize(("better", "worse"), list(pairwise(LADDER)))
def test_at_the_market_the_better_player_wins_three_deals_in_four(better, worse):
    pairs = zip(at_market(LADDER[better], DEALS), at_market(LADDER[worse], DEALS), strict=True)
    assert figures.wins(pairs) >= 0.75


def test_the_heart_takes_looking_but_no_expert():
    assert max(*at_market(BLIND, DEALS), *at_market(Guesser(600), DEALS)) < market.TARGET
    assert mean(score >= market.TARGET for score in at_market(CASUAL, DEALS)) > 0.5


def test_an_expert_is_seldom_perfect_and_gains_nothing_from_a_lucky_deal():
    assert 0 < mean(score == market.PERFECT for score in at_market(EXPERT, DEALS)) < 1 / 3
    assert figures.gain_from_rerolling(EXPERT, DEALS) < 0.05


def test_alone_at_the_market_a_slow_connection_wins_its_share():
    assert figures.slower_wins_alone(CASUAL, 12) >= 0.4


@pytest.mark.parametrize("options", [Options(1), Options(5), MARKET], ids=["level 1", "level 5", "market"])
def test_in_a_party_a_slow_connection_wins_its_share_and_mashing_earns_nothing(options):
    assert figures.slower_wins_in_party(options, CASUAL, 12) >= 0.4
    assert not any(masher.heart for _, masher in figures.in_party(options, (CASUAL, LAG), (BLIND, LAG), 6))
