"""How a rival reads the sky, and when it steps."""

from functools import cache, partial
from random import Random
from typing import NamedTuple

from bot.engine.contract import Skill
from cogs.marujito.bird import UNDER_CAT, Mood, paid, times_after
from cogs.marujito.sky import HEIGHT, LANES, Kind, Thing
from cogs.marujito.state import STEPS, View

DEATH = -100_000
WORTH_OF_TIMES = 100
"""What a step of a feast's multiplier is guessed to be worth, beyond the rows in view."""
THINK = (700, 1300)
"""The ms that a step takes, when it is not timed to a fall."""
_MOVES = {step: move for move, step in STEPS.items()}
_OUT = (Mood.CAUGHT, Mood.LEFT)


class Eye(NamedTuple):
    depth: int
    """How many rows it looks ahead."""
    lapses: float
    """The share of rows for which it looks away, or presses without looking."""


EYES = {
    "live": (Eye(2, 0.28), Eye(2, 0.125), Eye(4, 0.035)),
    "relaxed": (Eye(2, 0.29), Eye(2, 0.095), Eye(4, 0.027)),
}
"""From the easy rival to the fierce."""


def step(view: View, seat: int, skill: Skill, now: int, rng: Random) -> tuple[str, int] | None:
    """At the live pace it moves just as the row lands, which still counts, so that one frame shows both.

    Frames are limited to one a second, so a separate frame would delay the next fall.
    """
    me, eye = view.birds[seat], EYES[view.pace][skill - 1]
    if me.lane is None or me.moved or me.mood in UNDER_CAT or view.falls_at is None:
        return None
    reach = max(STEPS[move] for move in view.moves)
    done = _has_won(view, seat)
    if done:  # It heads for a cat, so that nobody has to watch it play on alone.
        to = best_lane(view.things, False, me.lane, reach, HEIGHT, cat=-DEATH)
    elif rng.random() < eye.lapses:
        to = stray(me.lane, rng)
    else:
        to = best_lane(view.things, view.mode == "feast", me.lane, reach, eye.depth, me.times)
    move = _MOVES[to - me.lane]
    if move not in view.moves:
        return "", view.falls_at - now
    return move, rng.randint(*THINK) if done or view.pace == "relaxed" else view.falls_at - now


def _has_won(view: View, seat: int) -> bool:
    """Whether the others are out, and so far behind that a donut on the way would not matter."""
    lead = view.birds[seat].score + paid(Kind.DONUT, 1)
    return all(bird.mood in _OUT and bird.score < lead for at, bird in enumerate(view.birds) if at != seat)


def stray(lane: int, rng: Random) -> int:
    """The lane that a rival picks when it is not paying attention."""
    return min(LANES - 1, max(0, lane + rng.choice([-1, 0, 0, 1])))


def best_lane(
    things: tuple[Thing, ...],
    feast: bool,
    lane: int,
    reach: int,
    depth: int,
    times: int = 1,
    cat: int = DEATH,
) -> int:
    """Where to stand for the next row, judging only by what is on the screen. `cat` is what one is worth."""
    lands = {((t.height - 1) // (2 if t.fast else 1), t.lane): t.kind for t in things}

    @cache
    def near(lane: int) -> list[int]:
        lanes = range(max(0, lane - reach), min(LANES, lane + reach + 1))
        return sorted(lanes, key=lambda to: abs(to - lane))

    @cache
    def value(falls: int, times: int, lane: int) -> float:
        bite = lands.get((falls, lane), Kind.AIR)
        then = times_after(bite, times) if feast else 1
        if falls + 1 < depth:
            later = max(value(falls + 1, then, to) for to in near(lane))
        else:
            later = (then - 1) * WORTH_OF_TIMES
        return (cat if bite is Kind.CAT else paid(bite, times)) + 0.9 * later

    return max(near(lane), key=partial(value, 0, times))
