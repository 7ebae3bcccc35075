"""Rounds on a fixed beat, with one swing a beat for each player: the market, and a classic party.

No press changes what anybody else can hit, and everybody sees each beat for as long, so lag decides nothing.
"""

from math import ceil
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.contract import Finish, Outcome, swapped
from bot.language import tr
from cogs.whack import market
from cogs.whack.yard import (
    CATS,
    LENGTH,
    LEVELS,
    PRIZES,
    Face,
    Level,
    Playfield,
    Standing,
    View,
    headline,
    next_wake,
    tally,
)

LATE = 1200
"""How long after its beat a swing still counts: the host's wait, a slow round trip and reaction time."""
LINGER = 600
"""A swing this close to the end of a beat is still shown during the next."""
_MARKET = Level(market.SIDE, market.BEAT, market.TARGET)


class Swing(Struct, frozen=True, array_like=True):
    beat: int
    hole: int
    at: int


class Count(NamedTuple):
    score: int
    streak: int
    gained: int
    """Points from the latest swing."""


class Swinger(Struct, frozen=True, array_like=True):
    struck: tuple[Face | None, ...]
    """By beat."""
    latest: Swing | None = None
    left_at: int | None = None


class Beats(NamedTuple):
    """It is stored as an array, which tells it from a `Chase`: 0.1.0 stored those with no tag."""

    level: int | None
    """None at the market."""
    seed: int
    swingers: tuple[Swinger, ...]
    playfields: tuple[Playfield, ...]
    """This beat's, and the two before it for presses that come late."""
    beat: int = 0
    """After the last comes an empty one, which waits for late swings."""
    clock: int = 0
    ticks: bool = False
    """From revision 3 on, the clock has frames of its own."""

    @property
    def pace(self) -> Level:
        return _pace(self.level)

    @property
    def length(self) -> int:
        return _length(self.level)

    @property
    def beats(self) -> int:
        return len(self.swingers[0].struck)

    @property
    def timed_out(self) -> bool:
        return self.beat > self.beats

    @property
    def over(self) -> bool:
        return self.timed_out or all(swinger.left_at is not None for swinger in self.swingers)

    def play(self, seat: int, hole: int, now: int) -> "Beats":
        swinger, beat = self.swingers[seat], self._meant(seat, hole, now)
        if beat is None or beat >= self.beats or swinger.struck[beat] is not None:
            return self
        struck = swapped(swinger.struck, beat, self.playfields[self.beat - beat][hole])
        return self._with(seat, replace(swinger, struck=struck, latest=Swing(beat, hole, now)), now)

    def leave(self, seat: int, now: int) -> "Beats":
        return self._with(seat, replace(self.swingers[seat], left_at=now), now)

    @property
    def beat_ends(self) -> int:
        return self.beat * self.pace.stay + (self.pace.stay if self.beat < self.beats else LATE)

    def wake_at(self) -> int:
        if not self.ticks or self.clock >= self.length - 1000:  # 0 s is shown only once swings have stopped.
            return self.beat_ends
        return next_wake(self.clock, self.beat * self.pace.stay, self.beat_ends)

    def advance(self, now: int) -> "Beats":
        if now < self.beat_ends:
            return self._replace(clock=now)
        beat, current = self.beat + 1, self.playfields[0]
        playfield = (
            _playfield(self.level, self.seed, beat, current) if beat < self.beats else _empty(self.level)
        )
        return self._replace(playfields=(playfield, *self.playfields[:2]), beat=beat, clock=now)

    def visible(self) -> View:
        down = self.beat >= self.beats or self.over
        return View(
            self.level,
            self.pace.side,
            self.pace.target,
            self.length,
            seconds=max(0, ceil((self.length - self.clock) / 1000)),
            holes=_empty(self.level) if self.over else self._holes(),
            standings=tuple(map(self._standing, self.swingers)),
            hammers_down=down,
            beat=self.beat,
            spent=not down and self._all_swung(self.beat),
            held=self._held(),
        )

    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        places = [(self._count(swinger).score, swinger.left_at is None) for swinger in self.swingers]
        best, target, finishes = max(places), self.pace.target, []
        no_heart = tr("A heart takes {target} points.", target=target)
        for swinger, (score, stayed) in zip(self.swingers, places, strict=True):
            won = score >= target if len(places) == 1 else score > 0 and (score, stayed) == best
            ms = self.length if swinger.left_at is None else min(swinger.left_at, self.length)
            finishes.append(Finish(score, won, self._reason(swinger, score), ms, score >= target, no_heart))
        return Outcome(headline(reached=best[0] >= target, timed_out=self.timed_out), tuple(finishes))

    def reseeded(self, seed: int) -> "Beats":
        return self._replace(seed=seed)

    def _meant(self, seat: int, hole: int, now: int) -> int | None:
        """The beat that a press was aimed at. None if it came too late, which does not count as a miss."""
        beat = min(self.beat, now // self.pace.stay)
        if (age := self.beat - beat) > 1:
            return None
        in_time = beat > 0 and now - beat * self.pace.stay <= LATE
        if self.playfields[age][hole] is not Face.HOLE:
            return beat
        if self.playfields[age + 1][hole] is not Face.HOLE:
            return beat - 1 if in_time else None
        # A stray swing belongs to the oldest beat that it could have been meant for.
        return beat - 1 if in_time and self.swingers[seat].struck[beat - 1] is None else beat

    def _with(self, seat: int, swinger: Swinger, now: int) -> "Beats":
        return self._replace(swingers=swapped(self.swingers, seat, swinger), clock=max(self.clock, now))

    def _count(self, swinger: Swinger) -> Count:
        """In the order of the beats, whatever the order in which the presses came."""
        score = streak = gained = 0
        for beat, struck in enumerate(swinger.struck):
            if struck is None:
                continue
            worth = max(-score, market.worth(struck, streak))
            score += worth
            streak = streak + 1 if struck in PRIZES and self.level is None else 0
            if swinger.latest and swinger.latest.beat == beat:
                gained = worth
        return Count(score, streak, gained)

    def _shown(self, swinger: Swinger) -> Swing | None:
        latest = swinger.latest
        return latest if latest and latest.at >= self.beat * self.pace.stay - LINGER else None

    def _standing(self, swinger: Swinger) -> Standing:
        score, streak, gained = self._count(swinger)
        swing = self._shown(swinger)
        struck = swinger.struck[swing.beat] if swing else None
        misses = sum(face is not None and face not in PRIZES for face in swinger.struck)
        return Standing(score, swinger.left_at is not None, struck, gained if swing else 0, streak, misses)

    def _all_swung(self, beat: int) -> bool:
        return all(each.struck[beat] is not None or each.left_at is not None for each in self.swingers)

    def _held(self) -> bool:
        if not 0 < self.beat <= self.beats or any(face in PRIZES for face in self.playfields[1]):
            return False
        return all(swinger.struck[self.beat - 1] is None for swinger in self.swingers)

    def _holes(self) -> Playfield:
        """The holes to show. A swing never hides what others can still hit, or reveals a market's prize."""
        holes = list(self.playfields[0])
        for swinger in self.swingers:
            if not (swing := self._shown(swinger)):
                continue
            struck, settled = swinger.struck[swing.beat], self._all_swung(swing.beat)
            free = self.playfields[0][swing.hole] is Face.HOLE
            secret = struck in PRIZES and self.level is None and not settled
            if (free and not secret) or (settled and swing.beat == self.beat):
                mark = Face.BONK if struck in PRIZES else Face.HISS if struck in CATS else Face.MISS
                holes[swing.hole] = mark
        return tuple(holes)

    def _reason(self, swinger: Swinger, score: int) -> str:
        swings = [struck for struck in swinger.struck if struck is not None]
        hits, stayed = sum(struck in PRIZES for struck in swings), swinger.left_at is None
        if self.level is None and score == market.PERFECT:
            return tr("A perfect day at the market!")
        if len(self.swingers) > 1:
            return tally(hits, len(swings) - hits, stayed=stayed)
        if score < self.pace.target:
            return tally(hits, len(swings) - hits, stayed=stayed, target=self.pace.target)
        perfect = tr("A perfect round is {score}.", score=market.PERFECT)
        return f"{tally(hits, len(swings) - hits, stayed=stayed)} {perfect}"


def deal(level: int | None, seats: int, rng: Random, *, ticks: bool) -> Beats:
    seed, empty = rng.getrandbits(48), _empty(level)
    swinger = Swinger((None,) * ceil(_length(level) / _pace(level).stay))
    return Beats(
        level, seed, (swinger,) * seats, (_playfield(level, seed, 0, empty), empty, empty), ticks=ticks
    )


def _pace(level: int | None) -> Level:
    return _MARKET if level is None else LEVELS[level]


def _length(level: int | None) -> int:
    return market.BEATS * market.BEAT if level is None else LENGTH


def _empty(level: int | None) -> Playfield:
    return (Face.HOLE,) * _pace(level).side ** 2


def _playfield(level: int | None, seed: int, beat: int, previous: Playfield) -> Playfield:
    """It avoids the holes of the beat before, so that no late press is ambiguous."""
    things = market.things(seed, beat) if level is None else (Face.PIGGY,)
    free = [hole for hole, face in enumerate(previous) if face is Face.HOLE]
    placed = dict(zip(Random(seed + beat).sample(free, len(things)), things, strict=True))
    return tuple(placed.get(hole, Face.HOLE) for hole in range(len(previous)))
