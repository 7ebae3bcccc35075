"""What a week of daily placings is worth."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

BY_PLACE = (10, 7, 5, 3)
FOR_THE_REST = 1
COUNTED = 5


class Total(NamedTuple):
    points: int
    at: int
    """When the last of the results that count was made, which breaks ties."""


def total(user_id: int, played: Iterable[tuple[int, int]], leaders: Mapping[int, Sequence[int]]) -> Total:
    """`played` has the day and time of each of their results, and `leaders` each day's best, in order."""
    placings = [
        Total(dict(zip(leaders[day], BY_PLACE, strict=False)).get(user_id, FOR_THE_REST), at)
        for day, at in played
    ]
    best = sorted(placings, key=order)[:COUNTED]
    return Total(sum(each.points for each in best), max(each.at for each in best))


def order(total: Total) -> tuple[int, int]:
    return -total.points, total.at
