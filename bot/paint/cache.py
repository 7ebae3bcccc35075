"""One cache for everything that is drawn, bounded by the memory that it takes."""

import sys
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from itertools import count
from math import inf
from typing import NamedTuple, ParamSpec, TypeVar, cast

import lz4.block
from cachetools import LRUCache
from PIL import Image

P = ParamSpec("P")
T = TypeVar("T")

BUDGET = 8 * 2**20
_PARTS_SHARE = 0.45
_RELEASE_EVERY = 2**20
_ENTRY = 600
"""Roughly the bytes that a key and its bookkeeping take."""
_serials = count(1)


def serial_of(image: Image.Image) -> int:
    """A number that no other image has, if it is a cached one and so never changes. Otherwise 0."""
    return getattr(image, "serial", 0)


class Packed(NamedTuple):
    """An image, compressed to about a tenth. It unpacks to the same serial each time."""

    mode: str
    size: tuple[int, int]
    pixels: bytes
    serial: int

    @classmethod
    def of(cls, image: Image.Image) -> "Packed":
        pixels = lz4.block.compress(image.tobytes(), mode="high_compression", compression=2)
        return cls(image.mode, image.size, pixels, next(_serials))

    def image(self) -> Image.Image:
        image = Image.frombytes(self.mode, self.size, lz4.block.decompress(self.pixels))
        vars(image)["serial"] = self.serial
        return image


class Store:
    """Evicts what was least recently used. The painter's threads share it.

    Compressed art, alone or in a plain tuple, keeps a share of the budget. Otherwise a few
    backdrops or finished pictures would evict hundreds of them.
    """

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.release_memory: Callable[[], object] = lambda: None
        """Called after each megabyte that is drawn, since drawing and evicting leave gaps in the heap."""
        self._added = self._lent = 0
        self._lock = threading.Lock()
        # Neither has a limit of its own: `_evict` keeps their sum within the budget.
        self._parts: LRUCache[Hashable, object] = LRUCache(inf, _weight)
        self._pictures: LRUCache[Hashable, object] = LRUCache(inf, _weight)

    @property
    def used(self) -> float:
        return self._parts.currsize + self._pictures.currsize

    def kept(self, draw: Callable[P, T]) -> Callable[P, T]:
        """Like `functools.cache`, for a function that gives an image, bytes or a tuple of them."""

        @wraps(draw)
        def recall(*args: P.args, **named: P.kwargs) -> T:
            key = draw, args, *named.items()
            with self._lock:
                if key in (cache := self._parts) or key in (cache := self._pictures):
                    return cast("T", cache[key])
            drawn = draw(*args, **named)
            if isinstance(drawn, Image.Image):
                drawn.load()
                vars(drawn).setdefault("serial", next(_serials))
            self._add(key, drawn)
            return drawn

        return recall

    def kept_packed(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        """Like `kept`, for an image that is slow to draw. A compressed copy stays after it is evicted."""

        @self.kept
        def packed(*args: P.args, **named: P.kwargs) -> Packed:
            return Packed.of(draw(*args, **named))

        @wraps(draw)
        def unpacked(*args: P.args, **named: P.kwargs) -> Image.Image:
            return packed(*args, **named).image()

        return self.kept(unpacked)

    @contextmanager
    def lending(self, room: int) -> Iterator[None]:
        """Holds that many bytes less meanwhile, so that a large job does not raise the peak of memory."""
        with self._lock:
            self._lent += room
            self._evict()
        if room >= _RELEASE_EVERY:
            self.release_memory()
        try:
            yield
        finally:
            with self._lock:
                self._lent -= room

    def clear(self) -> None:
        with self._lock:
            self._parts.clear()
            self._pictures.clear()

    def _add(self, key: Hashable, drawn: object) -> None:
        if (weight := _weight(drawn)) > self.budget // 2:
            return
        with self._lock:
            (self._parts if type(drawn) in (Packed, tuple) else self._pictures)[key] = drawn
            self._evict()
            megabytes, self._added = divmod(self._added + weight, _RELEASE_EVERY)
        if megabytes:
            self.release_memory()

    def _evict(self) -> None:
        while self.used > self.budget - self._lent:
            is_over = self._parts.currsize > self.budget * _PARTS_SHARE
            if not (cache := self._parts if is_over else self._pictures):
                break  # The parts' share is never lent.
            cache.popitem()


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
kept, kept_packed = STORE.kept, STORE.kept_packed
