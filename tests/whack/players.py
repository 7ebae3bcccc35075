"""Scripted players. Each decides from the views that it has seen and a random source, and nothing else."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cogs.whack import market
from cogs.whack.yard import LEVELS, PRIZES, Face, View

COMMITTED = 250
"""A finger that is this close to landing cannot be stopped when the beat changes."""
_GOLD = (Face.GOLDEN, Face.CANARY, Face.HONEY)
_PINK = (Face.PIGGY, Face.MASKED, Face.PURSE, Face.BLOSSOM)


class Plan(NamedTuple):
    after: int
    """Milliseconds from now."""
    hole: int


class Aimer(NamedTuple):
    """Has one finger: it looks, takes its time, and presses where it saw a prize."""

    reaction: int
    spread: float = 0
    """Of the logarithm of its time."""
    slips: float = 0
    """The share of presses that land on a random hole."""
    glance: int = 0
    """The time that it takes to look at one thing in a crowd."""
    fooled: float = 0
    """How often it takes a look-alike for a prize, or a prize for a look-alike."""
    greed: float = 1
    """How often it looks through the golden things before the pink."""

    def plan(self, views: Sequence[View], planned_at: int | None, rng: Random) -> Plan | None:
        """`planned_at` is the index of the view on which it last made up its mind."""
        view = views[-1]
        if not _calls_for_a_swing(views, planned_at):
            return None
        hole, glances = self._search(view, rng) if view.level is None else (view.holes.index(Face.PIGGY), 0)
        after = round((self.reaction + glances * self.glance) * rng.lognormvariate(0, self.spread))
        stay = market.BEAT if view.level is None else LEVELS[view.level].stay
        if hole is None or (view.beat is not None and after > stay + COMMITTED):
            return HOLD
        return Plan(after, rng.randrange(len(view.holes)) if rng.random() < self.slips else hole)

    def _search(self, view: View, rng: Random) -> tuple[int | None, int]:
        holes = [hole for hole, face in enumerate(view.holes) if face in _GOLD + _PINK]
        rng.shuffle(holes)
        if rng.random() < self.greed:
            holes.sort(key=lambda hole: view.holes[hole] not in _GOLD)
        for glances, hole in enumerate(holes, start=1):
            if (view.holes[hole] in PRIZES) != (rng.random() < self.fooled):
                return hole, glances
        return None, len(holes)


class Masher(NamedTuple):
    """Never looks at what is in the holes."""

    gap: int
    sweeps: bool = False

    def plan(self, views: Sequence[View], planned_at: int | None, rng: Random) -> Plan:
        holes = len(views[-1].holes)
        return Plan(self.gap, len(views) % holes if self.sweeps else rng.randrange(holes))


class Guesser(NamedTuple):
    """Presses whatever has popped up, without telling one thing from another."""

    reaction: int

    def plan(self, views: Sequence[View], planned_at: int | None, rng: Random) -> Plan | None:
        view = views[-1]
        if not _calls_for_a_swing(views, planned_at):
            return None
        popped = [hole for hole, face in enumerate(view.holes) if face in (*_GOLD, *_PINK, Face.TESLA)]
        return Plan(self.reaction, rng.choice(popped))


def _calls_for_a_swing(views: Sequence[View], planned_at: int | None) -> bool:
    view = views[-1]
    if view.hammers_down or view.spent:
        return False
    if planned_at is None:
        return True
    before = views[planned_at]
    if view.beat is not None:
        return view.beat != before.beat
    moved = view.holes.index(Face.PIGGY) != before.holes.index(Face.PIGGY)
    return moved or (Face.MISS in view.holes and view is not before)


HOLD = Plan(0, -1)
"""It has looked, and lets this beat go by."""

NOVICE = Aimer(1200, 0.35, 0.12, glance=170, fooled=0.12, greed=0.3)
CASUAL = Aimer(1000, 0.3, 0.06, glance=120, fooled=0.05, greed=0.7)
KEEN = Aimer(750, 0.25, 0.05, glance=100, fooled=0.03)
EXPERT = Aimer(500, 0.2, 0.02, glance=80, fooled=0.01)
BLIND = Masher(125)
LADDER = {"expert": EXPERT, "casual": CASUAL, "novice": NOVICE, "blind": BLIND}
