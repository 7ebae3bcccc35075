"""Points by place in each deal, and the table that they add up to."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.kit import deals

POINTS = (10, 7, 5, 3, 1)


class Result(NamedTuple):
    score: int
    place: int
    """0 for a score of 0, which takes no place."""

    @property
    def points(self) -> int:
        return POINTS[self.place - 1] if 0 < self.place <= len(POINTS) else 0


@dataclass
class Standing:
    user_id: int
    name: str
    results: dict[int, Result] = field(default_factory=dict)
    """By the deal's index."""
    beaten: int = 0
    """How many tries they finished ahead of. It breaks ties of points."""
    place: int = 0

    @property
    def points(self) -> int:
        return sum(result.points for result in self.results.values())


def standings(tries_by_deal: Sequence[Sequence[deals.Try]]) -> list[Standing]:
    """Ranks everybody who has finished a try."""
    people: dict[int, Standing] = {}
    for index, tries in enumerate(tries_by_deal):
        placings = deals.placings(tries)
        places = [placing.place for placing in placings]
        for placing in placings:
            person = people.setdefault(placing.user_id, Standing(placing.user_id, placing.name))
            person.results[index] = Result(placing.score, placing.place if placing.score > 0 else 0)
            if placing.score > 0:
                person.beaten += len(places) - bisect_right(places, placing.place)
    table = sorted(people.values(), key=lambda person: (-person.points, -person.beaten, person.user_id))
    first_with: dict[tuple[int, int], int] = {}
    for place, person in enumerate(table, 1):
        person.place = first_with.setdefault((person.points, person.beaten), place)
    return table


def winners(table: Sequence[Standing]) -> list[Standing]:
    """Nobody wins unless two people have points."""
    scorers = [person for person in table if person.points]
    return [person for person in scorers if person.place == 1] if len(scorers) > 1 else []
