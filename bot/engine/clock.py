"""Time, in whole milliseconds since 1970, and its division into UTC days."""

import asyncio
import time
from contextlib import suppress
from functools import cached_property

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Clock:
    """The only source of the time of day, so that tests and the playground can move it.

    It reads the system's time once and is monotonic from there, since a jump would break running rounds.
    """

    def __init__(self) -> None:
        self.offset = 0

    def now(self) -> int:
        return (self._zero + time.monotonic_ns()) // 1_000_000 + self.offset

    @cached_property
    def _zero(self) -> int:
        return time.time_ns() - time.monotonic_ns()

    async def wait(self, event: asyncio.Event, ms: int) -> None:
        """Returns when the event is set or the time is up."""
        with suppress(TimeoutError):
            async with asyncio.timeout(ms / SECOND):
                await event.wait()


def end_of_day(at: int) -> int:
    return (day_of(at) + 1) * DAY


def day_of(at: int) -> int:
    return at // DAY
