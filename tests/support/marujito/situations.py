"""States in which a chosen row is about to land, found in real skies."""

from functools import cache

from cogs.marujito import sky
from cogs.marujito.bird import Bird
from cogs.marujito.state import State
from tests.support.marujito.connection import RULES


@cache
def _find(letters):
    return next(
        (seed, row)
        for seed in range(2000)
        for row in range(1, 60)
        if "".join(sky.landing(seed, row, lane) for lane in range(len(letters))) == letters
    )


def under(letters, *lanes, pace="live", score=0):
    """`letters` land next on the first lanes (s seed, d donut, c cat, . air). The clock reads 0."""
    seed, row = _find(letters)
    return State(pace, seed, 1, tuple(Bird(lane, score) for lane in lanes), row - 1, revision=RULES.revision)


def wait(state):
    return RULES.advance(state, RULES.wake_at(state), None)


def press(state, move, now=0, seat=0):
    return RULES.play(state, seat, move, now, None)


def scores(state):
    return [bird.score for bird in RULES.visible(state).birds]


def moods(state):
    return [bird.mood for bird in RULES.visible(state).birds]
