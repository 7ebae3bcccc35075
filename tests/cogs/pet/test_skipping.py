"""A skip stops at every due time, whatever the scheduler's own tasks are doing. Reminders rest on that."""

import asyncio

import pytest

from bot.engine.clock import HOUR, MINUTE, Clock
from bot.engine.scheduler import Scheduler


class StoppedClock(Clock):
    def now(self):
        return self.offset


@pytest.mark.parametrize("meanwhile", ["another job", "the last frames"])
async def test_a_skip_waits_for_a_job_that_began_meanwhile(meanwhile):
    clock, began, runs, armed = StoppedClock(), asyncio.Event(), [], []
    scheduler = Scheduler(clock)

    async def slow():
        if not armed:
            return None
        runs.append(clock.now())
        began.set()
        await asyncio.sleep(0.01)
        return 10 * MINUTE if len(runs) == 1 else None

    async def wake_it():
        if not armed:
            armed.append(True)
            scheduler.wake("slow", 0)
            await began.wait()

    async def nothing():
        pass

    scheduler.add("slow", slow)
    scheduler.start()
    await scheduler.skip(0, nothing)
    if meanwhile == "another job":
        scheduler.add("other", wake_it)
    await scheduler.skip(HOUR, wake_it)
    await scheduler.stop()
    assert runs == [0, 10 * MINUTE, HOUR]
