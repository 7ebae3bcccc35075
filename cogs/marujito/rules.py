"""Marujito's Lunch: eat the seeds, spare the donuts, dodge the cat.

A row lands at once, so that one frame shows both the fall and what came of it. For a moment
afterwards a press still counts for that row, and only then is a bird under a cat caught.
"""

from collections.abc import Sequence
from random import Random
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.contract import Finish, Outcome, Refused, Rules, swapped
from cogs.marujito import sky
from cogs.marujito.bird import WORST_FIRST, Bird, Fate, Mood
from cogs.marujito.sky import LANES, Thing

Pace = Literal["live", "relaxed"]

TICK, PATIENCE = 1500, 10_000
GRACE = 700
"""A frame leaves 200 ms after its deadline and is seen 200 later. A press needs 200 more; 100 is spare."""
TIP_EVERY = 300
TARGETS: dict[Pace, int] = {"live": 2500, "relaxed": 2000}
STEPS = {"left": -1, "stay": 0, "right": 1}
MOVES: dict[Pace, tuple[str, ...]] = {"live": ("left", "right"), "relaxed": tuple(STEPS)}
_PERCHES = ((3,), (2, 4), (1, 3, 5), (1, 2, 4, 5))


class Options(Struct, frozen=True):
    pace: Pace = "live"


class State(Struct, frozen=True, omit_defaults=True):
    pace: Pace
    sky: int
    tip_order: int
    birds: tuple[Bird, ...]
    row: int = 0
    """The newest to have landed."""
    fell_at: int = 0
    tips: int = 0
    tip_row: int = 0


class Figure(Struct, frozen=True):
    """A bird as it is seen."""

    lane: int | None
    """None once it has gone from the patio."""
    score: int
    mood: Mood
    moved: bool


class View(Struct, frozen=True):
    pace: Pace
    row: int
    things: tuple[Thing, ...]
    birds: tuple[Figure, ...]
    falls_at: int | None
    tip_order: int
    tips: int
    new_tip: bool


class Marujito(Rules[Options, State, View]):
    key = "marujito"
    options_type, state_type = Options, State
    seats = len(_PERCHES)
    variants = {pace: Options(pace) for pace in get_args(Pace)}

    def start(self, options: Options, seats: int, rng: Random) -> State:
        birds = tuple(Bird(lane) for lane in _PERCHES[seats - 1])
        return State(options.pace, rng.getrandbits(48), rng.getrandbits(32), birds)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        bird = state.birds[seat]
        return MOVES[state.pace] if bird.fate is Fate.IN and not bird.moved else ()

    def play(self, state: State, seat: int, move: str, now: int, rng: Random) -> State:
        bird = state.birds[seat]
        if bird.fate is not Fate.IN:
            raise Refused("Tesla has caught you. Cheer the others on!")
        if move not in MOVES[state.pace]:
            raise Refused(f"That is not a move at the {state.pace} pace.")
        if bird.moved:
            raise Refused("You have moved. The sky falls when the others have, or in a few seconds.")
        lane = min(LANES - 1, max(0, bird.lane + STEPS[move]))
        if state.pace == "live" and lane == bird.lane:
            return state
        if now < bird.grace_until:
            return _tipped(_with(state, seat, _step_late(state, bird, lane, now)))
        if bird.pinned:
            return state
        bird = replace(bird, lane=lane, moved=state.pace == "relaxed")
        return _fall_if_ready(_with(state, seat, bird), now)

    def leave(self, state: State, seat: int, now: int) -> State:
        bird = state.birds[seat]
        if bird.fate is not Fate.IN:
            return state
        gone = _caught(state, bird) if bird.pinned else _out(bird, Fate.LEFT, state.row, now)
        return _fall_if_ready(_with(state, seat, gone), now)

    def wake_at(self, state: State) -> int | None:
        pinned = [bird.pinned for bird in _playing(state)]
        # In a live flock a catch waits for the next fall: a frame of its own would hold that one back.
        if all(pinned) if state.pace == "live" else any(pinned):
            return state.fell_at + GRACE
        return _falls_at(state)

    def advance(self, state: State, now: int, rng: Random) -> State:
        state = replace(state, birds=tuple(_caught(state, b) if b.pinned else b for b in state.birds))
        return _fall(state, now) if now == _falls_at(state) else _fall_if_ready(state, now)

    def visible(self, state: State) -> View:
        birds = tuple(
            Figure(b.lane if b.fate is Fate.IN or b.last_row == state.row else None, b.score, b.mood, b.moved)
            for b in state.birds
        )
        things, new_tip = sky.in_sight(state.sky, state.row), state.tips > 0 and state.tip_row == state.row
        return View(
            state.pace, state.row, things, birds, _falls_at(state), state.tip_order, state.tips, new_tip
        )

    def outcome(self, state: State) -> Outcome | None:
        if _playing(state):
            return None
        target = TARGETS[state.pace]
        if len(state.birds) == 1:
            bird = state.birds[0]
            lost = "Tesla got Marujito!" if bird.fate is Fate.CAUGHT else "Lunch can wait"
            finish = _finish(bird, target, won=bird.score >= target)
            return Outcome("What a lunch!" if finish.won else lost, (finish,))
        top = max(bird.score for bird in state.birds)
        finishes = tuple(_finish(bird, target, won=bird.score == top > 0) for bird in state.birds)
        headlines = {0: "Nobody had lunch", 1: "The best-fed bird wins!"}
        return Outcome(headlines.get(sum(finish.won for finish in finishes), "A shared lunch!"), finishes)


def _with(state: State, seat: int, bird: Bird) -> State:
    return replace(state, birds=swapped(state.birds, seat, bird))


def _playing(state: State) -> list[Bird]:
    return [bird for bird in state.birds if bird.fate is Fate.IN]


def _falls_at(state: State) -> int | None:
    """When the sky falls with nobody pressing."""
    if not _playing(state) or (state.pace == "relaxed" and len(state.birds) == 1):
        return None
    return state.fell_at + (TICK if state.pace == "live" else PATIENCE)


def _fall_if_ready(state: State, now: int) -> State:
    playing = _playing(state)
    return _fall(state, max(now, state.fell_at)) if playing and all(b.moved for b in playing) else state


def _fall(state: State, now: int) -> State:
    state = replace(state, row=state.row + 1, fell_at=now)
    return _tipped(replace(state, birds=tuple(_land(state, bird) for bird in state.birds)))


def _land(state: State, bird: Bird) -> Bird:
    if bird.fate is not Fate.IN:
        return bird
    landed = Bird(bird.lane, bird.score, sky.landing(state.sky, state.row, bird.lane))
    if not bird.moved:
        return replace(landed, grace_until=state.fell_at + GRACE)
    return _caught(state, landed) if landed.pinned else landed


def _step_late(state: State, bird: Bird, lane: int, now: int) -> Bird:
    """A step that counts for the row which has just landed."""
    bite = sky.landing(state.sky, state.row, lane)
    if now >= state.fell_at:
        # A quick connection may have shown the landing already, so the doubt goes to the bird.
        bite = max(bite, bird.bite, key=WORST_FIRST.index)
    grace_until = bird.grace_until if state.pace == "live" else 0
    return replace(bird, lane=lane, bite=bite, escaped=bird.escaped or bird.pinned, grace_until=grace_until)


def _tipped(state: State) -> State:
    earned = max(bird.score for bird in state.birds) // TIP_EVERY
    return replace(state, tips=earned, tip_row=state.row) if earned > state.tips else state


def _caught(state: State, bird: Bird) -> Bird:
    return _out(bird, Fate.CAUGHT, state.row, state.fell_at)


def _out(bird: Bird, fate: Fate, row: int, ms: int) -> Bird:
    return Bird(bird.lane, bird.score, fate=fate, last_row=row, ms=ms)


def _finish(bird: Bird, target: int, *, won: bool) -> Finish:
    how = "Caught by Tesla" if bird.fate is Fate.CAUGHT else "Flew off"
    full = bird.score >= target
    lunch = f"with the target of {target} reached" if full else f"{target - bird.score} short of the target"
    return Finish(bird.score, won, f"{how} at row {bird.last_row}, {lunch}.", bird.ms, heart=won or full)
