from random import Random
from statistics import mean

import pytest

from cogs.marujito import sky
from cogs.marujito.sky import HEIGHT, LANES, LAST_ROW, Kind
from cogs.marujito.state import TARGETS, Options
from tests.support.marujito.connection import RULES
from tests.support.marujito.players import PERFECT, run


def cats(seed, row):
    return {lane for lane in range(LANES) if sky.landing(seed, row, lane) is Kind.CAT}


def rows_survived(seed, start):
    """A search of every way through, at one step a row."""
    lanes = {start}
    for row in range(1, LAST_ROW + 1):
        lanes = {to for to in range(LANES) if lanes & {to - 1, to, to + 1}} - cats(seed, row)
        if not lanes:
            return row - 1
    return LAST_ROW


def test_from_every_lane_there_is_a_way_through_sixty_rows_but_none_through_all():
    survived = [rows_survived(seed, start) for seed in range(200) for start in range(LANES)]
    assert min(survived) >= 60
    assert max(survived) < LAST_ROW


def test_for_sixty_rows_looking_one_row_ahead_is_enough():
    for seed in range(500):
        for row in range(1, 61):
            safe = set(range(LANES)) - cats(seed, row)
            assert all(safe & {lane - 1, lane, lane + 1} for lane in range(LANES)), (seed, row)


def test_cats_thicken_steadily():
    counts = [mean(len(cats(seed, row)) for seed in range(300)) for row in range(0, LAST_ROW + 1, 15)]
    assert counts == sorted(set(counts))
    assert (counts[0], counts[-1]) == (0, LANES)


@pytest.mark.parametrize("pace", TARGETS)
def test_even_a_perfect_run_ends(pace):
    assert all(60 < run(PERFECT, pace, seed).birds[0].last_row <= LAST_ROW for seed in range(3))


def test_everything_falls_in_every_lane_at_both_speeds():
    things = [thing for seed in range(20) for row in range(60) for thing in sky.in_sight(seed, row)]
    assert len({(thing.kind, thing.lane, thing.fast) for thing in things}) == 3 * LANES * 2


def test_what_is_seen_falls_at_its_speed_and_is_what_lands():
    for seed in range(20):
        for row in range(LAST_ROW):
            now, then = sky.in_sight(seed, row), sky.in_sight(seed, row + 1)
            lowest = {thing.lane: thing.kind for thing in now if thing.height == 1}
            assert all(sky.landing(seed, row + 1, at) is lowest.get(at, Kind.AIR) for at in range(LANES))
            fallen = {t._replace(height=t.height - (2 if t.fast else 1)) for t in now if t.height > 1}
            assert fallen <= set(then)


def test_nothing_hides_a_thing_or_its_streak():
    for seed in range(50):
        for row in range(LAST_ROW):
            places = [(t.lane, t.height + up) for t in sky.in_sight(seed, row) for up in range(1 + t.fast)]
            assert len(places) == len(set(places))
            assert all(height <= HEIGHT for _, height in places)


def test_the_sky_depends_on_the_deal_alone():
    def skies(deal, move, chance):
        state, seen = RULES.start(Options("relaxed"), 1, Random(deal)), []
        for _ in range(5):
            state = RULES.play(state, 0, move, 0, Random(chance))
            seen.append(RULES.visible(state).things)
        return seen

    assert skies(1, "left", 1) == skies(1, "right", 2) != skies(2, "left", 1)
