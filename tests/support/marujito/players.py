"""Scripted players. They decide from the views that they have been shown, and a random source."""

from collections import deque
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from cogs.marujito import rival
from cogs.marujito.bird import Mood
from cogs.marujito.feast import MENUS
from tests.support.marujito.connection import RULES as RULES
from tests.support.marujito.connection import Connection

_best_lane = lru_cache(maxsize=50_000)(rival.best_lane)


def best_lane(view, lane, reach, depth, times=1):
    """Where to stand for the next row, judging only by what is on the screen."""
    return _best_lane(view.things, view.mode == "feast", lane, reach, depth, times)


def steps(lane, to):
    """The fewest presses from one lane to another."""
    way = "left" if to < lane else "right"
    leaps, step = divmod(abs(to - lane), 2)
    return [f"leap-{way}"] * leaps + [way] * step


@dataclass(frozen=True)
class Skill:
    thinks: tuple[int, int]
    """The least and most milliseconds from seeing a row land to the first press."""
    tap: int
    """Milliseconds between taps. One that the app drops is made again."""
    reach: int
    """The most lanes that it tries to cross between two live falls."""
    depth: int
    """How many rows it looks ahead."""
    lapses: float
    """The share of rows for which it looks away, or presses without looking."""


NOVICE = Skill(thinks=(800, 1600), tap=450, reach=1, depth=1, lapses=0.2)
CASUAL = Skill(thinks=(600, 1400), tap=350, reach=2, depth=2, lapses=0.1)
EXPERT = Skill(thinks=(300, 600), tap=200, reach=4, depth=6, lapses=0.01)
PERFECT = Skill(thinks=(300, 300), tap=100, reach=6, depth=6, lapses=0)


class Mind:
    """Decides one bird's presses. It knows nothing of the state, the clock or the connection."""

    def __init__(self, skill, seat, rng):
        self.skill, self.seat, self.rng = skill, seat, rng
        self.row, self.lane = -1, None

    def see(self, view, waiting):
        """The presses that a frame calls for, and how long it takes to think of them.

        While it is `waiting` for earlier presses to show, it trusts them over the screen.
        """
        me, skill = view.birds[self.seat], self.skill
        if view.row == self.row or me.lane is None or me.mood is Mood.CAUGHT:
            return [], 0
        lane = self.lane if waiting else me.lane
        reach = min(skill.reach, MENUS[view.pace].reach) if view.mode == "feast" else skill.reach
        to = best_lane(view, lane, reach if view.pace == "live" else 1, skill.depth, me.times)
        if self.rng.random() < skill.lapses:
            to = rival.stray(lane, self.rng)
        self.row, self.lane = view.row, to
        return steps(lane, to) or ["stay"] * (view.pace == "relaxed"), self.rng.randint(*skill.thinks)


def _screen(connection, mind):
    """Taps what the mind decides, and again if the app drops a tap."""
    planned = deque()

    def tap():
        if connection.tap(planned[0][1], mind.seat):
            planned.popleft()
        if planned:
            connection.after(max(mind.skill.tap, planned[0][0] - connection.now), tap)

    def on_frame(view):
        waiting = view.pace == "live" and (bool(planned) or mind.seat in connection.unanswered)
        moves, thinks = mind.see(view, waiting)
        if moves and not planned:
            connection.after(thinks, tap)
        planned.extend((connection.now + thinks, move) for move in moves)

    return on_frame


def sit(bout, level, rng):
    return _screen(bout, Mind({"casual": CASUAL, "expert": EXPERT}[level], 0, rng))


def run_flock(skills, pace, seed, lag=400, mode="classic", attempt=0):
    """Plays a round and returns its last state. Another `attempt` is the same deal with other lapses."""
    connection = Connection(pace, seed, lag, len(skills), mode)
    minds = (Mind(skill, seat, Random(f"{seed} {attempt} {seat}")) for seat, skill in enumerate(skills))
    return connection.play(*(_screen(connection, mind) for mind in minds))


def run(skill, pace, seed, lag=400, mode="classic", attempt=0):
    return run_flock([skill], pace, seed, lag, mode, attempt)


BLIND = {
    "sweep": ["left"] * 6 + ["right"] * 6,
    "short sweep": ["left"] * 3 + ["right"] * 3,
    "wiggle": ["left", "right"],
    "leaping sweep": ["leap-left"] * 3 + ["leap-right"] * 3,
    "leaping wiggle": ["leap-left", "leap-right"],
    "every button": ["leap-left", "left", "right", "leap-right"],
    "round trip": ["leap-left", "right", "leap-right", "left"],
    "at random": Random(0).choices(["leap-left", "left", "right", "leap-right"], k=1000),
    "standing still": [],
}
"""What a player who never looks presses, over and over."""
BLIND_RELAXED = {
    "sweep": BLIND["sweep"],
    "wiggle": BLIND["wiggle"],
    "at random": Random(0).choices(["left", "stay", "right"], k=1000),
    "standing still": ["stay"],
}


def run_blind(pattern, seed, lag, gap=250, pace="live", mode="classic"):
    """Presses every `gap` ms, or as soon afterwards as the app allows, so no drop spoils its pattern."""
    connection, rng = Connection(pace, seed, lag, mode=mode), Random(seed)
    moves = deque(pattern)

    def tap():
        taken = connection.tap(moves[0])
        moves.rotate(-taken)
        connection.after(gap if taken else rng.randint(10, 30), tap)

    if moves:
        connection.after(rng.randrange(gap), tap)
    return connection.play(lambda view: None)
