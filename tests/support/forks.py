"""Processes that are forked from a server which has done the imports, and so start in a fifth of the time."""

import asyncio
import multiprocessing
import os
import sys
from contextlib import suppress

from bot.testing import BotProcess
from bot.testing.rig import is_setting
from tests.support import forked, luck

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.support.preloaded"])


def _for_python(env):
    return {
        name: value
        for name, value in env.items()
        if not (is_setting(name) or name.startswith(("PYTEST_", "DATABASE_URL")))
    }


_SERVERS_ENV = _for_python(os.environ)


class Fork:
    """As much of asyncio's Process as the tests use."""

    def __init__(self, process):
        self.pid, self.returncode = process.pid, None
        self._process, self._ended = process, asyncio.Event()
        asyncio.get_running_loop().add_reader(process.sentinel, self._end)

    def _end(self):
        asyncio.get_running_loop().remove_reader(self._process.sentinel)
        self._process.join()
        self.returncode = self._process.exitcode
        self._ended.set()

    def send_signal(self, how):
        with suppress(ProcessLookupError):
            os.kill(self.pid, how)

    async def wait(self):
        await self._ended.wait()
        return self.returncode


class SeededProcess(BotProcess):
    """With another `program`, or a variable that Python itself might read, it starts from nothing."""

    def __init__(self, discord, folder, database, seed):
        self._usual = (sys.executable, "-P", luck.__file__, seed)
        super().__init__(discord, folder, self._usual, database)
        self.prepare = None
        """Called in each fork before the program starts."""

    async def _execute(self, arguments, env):
        if self.program != self._usual or _for_python(env) != _SERVERS_ENV:
            assert not self.prepare
            return await super()._execute(arguments, env)
        (self.folder / "log").touch()
        given = (self._usual[-1], [*map(str, arguments)], self.folder, env, self.prepare)
        process = FORKS.Process(target=forked.main, args=given, daemon=True)
        await asyncio.to_thread(process.start)
        return Fork(process)
