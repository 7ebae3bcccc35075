"""The market and the party."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.language import speaking
from bot.paint import encode
from bot.ui.scene import Table
from cogs.whack import market
from cogs.whack.beats import LATE
from cogs.whack.cog import SCENE
from cogs.whack.rules import MARKET, Options
from cogs.whack.yard import LEVELS, PRIZES, Face

RULES = SCENE.rules
seeds = st.integers(0, 2**32)
every_way = pytest.mark.parametrize("options", RULES.variants.values(), ids=RULES.variants)


def deal(options=MARKET, seats=1, seed=0):
    return RULES.start(options, seats, Random(seed))


def wait(state, beats=1):
    for _ in range(beats):
        beat = state.beat
        while state.beat == beat:
            state = state.advance(state.wake_at())
    return state


def swing(state, face, seat=0):
    return state.play(seat, state.playfields[0].index(face), state.clock + 100)


def hit(state, times, *seats, best=False):
    """Hits a piggy on each of the next beats that has one."""
    while times:
        if prizes := [face for face in PRIZES if face in state.playfields[0]]:
            times -= 1
            for seat in seats or [0]:
                state = swing(state, prizes[-1] if best else prizes[0], seat)
        state = wait(state)
    return state


def run_out(state):
    while not state.over:
        state = wait(state)
    return state


def scores(state):
    return [standing.score for standing in state.visible().standings]


def status(state):
    return SCENE.status(state.visible(), Table(["Ana", "Ben", "Cam"][: len(state.swingers)], 0, 0))


def test_level_5_does_not_lead_to_the_market_nor_the_market_anywhere():
    assert RULES.next_level(Options(5)) is RULES.next_level(MARKET) is None
    assert list(RULES.variants) == [*(f"level {level}" for level in LEVELS), "market"]


@given(seeds)
@settings(max_examples=20)
def test_every_market_is_worth_the_same_to_a_perfect_player(seed):
    [finish] = run_out(hit(deal(seed=seed), 27, best=True)).outcome().finishes
    assert (finish.score, finish.ms, finish.heart) == (1160, 54_000, True)
    assert finish.reason == "A perfect day at the market!"


@every_way
def test_beats_are_over_a_second_apart_and_never_use_a_hole_twice_running(options):
    states = [deal(options, seats=2)]
    while not states[-1].over:
        states.append(wait(states[-1]))
    for one, following in pairwise(states):
        assert following.clock - one.clock >= 1200
        assert all(Face.HOLE in pair for pair in zip(one.playfields[0], following.playfields[0], strict=True))
    assert [state.visible().seconds for state in states[-2:]] == [0, 0]


@every_way
def test_no_press_changes_what_pops_up(options):
    assert hit(deal(options, 2), 9).playfields == wait(deal(options, 2), 9).playfields


def test_every_third_hit_raises_the_combo_up_to_4():
    totals = [scores(hit(deal(), times))[0] for times in range(15)]
    assert [b - a for a, b in pairwise(totals)] == [5] * 3 + [10] * 3 + [15] * 3 + [20] * 5
    assert "**×2** ●○○" in status(hit(deal(), 4))


@pytest.mark.parametrize(
    ("face", "cost", "shown", "news"),
    [
        (Face.HOLE, 0, Face.MISS, "💫 Nobody home!"),
        (Face.PURSE, 0, Face.MISS, "👛 Just a purse!"),
        (Face.CANARY, 0, Face.MISS, "🐥 Marujito ducks!"),
        (Face.TESLA, 10, Face.HISS, "😾 Not Tesla! −10"),
        (Face.MASKED, 10, Face.HISS, "😾 It was Tesla! −10"),
    ],
)
def test_any_other_swing_shows_ends_the_combo_and_uses_up_the_beat(face, cost, shown, news):
    before = hit(deal(), 16)
    hole = next(
        h for h in range(25) if (before.playfields[0][h], before.playfields[1][h]) == (face, Face.HOLE)
    )
    state = before.play(0, hole, before.clock + LATE + 1)
    assert scores(state) == [scores(before)[0] - cost]
    assert state.visible().holes[hole] is shown
    assert status(state).endswith(f"**×1** ○○○\n### {news}")
    assert swing(state, Face.PIGGY) is state


def test_sitting_out_a_beat_of_decoys_is_praised():
    states = [wait(deal(), beats) for beats in range(30)]
    traps = [state for state in states if Face.PIGGY not in state.playfields[0]]
    assert [state.beat - 1 for state in states if "Not fooled!" in status(state)] == [t.beat for t in traps]
    assert len(traps) == 3
    assert "Not fooled!" not in status(wait(swing(traps[0], Face.PURSE)))


def test_holding_still_keeps_the_combo_and_tesla_takes_no_score_below_0():
    assert scores(hit(wait(hit(deal(), 3), 2), 1)) == [25]
    assert scores(hit(wait(swing(deal(), Face.TESLA)), 1)) == [5]


@every_way
@pytest.mark.parametrize(("late", "score"), [(-100, 5), (0, 5), (LATE - 1, 5)])
def test_a_late_swing_counts_for_its_own_beat_and_leaves_the_next(options, late, score):
    start = deal(options, 2)
    hole, moved = start.playfields[0].index(Face.PIGGY), wait(start)
    state = moved.play(0, hole, moved.clock + late)
    assert scores(state) == [score, 0]
    assert state.play(0, hole, moved.clock + late) is state
    assert scores(state.play(0, state.playfields[0].index(Face.PIGGY), moved.clock + LATE - 1)) == [10, 0]


def test_a_swing_that_is_too_late_costs_nothing():
    moved = wait(deal())
    assert moved.play(0, moved.playfields[1].index(Face.PIGGY), moved.clock + LATE + 1) is moved


def test_a_late_stray_swing_does_not_use_up_the_next_beat():
    moved = wait(deal(Options(1), 2))
    stray = next(hole for hole in range(9) if moved.playfields[0][hole] is moved.playfields[1][hole])
    assert scores(swing(moved.play(0, stray, moved.clock + 500), Face.PIGGY)) == [5, 0]


@every_way
def test_the_last_beat_has_its_grace_too(options):
    state = deal(options, 2)
    state = wait(state, state.beats)
    assert state.visible().hammers_down
    assert not state.outcome()
    assert scores(state.play(1, state.playfields[1].index(Face.PIGGY), state.clock + LATE - 1)) == [0, 5]


def test_presses_that_reach_the_bot_out_of_order_score_the_same():
    state = wait(hit(deal(), 2))
    early = (0, state.playfields[1].index(Face.TESLA), state.clock - 10)
    late = (0, state.playfields[0].index(Face.PIGGY), state.clock + 600)
    assert scores(state.play(*early).play(*late)) == scores(state.play(*late).play(*early)) == [5]


def test_in_a_party_a_wrong_hole_shows_and_dazes_that_player_for_the_beat():
    state = swing(deal(Options(1), 2), Face.HOLE)
    assert Face.MISS in state.visible().holes
    assert "💫 **Score 0** · Ana" in status(state)
    assert scores(swing(swing(state, Face.PIGGY), Face.PIGGY, seat=1)) == [0, 5]
    assert "💫" not in status(wait(state))


def test_a_party_at_the_market_is_shown_who_hit_but_not_where():
    start = deal(seats=2)
    hole = start.playfields[0].index(Face.PIGGY)
    state = start.play(1, hole, market.BEAT - 1)
    assert status(state).splitlines()[2] == "💥 **Score 5** ×1 Ben"
    assert SCENE.controls(state.visible()) == SCENE.controls(start.visible())
    assert wait(state).visible().holes == wait(start).visible().holes
    assert swing(state, Face.TESLA).visible().holes[hole] is Face.BONK


def test_in_a_party_each_earns_their_own_heart_and_a_leaver_loses_a_tie():
    state = hit(hit(deal(Options(1), 3), 11, 0, 1, 2), 1, 0, 1)
    finishes = run_out(state.leave(0, state.clock)).outcome().finishes
    assert [(f.score, f.won, f.heart) for f in finishes] == [
        (60, False, True),
        (60, True, True),
        (55, False, False),
    ]
    assert not any(finish.won for finish in run_out(deal(seats=2)).outcome().finishes)


def test_the_market_is_lettered_in_each_language_and_its_pictures_are_light():
    for state in (wait(deal(), 29), run_out(deal()), run_out(hit(deal(), 27))):
        english = SCENE.picture(state.visible())
        assert len(encode.still(english)) < 60_000
        with speaking("es"):
            assert SCENE.picture(state.visible()).tobytes() != english.tobytes()
