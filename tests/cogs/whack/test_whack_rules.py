"""The chase: the classic round for one, and a party that began under revision 1."""

from functools import partial
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.paint import encode
from bot.ui.scene import Table
from cogs.whack.chase import DAZE, GRACE, PARDON
from cogs.whack.cog import SCENE
from cogs.whack.rules import Options
from cogs.whack.yard import LENGTH, LEVELS

RULES = SCENE.rules
seeds, levels = st.integers(0, 2**32), st.sampled_from(list(LEVELS))


def deal(level=1, seats=1, seed=0):
    start = RULES.start if seats == 1 else partial(RULES.start_under, 1)
    return start(Options(level), seats, Random(seed))


def press(state, hole, now, seat=0):
    return RULES.play(state, seat, str(hole), now, Random())


def wait(state):
    """Until the piggy moves, or the round ends."""
    until = state.moves_at
    while state.clock < until:
        state = RULES.advance(state, RULES.wake_at(state), Random())
    return state


def run_out(state):
    while not RULES.outcome(state):
        state = wait(state)
    return state


def hit(state, times, seat=0):
    for _ in range(times):
        state = press(state, state.piggy.hole, state.clock + 100, seat)
    return state


def empty_hole(state):
    return min({*range(9)} - {piggy.hole for piggy in (state.piggy, *state.gone)})


def scores(state):
    return [whacker.score for whacker in state.whackers]


def faces(state):
    return [button.emoji for row in SCENE.controls(RULES.visible(state)) for button in row]


def status(state):
    return SCENE.status(RULES.visible(state), Table(["Ana", "Ben", "Cam"][: len(state.whackers)], 0, 0))


def test_five_levels_get_quicker_and_larger_and_lead_on_to_each_other():
    states = [deal(level) for level in LEVELS]
    assert [len(faces(state)) for state in states] == [9, 9, 16, 16, 25]
    assert [wait(state).clock for state in states] == [2000, 1800, 1600, 1400, 1200]
    assert [RULES.next_level(Options(level)) for level in LEVELS] == [*map(Options, (2, 3, 4, 5)), None]


def test_the_first_piggy_can_be_anywhere():
    assert {deal(seed=seed).piggy.hole for seed in range(100)} == set(range(9))


@given(seeds, levels)
def test_a_hit_is_five_points_and_the_next_piggy_is_up_at_once_elsewhere(seed, level):
    state = deal(level, seed=seed)
    for hits in range(1, 20):
        hole, state = state.piggy.hole, hit(state, 1)
        assert scores(state) == [5 * hits]
        assert faces(state)[hole] == "💥"
        assert faces(state).count("🐷") == 1


@given(seeds, levels)
def test_one_seed_gives_the_same_holes_however_it_is_played(seed, level):
    quick = idle = deal(level, seed=seed)
    for _ in range(12):
        quick, idle = hit(quick, 1), wait(idle)
        assert quick.piggy.hole == idle.piggy.hole


@given(seeds, levels, st.integers(0, 1199))
def test_left_alone_it_keeps_moving_until_30_seconds_with_a_second_between_piggies(seed, level, hit_at):
    state = deal(level, seed=seed)
    states = [press(state, state.piggy.hole, hit_at)]
    while not RULES.outcome(states[-1]):
        states.append(wait(states[-1]))
    assert all(a.piggy.hole != b.piggy.hole for a, b in pairwise(states[:-1]))
    assert all(b.clock - a.clock >= 1000 for a, b in pairwise(states))
    assert states[-1].clock == LENGTH == 30_000
    assert "🐷" not in faces(states[-1])


def test_the_clock_runs_down_visibly():
    state = deal()
    assert " ▰▰▰▰▰▰ **30 s**" in status(state)
    assert " ▰▰▰▰▰▱ **24 s**" in status(wait(wait(wait(state))))
    assert " ▱▱▱▱▱▱ **0 s**" in status(run_out(state))


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("later", [0, 1, PARDON])
def test_a_piggy_counts_once_and_pressing_it_again_is_no_miss(seat, later):
    start = deal(seats=2)
    state = press(start, start.piggy.hole, 300)
    assert press(state, start.piggy.hole, 300 + later, seat) is state


def test_the_piggy_goes_to_the_press_that_discord_had_first():
    start = deal(seats=2)
    state = press(start, start.piggy.hole, 500, seat=0)
    overtaken = press(state, start.piggy.hole, 480, seat=1)
    assert scores(overtaken) == [0, 5]
    assert overtaken.piggy == state.piggy
    assert press(overtaken, start.piggy.hole, 490, seat=0) is overtaken


@pytest.mark.parametrize(("late", "score"), [(-100, 5), (0, 5), (GRACE, 5), (GRACE + 1, 0)])
def test_a_piggy_that_has_just_left_still_counts(late, score):
    start = deal()
    moved = wait(start)
    state = press(moved, start.piggy.hole, 2000 + late)
    assert scores(state) == [score]
    assert state.piggy == moved.piggy
    assert scores(press(state, start.piggy.hole, 2000 + late)) == [score]


def test_a_press_made_before_the_piggy_came_up_does_not_get_it():
    state = wait(deal())
    assert scores(press(state, state.piggy.hole, 1999)) == [0]


def test_a_wrong_hole_shows_and_dazes_that_player_alone_for_a_moment():
    start = deal(seats=2)
    piggy, wrong = start.piggy.hole, empty_hole(start)
    state = press(start, wrong, 100)
    assert faces(state)[wrong] == "💨"
    assert "💫 **Score 0** · Ana" in status(state)
    assert press(state, piggy, 99 + DAZE) is state
    assert scores(press(state, piggy, 200, seat=1)) == [0, 5]
    recovered = press(state, piggy, 100 + DAZE)
    assert scores(recovered) == [5, 0]
    assert "💨" not in faces(recovered)


def test_mashing_renews_a_daze_but_a_double_click_does_not():
    start = deal()
    state = press(start, empty_hole(start), 0)
    assert press(state, empty_hole(start), 200) is state
    state = press(state, empty_hole(start), 800)
    assert press(state, start.piggy.hole, 1500) is state


def test_nobody_is_dazed_while_the_screen_says_otherwise():
    state = press(deal(), empty_hole(deal()), 1900)
    assert "Dazed" in status(state)
    state = wait(state)
    assert "Dazed" not in status(state)
    assert scores(press(state, state.piggy.hole, 2100)) == [5]


@pytest.mark.parametrize("level", LEVELS)
def test_the_target_earns_the_heart(level):
    short = hit(deal(level), LEVELS[level].target // 5 - 1)
    for state, reached in ((short, False), (hit(short, 1), True)):
        [finish] = RULES.outcome(run_out(state)).finishes
        assert (finish.won, finish.heart, finish.ms) == (reached, reached, 30_000)


@pytest.mark.parametrize(
    ("hits", "winners", "hearts"),
    [
        ((0, 0, 0), [], []),
        ((2, 3, 1), [1], []),
        ((5, 2, 5), [0, 2], []),
        ((6, 0, 6), [0, 2], [0, 2]),
        ((12, 13, 1), [1], [0, 1]),
    ],
)
def test_a_party_shares_the_target_and_the_best_score_wins(hits, winners, hearts):
    state = deal(seats=3)
    for seat, times in enumerate(hits):
        state = hit(state, times, seat)
    finishes = RULES.outcome(run_out(state)).finishes
    assert [seat for seat, finish in enumerate(finishes) if finish.won] == winners
    assert [seat for seat, finish in enumerate(finishes) if finish.heart] == hearts


@pytest.mark.parametrize(
    ("hits", "winners", "hearts"),
    [
        pytest.param((6, 6), [1], [1], id="an equal score loses"),
        pytest.param((7, 6), [0], [], id="a higher score wins, but earns nothing"),
        pytest.param((11, 1), [0], [], id="who stays earns nothing by it"),
        pytest.param((12, 1), [0], [0], id="the whole target is earned already"),
    ],
)
def test_when_the_first_seat_leaves_a_party(hits, winners, hearts):
    state = hit(hit(deal(seats=2), hits[0]), hits[1], seat=1)
    finishes = RULES.outcome(run_out(RULES.leave(state, 0, state.clock))).finishes
    assert [seat for seat, finish in enumerate(finishes) if finish.won] == winners
    assert [seat for seat, finish in enumerate(finishes) if finish.heart] == hearts
    assert ["left early" in finish.reason for finish in finishes] == [True, False]


def test_two_hits_each_in_a_full_party_earn_no_heart():
    state = deal(seats=8)
    for seat in range(8):
        state = hit(state, 2, seat)
    outcome = RULES.outcome(run_out(state))
    assert outcome.headline == "Target reached!"
    assert not any(finish.heart for finish in outcome.finishes)


def test_standings_are_live_and_a_party_goes_on_without_a_leaver():
    state = RULES.leave(hit(hit(deal(seats=3), 2, seat=2), 1, seat=1), 0, 900)
    standings = ["🥇 **Score 10** · Cam", "💥 **Score 5** · Ben", "🚪 **Score 0** · Ana"]
    assert status(state).splitlines()[2:] == standings
    assert not RULES.outcome(state)


@pytest.mark.parametrize("level", LEVELS)
def test_pictures_are_light(level):
    busy = hit(deal(level, seats=2), 25)
    for state in (press(busy, empty_hole(busy), busy.clock, seat=1), run_out(busy), run_out(deal(level))):
        assert len(encode.still(SCENE.picture(RULES.visible(state)))) < 60_000
