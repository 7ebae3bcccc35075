"""Whack-a-Piggy's rules. A round is a chase or is played on a beat, and its state knows which."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from msgspec import Struct

from bot.engine.contract import Outcome, Rules, Skill
from cogs.whack import beats, chase, rival
from cogs.whack.yard import LEVELS as LEVELS
from cogs.whack.yard import View

Mode = Literal["classic", "market"]
State = chase.Chase | beats.Beats


class Options(Struct, frozen=True):
    level: int = 1
    mode: Mode = "classic"


MARKET = Options(mode="market")


class Whack(Rules[Options, State, View]):
    key = "whack"
    revision = 3
    options_type = Options
    state_type = State  # type: ignore[assignment]  # msgspec reads a union as well as a class.
    seats = 8
    variants = {f"level {level}": Options(level) for level in LEVELS} | {"market": MARKET}
    shared_variants = ("market",)
    levels = True
    brisk = True

    def next_level(self, options: Options) -> Options | None:
        higher = super().next_level(options)
        return None if higher == MARKET else higher

    def start(self, options: Options, seats: int, rng: Random) -> State:
        return self.start_under(self.revision, options, seats, rng)

    def start_under(self, revision: int, options: Options, seats: int, rng: Random) -> State:
        ticks = revision >= 3
        if options.mode == "market":
            return beats.deal(None, seats, rng, ticks=ticks)
        deal = chase.deal if seats == 1 or revision == 1 else beats.deal
        return deal(options.level, seats, rng, ticks=ticks)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [str(hole) for hole in range(state.pace.side**2)]

    def play(self, state: State, seat: int, move: str, now: int, rng: Random) -> State:
        return state.play(seat, int(move), now)

    def leave(self, state: State, seat: int, now: int) -> State:
        return state.leave(seat, now)

    def wake_at(self, state: State) -> int:
        return state.wake_at()

    def advance(self, state: State, now: int, rng: Random) -> State:
        return state.advance(now)

    def visible(self, state: State) -> View:
        return state.visible()

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome()

    def rival(
        self, seen: Sequence[tuple[int, View]], seat: int, skill: Skill, now: int, rng: Random
    ) -> tuple[str, int] | None:
        return rival.swing(seen[-1][1], skill, now, rng)

    def redeal(self, state: State, rng: Random) -> State:
        return state.reseeded(rng.getrandbits(48))
