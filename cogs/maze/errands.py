"""Deals errands that are alike in length, and on which the obvious ways are not the best.

The ground grows as one piece, so nobody can be stranded, however they spend their jump.
"""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from cogs.maze.field import SEEDS, Field
from cogs.maze.solver import Solver

TRIES = 10
"""After this many fields the best so far will do, which bounds the time that a deal takes."""
SPREAD = 10
"""Each stop is the most remote of this many tiles."""
CLOSE = 2
_IDEAL = 5


def deal(width: int, height: int, percent: int, seats: int, rng: Random) -> tuple[Field, list[int]]:
    """A field, and for each seat a start from which the fewest steps are the same."""
    best: tuple[int, Field, list[int]] | None = None
    for attempt in itertools.count(1):
        field = _with_stops(_grown(width, height, math.ceil(width * height * percent / 100), rng), rng)
        for merits, starts in _starts(field, seats, rng):
            if best is None or merits > best[0]:
                best = merits, field, starts
        if best and (best[0] == _IDEAL or attempt >= TRIES):
            break
    assert best
    _, field, starts = best
    return field, rng.sample(starts, seats)


def _grown(width: int, height: int, holes: int, rng: Random) -> Field:
    """Paths grow first, leaving thin walls of holes to jump. Gaps in the walls come last."""
    field = Field(width, height, 0, frozenset())
    ground: set[int] = set()
    paths, gaps = [rng.choice(field.tiles)], list[int]()
    while len(ground) < len(field.tiles) - holes:
        pool = paths or gaps
        tile = pool.pop(rng.randrange(len(pool)))
        if tile in ground:
            continue
        beside = field.beside(tile)
        if pool is paths and len(ground.intersection(beside)) > 1:
            gaps.append(tile)
        else:
            ground.add(tile)
            paths += [near for near in beside if near not in ground]
    return replace(field, holes=frozenset(field.tiles) - ground)


def _with_stops(field: Field, rng: Random) -> Field:
    free = [tile for tile in field.tiles if tile not in field.holes]
    stops: list[int] = []
    while len(stops) <= SEEDS:
        tiles = rng.sample(free, min(SPREAD, len(free)))
        stops.append(max(tiles, key=lambda tile: min((field.apart(tile, s) for s in stops), default=0)))
        free.remove(stops[-1])
    hat = stops.pop(rng.randrange(len(stops)))
    return replace(field, hat=hat, seeds=tuple(sorted(stops)))


def _starts(field: Field, seats: int, rng: Random) -> Iterator[tuple[int, list[int]]]:
    """For each length of errand that has room for everybody: its best starts, and the merit of the worst."""
    taken = {field.hat, *field.seeds, *field.holes}
    tiles = [tile for tile in field.tiles if tile not in taken]
    rng.shuffle(tiles)
    rings: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for tile, fewest, merit in _judged(field, tiles):
        rings[fewest].append((merit, tile))
    for ring in rings.values():
        if len(ring) >= seats:
            chosen = sorted(ring, key=lambda start: -start[0])[:seats]
            yield chosen[-1][0], [tile for _, tile in chosen]


def _judged(field: Field, tiles: list[int]) -> Iterator[tuple[int, int, int]]:
    """Each start, its fewest steps, and its merit: how many of these it passes, in this order.

    1. Its length is the usual one, so that no deal is a lucky one.
    2. Going to the nearest seed each time is not the best.
    3. One order is the best, and another is close, so that it takes counting.
    4. The best is not the order that would be best with no jump.
    5. Nor is it the one that would be best with no holes.
    """
    solver, sides = Solver(field), field.width + field.height
    orders = solver.orders(field.seeds)
    on_foot, leaping = zip(*map(solver.steps_from_anywhere, orders), strict=True)
    between = [sum(field.apart(*leg) for leg in itertools.pairwise(order)) for order in orders]

    def merit(tile: int, steps: Sequence[int], fewest: int) -> int:
        if not 1.5 * sides <= fewest <= 1.85 * sides:
            return 0
        if steps[orders.index(solver.nearest_first(tile))] == fewest:
            return 1
        if not 0 < sorted(steps)[1] - fewest <= CLOSE:
            return 2
        if min(zip((table[tile] for table in on_foot), steps, strict=True))[1] == fewest:
            return 3
        straight = (field.apart(tile, order[0]) + rest for order, rest in zip(orders, between, strict=True))
        return 4 if min(zip(straight, steps, strict=True))[1] == fewest else _IDEAL

    by_tile = list(zip(*leaping, strict=True))
    for tile in tiles:
        fewest = min(by_tile[tile])
        yield tile, fewest, merit(tile, by_tile[tile], fewest)
