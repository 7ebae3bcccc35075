"""Worker threads for what a press waits for. ThreadPoolExecutor adds locks and a second future."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")
_Job = tuple[asyncio.Future[Any], Callable[..., Any], tuple[object, ...]]


class Threads:
    def __init__(self, count: int, name: str) -> None:
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._threads = [Thread(target=self._serve, name=name, daemon=True) for _ in range(count)]
        self._stopped = False
        for thread in self._threads:
            thread.start()

    def run(self, work: Callable[..., T], *args: object) -> asyncio.Future[T]:
        """Jobs begin in order. One that is cancelled before it begins is skipped."""
        if self._stopped:
            raise RuntimeError("The threads have been stopped")
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put((future, work, args))
        return future

    def stop(self) -> None:
        """The threads end once the waiting jobs are done."""
        self._stopped = True
        for _ in self._threads:
            self._jobs.put(None)

    def join(self) -> None:
        self.stop()
        for thread in self._threads:
            thread.join()

    def _serve(self) -> None:
        while job := self._jobs.get():
            _do(*job)
            del job  # Or its result would stay in memory until the next job.


def _do(future: asyncio.Future[T], work: Callable[..., T], args: tuple[object, ...]) -> None:
    if future.cancelled():
        return
    try:
        result, error = work(*args), None
    except BaseException as raised:
        result, error = None, raised
    with suppress(RuntimeError):  # The loop has closed.
        future.get_loop().call_soon_threadsafe(_settle, future, result, error)


def _settle(future: asyncio.Future[Any], result: object, error: BaseException | None) -> None:
    if future.cancelled():
        return
    if error is None:
        future.set_result(result)
    else:
        future.set_exception(error)
