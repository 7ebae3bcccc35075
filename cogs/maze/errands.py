"""Deals errands that are alike in length, and on which the obvious ways are not the best.

The ground grows as one piece, so nobody can be stranded, however they spend their jump.
"""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from cogs.maze.field import SEEDS, Field
from cogs.maze.solver import Solver

TRIES = 12
"""After this many fields the best so far will do, which bounds the time that a deal takes."""
SPREAD = 10
"""Each stop is the most remote of this many tiles."""
_IDEAL = (True, True, True)


def deal(width: int, height: int, percent: int, seats: int, rng: Random) -> tuple[Field, list[int]]:
    """A field, and for each seat a start from which the fewest steps are the same."""
    best: tuple[tuple[bool, ...], Field, list[int]] | None = None
    for attempt in itertools.count(1):
        field = _with_stops(_grown(width, height, math.ceil(width * height * percent / 100), rng), rng)
        for merits, starts in _starts(field, seats, rng):
            if best is None or merits > best[0]:
                best = merits, field, starts
        if best and (best[0] == _IDEAL or attempt >= TRIES):
            break
    assert best
    return best[1:]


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


def _starts(field: Field, seats: int, rng: Random) -> Iterator[tuple[tuple[bool, ...], list[int]]]:
    """For each length of errand that has room for everybody: its best starts, and the merits of the worst."""
    solver, sides = Solver(field), field.width + field.height
    orders, taken = solver.orders(field.seeds), {field.hat, *field.seeds, *field.holes}
    tiles = [tile for tile in field.tiles if tile not in taken]
    rng.shuffle(tiles)
    rings: dict[int, list[tuple[tuple[bool, ...], int]]] = defaultdict(list)
    for tile in tiles:
        steps = {order: solver.steps(tile, order) for order in orders}
        fewest = min(steps.values())
        usual_length = 1.5 * sides <= fewest <= 1.85 * sides
        beats_nearest_first = steps[solver.nearest_first(tile)] > fewest
        jump_changes_order = False
        if usual_length and beats_nearest_first:
            on_foot = min((solver.steps(tile, order, jump=False), steps[order]) for order in orders)
            jump_changes_order = on_foot[1] > fewest
        rings[fewest].append(((usual_length, beats_nearest_first, jump_changes_order), tile))
    for ring in rings.values():
        chosen = sorted(ring, key=lambda start: start[0], reverse=True)[:seats]
        if len(chosen) == seats:
            yield chosen[-1][0], rng.sample([tile for _, tile in chosen], seats)
