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

BUDGET = 16 * 2**20
_ENTRY = 600
"""About what a key and its bookkeeping take."""


class Store:
    """Forgets what was used longest ago. The painter's threads share it."""

    def __init__(self, budget: int) -> None:
        self.budget, self.used = budget, 0
        self._entries: OrderedDict[Hashable, tuple[object, int]] = OrderedDict()
        self._lock = threading.Lock()

    def kept(self, draw: Callable[P, T]) -> Callable[P, T]:
        """Like `functools.cache`, for a function that gives an image, bytes or a tuple of them."""

        @wraps(draw)
        def recall(*args: P.args, **named: P.kwargs) -> T:
            key = draw, args, *named.items()
            with self._lock:
                if entry := self._entries.get(key):
                    self._entries.move_to_end(key)
                    return cast("T", entry[0])
            drawn = draw(*args, **named)
            self._add(key, drawn)
            return drawn

        return recall

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self.used = 0

    def _add(self, key: Hashable, drawn: object) -> None:
        size = _ENTRY + _size(drawn)
        with self._lock:
            if key in self._entries or size > self.budget:
                return
            self._entries[key] = drawn, size
            self.used += size
            while self.used > self.budget:
                _, (_, freed) = self._entries.popitem(last=False)
                self.used -= freed


def _size(drawn: object) -> int:
    if isinstance(drawn, Image.Image):
        # Pillow gives an RGB pixel four bytes too.
        return drawn.width * drawn.height * (1 if drawn.mode in ("1", "L", "P") else 4)
    if isinstance(drawn, tuple):
        return sum(map(_size, drawn))
    return sys.getsizeof(drawn)


STORE = Store(BUDGET)
kept = STORE.kept
