"""The bot's process, from outside. Each life is forked from a server that has done the imports."""

import asyncio
import ctypes
import itertools
import json
import os
import signal
import socket
from contextlib import suppress

from tests.soak import launcher
from tests.support.forks import FORKS


class Times(ctypes.Structure):
    """In memory that the soak and the bot share: two offsets in ms, and the end of a stall."""

    _fields_ = [("skipped", ctypes.c_int64), ("error", ctypes.c_int64), ("stalled_until", ctypes.c_double)]


class Life:
    """One run of `pepita run`."""

    def __init__(self, folder, settings, times, planted, power):
        self._arguments, self._faults = (folder, settings, times), (planted, power)
        self._numbers, self._answers = itertools.count(), {}

    async def begin(self):
        (line, its_line), (log, its_log) = socket.socketpair(), socket.socketpair()
        arguments = (*self._arguments, its_line, its_log, *self._faults)
        self._process = FORKS.Process(target=launcher.main, args=arguments, daemon=True)
        with its_line, its_log:
            await asyncio.to_thread(self._process.start)
        self.pid = self._process.pid
        reader, self._line = await asyncio.open_connection(sock=line, limit=1 << 24)
        self._listening = asyncio.create_task(self._listen(reader))
        self.ended = asyncio.create_task(self._read(log))

    async def end(self, how=signal.SIGKILL):
        """Returns the exit code and the log."""
        if not self.ended.done():
            with suppress(ProcessLookupError):
                os.kill(self.pid, how)
        if not (await asyncio.wait([self.ended], timeout=60))[0]:
            self._process.kill()
        await asyncio.to_thread(self._process.join)
        await self._listening
        self._line.close()
        return self._process.exitcode, await self.ended

    async def ask(self, question, *arguments):
        """None if the bot dies first."""
        if self._listening.done():
            return None
        number = next(self._numbers)
        answer = self._answers[number] = asyncio.get_running_loop().create_future()
        self._line.write(json.dumps([number, question, *arguments]).encode() + b"\n")
        await asyncio.wait([answer, self.ended], return_when=asyncio.FIRST_COMPLETED)
        return answer.result() if answer.done() else None

    async def _listen(self, reader):
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            while True:
                number, answer = json.loads(await reader.readuntil())
                self._answers.pop(number).set_result(answer)

    async def _read(self, log):
        reader, writer = await asyncio.open_connection(sock=log)
        try:
            return (await reader.read()).decode(errors="replace")
        finally:
            writer.close()
