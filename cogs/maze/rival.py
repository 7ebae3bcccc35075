"""How the three rivals race. The Piggy rushes about, Pepita plods, and Tesla stretches and then sprints."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from bot.engine.contract import Skill
from cogs.maze.mind import Mind, Wits
from cogs.maze.view import View
from cogs.maze.walkers import Fate

# A rival has no lag, so its `react` stands for a person's reaction and their round trip together.
WITS = {
    Skill.EASY: Wits(survey=8000, react=1150, orders=0, miscount=0.3, spots=0.4, strays=0.23, fumbles=0.008),
    Skill.FAIR: Wits(
        survey=14_000, react=1000, orders=1, miscount=0.2, spots=0.4, strays=0.08, fumbles=0.002
    ),
    Skill.FIERCE: Wits(
        survey=28_000, react=840, orders=3, miscount=0.15, spots=0.55, strays=0.04, fumbles=0.001
    ),
}
TROT = 400
"""The ms of a step once the race is all but over, so that nobody has long to wait for the result."""


def next_step(
    seen: Sequence[tuple[int, View]], seat: int, skill: Skill, rng: Random
) -> tuple[str, int] | None:
    views = [view for _, view in seen]
    view, me = views[-1], views[-1].walkers[seat]
    others = [walker for at, walker in enumerate(view.walkers) if at != seat and walker.fate is Fate.WALKING]
    if me.fate is not Fate.WALKING:
        return None
    if not me.errand:
        mind = Mind(WITS[skill], seat, rng)
        mind.recall(views, rng)
        move, ms = mind.decide(view)
        return move, ms if others else TROT
    # In an errand only steps count. It never gets ahead in steps, or it would reveal the way.
    hurried = not others or view.closes_at is not None
    if not hurried and me.steps >= min(walker.steps for walker in others):
        return None
    mind = Mind(replace(WITS[skill], survey=0), seat, rng)  # It has planned while it waited.
    # Seeded by the first move's time: one plan for the whole round, but another next time on this field.
    mind.recall(views, Random(seen[1][0]))
    move, ms = mind.decide(view)
    return move, TROT if hurried else ms
