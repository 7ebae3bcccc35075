"""Scripted people at Four in a Row. They look ahead, which its rivals do not, and share no code with them."""

from typing import NamedTuple

from cogs.four.rules import COLUMNS, MOVES, ROWS, Four
from tests.support.rivalry import one_press_at_a_time

RULES = Four()
HEIGHT = ROWS + 1
"""A side's fruits are the bits of a number, column by column, with a gap that ends each column."""
TASTE = (1, 2, 4, 6, 4, 2, 1)
"""Between moves that seem as good, people like the middle."""


class Skill(NamedTuple):
    foresight: dict[int, float]
    """How many moves it looks ahead, with the share of turns on which it does. 2 is enough to block."""
    extends: float
    """How often it prefers a move that makes three in a row."""


SKILLS = {
    "casual": Skill({1: 0.1, 2: 0.7, 4: 0.2}, extends=0.6),
    "expert": Skill({4: 0.8, 5: 0.2}, extends=0.9),
}


def _has_four(fruits):
    for step in (1, HEIGHT - 1, HEIGHT, HEIGHT + 1):
        pairs = fruits & fruits >> step
        if pairs & pairs >> 2 * step:
            return True
    return False


def _drops(taken):
    """The cell that each open column would fill."""
    cells = {column: (taken + (1 << column * HEIGHT)) & ~taken for column in range(COLUMNS)}
    return {column: cell for column, cell in cells.items() if cell != 1 << column * HEIGHT + ROWS}


def _verdict(mine, theirs, cell, depth):
    """Above 0 if this move forces a win within `depth` moves, and below if it loses. Sooner counts more."""
    if _has_four(mine | cell):
        return depth
    replies = _drops(mine | theirs | cell).values() if depth > 1 else ()
    return -max((_verdict(theirs, mine | cell, reply, depth - 1) for reply in replies), default=0)


def _choose(view, skill, rng):
    cells = [
        (column * HEIGHT + row, seat)
        for column, seats in enumerate(view.columns)
        for row, seat in enumerate(seats)
    ]
    mine, theirs = (sum(1 << at for at, owner in cells if owner == seat) for seat in (0, 1))
    [depth], eager = rng.choices(*zip(*skill.foresight.items(), strict=True)), rng.random() < skill.extends
    merits = {
        column: (_verdict(mine, theirs, cell, depth), eager and _threats(mine | cell, theirs))
        for column, cell in _drops(mine | theirs).items()
    }
    best = [column for column, merit in merits.items() if merit == max(merits.values())]
    return MOVES[rng.choices(best, [TASTE[column] for column in best])[0]]


def _threats(mine, theirs):
    """The empty cells that would make four."""
    cells = (1 << column * HEIGHT + row for column in range(COLUMNS) for row in range(ROWS))
    return sum(_has_four(mine | cell) for cell in cells if not cell & (mine | theirs))


def sit(bout, level, rng):
    def decide(view):
        return (_choose(view, SKILLS[level], rng), rng.randint(1500, 6000)) if RULES.moves(view, 0) else None

    return one_press_at_a_time(bout, decide)
