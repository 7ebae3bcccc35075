"""The scheduler. Jobs keep their due times in the database; this only tracks when to run each next."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.engine.clock import MINUTE, SECOND, Clock
from bot.store.database import StoreError

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[int | None]]
"""Does whatever is due, and returns when more will be, if it knows."""

LONGEST_SLEEP = MINUTE
"""Every job runs at least this often, to pick up work that another process has scheduled."""
RETRY = 2 * SECOND
NEVER = 1 << 62


class _Timer:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.due = 0
        self.ran_at = 0
        self.woken = asyncio.Event()
        self.running = asyncio.Lock()


class Scheduler:
    """Jobs run concurrently, so a slow one delays no other. Two runs of one job never overlap."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._timers: dict[str, _Timer] = {}
        self._tasks: list[asyncio.Task[None]] = []

    def add(self, name: str, job: Job) -> None:
        self._timers[name] = _Timer(job)

    def wake(self, name: str, at: int) -> None:
        """Has a job run no later than `at`. Call it after committing a new due time."""
        timer = self._timers[name]
        if at < timer.due:
            timer.due = at
            timer.woken.set()

    def start(self) -> None:
        self._tasks = [asyncio.create_task(self._loop(name), name=name) for name in self._timers]

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def skip(self, ms: int, before_a_leap: Callable[[], Awaitable[None]]) -> None:
        """Advances the clock, and runs each job at its due time on the way."""
        while True:
            await self._run_all_due()
            if ms <= 0:
                break
            if min(ms, self._time_to_next()) > LONGEST_SLEEP:
                await before_a_leap()
                await self._run_all_due()
            hop = min(ms, self._time_to_next())
            self._clock.offset += hop
            ms -= hop
        self.rouse()

    def rouse(self) -> None:
        """Wakes every timer to read the clock again. Call it after the clock has been adjusted."""
        for timer in self._timers.values():
            timer.woken.set()

    def _time_to_next(self) -> int:
        return max(1, min(timer.due for timer in self._timers.values()) - self._clock.now())

    async def _run_all_due(self) -> None:
        """Also waits for running jobs, whose next due times are not known until they end."""
        while True:
            for name in self._timers:
                await self._run_if_due(name)
            if not any(timer.running.locked() for timer in self._timers.values()):
                return

    async def _loop(self, name: str) -> None:
        timer = self._timers[name]
        while True:
            await self._run_if_due(name)
            timer.woken.clear()
            sleep = min(timer.due, timer.ran_at + LONGEST_SLEEP) - self._clock.now()
            await self._clock.wait(timer.woken, min(max(sleep, 1), LONGEST_SLEEP))

    async def _run_if_due(self, name: str) -> None:
        timer = self._timers[name]
        async with timer.running:
            now = self._clock.now()
            if timer.ran_at <= now < min(timer.due, timer.ran_at + LONGEST_SLEEP):
                return
            timer.due, timer.ran_at = NEVER, now
            try:
                due = await timer.job()
            except Exception as error:
                log.error("The %s job failed: %s", name, error, exc_info=not isinstance(error, StoreError))
                due = self._clock.now() + RETRY
            if due is not None:
                self.wake(name, due)
