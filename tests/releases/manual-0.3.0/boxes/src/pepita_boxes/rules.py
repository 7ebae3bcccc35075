from random import Random

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.contract import Finish, Outcome, Refused, Rules, swapped
from bot.language import tr

BOXES, POINTS, TARGET = 9, 10, 40


class State(Struct, frozen=True):
    cat: int | None  # None while a scene may not know.
    scores: tuple[int, ...]
    playing: frozenset[int]
    opened: frozenset[int] = frozenset()
    ms: int = 0


class Boxes(Rules[None, State, State]):
    key, seats = "boxes", 4
    options_type, state_type = type(None), State
    variants = {"classic": None}

    def start(self, options: None, seats: int, rng: Random) -> State:
        return State(rng.randrange(BOXES), (0,) * seats, frozenset(range(seats)))

    def moves(self, state: State, seat: int) -> list[str]:
        return [*map(str, range(BOXES)), "stop"] if seat in state.playing else []

    def play(self, state: State, seat: int, move: str, now: int, rng: Random) -> State:
        if seat not in state.playing:
            raise Refused(tr("You have stopped. Let's see how far the others dare to go!"))
        if move == "stop":
            return self.leave(state, seat, now)
        if int(move) in state.opened:
            return state  # A double click, or somebody was quicker.
        score = 0 if int(move) == state.cat else state.scores[seat] + POINTS
        return replace(
            state, scores=swapped(state.scores, seat, score), opened=state.opened | {int(move)}, ms=now
        )

    def leave(self, state: State, seat: int, now: int) -> State:
        return replace(state, playing=state.playing - {seat}, ms=now)

    def visible(self, state: State) -> State:
        return state if self.outcome(state) else replace(state, cat=None)

    def outcome(self, state: State) -> Outcome | None:
        if state.playing and state.cat not in state.opened:
            return None
        finishes = [
            Finish(n, n >= TARGET, tr("Kept {n} points.", n=n), state.ms, heart=n >= TARGET)
            for n in state.scores
        ]
        headline = tr("You woke Tesla!") if state.cat in state.opened else tr("Stopped in time")
        return Outcome(headline, tuple(finishes))

    def redeal(self, state: State, rng: Random) -> State:
        shut = sorted(set(range(BOXES)) - state.opened)
        return state if self.outcome(state) else replace(state, cat=rng.choice(shut))
