"""The classic round for one: a hit brings the next piggy at once.

Under revision 1 a party was a chase too, in which the first press got the piggy.
"""

from math import ceil
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.contract import Finish, Outcome, swapped
from cogs.whack.yard import LENGTH, LEVELS, POINTS, Face, Level, Standing, View, headline, next_wake, tally

GRACE = 700
"""How long a piggy that has left by itself can still be hit."""
PARDON = 1500
"""How long the hole of a piggy that was hit is harmless: slower players are still aiming at it."""
DAZE = 1000
LAST_STAND = 1000
"""The piggy stays put for this long before the end, or its edit would hold up the final frame."""
REMEMBERED = 3
"""Piggies kept for late presses. A new one avoids their holes, so no press is ambiguous."""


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


class Chase(Struct, frozen=True):
    level: int
    seed: int
    """Decides the piggies' holes, which are the same however the round is played."""
    whackers: tuple[Whacker, ...]
    piggy: Piggy
    gone: tuple[Piggy, ...] = ()
    count: int = 1
    """How many piggies have come up."""
    bonked: Piggy | None = None
    clock: int = 0
    ticks: bool = False
    """From revision 3 on, the clock has frames of its own."""

    @property
    def pace(self) -> Level:
        return LEVELS[self.level]

    @property
    def over(self) -> bool:
        return self.clock >= LENGTH or not any(whacker.stayed for whacker in self.whackers)

    def play(self, seat: int, hole: int, now: int) -> "Chase":
        whacker, piggy = self.whackers[seat], _aimed_at(self, hole, now)
        dazed_for = whacker.dazed_until - now
        # A miss extends the daze only in its second half, so a double click counts as one miss.
        if piggy is None and dazed_for <= DAZE // 2:
            whacker = replace(whacker, misses=whacker.misses + 1, missed=hole, dazed_until=now + DAZE)
            return replace(_with(self, seat, whacker), clock=max(self.clock, now))
        if piggy is None or dazed_for > 0:
            return self
        if piggy is self.piggy:
            return _hit(_next_piggy(self, now), piggy, seat, now)
        if piggy.hit_by is None:
            return _hit(self, piggy, seat, now)
        if now < piggy.went and seat != piggy.hit_by:  # Discord received it first, though we did not.
            return _hit(_add_hits(self, piggy.hit_by, -1), piggy, seat, now)
        return self

    def leave(self, seat: int, now: int) -> "Chase":
        state = _with(self, seat, replace(self.whackers[seat], left_at=now))
        return replace(state, clock=max(self.clock, now))

    @property
    def moves_at(self) -> int:
        """When the piggy leaves by itself, or the round ends."""
        at = self.piggy.came + self.pace.stay
        return at if at <= LENGTH - LAST_STAND else LENGTH

    def wake_at(self) -> int:
        return next_wake(self.clock, self.piggy.came, self.moves_at) if self.ticks else self.moves_at

    def advance(self, now: int) -> "Chase":
        if now < self.moves_at:
            return replace(self, clock=now)
        # A daze has no timer of its own, since that edit could delay a piggy's. So it ends here at the
        # latest.
        whackers = tuple(replace(whacker, dazed_until=0) for whacker in self.whackers)
        state = replace(self, whackers=whackers, bonked=None, clock=now)
        return state if now >= LENGTH else _next_piggy(state, now)

    def visible(self) -> View:
        side, _, target = self.pace
        faces = {self.bonked.hole: Face.BONK} if self.bonked else {}
        faces |= {w.missed: Face.MISS for w in self.whackers if self.clock < w.dazed_until}
        faces |= {} if self.over else {self.piggy.hole: Face.PIGGY}
        return View(
            self.level,
            side,
            target,
            LENGTH,
            seconds=max(0, ceil((LENGTH - self.clock) / 1000)),
            holes=tuple(faces.get(hole, Face.HOLE) for hole in _holes(self.level)),
            standings=tuple(_standing(self, seat) for seat in range(len(self.whackers))),
            hammers_down=self.over,
            escaped=bool(self.gone) and self.gone[0].hit_by is None,
            pooled=True,
        )

    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        reached = sum(whacker.score for whacker in self.whackers) >= self.pace.target
        finishes = tuple(_finish(self, whacker, reached) for whacker in self.whackers)
        return Outcome(headline(reached=reached, timed_out=self.clock >= LENGTH), finishes)

    def reseeded(self, seed: int) -> "Chase":
        return replace(self, seed=seed)


def deal(level: int, seats: int, rng: Random, *, ticks: bool) -> Chase:
    first = Piggy(rng.choice(_holes(level)), came=0)
    return Chase(level, rng.getrandbits(48), (Whacker(),) * seats, first, ticks=ticks)


def _holes(level: int) -> range:
    return range(LEVELS[level].side ** 2)


def _standing(state: Chase, seat: int) -> Standing:
    whacker = state.whackers[seat]
    bonking = state.bonked is not None and state.bonked.hit_by == seat
    struck = Face.HOLE if state.clock < whacker.dazed_until else Face.PIGGY if bonking else None
    gained = POINTS if struck is Face.PIGGY else 0
    return Standing(whacker.score, not whacker.stayed, struck, gained, misses=whacker.misses)


def _aimed_at(state: Chase, hole: int, now: int) -> Piggy | None:
    """The piggy that a player could have been seeing in this hole."""
    for piggy in (state.piggy, *state.gone):
        until = LENGTH if piggy is state.piggy else piggy.went + (GRACE if piggy.hit_by is None else PARDON)
        if piggy.hole == hole and piggy.came <= now <= until:
            return piggy
    return None


def _with(state: Chase, seat: int, whacker: Whacker) -> Chase:
    return replace(state, whackers=swapped(state.whackers, seat, whacker))


def _add_hits(state: Chase, seat: int, hits: int) -> Chase:
    whacker = state.whackers[seat]
    return _with(state, seat, replace(whacker, hits=whacker.hits + hits))


def _hit(state: Chase, piggy: Piggy, seat: int, now: int) -> Chase:
    """Gives a piggy that is no longer up to this seat."""
    bonked = replace(piggy, went=now, hit_by=seat)
    gone = tuple(bonked if other.hole == piggy.hole else other for other in state.gone)
    return replace(_add_hits(state, seat, 1), gone=gone, bonked=bonked, clock=max(state.clock, now))


def _next_piggy(state: Chase, now: int) -> Chase:
    gone = (replace(state.piggy, went=now), *state.gone)[:REMEMBERED]
    recent = {piggy.hole for piggy in gone}
    hole = Random(state.seed + state.count).choice([h for h in _holes(state.level) if h not in recent])
    return replace(state, piggy=Piggy(hole, came=now), gone=gone, count=state.count + 1)


def _finish(state: Chase, whacker: Whacker, reached: bool) -> Finish:
    """A party shares the piggies, so also the target. Its winner needs half of it, and must not leave."""
    target = state.pace.target
    if len(state.whackers) == 1:
        reason = tally(whacker.hits, whacker.misses, stayed=whacker.stayed, target=target)
        return Finish(whacker.score, reached, reason, whacker.ms, heart=reached)
    best = max((other.hits, other.stayed) for other in state.whackers)
    won = whacker.hits > 0 and (whacker.hits, whacker.stayed) == best
    led_the_party = won and reached and whacker.stayed and whacker.score * 2 >= target
    reason = tally(whacker.hits, whacker.misses, stayed=whacker.stayed)
    return Finish(whacker.score, won, reason, whacker.ms, whacker.score >= target or led_the_party)
