"""Runs inside the bot's process: `pepita run`, on the soak's clock and with a line for its questions."""

import asyncio
import gc
import json
import os
import sys
import time

from bot.app import cli, run
from bot.app.client import Pepita
from bot.engine.clock import Clock
from bot.engine.scheduler import Scheduler
from bot.host.by_post.cog import BY_POST
from bot.host.loading import discover
from bot.host.running import RunningHost
from bot.store import facts, rounds
from bot.store.database import StoreError
from bot.testing.rig import is_setting
from tests.soak import plants
from tests.support import disk

RECEIPT = "soak-reminder:"
SCENES = {cog.scene.rules.key: cog.scene for cog in discover() if cog.scene}
_LIFELONG = {"connect", "guarded", "_run", "_loop", "_keep_claim", "worker", "_listen", "_reply"}


def main(folder, settings, times, line, log, planted, power):
    os.chdir(folder)
    for name in list(filter(is_setting, os.environ)):
        del os.environ[name]
    os.environ.update(settings)
    for stream in (1, 2):  # A socket, since a full disk would swallow a file's worst lines.
        os.dup2(log.fileno(), stream)
    # The old streams still take themselves for files, and would seek.
    sys.stdout, sys.stderr = (os.fdopen(stream, "w", buffering=1, closefd=False) for stream in (1, 2))

    class Questioned(Pepita):
        async def setup_hook(self):
            await super().setup_hook()
            self.listening = asyncio.create_task(_listen(self.host, line))

    run.Pepita, run.Clock = Questioned, lambda: SharedClock(times)
    _keep_receipts()
    _skip_no_stall(times)
    for name in planted:
        getattr(plants, name)()
    with disk.before_each_sync(power and power.on_sync):
        sys.exit(cli.main(["run"]))


class SharedClock(Clock):
    """A skip moves Discord's clock with the bot's. The error is the bot's alone."""

    def __init__(self, times):
        self._times = times

    @property
    def offset(self):
        return self._times.skipped + self._times.error

    @offset.setter
    def offset(self, ms):
        self._times.skipped += ms - self.offset


def _skip_no_stall(times):
    """Time is not skipped while a new message or a role is stalled, or 9 s on the way would become hours."""
    run_all_due = Scheduler._run_all_due

    async def then_wait(scheduler):
        await run_all_due(scheduler)
        while (left := times.stalled_until - time.monotonic()) > 0:
            await asyncio.sleep(left)
            await run_all_due(scheduler)

    Scheduler._run_all_due = then_wait


def _keep_receipts():
    """A pet remembers only three reminders, so the commit that records one notes it for the soak too."""
    settle = RunningHost._settle_letter

    async def noting(host, tx, receipt):
        await settle(host, tx, receipt)
        if receipt.letter.user_id and receipt.letter.note and receipt.letter.kind not in BY_POST.letters:
            await facts.put(tx, RECEIPT + receipt.letter.nonce, str(receipt.letter.tries))

    RunningHost._settle_letter = noting


async def _listen(host, line):
    reader, writer = await asyncio.open_connection(sock=line)

    async def _reply(number, question, *arguments):
        answer = await _QUESTIONS[question](host, *arguments)
        writer.write(json.dumps([number, answer]).encode() + b"\n")

    async with asyncio.TaskGroup() as replies:
        async for request in reader:
            replies.create_task(_reply(*json.loads(request)))
    os._exit(1)  # The soak has died, and must leave nothing behind.


def _unless_the_store_fails(question):
    async def ask(*arguments):
        try:
            return await question(*arguments)
        except StoreError:
            return None

    return ask


@_unless_the_store_fails
async def _skip(host, ms):
    await host.skip(ms)
    return True


@_unless_the_store_fails
async def _round(host, round_id):
    stored = await rounds.get(host.db, round_id)
    return stored.body if stored and stored.format else None


async def _holdings(host):
    """Whatever a bot at rest does not hold. A name stays the same for as long as the thing is held."""
    tasks = [task for task in asyncio.all_tasks() if task.get_coro().__name__ not in _LIFELONG]
    gc.unfreeze()  # Or the locks that were made at the start would not be found.
    locks = [thing for thing in gc.get_objects() if type(thing) is asyncio.Lock and thing.locked()]
    living = {task.get_name() for task in asyncio.all_tasks()}
    return [
        *(f"the task {task.get_coro().__qualname__} ({task.get_name()})" for task in tasks),
        *(f"the lock {id(lock):x}" for lock in locks),
        *(f"the writer of message {message_id}" for message_id in host.writer._backlogs),
        *(f"the dead timer of the {name} job" for name in host.scheduler._timers if name not in living),
        *([] if host.online else ["the belief that it is offline"]),
    ]


_QUESTIONS = {"skip": _skip, "round": _round, "holdings": _holdings}
