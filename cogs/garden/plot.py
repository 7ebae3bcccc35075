"""The beds, what digging does to them, and what can be worked out by looking. A bed is its index."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property

from bot.kit import MOST_CHOICES

Beds = frozenset[int]
_COVERED, _DUG, _HIDDEN_PIGGY, _FOUND_PIGGY = ".opP"
_COLUMNS = "ABCDEFGHJKLMNP"
"""I and O would read as digits."""


@cache
def neighbours(width: int, height: int) -> list[Beds]:
    """For each bed, those that touch it at a side or a corner."""
    return [
        frozenset(
            y * width + x
            for y in range(max(0, row - 1), min(height, row + 2))
            for x in range(max(0, column - 1), min(width, column + 2))
            if (x, y) != (column, row)
        )
        for row in range(height)
        for column in range(width)
    ]


@dataclass(frozen=True)
class View:
    """All that a gardener can see. Screens are made from this alone, so they cannot give a bed away."""

    width: int
    height: int
    numbers: dict[int, int]
    """By dug bed: how many piggies touch it."""
    found: Beds
    """The piggies that a dig has hit, or all of them once the garden is over."""
    left: int
    """How many beds are still to dig."""

    def name(self, bed: int) -> str:
        return f"{_COLUMNS[bed % self.width]}{bed // self.width + 1}"

    @cached_property
    def around(self) -> list[Beds]:
        return neighbours(self.width, self.height)

    @cached_property
    def clues(self) -> list[tuple[int, Beds]]:
        """Each number, with the beds around it that are not dug."""
        return [
            (count, self.around[bed].difference(self.numbers)) for bed, count in self.numbers.items() if count
        ]

    @cached_property
    def sure_piggies(self) -> Beds:
        return self.found.union(*(beds for count, beds in self.clues if len(beds) == count))

    @cached_property
    def sure_safe(self) -> Beds:
        """The beds beside a number whose piggies are all known. The dealer guarantees that there is one."""
        known = self.sure_piggies
        return Beds().union(*(beds - known for count, beds in self.clues if len(beds & known) == count))

    @cached_property
    def shown(self) -> Beds:
        """The piggies in plain sight: those found, and sure ones with nothing left to dig around them."""
        known = self.sure_piggies
        return self.found | {bed for bed in known if self.around[bed].difference(self.numbers) <= known}

    @cached_property
    def edge(self) -> Beds:
        """The covered beds beside open ground, which are those that may be dug."""
        return Beds().union(*(beds for _, beds in self.clues)) - self.shown

    @cached_property
    def offered(self) -> list[int]:
        """The edge in reading order. If that is too long, the sure safe beds and those nearest to them."""

        def distance(bed: int) -> int:
            row, column = divmod(bed, self.width)
            steps = (
                max(abs(row - safe // self.width), abs(column - safe % self.width)) for safe in self.sure_safe
            )
            return min(steps, default=0)

        return sorted(sorted(sorted(self.edge), key=distance)[:MOST_CHOICES])


@dataclass(frozen=True)
class Plot:
    width: int
    height: int
    piggies: Beds
    dug: Beds = frozenset()
    found: Beds = frozenset()

    @property
    def left(self) -> int:
        return self.width * self.height - len(self.piggies) - len(self.dug)

    def dig(self, beds: Iterable[int]) -> "Plot":
        """A bed that touches no piggy opens its neighbours."""
        around, chosen = neighbours(self.width, self.height), set(beds)
        dug, waiting = set(self.dug), chosen - self.piggies
        while waiting:
            dug.add(bed := waiting.pop())
            if not around[bed] & self.piggies:
                waiting |= around[bed] - dug
        return replace(self, dug=Beds(dug), found=self.found | (self.piggies & chosen))

    def view(self, *, over: bool = False) -> View:
        around = neighbours(self.width, self.height)
        numbers = {bed: len(around[bed] & self.piggies) for bed in sorted(self.dug)}
        return View(self.width, self.height, numbers, self.piggies if over else self.found, self.left)

    def encode(self) -> str:
        marks = dict.fromkeys(self.dug, _DUG) | dict.fromkeys(self.piggies, _HIDDEN_PIGGY)
        marks |= dict.fromkeys(self.found, _FOUND_PIGGY)
        rows = (range(row * self.width, (row + 1) * self.width) for row in range(self.height))
        return "/".join("".join(marks.get(bed, _COVERED) for bed in row) for row in rows)

    @classmethod
    def decode(cls, text: str) -> "Plot":
        rows = text.split("/")

        def marked(marks: str) -> Beds:
            return Beds(bed for bed, mark in enumerate("".join(rows)) if mark in marks)

        piggies = marked(_HIDDEN_PIGGY + _FOUND_PIGGY)
        return cls(len(rows[0]), len(rows), piggies, marked(_DUG), marked(_FOUND_PIGGY))
