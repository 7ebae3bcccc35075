"""When more presses arrive than can be answered in time, each is acknowledged first and played after."""

import asyncio
from contextlib import suppress

CROWD = 150
LONGEST_WAIT = 2
"""Seconds, so that a rush which never ends still gets its moves played."""


class Rush:
    """Counts the interactions whose first answer has yet to reach Discord."""

    def __init__(self) -> None:
        self._unanswered = 0
        self._calm = asyncio.Event()
        self._calm.set()

    @property
    def is_on(self) -> bool:
        return not self._calm.is_set()

    def arrived(self) -> None:
        self._unanswered += 1
        if self._unanswered > CROWD:
            self._calm.clear()

    def answered(self) -> None:
        self._unanswered -= 1
        if self._unanswered < CROWD // 2:
            self._calm.set()

    async def passed(self) -> None:
        if self.is_on:
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_WAIT):
                    await self._calm.wait()
