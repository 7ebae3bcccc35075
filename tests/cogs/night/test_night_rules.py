"""Points, the line-up and the calendar, with no bot."""

from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.engine.clock import DAY, HOUR, MINUTE
from bot.kit import UNFINISHED, deals
from cogs.night import opening, table
from cogs.night.night import next_start
from tests.cogs.night.toy import Pick
from tests.support.installed import COGS


def standings(*runs_by_deal):
    tries = [[deals.Try(user, "", user, *run) for user, run in runs.items()] for runs in runs_by_deal]
    return table.standings(tries)


def test_points_by_place_with_a_dead_heat_a_quitter_and_a_nought():
    runs = [(9, 5), (8, 5), (8, 5), (8, UNFINISHED), (2, 1), (1, 1), (0, 1), (None, None)]
    rows = [(row.user_id, row.place, row.points) for row in standings(dict(enumerate(runs)))]
    assert rows == [(0, 1, 10), (1, 2, 7), (2, 2, 7), (3, 4, 3), (4, 5, 1), (5, 6, 0), (6, 7, 0)]


def test_of_equal_points_whoever_beat_more_wins_and_a_lone_scorer_wins_nothing():
    assert [row.user_id for row in table.winners(standings({1: (5, 1)}, {2: (5, 1), 3: (0, 1)}))] == [2]
    assert [row.user_id for row in table.winners(standings({1: (5, 1)}, {2: (5, 1)}))] == [1, 2]
    assert not table.winners(standings({1: (5, 1), 2: (0, 1)}))


@pytest.mark.parametrize("seed", range(5))
def test_the_lineup_has_every_game_in_its_best_variant_and_repeats_none(seed):
    games = [cog.scene.rules for cog in COGS if cog.scene and deals.can_deal(cog.scene.rules)]
    lineup = opening.lineup(games, Random(seed))
    assert len(set(lineup)) == len(lineup) == 5
    assert {(rules.key, deals.variants_of(rules)[0]) for rules in games} <= set(lineup)
    assert opening.lineup([Pick()], Random(seed)) == [("pick", "classic")] * 5


def test_an_outage_is_given_back_up_to_the_nights_own_length():
    night = opening.new_night(1, 2, HOUR, 0)
    assert night.close_after([(-HOUR, 5 * MINUTE), (HOUR, 70 * MINUTE)]) == 75 * MINUTE
    assert night.close_after([(HOUR, DAY)]) == HOUR
    assert night.close_after([(MINUTE, DAY)]) == 2 * HOUR


@pytest.mark.parametrize("zone", ["Europe/Madrid", "America/Santiago", "Australia/Lord_Howe"])
def test_a_weekly_night_keeps_its_local_time_all_year(zone):
    first = at = int(datetime(2027, 1, 8, 20, 30, 41, tzinfo=ZoneInfo(zone)).timestamp()) * 1000
    gaps = set()
    for _ in range(53):
        last, at = at, next_start(first, zone, at)
        gaps.add(round((at - last) / (10 * MINUTE)))
        assert f"{datetime.fromtimestamp(at / 1000, ZoneInfo(zone)):%w %T}" == "5 20:30:00"
    assert len(gaps) == 3
    assert all(abs(gap - 7 * 24 * 6) <= 6 for gap in gaps)
