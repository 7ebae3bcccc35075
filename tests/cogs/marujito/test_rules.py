from random import Random

import pytest
from msgspec.structs import replace

from bot.engine.contract import Refused
from cogs.marujito.bird import Bird
from cogs.marujito.rules import PATIENCE, SEEN, TICK
from cogs.marujito.state import GRACE, TARGETS, Options
from tests.support.marujito.connection import RULES
from tests.support.marujito.situations import moods, press, scores, under, wait


def test_a_bird_moves_a_lane_a_press_between_the_walls():
    state = RULES.start(Options(), 1, Random(1))
    for move, lanes in (("left", [2, 1, 0]), ("right", [1, 2, 3, 4, 5, 6])):
        for lane in lanes:
            state = press(state, move)
            assert (state.birds[0].lane, state.row) == (lane, 0)
        assert press(state, move) is state


def test_a_leap_goes_two_lanes_or_to_the_wall_and_only_at_the_live_pace():
    state = RULES.start(Options(), 1, Random(1))
    for move, lanes in (("leap-left", [1, 0]), ("leap-right", [2, 4, 6])):
        for lane in lanes:
            state = press(state, move)
            assert state.birds[0].lane == lane
        assert press(state, move) is state
    with pytest.raises(Refused, match="relaxed pace"):
        press(under(".", 0, pace="relaxed"), "leap-right")


def test_a_late_leap_takes_nothing_from_the_lane_between():
    state = press(wait(under(".s.", 0)), "leap-right", TICK + 100)
    assert (state.birds[0].lane, scores(state)) == (2, [0])


@pytest.mark.parametrize(
    ("letter", "before", "after", "mood"),
    [("s", 0, 100, "yum"), ("d", 200, 100, "yuck"), ("d", 0, 0, "broke"), (".", 200, 200, "calm")],
)
def test_what_lands_counts_once(letter, before, after, mood):
    state = wait(under(letter, 0, score=before))
    assert (scores(state), moods(state)) == ([after], [mood])
    assert scores(press(press(state, "right", TICK + GRACE), "left", TICK + GRACE)) == [after]


def test_a_donut_at_zero_leaves_no_debt():
    seed_next = under("s", 0)
    assert scores(wait(replace(seed_next, birds=wait(under("d", 0)).birds))) == [100]


def test_the_cat_ends_a_live_round_before_another_row_falls():
    pounced = wait(under("c", 0, score=400))
    assert (moods(pounced), RULES.outcome(pounced)) == (["pinned"], None)
    assert RULES.wake_at(pounced) == TICK + GRACE
    caught = wait(pounced)
    [finish] = RULES.outcome(caught).finishes
    assert (caught.row, finish.score, finish.won, finish.ms) == (pounced.row, 400, False, TICK)
    assert "Caught by Tesla" in finish.reason


def test_the_cat_ends_a_relaxed_round_at_once():
    assert RULES.outcome(press(under("c", 0, pace="relaxed"), "stay")).headline == "Tesla got Marujito!"


@pytest.mark.parametrize("bite", ["s", "d", "c", "."])
def test_a_press_made_before_a_tick_counts_before_it_though_it_arrives_after(bite):
    state = under(f"{'d' if bite == 's' else 's'}{bite}", 0, score=100)
    in_order, overtaken = wait(press(state, "right", TICK - 1)), press(wait(state), "right", TICK - 1)
    assert overtaken.birds == in_order.birds


def test_a_dodge_counts_until_the_grace_ends():
    pounced = wait(under("c.", 0))
    dodged = press(pounced, "right", TICK + GRACE - 1)
    assert (moods(dodged), RULES.wake_at(dodged)) == (["phew"], 2 * TICK)
    assert press(pounced, "right", TICK + GRACE) is pounced


def test_a_step_in_the_grace_takes_the_better_lane_but_never_both():
    assert scores(press(wait(under(".s", 0)), "right", TICK + 100)) == [100]
    assert scores(press(wait(under("d.", 0, score=100)), "right", TICK + 100)) == [100]
    assert scores(press(wait(under("sc", 0)), "right", TICK + 100)) == [100]


@pytest.mark.parametrize(
    ("letters", "moves", "first_at", "score", "mood"),
    [
        pytest.param(".cs", "right right", 100, 100, "yum", id="both late, through a cat to a seed"),
        pytest.param("cc.", "right right", 100, 0, "phew", id="both late, out from under two cats"),
        pytest.param(".sc", "right right", 100, 100, "yum", id="late for a seed, then early"),
        pytest.param("c.", "right left", 100, 0, "phew", id="a late dodge, then back early"),
        pytest.param("scc", "right right", SEEN, 100, "yum", id="both early, after a seed"),
        pytest.param(".cc", "right right", SEEN, 0, "calm", id="both early, to where cats were"),
    ],
)
def test_two_honest_steps_in_the_grace_lose_nothing(letters, moves, first_at, score, mood):
    first, second = moves.split()
    landed = wait(under(f".{letters}", 1))
    state = press(press(landed, first, TICK + first_at), second, TICK + GRACE - 1)
    assert (scores(state), moods(state)) == ([score], [mood])


@pytest.mark.parametrize(("letters", "mood"), [("s...", "calm"), (".s..", "calm"), ("..cc", "pinned")])
def test_a_sweep_keeps_nothing_from_the_lanes_that_it_has_passed(letters, mood):
    state = wait(under(letters, 0))
    for at in (100, 350, 600):
        state = press(state, "right", TICK + at)
    assert (scores(state), moods(state)) == ([0], [mood])


@pytest.mark.parametrize(("letters", "score"), [("s..", 0), (".s.", 100)])
def test_a_relaxed_dawdler_gets_the_one_lane_that_its_late_step_leads_to(letters, score):
    fallen = wait(press(under(letters, 0, 2, pace="relaxed"), "stay", seat=1))
    assert scores(press(fallen, "right", PATIENCE + 300))[0] == score


def test_a_relaxed_sky_falls_one_step_a_press_and_never_by_itself():
    state = RULES.start(Options("relaxed"), 1, Random(1))
    for row, (move, lane) in enumerate([("stay", 3), ("left", 2), ("left", 1), ("left", 0), ("left", 0)], 1):
        state = press(state, move)
        assert (state.row, state.birds[0].lane, RULES.wake_at(state)) == (row, lane, None)


def test_there_is_no_staying_at_the_live_pace():
    with pytest.raises(Refused, match="live pace"):
        press(under(".", 0), "stay")


def test_a_tip_comes_once_for_each_300_points():
    tips, score, told = 0, 0, []
    for letter in "dsssdsssdss":
        state = wait(replace(under(letter, 0, score=score), tips=tips))
        tips, [score] = state.tips, scores(state)
        told += [score] * RULES.visible(state).new_tip
    assert (told, tips) == ([300, 600], 2)


@pytest.mark.parametrize("pace", TARGETS)
@pytest.mark.parametrize(("short", "won"), [(100, False), (0, True)])
def test_the_target_is_a_win_and_a_heart(pace, short, won):
    [finish] = RULES.outcome(
        RULES.leave(under(".", 0, pace=pace, score=TARGETS[pace] - short), 0, 9)
    ).finishes
    assert (finish.won, finish.heart) == (won, won)


def test_a_flock_starts_apart_and_each_bird_has_its_own_score():
    for seats in (2, 3, 4):
        assert len({bird.lane for bird in RULES.start(Options(), seats, Random(1)).birds}) == seats
    assert scores(wait(under("sd.", 0, 0, 1, 2, score=100))) == [200, 200, 0, 100]


def test_a_flock_plays_on_while_one_lives_and_the_highest_score_wins():
    state = replace(under("c.", 0, 1), birds=(Bird(0, 500), Bird(1, 100)))
    state = wait(wait(state))
    assert (moods(state)[0], RULES.outcome(state)) == ("caught", None)
    with pytest.raises(Refused, match="caught you"):
        press(state, "right", 2 * TICK)
    finishes = RULES.outcome(RULES.leave(state, 1, 2 * TICK)).finishes
    assert [(finish.won, finish.heart) for finish in finishes] == [(True, False), (False, False)]
    assert finishes[0].reason == f"Ate the most, and lasted {state.row - 1} rows."


@pytest.mark.parametrize("pace", TARGETS)
def test_in_a_flock_only_the_target_earns_a_heart(pace):
    def hearts(*points):
        state = replace(under(".", 0, pace=pace), birds=tuple(Bird(0, score) for score in points))
        for seat in range(len(points)):
            state = RULES.leave(state, seat, 9)
        return [finish.heart for finish in RULES.outcome(state).finishes]

    target = TARGETS[pace]
    assert hearts(100, 100) == hearts(target - 100, 0) == [False, False]
    assert hearts(target + 100, target, 100) == [True, True, False]


@pytest.mark.parametrize(("leaver", "winners"), [(300, [False, True]), (400, [True, False])])
def test_a_bird_that_left_wins_only_with_a_higher_score(leaver, winners):
    state = RULES.leave(replace(under("c", 0), birds=(Bird(0, leaver), Bird(0, 300))), 0, 9)
    assert [finish.won for finish in RULES.outcome(wait(wait(state))).finishes] == winners


@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize("leaves", [False, True])
def test_a_winners_line_begins_with_the_win(seats, leaves):
    state = replace(under("c", 0), birds=(Bird(0, 2500), Bird(0, 100))[:seats])
    state = RULES.leave(state, 0, 9) if leaves else state
    while not RULES.outcome(state):
        state = wait(state)
    finish = RULES.outcome(state).finishes[0]
    assert finish.won
    assert finish.reason.startswith("Reached the target" if seats == 1 else "Ate the most")
    assert ("flew off" in finish.reason.lower()) == leaves


@pytest.mark.parametrize(("score", "won"), [(0, False), (100, True)])
def test_a_tie_is_shared_unless_nobody_ate(score, won):
    outcome = RULES.outcome(wait(wait(under("c", 0, 0, score=score))))
    assert [finish.won for finish in outcome.finishes] == [won, won]


def test_a_relaxed_flock_falls_when_all_have_moved_or_left_or_after_ten_seconds():
    start = under("...", 0, 2, pace="relaxed")
    waiting = press(start, "right", 4000)
    assert (waiting.row, RULES.wake_at(waiting)) == (start.row, PATIENCE)
    with pytest.raises(Refused, match="You have moved"):
        press(waiting, "right", 4500)
    for fallen in (press(waiting, "stay", 5000, seat=1), RULES.leave(waiting, 1, 5000), wait(waiting)):
        assert fallen.row == start.row + 1
        assert RULES.moves(fallen, 0)


def test_a_relaxed_flock_gives_a_dawdler_one_late_step():
    pounced = wait(press(under("c..", 0, 2, pace="relaxed"), "stay", seat=1))
    dodged = press(pounced, "right", PATIENCE + 300)
    assert moods(dodged)[0] == "phew"
    assert press(dodged, "right", PATIENCE + 400).birds[0].moved

    others_ready = press(pounced, "stay", PATIENCE + 300, seat=1)
    assert others_ready.row == pounced.row
    assert (moods(wait(others_ready))[0], wait(others_ready).row) == ("caught", pounced.row + 1)
