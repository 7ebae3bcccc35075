"""Pepita's advice. Tips are all about as long, so that a new one does not change the message's height."""

from functools import lru_cache
from importlib.resources import files
from random import Random

GREETING = "Eat up, my treasure. I have a tip for every 300 points."
TIPS = tuple((files("assets") / "marujito/tips.txt").read_text(encoding="utf-8").splitlines())


def told(order: int, count: int) -> list[str]:
    """A round's first tips, none of them twice."""
    return [TIPS[index] for index in _shuffled(order)[:count]]


@lru_cache(maxsize=2048)
def _shuffled(order: int) -> bytes:
    return bytes(Random(order).sample(range(len(TIPS)), len(TIPS)))
