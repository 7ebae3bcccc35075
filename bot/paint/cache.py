"""One store for all that is worth not drawing twice, bounded by the memory that it takes."""

import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec, TypeVar, cast

from PIL import Image

P = ParamSpec("P")
T = TypeVar("T")

BUDGET = 12 * 2**20
_ENTRY = 600
"""About what a key and its bookkeeping take."""
_LARGE = 128 * 1024


class _Shelf:
    def __init__(self) -> None:
        self.entries: OrderedDict[Hashable, tuple[object, int]] = OrderedDict()
        """What was used longest ago comes first."""
        self.used = 0


class Store:
    """Forgets what was used longest ago. The painter's threads share it.

    Small things keep up to half of the budget, or a few backdrops would push out thousands of them.
    """

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self._lock = threading.Lock()
        self._small, self._large = _Shelf(), _Shelf()

    @property
    def used(self) -> int:
        return self._small.used + self._large.used

    def kept(self, draw: Callable[P, T]) -> Callable[P, T]:
        """Like `functools.cache`, for a function that gives an image, bytes or a tuple of them."""

        @wraps(draw)
        def recall(*args: P.args, **named: P.kwargs) -> T:
            key = draw, args, *named.items()
            with self._lock:
                for shelf in (self._small, self._large):
                    if entry := shelf.entries.get(key):
                        shelf.entries.move_to_end(key)
                        return cast("T", entry[0])
            drawn = draw(*args, **named)
            self._add(key, drawn)
            return drawn

        return recall

    def clear(self) -> None:
        with self._lock:
            self._small, self._large = _Shelf(), _Shelf()

    def _add(self, key: Hashable, drawn: object) -> None:
        size = _ENTRY + _size(drawn)
        with self._lock:
            shelf = self._large if size > _LARGE else self._small
            if key in shelf.entries or size > self.budget // 2:
                return
            shelf.entries[key] = drawn, size
            shelf.used += size
            while self.used > self.budget:
                fuller = self._large if self._large.used > self._small.used else self._small
                _, (_, freed) = fuller.entries.popitem(last=False)
                fuller.used -= freed


def _size(drawn: object) -> int:
    if isinstance(drawn, Image.Image):
        # Pillow gives an RGB pixel four bytes too.
        return drawn.width * drawn.height * (1 if drawn.mode in ("1", "L", "P") else 4)
    if isinstance(drawn, tuple):
        return sum(map(_size, drawn))
    return sys.getsizeof(drawn)


STORE = Store(BUDGET)
kept = STORE.kept
