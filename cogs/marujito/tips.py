"""Pepita's advice."""

from functools import cache, lru_cache
from importlib.resources import files
from random import Random

from bot.kit import tr

TIPS = tuple((files("assets") / "marujito/tips.txt").read_text(encoding="utf-8").splitlines())
_ICON_WIDTH = 3
"""In letters. An emoji leads the first line."""


def greeting(every: int) -> str:
    return tr("Eat up, my treasure. I have a tip for every {points} points.", points=every)


def told(order: int, count: int) -> list[str]:
    """A round's first tips, none of them twice."""
    return [tr(TIPS[index]) for index in _shuffled(order)[:count]]


@cache
def halves(tip: str) -> tuple[str, str]:
    """Two lines that each fit a phone. Left to wrap, tips would differ in height and move the buttons."""
    spaces = (at for at, letter in enumerate(tip) if letter == " ")
    cut = min(spaces, key=lambda at: max(at + _ICON_WIDTH, len(tip) - at - 1))
    return tip[:cut], tip[cut + 1 :]


@lru_cache(maxsize=2048)
def _shuffled(order: int) -> bytes:
    return bytes(Random(order).sample(range(len(TIPS)), len(TIPS)))
