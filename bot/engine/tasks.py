"""Background tasks, tracked so that a shutdown can wait for them."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from bot.engine.faults import report
from bot.store.database import StoreError

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._closed = False

    def __len__(self) -> int:
        return len(self._running)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._done)
        if self._closed:
            task.cancel()
        return task

    def close(self) -> None:
        """Drops whatever is spawned from now on. A timer can still fire after a stop."""
        self._closed = True

    async def finish(self, seconds: float) -> None:
        """Waits for the tasks and any that they spawn, and cancels those that outlast the time."""
        loop = asyncio.get_running_loop()
        end = loop.time() + seconds
        while self._running and loop.time() < end:
            await asyncio.wait(self._running, timeout=end - loop.time())
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _done(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, StoreError):
            log.error("%s", error)
        elif error:
            report("A background task failed", error)
