"""How big a garden is, and where its piggies sleep."""

from random import Random
from typing import NamedTuple

from cogs.garden.plot import Beds, Plot, neighbours


class Size(NamedTuple):
    width: int
    height: int
    digs: int
    """It takes at least this many."""


SIZES = {
    1: Size(5, 5, 7),
    2: Size(6, 6, 13),
    4: Size(8, 7, 21),
    6: Size(9, 8, 31),
    9: Size(10, 10, 46),
    13: Size(12, 12, 68),
}
"""By the most gardeners that each is for. benchmarks/garden.py shows how long they take."""
LARGEST = Size(14, 14, 98)
"""With more beds, a phone could not show their labels."""
FIRST_CROWD = 2
"""A server's first garden is sized for this many."""


def size_for(crowd: int) -> Size:
    return next((size for most, size in SIZES.items() if (crowd or FIRST_CROWD) <= most), LARGEST)


def digs_a_day(crowd: int, days_open: int) -> int:
    """Fewer for a crowd, so that every time zone gets a turn. More once a garden drags on."""
    if days_open >= 7:
        return 6
    return 3 if crowd <= 20 or days_open >= 4 else 2 if crowd <= 40 else 1


def deal(size: Size, luck: Random) -> Plot:
    """A plot with one patch open, which can be finished without guessing.

    A bed that is provably safe stays so, so if one order of safe digs finishes it, every order does.
    """
    width, height, digs = size
    around = neighbours(width, height)
    while True:
        start = luck.randrange(1, height - 1) * width + luck.randrange(1, width - 1)
        free = set(range(width * height)) - around[start] - {start}
        piggies = Beds(luck.sample(sorted(free), len(free) // 6))
        for _ in free:  # Few random plots are solvable, so adjust this one before starting again.
            plot = Plot(width, height, piggies).dig([start])
            bare = {bed for bed, near in enumerate(around) if not (near | {bed}) & piggies}
            if plot.dig(bare).left < digs:  # Too much would open by itself, so add a piggy.
                places = bare & free
            elif (stuck := _reason_out(plot)).left:  # It would take a guess, so remove one.
                places = _in_the_way(stuck)
            else:
                return plot
            if not places:
                break
            piggies ^= {luck.choice(sorted(places))}


def _reason_out(plot: Plot) -> Plot:
    while safe := plot.view().sure_safe:
        plot = plot.dig(safe)
    return plot


def _in_the_way(plot: Plot) -> set[int]:
    """The piggies between open ground and a bed that is still to dig."""
    around = neighbours(plot.width, plot.height)
    return {bed for bed in plot.piggies if around[bed] & plot.dug and around[bed] - plot.dug - plot.piggies}
