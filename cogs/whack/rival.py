"""How a rival looks for a prize and swings at it."""

from random import Random
from typing import NamedTuple

from bot.engine.contract import Skill
from cogs.whack import market
from cogs.whack.yard import LEVELS, PRIZES, Face, View

COMMITTED = 250
"""A press that is due within this time is still made when the beat changes."""
GOLD = (Face.GOLDEN, Face.CANARY, Face.HONEY)
PINK = (Face.PIGGY, Face.MASKED, Face.PURSE, Face.BLOSSOM)


class Plan(NamedTuple):
    after: int
    """Milliseconds from now."""
    hole: int


class Hand(NamedTuple):
    """A simulated player: it looks, takes time to react, and presses where it saw a prize."""

    reaction: int
    spread: float = 0
    """The standard deviation of the logarithm of its time."""
    slips: float = 0
    """The share of presses that land on a random hole."""
    glance: int = 0
    """The time that it takes to look at one thing in a crowd."""
    fooled: float = 0
    """How often it takes a look-alike for a prize, or a prize for a look-alike."""
    greed: float = 1
    """How often it looks through the golden things before the pink."""

    def aim(self, view: View, rng: Random) -> Plan | None:
        """None if it finds no prize in time."""
        hole, glances = self._search(view, rng) if view.level is None else (view.holes.index(Face.PIGGY), 0)
        after = round((self.reaction + glances * self.glance) * rng.lognormvariate(0, self.spread))
        if hole is None or (view.beat is not None and after > _stay(view) + COMMITTED):
            return None
        return Plan(after, rng.randrange(len(view.holes)) if rng.random() < self.slips else hole)

    def _search(self, view: View, rng: Random) -> tuple[int | None, int]:
        holes = [hole for hole, face in enumerate(view.holes) if face in GOLD + PINK]
        rng.shuffle(holes)
        if rng.random() < self.greed:
            holes.sort(key=lambda hole: view.holes[hole] not in GOLD)
        for glances, hole in enumerate(holes, start=1):
            if (view.holes[hole] in PRIZES) != (rng.random() < self.fooled):
                return hole, glances
        return None, len(holes)


HANDS = {
    Skill.EASY: Hand(1030, 0.3, 0.155, glance=130, fooled=0.07, greed=0.6),
    Skill.FAIR: Hand(1000, 0.3, 0.06, glance=120, fooled=0.05, greed=0.7),
    Skill.FIERCE: Hand(900, 0.28, 0.024, glance=110, fooled=0.035, greed=0.8),
}


def swing(view: View, skill: Skill, now: int, rng: Random) -> tuple[str, int] | None:
    """It swings just as the beat ends, which still counts, so that one frame shows it and the next beat.

    A separate frame would delay the next beat.
    """
    if view.beat is None or view.hammers_down:
        return None
    plan = HANDS[skill].aim(view, rng)
    return str(plan.hole) if plan else "", (view.beat + 1) * _stay(view) - now


def _stay(view: View) -> int:
    return market.BEAT if view.level is None else LEVELS[view.level].stay
