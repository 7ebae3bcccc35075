"""A bounded dict. A press uses several, and cachetools' FIFOCache would run Python code for each look-up."""

from collections import OrderedDict
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Fifo(OrderedDict[K, V]):
    """Keeps the entries that were set last."""

    def __init__(self, most: int) -> None:
        self.most = most

    def __setitem__(self, key: K, value: V) -> None:
        super().__setitem__(key, value)
        self.move_to_end(key)
        if len(self) > self.most:
            self.popitem(last=False)
