import asyncio
import threading

import pytest

from bot.store.threads import Threads


@pytest.fixture
def threads():
    yield (threads := Threads(1, "worker"))
    threads.join()


async def test_results_and_errors_come_back_from_another_thread(threads):
    with pytest.raises(ZeroDivisionError):
        await threads.run(divmod, 1, 0)
    assert (await threads.run(threading.current_thread)).name == "worker"


async def test_a_cancelled_job_is_skipped_or_finishes_unheard(threads):
    began, release, done = threading.Event(), threading.Event(), []
    running = threads.run(lambda: (began.set(), release.wait(20), done.append("running")))
    waiting = threads.run(done.append, "waiting")
    await asyncio.to_thread(began.wait, 20)
    running.cancel()
    waiting.cancel()
    release.set()
    await threads.run(done.append, "later")
    assert done == ["running", "later"]


async def test_a_stop_finishes_the_waiting_jobs_and_refuses_new_ones(threads):
    jobs = [threads.run(abs, -number) for number in range(3)]
    threads.join()
    assert await asyncio.gather(*jobs) == [0, 1, 2]
    with pytest.raises(RuntimeError, match="stopped"):
        threads.run(abs, 0)
