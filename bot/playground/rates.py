"""Rate limits: a number of requests in a window that opens with the first of them."""

import math
import time
from collections import OrderedDict
from typing import NamedTuple


class Allowance(NamedTuple):
    granted: bool
    reset_after: float
    headers: dict[str, str]


class _Window(NamedTuple):
    closes: float
    clock_ms: float
    """When it opened, by Discord's clock."""
    used: int


class RateLimit:
    def __init__(self, name: str, limit: int, seconds: float) -> None:
        self.name = name
        self.limit = limit
        self.seconds = seconds
        self._windows: OrderedDict[str, _Window] = OrderedDict()

    def take(self, key: str, clock_ms: float) -> Allowance:
        """A window closes in real time, or earlier if Discord's clock skips past its end."""
        now = time.monotonic()
        while self._windows and next(iter(self._windows.values())).closes <= now:
            self._windows.popitem(last=False)
        if key not in self._windows or clock_ms > self._windows[key].clock_ms + self.seconds * 1000:
            self._windows[key] = _Window(now + self.seconds, clock_ms, 0)
            self._windows.move_to_end(key)
        closes, opened, used = self._windows[key]
        self._windows[key] = _Window(closes, opened, used + 1)
        reset_after = math.ceil((closes - now) * 1000) / 1000
        headers = {
            "X-RateLimit-Bucket": self.name,
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(max(self.limit - used - 1, 0)),
            "X-RateLimit-Reset": f"{time.time() + reset_after:.3f}",
            "X-RateLimit-Reset-After": str(reset_after),
        }
        return Allowance(used < self.limit, reset_after, headers)
