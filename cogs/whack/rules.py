"""Whack-a-Piggy: press the hole with the piggy in it, as often as 30 seconds allow."""

from collections.abc import Sequence
from math import ceil
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.contract import Finish, Outcome, Rules, swapped

LENGTH = 30_000
POINTS = 5
GRACE = 700
"""How long a piggy that has left by itself can still be hit."""
PARDON = 1500
"""How long the hole of a piggy that was hit is harmless: slower players are still aiming at it."""
DAZE = 1000
LAST_STAND = 1000
"""The piggy stays put for this long before the end, or its edit would hold up the final frame."""
REMEMBERED = 3
"""Piggies kept for late presses. A new one avoids their holes, so no press is ambiguous."""


class Level(NamedTuple):
    side: int
    stay: int
    target: int


LEVELS = {
    1: Level(side=3, stay=2000, target=60),
    2: Level(side=3, stay=1800, target=70),
    3: Level(side=4, stay=1600, target=80),
    4: Level(side=4, stay=1400, target=90),
    5: Level(side=5, stay=1200, target=100),
}


class Options(Struct, frozen=True):
    level: int = 1


class Piggy(Struct, frozen=True, array_like=True):
    hole: int
    came: int
    went: int = 0
    """When it left, or was hit."""
    hit_by: int | None = None


class Whacker(Struct, frozen=True, array_like=True):
    hits: int = 0
    misses: int = 0
    missed: int = 0
    """The hole of the latest miss."""
    dazed_until: int = 0
    left_at: int | None = None

    @property
    def score(self) -> int:
        return self.hits * POINTS

    @property
    def stayed(self) -> bool:
        return self.left_at is None

    @property
    def ms(self) -> int:
        return LENGTH if self.left_at is None else self.left_at


class State(Struct, frozen=True):
    level: int
    seed: int
    """Of the piggies' holes, which are the same however the round is played."""
    whackers: tuple[Whacker, ...]
    piggy: Piggy
    gone: tuple[Piggy, ...] = ()
    count: int = 1
    """How many piggies have come up."""
    bonked: Piggy | None = None
    clock: int = 0


class Standing(Struct, frozen=True):
    score: int
    dazed: bool
    bonking: bool
    left: bool


class View(Struct, frozen=True):
    level: int
    seconds: int
    piggy: int | None
    """None once the round is over."""
    bonked: int | None
    missed: frozenset[int]
    escaped: bool
    """Whether the previous piggy got away."""
    standings: tuple[Standing, ...]

    @property
    def total(self) -> int:
        return sum(standing.score for standing in self.standings)


class Whack(Rules[Options, State, View]):
    key = "whack"
    options_type, state_type = Options, State
    seats = 8
    variants = {f"level {level}": Options(level) for level in LEVELS}
    levels = True

    def start(self, options: Options, seats: int, rng: Random) -> State:
        first = Piggy(rng.choice(_holes(options.level)), came=0)
        return State(options.level, rng.getrandbits(48), (Whacker(),) * seats, first)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [str(hole) for hole in _holes(state.level)]

    def play(self, state: State, seat: int, move: str, now: int, rng: Random) -> State:
        hole, whacker = int(move), state.whackers[seat]
        piggy = _aimed_at(state, hole, now)
        dazed_for = whacker.dazed_until - now
        # A masher stays dazed. Renewing only the second half spares a double click, and most of the writes.
        if piggy is None and dazed_for <= DAZE // 2:
            whacker = replace(whacker, misses=whacker.misses + 1, missed=hole, dazed_until=now + DAZE)
            return replace(_with(state, seat, whacker), clock=max(state.clock, now))
        if piggy is None or dazed_for > 0:
            return state
        if piggy is state.piggy:
            return _hit(_next_piggy(state, now), piggy, seat, now)
        if piggy.hit_by is None:
            return _hit(state, piggy, seat, now)
        if now < piggy.went and seat != piggy.hit_by:  # Discord had this press first; the bot, second.
            return _hit(_add_hits(state, piggy.hit_by, -1), piggy, seat, now)
        return state

    def leave(self, state: State, seat: int, now: int) -> State:
        state = _with(state, seat, replace(state.whackers[seat], left_at=now))
        return replace(state, clock=max(state.clock, now))

    def wake_at(self, state: State) -> int:
        moves_at = state.piggy.came + LEVELS[state.level].stay
        return moves_at if moves_at <= LENGTH - LAST_STAND else LENGTH

    def advance(self, state: State, now: int, rng: Random) -> State:
        # A daze has no timer, whose edit could delay a piggy's. It ends here, if it has not yet.
        whackers = tuple(replace(whacker, dazed_until=0) for whacker in state.whackers)
        state = replace(state, whackers=whackers, bonked=None, clock=now)
        return state if now >= LENGTH else _next_piggy(state, now)

    def visible(self, state: State) -> View:
        bonked = state.bonked
        standings = tuple(
            Standing(
                whacker.score,
                dazed=state.clock < whacker.dazed_until,
                bonking=bonked is not None and bonked.hit_by == seat,
                left=not whacker.stayed,
            )
            for seat, whacker in enumerate(state.whackers)
        )
        return View(
            state.level,
            seconds=max(0, ceil((LENGTH - state.clock) / 1000)),
            piggy=None if _over(state) else state.piggy.hole,
            bonked=bonked.hole if bonked else None,
            missed=frozenset(w.missed for w in state.whackers if state.clock < w.dazed_until),
            escaped=bool(state.gone) and state.gone[0].hit_by is None,
            standings=standings,
        )

    def outcome(self, state: State) -> Outcome | None:
        if not _over(state):
            return None
        reached = sum(whacker.score for whacker in state.whackers) >= LEVELS[state.level].target
        headline = (
            "Target reached!" if reached else "Time's up!" if state.clock >= LENGTH else "Hammer hung up"
        )
        finish = _finish_alone if len(state.whackers) == 1 else _finish_in_party
        return Outcome(headline, tuple(finish(state, whacker, reached) for whacker in state.whackers))

    def redeal(self, state: State, rng: Random) -> State:
        return replace(state, seed=rng.getrandbits(48))


def _holes(level: int) -> range:
    return range(LEVELS[level].side ** 2)


def _over(state: State) -> bool:
    return state.clock >= LENGTH or not any(whacker.stayed for whacker in state.whackers)


def _aimed_at(state: State, hole: int, now: int) -> Piggy | None:
    """The piggy that a player could have been seeing in this hole."""
    for piggy in (state.piggy, *state.gone):
        until = LENGTH if piggy is state.piggy else piggy.went + (GRACE if piggy.hit_by is None else PARDON)
        if piggy.hole == hole and piggy.came <= now <= until:
            return piggy
    return None


def _with(state: State, seat: int, whacker: Whacker) -> State:
    return replace(state, whackers=swapped(state.whackers, seat, whacker))


def _add_hits(state: State, seat: int, hits: int) -> State:
    whacker = state.whackers[seat]
    return _with(state, seat, replace(whacker, hits=whacker.hits + hits))


def _hit(state: State, piggy: Piggy, seat: int, now: int) -> State:
    """Gives a piggy that is no longer up to this seat."""
    bonked = replace(piggy, went=now, hit_by=seat)
    gone = tuple(bonked if other.hole == piggy.hole else other for other in state.gone)
    return replace(_add_hits(state, seat, 1), gone=gone, bonked=bonked, clock=max(state.clock, now))


def _next_piggy(state: State, now: int) -> State:
    gone = (replace(state.piggy, went=now), *state.gone)[:REMEMBERED]
    recent = {piggy.hole for piggy in gone}
    hole = Random(state.seed + state.count).choice([h for h in _holes(state.level) if h not in recent])
    return replace(state, piggy=Piggy(hole, came=now), gone=gone, count=state.count + 1)


def _finish_alone(state: State, whacker: Whacker, reached: bool) -> Finish:
    reason = f"{_tally(whacker)} The target was {LEVELS[state.level].target}."
    return Finish(whacker.score, reached, reason, whacker.ms, heart=reached)


def _finish_in_party(state: State, whacker: Whacker, reached: bool) -> Finish:
    """A party shares its piggies, so it shares the target. Its winner needs only half, but has to stay."""
    target = LEVELS[state.level].target
    best = max((other.hits, other.stayed) for other in state.whackers)
    won = whacker.hits > 0 and (whacker.hits, whacker.stayed) == best
    led_the_party = won and reached and whacker.stayed and whacker.score * 2 >= target
    return Finish(whacker.score, won, _tally(whacker), whacker.ms, whacker.score >= target or led_the_party)


def _tally(whacker: Whacker) -> str:
    hits = f"{whacker.hits or 'no'} {'piggy' if whacker.hits == 1 else 'piggies'}"
    misses = f"{whacker.misses or 'no'} {'miss' if whacker.misses == 1 else 'misses'}"
    return f"Bonked {hits}, with {misses}." if whacker.stayed else f"Bonked {hits}, and left early."
