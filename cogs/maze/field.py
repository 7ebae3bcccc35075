"""A field, and the ways across it. Tiles are numbered row by row from the top left."""

from collections import deque
from functools import lru_cache

from msgspec import Struct

DIRECTIONS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}
SEEDS = 3


class Field(Struct, frozen=True, omit_defaults=True):
    width: int
    height: int
    hat: int
    holes: frozenset[int]
    seeds: tuple[int, ...] = ()
    """An errand's seeds, in reading order."""

    @property
    def tiles(self) -> range:
        return range(self.width * self.height)

    def step(self, tile: int, direction: str) -> int | None:
        """The next tile that way, or None off the edge."""
        return _ways(self.width, self.height)[tile].get(direction)

    def jump(self, tile: int, direction: str) -> int | None:
        """The ground beyond the hole that way, or None if there is no such hole or no such ground."""
        hole = self.step(tile, direction)
        beyond = self.step(hole, direction) if hole is not None and hole in self.holes else None
        return None if beyond in self.holes else beyond

    def beside(self, tile: int) -> list[int]:
        return list(_ways(self.width, self.height)[tile].values())

    def apart(self, one: int, other: int) -> int:
        """Steps between two tiles if there were no holes."""
        return abs(one % self.width - other % self.width) + abs(one // self.width - other // self.width)

    def distances(self) -> dict[int, int]:
        """The fewest steps to the hat, from each tile that can reach it."""
        ways, steps, queue = _ways(self.width, self.height), {self.hat: 0}, deque([self.hat])
        while queue:
            tile = queue.popleft()
            for neighbour in ways[tile].values():
                if neighbour not in steps and neighbour not in self.holes:
                    steps[neighbour] = steps[tile] + 1
                    queue.append(neighbour)
        return steps

    def route(self, start: int) -> list[int]:
        """A shortest walk, from `start` to the hat."""
        steps, route = self.distances(), [start]
        while route[-1] != self.hat:
            route.append(next(t for t in self.beside(route[-1]) if steps.get(t) == steps[route[-1]] - 1))
        return route


@lru_cache(maxsize=32)
def _ways(width: int, height: int) -> list[dict[str, int]]:
    return [
        {
            direction: (y + down) * width + x + across
            for direction, (across, down) in DIRECTIONS.items()
            if 0 <= x + across < width and 0 <= y + down < height
        }
        for y in range(height)
        for x in range(width)
    ]
