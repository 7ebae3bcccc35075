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
from cogs.marujito.sky import LANES, Kind, Sky, Thing

Pace = Literal["live", "relaxed"]

TICK, PATIENCE = 1500, 10_000
GRACE = 700
"""A frame leaves 200 ms after its deadline and is seen 200 later. A press needs 200 more; 100 is spare."""
SEEN = 450
"""The soonest after a fall that a press can be a reaction to it."""
TIP_EVERY = 300
TARGETS: dict[Pace, int] = {"live": 2500, "relaxed": 2000}
STEPS = {"leap-left": -2, "left": -1, "stay": 0, "right": 1, "leap-right": 2}
"""The apps allow one press per round trip, which on a slow connection is one per fall. Hence the leaps."""
MOVES: dict[Pace, tuple[str, ...]] = {
    "live": ("leap-left", "left", "right", "leap-right"),
    "relaxed": ("left", "stay", "right"),
}
_PERCHES = ((3,), (2, 4), (1, 3, 5), (1, 2, 4, 5))


class Options(Struct, frozen=True):
    pace: Pace = "live"


class State(Struct, frozen=True, omit_defaults=True):
    pace: Pace
    sky: Sky
    tip_order: int
    birds: tuple[Bird, ...]
    row: int = 0
    """The newest to have landed."""
    fell_at: int = 0
    tips: int = 0
    tip_row: int = 0
    revision: int = 1
    """Revision 1 has no leaps, and its grace keeps the best bite of every lane visited."""

    @property
    def moves(self) -> tuple[str, ...]:
        return ("left", "right") if (self.revision, self.pace) == (1, "live") else MOVES[self.pace]


class Figure(Struct, frozen=True):
    """A bird as it is seen."""

    lane: int | None
    """None once it has gone from the patio."""
    score: int
    mood: Mood
    moved: bool


class View(Struct, frozen=True):
    pace: Pace
    moves: tuple[str, ...]
    row: int
    things: tuple[Thing, ...]
    birds: tuple[Figure, ...]
    falls_at: int | None
    tip_order: int
    tips: int
    new_tip: bool


class Marujito(Rules[Options, State, View]):
    key = "marujito"
    revision = 2
    options_type, state_type = Options, State
    seats = len(_PERCHES)
    variants = {pace: Options(pace) for pace in get_args(Pace)}

    def start(self, options: Options, seats: int, rng: Random) -> State:
        return self.start_under(self.revision, options, seats, rng)

    def start_under(self, revision: int, options: Options, seats: int, rng: Random) -> State:
        birds = tuple(Bird(lane) for lane in _PERCHES[seats - 1])
        return State(options.pace, rng.getrandbits(48), rng.getrandbits(32), birds, revision=revision)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        bird = state.birds[seat]
        return state.moves if bird.fate is Fate.IN and not bird.moved else ()

    def play(self, state: State, seat: int, move: str, now: int, rng: Random) -> State:
        bird = state.birds[seat]
        if bird.fate is not Fate.IN:
            raise Refused("Tesla has caught you. Cheer the others on!")
        if move not in state.moves:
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
        falls_at = _falls_at(state)
        return View(
            state.pace, state.moves, state.row, things, birds, falls_at, state.tip_order, state.tips, new_tip
        )

    def outcome(self, state: State) -> Outcome | None:
        if _playing(state):
            return None
        target = TARGETS[state.pace]
        return _alone(state.birds[0], target) if len(state.birds) == 1 else _together(state.birds, target)

    def redeal(self, state: State, rng: Random) -> State:
        return replace(state, sky=sky.redealt(state.sky, state.row, rng.getrandbits(48)))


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
    if now >= state.fell_at and state.revision == 1:
        bite = _best(bite, bird.bite)
    elif now >= state.fell_at and state.pace == "live":
        # The step may be late for this row or early for the next, so the bird gets the better of its two
        # ends. Earlier steps are forgotten, or a bird could sweep up the whole row without looking.
        # But a bird that stood still and watched the row land keeps what it got.
        sure_of = bird.sure_of or (bird.bite if now >= state.fell_at + SEEN else Kind.CAT)
        bite = _best(bite, sky.landing(state.sky, state.row, bird.lane), sure_of)
        bird = replace(bird, sure_of=sure_of)
    grace_until = bird.grace_until if state.pace == "live" else 0
    return replace(bird, lane=lane, bite=bite, escaped=bird.escaped or bird.pinned, grace_until=grace_until)


def _best(*bites: Kind) -> Kind:
    return max(bites, key=WORST_FIRST.index)


def _tipped(state: State) -> State:
    earned = max(bird.score for bird in state.birds) // TIP_EVERY
    return replace(state, tips=earned, tip_row=state.row) if earned > state.tips else state


def _caught(state: State, bird: Bird) -> Bird:
    return _out(bird, Fate.CAUGHT, state.row, state.fell_at)


def _out(bird: Bird, fate: Fate, row: int, ms: int) -> Bird:
    return Bird(bird.lane, bird.score, fate=fate, last_row=row, ms=ms)


def _alone(bird: Bird, target: int) -> Outcome:
    won, caught = bird.score >= target, bird.fate is Fate.CAUGHT
    if won:
        end = "Tesla ended lunch" if caught else "Flew off"
        headline, reason = "What a lunch!", f"Reached the target of {target}. {end} at row {bird.last_row}."
    else:
        headline = "Tesla got Marujito!" if caught else "Lunch can wait"
        reason = f"{_end(bird)}, {target - bird.score} short of the target."
    return Outcome(headline, (Finish(bird.score, won, reason, bird.ms, heart=won),))


def _together(birds: Sequence[Bird], target: int) -> Outcome:
    """Of equal scores, one that was played out wins. A win can be a single seed, so it earns no heart."""
    standings = [(bird.score, bird.fate is Fate.CAUGHT) for bird in birds]
    finishes = []
    for bird, standing in zip(birds, standings, strict=True):
        won = bird.score > 0 and standing == max(standings)
        lasted = f"and lasted {bird.last_row} rows" if bird.fate is Fate.CAUGHT else "then flew off"
        reason = f"Ate the most, {lasted}." if won else f"{_end(bird)}."
        finishes.append(Finish(bird.score, won, reason, bird.ms, heart=bird.score >= target))
    headlines = {0: "Nobody scored", 1: "The best-fed bird wins!"}
    return Outcome(headlines.get(sum(finish.won for finish in finishes), "A shared lunch!"), tuple(finishes))


def _end(bird: Bird) -> str:
    return f"{'Caught by Tesla' if bird.fate is Fate.CAUGHT else 'Flew off'} at row {bird.last_row}"
