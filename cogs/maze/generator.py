"""Makes fields. It finds a path while there are few holes and then keeps it clear, so any density works."""

import itertools
import math
from collections import defaultdict
from random import Random

from msgspec.structs import replace

from cogs.maze.field import Field

CHOOSY_TRIES = 20
"""For this many tries a field must have a long detour. Later tries wall the hat in to force one."""


def generate(width: int, height: int, percent: int, seats: int, rng: Random) -> tuple[Field, list[int]]:
    """A field, and for each seat a start that is equally far from the hat."""
    wanted = math.ceil(width * height * percent / 100)
    for attempt in itertools.count():
        field = _sketch(width, height, wanted, attempt, rng)
        if starts := _starts(field, seats, 4 if attempt < CHOOSY_TRIES else 2, rng):
            break
    walked = {tile for start in starts for tile in field.route(start)}
    spare = [tile for tile in field.tiles if tile not in walked and tile not in field.holes]
    more = rng.sample(spare, min(len(spare), wanted - len(field.holes)))
    return replace(field, holes=field.holes.union(more)), starts


def _sketch(width: int, height: int, wanted: int, attempt: int, rng: Random) -> Field:
    field = Field(width, height, rng.randrange(width * height), frozenset())
    count = min(wanted, width * height // 3)
    fence: list[int] = []
    if attempt >= CHOOSY_TRIES:
        sides = field.beside(field.hat)
        fence = rng.sample(sides, len(sides) - 1)
        count = rng.randint(len(fence), count)
    others = [tile for tile in field.tiles if tile != field.hat and tile not in fence]
    return replace(field, holes=frozenset(fence + rng.sample(others, count - len(fence))))


def _starts(field: Field, seats: int, detour: int, rng: Random) -> list[int]:
    shortest = (field.width + field.height) * 5 // 8
    rings: dict[int, list[int]] = defaultdict(list)
    for tile, steps in field.distances().items():
        if shortest <= steps <= shortest * 5 // 2 and steps >= field.apart(tile, field.hat) + detour:
            rings[steps].append(tile)
    roomy = [ring for ring in rings.values() if len(ring) >= seats]
    return rng.sample(rng.choice(roomy), seats) if roomy else []
