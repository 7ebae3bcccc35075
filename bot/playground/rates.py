"""Rate limits: a number of requests in a window that opens with the first of them."""

import math
import time
from collections import OrderedDict
from typing import NamedTuple


class Allowance(NamedTuple):
    granted: bool
    reset_after: float
    headers: dict[str, str]


class RateLimit:
    def __init__(self, name: str, limit: int, seconds: float) -> None:
        self.name = name
        self.limit = limit
        self.seconds = seconds
        self._windows: OrderedDict[str, tuple[float, int]] = OrderedDict()  # Closing time and uses.

    def take(self, key: str) -> Allowance:
        now = time.monotonic()
        while self._windows and next(iter(self._windows.values()))[0] <= now:
            self._windows.popitem(last=False)
        closes, used = self._windows.get(key, (now + self.seconds, 0))
        self._windows[key] = closes, used + 1
        reset_after = math.ceil((closes - now) * 1000) / 1000
        headers = {
            "X-RateLimit-Bucket": self.name,
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(max(self.limit - used - 1, 0)),
            "X-RateLimit-Reset": f"{time.time() + reset_after:.3f}",
            "X-RateLimit-Reset-After": str(reset_after),
        }
        return Allowance(used < self.limit, reset_after, headers)
