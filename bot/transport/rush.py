"""When more presses arrive than can be answered in time, each is acknowledged first and played after."""

import asyncio
from collections.abc import Callable

CROWD = 150
LONGEST_WAIT = 2
"""Seconds, so that a rush which never ends still gets its moves played."""
PLAYED_IN_A_TURN = 25
"""Presses per turn of the event loop. More would delay the timers that acknowledge the others."""
LOOK_EVERY = 0.02
IDLE_TURN = 0.003
"""Seconds. Two turns of the event loop take longer while it still has presses to read."""


class Rush:
    """Counts the interactions that wait for our CPU, or for a connection.

    An answer that is on its way does not count: on a slow network many are, while the bot has nothing to do.
    """

    def __init__(self, unconnected: Callable[[], int] = lambda: 0) -> None:
        self.is_on = False
        self._unanswered, self._unconnected = 0, unconnected
        self._held = 0
        self._release, self._turnstile = asyncio.Event(), asyncio.Semaphore(PLAYED_IN_A_TURN)
        self._watcher: asyncio.Task[None] | None = None

    def arrived(self) -> None:
        self._unanswered += 1
        if not self.is_on and self._unanswered + self._unconnected() > CROWD:
            self.is_on = True
            self._watcher = asyncio.create_task(self._watch())

    def answered(self) -> None:
        """Call when an interaction waits only for the network."""
        self._unanswered -= 1

    async def passed(self) -> None:
        """Waits out a rush. Callers resume in the order in which they came."""
        if self.is_on or self._held:
            self._held += 1
            try:
                await (self._release.wait() if self.is_on else asyncio.sleep(0))
                async with self._turnstile:
                    await asyncio.sleep(0)
            finally:
                self._held -= 1

    async def _watch(self) -> None:
        loop = asyncio.get_running_loop()
        while self.is_on:
            end = loop.time() + LONGEST_WAIT
            while self.is_on and loop.time() < end:
                await asyncio.sleep(LOOK_EVERY)
                began = loop.time()
                await asyncio.sleep(0)
                await asyncio.sleep(0)
                busy = loop.time() - began > IDLE_TURN
                self.is_on = busy or self._unanswered + self._unconnected() >= CROWD // 2
            self._release.set()
            self._release.clear()
