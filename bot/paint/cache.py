"""One cache for everything that is drawn, bounded by the memory that it takes."""

import sys
import threading
from collections.abc import Callable, Hashable
from functools import wraps
from math import inf
from typing import ParamSpec, TypeVar, cast

from cachetools import LRUCache
from PIL import Image

P = ParamSpec("P")
T = TypeVar("T")

BUDGET = 12 * 2**20
_ENTRY = 600
"""Roughly the bytes that a key and its bookkeeping take."""
_LARGE = 128 * 1024


class Store:
    """Evicts what was least recently used. The painter's threads share it.

    Small things keep up to half of the budget, or a few backdrops would push out thousands of them.
    """

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self._lock = threading.Lock()
        # Neither has a limit of its own: `_add` keeps their sum within the budget.
        self._small: LRUCache[Hashable, object] = LRUCache(inf, _weight)
        self._large: LRUCache[Hashable, object] = LRUCache(inf, _weight)

    @property
    def used(self) -> float:
        return self._small.currsize + self._large.currsize

    def kept(self, draw: Callable[P, T]) -> Callable[P, T]:
        """Like `functools.cache`, for a function that gives an image, bytes or a tuple of them."""

        @wraps(draw)
        def recall(*args: P.args, **named: P.kwargs) -> T:
            key = draw, args, *named.items()
            with self._lock:
                if key in (cache := self._small) or key in (cache := self._large):
                    return cast("T", cache[key])
            drawn = draw(*args, **named)
            self._add(key, drawn)
            return drawn

        return recall

    def clear(self) -> None:
        with self._lock:
            self._small.clear()
            self._large.clear()

    def _add(self, key: Hashable, drawn: object) -> None:
        if (weight := _weight(drawn)) > self.budget // 2:
            return
        with self._lock:
            (self._large if weight > _LARGE else self._small)[key] = drawn
            while self.used > self.budget:
                max(self._small, self._large, key=lambda cache: cache.currsize).popitem()


def _weight(drawn: object) -> int:
    return _ENTRY + _size(drawn)


def _size(drawn: object) -> int:
    if isinstance(drawn, Image.Image):
        # Pillow gives an RGB pixel four bytes too.
        return drawn.width * drawn.height * (1 if drawn.mode in ("1", "L", "P") else 4)
    if isinstance(drawn, tuple):
        return sum(map(_size, drawn))
    return sys.getsizeof(drawn)


STORE = Store(BUDGET)
kept = STORE.kept
