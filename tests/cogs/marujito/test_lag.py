"""Fairness with 400 ms of lag."""

from functools import partial
from itertools import pairwise

import pytest

from bot.engine.phases import TRANSIT
from cogs.marujito.bird import Mood
from cogs.marujito.rules import TICK
from cogs.marujito.sky import FAIR_ROWS, LANES, Kind
from cogs.marujito.state import GRACE
from tests.support.marujito.connection import Connection
from tests.support.marujito.players import steps

LAG = 400


def dodge(seed, spare, seats=1):
    """The first bird waits under each cat, and steps aside `spare` ms before its own screen shows it land."""
    connection = Connection("live", seed, LAG, seats)
    row, lane, pounces = -1, connection.round.state.birds[0].lane, set()

    def on_frame(view):
        nonlocal row, lane
        if view.birds[0].mood is Mood.PINNED:
            pounces.add(view.row)
        if view.row == row or view.row >= FAIR_ROWS:
            return
        row = view.row
        cats = {thing.lane for thing in view.things if thing.kind is Kind.CAT and thing.height == 1}
        if lane in cats:
            to = next(to for to in (lane - 1, lane + 1) if 0 <= to < LANES and to not in cats)
            next_frame = (row + 1) * TICK + TRANSIT + LAG // 2
            connection.after(next_frame - spare - connection.now, partial(connection.tap, *steps(lane, to)))
            lane = to

    return connection.play(on_frame).birds[0], pounces, connection


@pytest.mark.parametrize("seats", [1, 4])
@pytest.mark.parametrize("spare", [1, 200, 450, 700])
def test_a_bird_that_dodged_in_time_on_its_own_screen_is_never_caught(spare, seats):
    for seed in range(10):
        bird, pounces, _ = dodge(seed, spare, seats)
        assert bird.last_row > FAIR_ROWS
        if spare == 1:
            assert min(pounces) <= FAIR_ROWS, "no dodge needed the grace"


def test_a_bird_that_dodges_only_after_seeing_the_cat_land_is_caught():
    for seed in range(10):
        bird, pounces, _ = dodge(seed, spare=TRANSIT + LAG - GRACE)
        assert pounces == {bird.last_row}


def test_no_catch_in_a_flock_holds_back_a_frame():
    for seed in range(10):
        *_, connection = dodge(seed, spare=1, seats=4)
        assert {later - earlier for earlier, later in pairwise(connection.edits[:-1])} == {TICK}
