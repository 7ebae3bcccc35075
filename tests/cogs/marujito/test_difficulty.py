"""Looking pays and mashing does not, at any lag. benchmarks/marujito.py prints the whole table."""

from functools import partial
from itertools import count, islice
from statistics import mean

import pytest

from cogs.marujito.state import TARGETS
from tests.support.marujito.connection import Connection
from tests.support.marujito.players import BLIND, CASUAL, EXPERT, run, run_blind

LAGS = [200, 400, 600]


def share_of_wins(play, lag, seeds):
    return mean(play(seed, lag).birds[0].score >= TARGETS["live"] for seed in seeds)


def test_a_scripted_player_gets_one_press_a_round_trip():
    connection, taken = Connection("live", 1, lag=400, seats=2), []
    for at, seat in ((0, 0), (100, 1), (399, 0), (500, 0)):
        connection.after(at, lambda seat=seat: taken.append(connection.tap("left", seat)))
    assert connection.play(lambda view: None).birds[0].lane == 0
    assert taken == [True, True, False, True]


@pytest.mark.parametrize("lag", LAGS)
@pytest.mark.parametrize(("skill", "least"), [(CASUAL, 0.55), (EXPERT, 0.9)], ids=["casual", "expert"])
def test_a_player_who_looks_reaches_the_target(skill, least, lag):
    assert share_of_wins(partial(run, skill, "live"), lag, range(20)) >= least


@pytest.mark.slow
def test_a_player_who_never_looks_seldom_does_with_any_pattern_or_lag():
    """A few rounds say little about a rare win, so each lag and each pattern is judged as a whole."""
    seeds = count()
    shares = {
        name: [share_of_wins(partial(run_blind, pattern), lag, islice(seeds, 15)) for lag in LAGS]
        for name, pattern in BLIND.items()
    }
    assert all(mean(by_lag) < 0.1 for by_lag in shares.values()), shares
    assert all(mean(by_pattern) < 0.1 for by_pattern in zip(*shares.values(), strict=True)), shares
