"""Scripted players. Each decides from the views that it has been shown and its own random source alone."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from random import Random

from cogs.maze.field import DIRECTIONS, Field
from cogs.maze.rules import Maze, Options, Tile
from cogs.maze.solver import Solver
from cogs.maze.walkers import Fate
from tests.rivalry import one_press_at_a_time

RULES = Maze()


@dataclass(frozen=True)
class Skill:
    survey: int
    """The usual ms spent planning an errand. Any other field takes a tenth of that."""
    react: int
    """The usual ms from a frame to the next press."""
    orders: int
    """How many of the orders that look shortest it counts out. With 0, it goes to the nearest seed."""
    miscount: float
    """The spread of its error in counting a leg, as a share of the leg."""
    spots: float
    """The chance that it sees the best jump in a leg."""
    strays: float
    """The chance that a press goes to any safe tile, whatever the plan."""
    fumbles: float
    """The chance that a press is of any arrow, even into a hole."""


NOVICE = Skill(survey=5000, react=900, orders=0, miscount=0.3, spots=0.15, strays=0.24, fumbles=0.006)
CASUAL = Skill(survey=14_000, react=650, orders=1, miscount=0.2, spots=0.4, strays=0.085, fumbles=0.002)
EXPERT = Skill(survey=28_000, react=450, orders=3, miscount=0.15, spots=0.6, strays=0.03, fumbles=0.0005)
BLIND = Skill(survey=0, react=150, orders=0, miscount=0, spots=0, strays=0, fumbles=1)
SKILLS = {"blind": BLIND, "novice": NOVICE, "casual": CASUAL, "expert": EXPERT}


class Player:
    def __init__(self, skill, seat, rng):
        self.skill, self.seat, self.rng = skill, seat, rng
        self.solver = None
        self.order, self.jump_before = (), None
        """An errand's plan: its stops, and the one on the way to which it will jump."""
        self.hat_could_be, self.was_at = None, None

    def decide(self, view):
        """The next move, and the ms that it takes to make up its mind."""
        skill, rng, me = self.skill, self.rng, view.walkers[self.seat]
        ms = skill.react if me.steps else skill.react + skill.survey / (1 if me.errand else 10)
        ms = round(ms * rng.lognormvariate(0, 0.35))
        if rng.random() < skill.fumbles:
            return rng.choice(list(DIRECTIONS)), ms
        goal = self._next_stop(view, me) if me.errand else self._hat(view, me)
        safe = self.solver.strides(me.tile, jump=False)
        if safe and rng.random() < skill.strays:
            return rng.choice(safe).direction, ms
        return self.solver.way(me.tile, (goal,), me.can_jump and goal == self.jump_before)[0].direction, ms

    def _next_stop(self, view, me):
        if not self.order:
            self.solver = Solver(_field(view, view.tiles.index(Tile.HAT)))
            self.order, self.jump_before = self._plan(me.tile, me.errand.seeds)
        return next((stop for stop in self.order if stop in me.errand.seeds), self.order[-1])

    def _plan(self, start, seeds):
        solver, skill, rng = self.solver, self.skill, self.rng

        @cache
        def counted(here, stop):
            """The leg on foot, and what a jump would save on it, as far as this player can tell."""
            steps = solver.leg(here, stop, False)
            saving = steps - solver.leg(here, stop, True) if rng.random() < skill.spots else 0
            return steps * rng.gauss(1, skill.miscount), saving

        def as_the_crow_flies(order):
            return [solver.field.apart(*leg) for leg in pairwise((start, *order))]

        def plan(order):
            legs = {stop: counted(here, stop) for here, stop in pairwise((start, *order))}
            saving, jump_before = max((saving, stop) for stop, (_, saving) in legs.items())
            return sum(steps for steps, _ in legs.values()) - saving, order, jump_before if saving else None

        orders = solver.orders(seeds)
        looks_short = sorted(orders, key=lambda order: sum(as_the_crow_flies(order)))
        nearest_first = min(orders, key=as_the_crow_flies)
        return min(map(plan, looks_short[: skill.orders] or [nearest_first]), key=lambda plan: plan[0])[1:]

    def _hat(self, view, me):
        """At night, the nearest dark tile that fits every warmer and colder so far."""
        self.solver = Solver(field := _field(view, 0))
        if Tile.HAT in view.tiles:
            return view.tiles.index(Tile.HAT)
        could_be = [tile for tile in self.hat_could_be or field.tiles if view.tiles[tile] is Tile.DARK]
        if self.was_at is not None and field.apart(self.was_at, me.tile) == 1:
            could_be = [
                t for t in could_be if (field.apart(me.tile, t) < field.apart(self.was_at, t)) == me.warmer
            ]
        self.hat_could_be, self.was_at = could_be, me.tile
        return min(could_be, key=lambda tile: self.solver.leg(tile, me.tile, False))


def _field(view, hat):
    """What is dark is taken for ground."""
    holes = frozenset(at for at, tile in enumerate(view.tiles) if tile in (Tile.HOLE, Tile.NEW_HOLE))
    return Field(view.width, len(view.tiles) // view.width, hat, holes, view.seeds)


def deal(seed, mode="errand", seats=1):
    return RULES.start(Options(mode), seats, Random(seed))


def play(state, seats, rng):
    """Plays a deal out, and returns its Finishes. Each seat is a skill and a lag.

    As in the apps, nobody presses before their last press is answered. Half the lag is a press's way to
    Discord, and half is the frame's way back.
    """
    players = [Player(skill, seat, Random(rng.random())) for seat, (skill, _) in enumerate(seats)]
    presses = {}

    def show(seat, now):
        move, ms = players[seat].decide(RULES.visible(state))
        presses[seat] = now + seats[seat][1] + ms, move

    for seat in range(len(seats)):
        show(seat, 0)
    while not (outcome := RULES.outcome(state)):
        seat = min(presses, key=presses.get)
        now, move = presses.pop(seat)
        if (deadline := RULES.wake_at(state)) is not None and deadline < now:
            state = RULES.advance(state, deadline, rng)
        elif RULES.moves(state := RULES.play(state, seat, move, now, rng), seat):
            show(seat, now)
    return outcome.finishes


def sit(bout, level, rng):
    player = Player(SKILLS[level], 0, rng)
    return one_press_at_a_time(
        bout,
        lambda view: player.decide(view) if view.walkers[0].fate is Fate.WALKING and not view.over else None,
    )
