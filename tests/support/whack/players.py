"""Scripted players. Each decides from the views that it has seen and a random source, and nothing else."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cogs.whack.rival import GOLD, PINK, Hand, Plan
from cogs.whack.rules import Whack
from cogs.whack.yard import Face, View

RULES = Whack()
RETAP = 250
"""Milliseconds until a player repeats a tap that the app dropped."""


class Aimer(Hand):
    def plan(self, views: Sequence[View], planned_at: int | None, rng: Random) -> Plan | None:
        """`planned_at` is the index of the view on which it last made up its mind."""
        if not _calls_for_a_swing(views, planned_at):
            return None
        return self.aim(views[-1], rng) or HOLD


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
        popped = [hole for hole, face in enumerate(view.holes) if face in (*GOLD, *PINK, Face.TESLA)]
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


class Seat:
    """A player at a screen. `clock.after` puts a deed off, and `tap` says whether the app took a press."""

    def __init__(self, player, rng, clock, tap):
        self.player, self.rng, self.clock, self.tap = player, rng, clock, tap
        self.views, self.planned_at, self.busy = [], None, False

    def see(self, view):
        self.views.append(view)
        self._think()

    def _think(self):
        if not self.busy and (plan := self.player.plan(self.views, self.planned_at, self.rng)):
            self.planned_at, self.busy = len(self.views) - 1, plan is not HOLD
            if self.busy:
                self.clock.after(plan.after, self._swing, plan.hole)

    def _swing(self, hole):
        if self.tap(str(hole)):
            self.busy = False
            self._think()
        else:
            self.clock.after(RETAP, self._swing, hole)


def sit(bout, level, rng):
    return Seat(LADDER[level], rng, bout, bout.tap).see
