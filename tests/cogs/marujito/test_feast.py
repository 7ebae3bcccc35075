from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from bot.engine.contract import Refused
from bot.ui.scene import Table
from cogs.marujito import sky
from cogs.marujito.bird import Bird
from cogs.marujito.cog import SCENE
from cogs.marujito.feast import MENUS, ROWS
from cogs.marujito.rules import PATIENCE, TICK
from cogs.marujito.sky import LANES, Kind
from cogs.marujito.state import FEAST_GRACE, Options, State
from tests.support.marujito.connection import RULES
from tests.support.marujito.players import steps
from tests.support.marujito.situations import moods, press, scores, wait


def served(rows, *lanes, pace="live", score=0):
    """`rows` land in turn, from the first fall. Their letters are the first lanes'."""
    letters = "".join(row.ljust(LANES, ".") for row in ["", *rows.split()]).ljust((ROWS + 1) * LANES, ".")
    birds = tuple(Bird(lane, score, ate_in=lane) for lane in lanes)
    return State(pace, letters, 1, birds, revision=RULES.revision, mode="feast")


def dealt(pace, seed):
    return RULES.start(Options(pace, "feast"), 1, Random(seed))


def lanes(state):
    return [bird.lane for bird in RULES.visible(state).birds]


def best_way(state):
    """The score and the lanes of the best way through, by a search that shares no code with the deal's."""
    reach = MENUS[state.pace].reach

    @cache
    def onward(row, lane, times):
        if row > ROWS:
            return 0, ()
        ways = []
        for to in range(max(0, lane - reach), min(LANES, lane + reach + 1)):
            effects = {
                "s": (100 * times, min(3, times + 1)),
                "g": (300 * times, min(3, times + 1)),
                "d": (-100, 1),
                ".": (0, max(1, times - 1)),
            }
            if effect := effects.get(sky.landing(state.sky, row, to)):
                later, way = onward(row + 1, to, effect[1])
                ways.append((effect[0] + later, (to, *way)))
        return max(ways)

    return onward(1, state.birds[0].lane, 1)


@pytest.mark.parametrize("pace", MENUS)
def test_every_sky_holds_the_same_best_score_and_a_bird_can_eat_it(pace):
    for seed in range(15):
        state = dealt(pace, seed)
        score, way = best_way(state)
        for to in way:
            [move] = steps(state.birds[0].lane, to) or ["stay"]
            if pace == "relaxed" or move != "stay":
                state = press(state, move, state.fell_at + FEAST_GRACE)
            state = wait(state) if pace == "live" else state
        outcome = RULES.outcome(wait(state))
        assert score <= outcome.finishes[0].score == MENUS[pace].best
        assert (outcome.headline, outcome.finishes[0].heart) == ("A perfect feast!", True)


@pytest.mark.parametrize("pace", MENUS)
def test_gold_falls_beside_a_cat_and_no_lane_is_a_trap(pace):
    for seed in range(10):
        letters = dealt(pace, seed).sky
        assert letters.lower().count("g") == 16
        for row in range(ROWS):
            things = sky.in_sight(letters, row)
            cats = {(thing.lane, thing.height) for thing in things if thing.kind is Kind.CAT}
            for gold in (thing for thing in things if thing.kind is Kind.GOLD):
                assert cats & {(gold.lane - 1, gold.height), (gold.lane + 1, gold.height)}
            safe = {lane for lane in range(LANES) if (lane, 1) not in cats}
            assert all(safe & {lane - 1, lane, lane + 1} for lane in range(LANES))
            places = [(t.lane, t.height + up) for t in things for up in range(1 + t.fast)]
            assert len(places) == len(set(places))


def test_seeds_raise_the_multiplier_a_miss_lowers_it_and_a_donut_resets_it():
    state, seen = served("s s s g . s d s", 0), []
    for _ in range(8):
        state = wait(state)
        [bird] = RULES.visible(state).birds
        seen.append((bird.gain, bird.times, bird.mood))
    assert seen == [
        (100, 2, "yum"),
        (200, 3, "yum"),
        (300, 3, "yum"),
        (900, 3, "gold"),
        (0, 2, "hungry"),
        (200, 3, "yum"),
        (-100, 1, "yuck"),
        (100, 2, "yum"),
    ]
    assert (scores(state), state.tips) == ([1700], 1)


@pytest.mark.parametrize(
    ("row", "after"), [("ss", [550, 550, 600]), ("gs", [650, 650, 600]), ("d", [450, 450, 500])]
)
def test_birds_in_one_lane_split_what_lands(row, after):
    assert scores(wait(served(row, 0, 0, 1, score=500))) == after


def test_a_late_step_into_a_lane_splits_it_as_an_early_one_would():
    state = served("s", 0, 1)
    early = wait(press(state, "left", TICK - 1, seat=1))
    for at in (TICK - 1, TICK + FEAST_GRACE - 1):
        assert RULES.visible(press(wait(state), "left", at, seat=1)) == RULES.visible(early)
    assert scores(early) == [50, 50]
    assert scores(press(wait(state), "left", TICK + FEAST_GRACE, seat=1)) == [100, 0]


def test_no_number_of_presses_goes_more_than_two_lanes_a_fall():
    state = press(press(served("...s", 0), "right"), "leap-right")
    assert (lanes(state), moods(state)) == ([2], ["calm"])
    puffed = press(state, "right")
    assert (lanes(puffed), moods(puffed)) == ([2], ["puffed"])
    assert press(puffed, "right") is puffed
    too_late = press(wait(puffed), "right", TICK + 100)
    assert (lanes(too_late), scores(too_late)) == ([3], [0])


def test_a_step_in_the_grace_is_late_unless_that_would_cost_the_bird():
    dodged = press(wait(served("c.", 0)), "right", TICK + FEAST_GRACE - 1)
    assert moods(dodged) == ["phew"]
    assert lanes(press(dodged, "leap-right", TICK + FEAST_GRACE)) == [3]
    kept = press(wait(served("sc", 0)), "right", TICK + 100)
    assert (scores(kept), lanes(kept)) == ([100], [1])
    assert lanes(press(kept, "leap-right", TICK + FEAST_GRACE)) == [2]


def test_only_one_step_can_be_late_except_from_under_a_cat():
    swept = press(press(wait(served("..s", 0)), "right", TICK + 100), "right", TICK + 400)
    assert (lanes(swept), scores(swept)) == ([2], [0])
    fled = press(press(wait(served("ccs", 0)), "right", TICK + 100), "right", TICK + 400)
    assert (lanes(fled), scores(fled)) == ([2], [100])


def test_a_bird_cannot_dodge_to_a_lane_that_was_out_of_its_reach():
    state = press(wait(press(served("..c", 0), "leap-right")), "right", TICK + 100)
    assert lanes(state) == [2]
    assert "Caught by Tesla" in RULES.outcome(wait(state)).finishes[0].reason


@pytest.mark.parametrize("pace", MENUS)
def test_pressing_at_any_time_never_takes_a_bird_beyond_its_reach(pace):
    rng = Random(1)
    for _ in range(10):
        state = replace(
            served("", 3, 3, pace=pace), sky=dealt(pace, 1).sky.replace("c", "d").replace("C", "D")
        )
        while not RULES.outcome(state):
            seat = rng.randrange(2)
            if rng.random() < 0.8 and (moves := RULES.moves(state, seat)):
                state = press(state, rng.choice(moves), state.fell_at + rng.randint(-100, TICK), seat)
            else:
                state = wait(state)
            hops = [abs(bird.ate_in - bird.came_from) for bird in state.birds if state.row]
            assert all(hop <= MENUS[pace].reach for hop in hops)


def test_a_relaxed_move_is_secret_until_the_sky_falls():
    start = served("...s", 2, 4, pace="relaxed")
    waiting = [press(start, move) for move in ("left", "stay", "right")]
    assert len({RULES.visible(state) for state in waiting}) == 1
    assert len({RULES.redeal(waiting[0], Random(n)).birds[0].bound_for for n in range(9)}) > 1
    with pytest.raises(Refused, match="You have moved"):
        press(waiting[0], "right")
    met = press(waiting[2], "left", seat=1)
    assert (lanes(met), scores(met)) == ([3, 3], [50, 50])
    assert lanes(wait(waiting[0])) == [1, 4]
    assert lanes(RULES.leave(waiting[0], 0, 9)) == [2, 4]


def test_a_relaxed_dawdler_gets_one_late_step():
    fallen = wait(press(served("..ds", 2, 4, pace="relaxed"), "left", seat=1))
    late = press(fallen, "right", PATIENCE + 300)
    assert (lanes(late), scores(late)) == ([3, 3], [50, 50])
    assert lanes(press(late, "right", PATIENCE + 400)) == [3, 3]


@pytest.mark.parametrize("pace", MENUS)
@pytest.mark.parametrize("short", [0, 100])
def test_it_ends_by_itself_after_its_last_row_and_the_target_is_a_heart(pace, short):
    state = replace(served("", 0, pace=pace, score=MENUS[pace].target - short), row=ROWS - 1)
    state = wait(state) if pace == "live" else press(state, "stay", TICK)
    assert (RULES.outcome(state), RULES.wake_at(state)) == (None, TICK + FEAST_GRACE)
    [finish] = RULES.outcome(wait(state)).finishes
    assert (finish.heart, finish.ms, moods(wait(state))) == (not short, TICK, ["full"])


def test_the_boards_show_gold_and_the_multiplier():
    view = RULES.visible(wait(wait(served("......s ......s gc", 6))))
    assert SCENE.emoji(view).split()[-3:] == ["⭐😼🔹🔹🔹🔹🔹", "🔹🔹🔹🔹🔹🔹🐤", "🟩🟩🟩🟩🟩3️⃣😋"]
    assert "Landing next: golden seed in 1, cat in 2." in SCENE.describe(view)


@pytest.mark.parametrize("show", [SCENE.emoji, lambda view: SCENE.picture(view).convert("L").tobytes()])
def test_every_reaction_and_multiplier_looks_different_without_colour(show):
    states = [wait(wait(served(rows, 2))) for rows in (". .", ". ..s", "..s ..s", "..s ..g", "..s .")]
    states += [press(press(served("", 0), "leap-right"), "right"), wait(replace(served("", 2), row=ROWS))]
    assert len({show(RULES.visible(state)) for state in states}) == len(states)


def test_a_donut_shows_only_the_points_that_it_took():
    view = RULES.visible(wait(served("d", 0, score=50)))
    assert SCENE.status(view, Table(["Ana"], 0, 0)).endswith("A donut! −50")
