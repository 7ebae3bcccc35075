"""Finds the way as a person would: from the screen alone, and with mistakes."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise, product
from random import Random

from msgspec import Struct

from cogs.maze.field import DIRECTIONS, Field
from cogs.maze.solver import NO_WAY, Order, Solver
from cogs.maze.view import Tile, View
from cogs.maze.walkers import Walker

Plan = tuple[Order, int | None]
"""An errand's stops, and the one on the way to which the jump is spent."""


class Wits(Struct, frozen=True):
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


class Mind:
    def __init__(self, wits: Wits, seat: int, rng: Random) -> None:
        self.wits, self.seat, self.rng = wits, seat, rng
        self._errand: tuple[Solver, Plan] | None = None
        self._hat_could_be: Sequence[int] = ()
        self._was_at: int | None = None

    def recall(self, views: Sequence[View], rng: Random) -> None:
        """Catches up with a round that is under way. The same `rng` gives an errand the same plan."""
        if views[0].seeds:
            self._errand = self._survey(views[0], rng)
        elif Tile.HAT not in views[-1].tiles:
            field = _known_field(views[0])
            for view in views:
                if view.walkers[self.seat].tile != self._was_at:
                    self._take_hint(view, field)

    def decide(self, view: View) -> tuple[str, int]:
        """The next move, and the ms that it takes to make up its mind."""
        wits, rng, me = self.wits, self.rng, view.walkers[self.seat]
        usual = wits.react if me.steps else wits.react + wits.survey / (1 if me.errand else 10)
        ms = round(usual * rng.lognormvariate(0, 0.35))
        if rng.random() < wits.fumbles:
            return rng.choice(list(DIRECTIONS)), ms
        solver, goal, jump = self._next_stop(view, me) if me.errand else self._hat(view, me)
        if solver.leg(me.tile, goal, jump) >= NO_WAY:  # A fumbled jump has stranded it.
            return rng.choice(list(DIRECTIONS)), ms
        safe = solver.strides(me.tile, jump=False)
        if safe and rng.random() < wits.strays:
            return rng.choice(safe).direction, ms
        return solver.way(me.tile, (goal,), jump)[0].direction, ms

    def _next_stop(self, view: View, me: Walker) -> tuple[Solver, int, bool]:
        solver, (order, jump_before) = self._errand = self._errand or self._survey(view, self.rng)
        stop = next((stop for stop in order if me.errand and stop in me.errand.seeds), order[-1])
        return solver, stop, me.can_jump and stop == jump_before

    def _survey(self, view: View, rng: Random) -> tuple[Solver, Plan]:
        me, solver = view.walkers[self.seat], Solver(_known_field(view))
        orders = solver.orders(me.errand.seeds if me.errand else ())

        def steps(plan: Plan) -> int:
            return sum(
                solver.leg(here, stop, stop == plan[1]) for here, stop in pairwise((me.tile, *plan[0]))
            )

        plan = _guess(solver, me.tile, orders, self.wits, rng)
        if steps(plan) >= NO_WAY:  # A player's own field may need the jump in one place.
            plan = min(product(orders, orders[0]), key=steps)
        return solver, plan

    def _hat(self, view: View, me: Walker) -> tuple[Solver, int, bool]:
        """At night, the nearest dark tile that fits every warmer and colder so far."""
        solver = Solver(_known_field(view))
        if Tile.HAT in view.tiles:
            return solver, solver.field.hat, False
        self._take_hint(view, solver.field)
        return solver, min(self._hat_could_be, key=lambda tile: solver.leg(tile, me.tile, False)), False

    def _take_hint(self, view: View, field: Field) -> None:
        me, before = view.walkers[self.seat], self._was_at
        tiles = [tile for tile in self._hat_could_be or field.tiles if view.tiles[tile] is Tile.DARK]
        if before is not None and field.apart(before, me.tile) == 1:
            tiles = [t for t in tiles if (field.apart(me.tile, t) < field.apart(before, t)) == me.warmer]
        self._hat_could_be, self._was_at = tiles, me.tile


def _guess(solver: Solver, start: int, orders: Sequence[Order], wits: Wits, rng: Random) -> Plan:
    """The plan that seems shortest."""

    @cache
    def counted(here: int, stop: int) -> tuple[float, int]:
        """The leg on foot, and what a jump would save on it, as this rival estimates them."""
        steps = solver.leg(here, stop, False)
        saving = steps - solver.leg(here, stop, True) if rng.random() < wits.spots else 0
        return steps * rng.gauss(1, wits.miscount), saving

    def as_the_crow_flies(order: Order) -> list[int]:
        return [solver.field.apart(*leg) for leg in pairwise((start, *order))]

    def reckoned(order: Order) -> tuple[float, Plan]:
        legs = {stop: counted(here, stop) for here, stop in pairwise((start, *order))}
        saving, jump_before = max((saving, stop) for stop, (_, saving) in legs.items())
        return sum(steps for steps, _ in legs.values()) - saving, (order, jump_before if saving else None)

    looks_short = sorted(orders, key=lambda order: sum(as_the_crow_flies(order)))
    tried = looks_short[: wits.orders] or [min(orders, key=as_the_crow_flies)]
    return min(map(reckoned, tried), key=lambda reckoning: reckoning[0])[1]


def _known_field(view: View) -> Field:
    """What is dark is taken for ground. While the hat is in the dark, the field's `hat` means nothing."""
    holes = frozenset(at for at, tile in enumerate(view.tiles) if tile in (Tile.HOLE, Tile.NEW_HOLE))
    hat = view.tiles.index(Tile.HAT) if Tile.HAT in view.tiles else 0
    return Field(view.width, len(view.tiles) // view.width, hat, holes, view.seeds)
