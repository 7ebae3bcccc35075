"""Proves an errand's fewest steps, by trying every order of the seeds with the jump in every leg.

A leg is the walk from one stop to the next. The jump counts as one step.
"""

from collections.abc import Sequence
from itertools import pairwise, permutations

from msgspec import Struct

from cogs.maze.field import DIRECTIONS, Field

NO_WAY = 10_000
"""The steps of a walk that cannot be made."""
Order = tuple[int, ...]
"""The stops of an errand: its seeds, then the hat."""


class Stride(Struct, frozen=True):
    direction: str
    tile: int
    """Where it ends."""
    jump: bool


class Solver:
    def __init__(self, field: Field) -> None:
        self.field = field
        ground = [tile for tile in field.tiles if tile not in field.holes]
        self._beside = {tile: [t for t in field.beside(tile) if t not in field.holes] for tile in ground}
        self._across: dict[int, list[int]] = {tile: [] for tile in ground}
        for hole in field.holes:
            for way, back in (("left", "right"), ("up", "down")):
                one, other = field.step(hole, way), field.step(hole, back)
                if one in self._across and other in self._across:
                    self._across[one].append(other)
                    self._across[other].append(one)
        self._tables: dict[int, tuple[list[int], list[int]]] = {}

    def leg(self, tile: int, stop: int, jump: bool) -> int:
        """The fewest steps from a tile to a stop, on foot or with a jump to spend."""
        return self.tables(stop)[jump][tile]

    def tables(self, stop: int) -> tuple[list[int], list[int]]:
        """The legs to a stop from every tile: on foot, and with a jump to spend."""
        if stop not in self._tables:
            self._tables[stop] = self._spread(stop)
        return self._tables[stop]

    def orders(self, seeds: Sequence[int]) -> list[Order]:
        return [(*order, self.field.hat) for order in permutations(seeds)]

    def steps(self, tile: int, order: Order, jump: bool = True) -> int:
        """The fewest steps that call at the stops in this order."""
        walked, jumped = 0, 0
        for here, stop in pairwise((tile, *order)):
            on_foot, leaping = self.tables(stop)
            walked, jumped = walked + on_foot[here], min(jumped + on_foot[here], walked + leaping[here])
        return jumped if jump else walked

    def steps_from_anywhere(self, order: Order) -> tuple[list[int], list[int]]:
        """`steps` for every tile at once: on foot, and with a jump to spend."""
        walked, jumped = (self.steps(order[0], order[1:], jump) for jump in (False, True))
        on_foot, leaping = self.tables(order[0])
        return (
            [steps + walked for steps in on_foot],
            [min(steps + jumped, fewer + walked) for steps, fewer in zip(on_foot, leaping, strict=True)],
        )

    def best_order(self, start: int) -> Order:
        return min(self.orders(self.field.seeds), key=lambda order: self.steps(start, order))

    def fewest(self, start: int) -> int:
        return self.steps(start, self.best_order(start))

    def nearest_first(self, tile: int) -> Order:
        order, left = [], list(self.field.seeds)
        while left:
            tile = min((self.leg(tile, seed, False), seed) for seed in left)[1]
            left.remove(tile)
            order.append(tile)
        return (*order, self.field.hat)

    def strides(self, tile: int, jump: bool) -> list[Stride]:
        """Every safe press."""
        found = []
        for direction in DIRECTIONS:
            if (beside := self.field.step(tile, direction)) in self._beside:
                found.append(Stride(direction, beside, False))
            elif jump and (beyond := self.field.jump(tile, direction)) is not None:
                found.append(Stride(direction, beyond, True))
        return found

    def way(self, tile: int, order: Order, jump: bool = True) -> list[Stride]:
        """A shortest walk that calls at the stops in this order. There must be one."""
        way = []
        while order:
            left = self.steps(tile, order, jump) - 1
            stride = next(
                s for s in self.strides(tile, jump) if self.steps(s.tile, order, jump and not s.jump) == left
            )
            way.append(stride)
            tile, jump = stride.tile, jump and not stride.jump
            order = order[1:] if tile == order[0] else order
        return way

    def _spread(self, stop: int) -> tuple[list[int], list[int]]:
        """Breadth first from the stop. Every step and jump can be made backwards too."""
        on_foot, leaping = [NO_WAY] * len(self.field.tiles), [NO_WAY] * len(self.field.tiles)
        on_foot[stop] = leaping[stop] = 0
        queue = [(stop, False)]
        for tile, jumped in queue:
            steps = (leaping if jumped else on_foot)[tile] + 1
            for near in self._beside[tile]:
                if not jumped and steps < on_foot[near]:
                    on_foot[near], leaping[near] = steps, min(steps, leaping[near])
                    queue.append((near, False))
                elif steps < leaping[near]:
                    leaping[near] = steps
                    queue.append((near, True))
            for far in () if jumped else self._across[tile]:
                if steps < leaping[far]:
                    leaping[far] = steps
                    queue.append((far, True))
        return on_foot, leaping
