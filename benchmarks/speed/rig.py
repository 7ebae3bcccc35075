"""A stand-in of its own, a bot in processes of its own, and meters on both."""

import asyncio
import gc
import itertools
import signal
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.speed.plan import Plan
from benchmarks.speed.report import say
from bot.host.loading import discover
from bot.paint.emoji import name_of
from bot.playground import Channel, StandIn, User
from bot.store.shards import Shards
from bot.testing import BotProcess
from bot.transport.emoji_swap import EmojiSwap

ROOT = Path(__file__).parents[2]
PEPITA = ("bot", "run")
FLOOR = ("benchmarks.speed.rivals", "floor")
TWENTY48 = ("benchmarks.speed.rivals", "2048")
Program = tuple[str, str]
LOCALE = "es-ES"
"""Everybody's. Any language costs more than English."""
EMOJI = EmojiSwap(cog.scene for cog in discover() if cog.scene)


def cpu_seconds(pids: Iterable[int]) -> float:
    """Of all their threads. Linux has a finer clock than psutil's, whose steps are 10 ms."""
    total = 0.0
    for pid in pids:
        with suppress(OSError, psutil.NoSuchProcess):
            if sys.platform == "linux":
                total += time.clock_gettime(~pid << 3 | 2)  # What clock_getcpuclockid(3) gives.
            else:
                total += sum(psutil.Process(pid).cpu_times()[:2])
    return total


@dataclass
class Usage:
    """Seconds."""

    wall: float = 0
    bot: float = 0
    stand_in: float = 0
    """With the players, who share its process."""

    @property
    def shares(self) -> str:
        return f"{self.bot / self.wall:.0%} / {self.stand_in / self.wall:.0%}"


class Rig(BotProcess):
    def __init__(self, discord: StandIn, folder: Path, program: Program, database: str | None) -> None:
        super().__init__(discord, folder, (sys.executable, "-m", program[0]), database)
        self._subcommand = program[1]
        self.processes: list[asyncio.subprocess.Process] = []
        self.channels = [self.channel]
        self._people = itertools.count()
        for name in {name_of(*pair) for art in EMOJI.declared.values() for pair in art.items()}:
            discord.emoji.add(name, b"")  # As after a first start. The bot never asks for the images.

    def newcomer(self) -> tuple[int, User, Channel]:
        """Somebody who has never played, so no limit on one player is reached."""
        number = next(self._people)
        user = self.discord.add_user(f"Player {number}")
        user.locale = LOCALE
        return number, user, self.channels[number % len(self.channels)]

    async def launch(self, processes: int = 1) -> None:
        for number in range(processes):
            self._serve_on(Shards((number,), processes))
        # As the README has users do. Reading it takes memory too.
        (self.folder / ".env").write_text(f"DISCORD_TOKEN={self.discord.token}\n", encoding="utf-8")
        for number in range(processes):
            sharding = (f"--shards={number}", f"--shard-count={processes}") if processes > 1 else ()
            settings = {"PYTHONPATH": str(ROOT), "PEPITA_EMOJI_ART": "on"}
            self.processes.append(await self.spawn(self._subcommand, *sharding, **settings))
        try:
            await self.discord.ready(60)
        except TimeoutError as error:
            raise RuntimeError(f"The bot did not start. Its log:\n{self.log}") from error
        await self.idle()

    def _serve_on(self, shard: Shards) -> None:
        while not any(shard.has(channel.server.id) for channel in self.channels):
            server = self.discord.add_server(f"Server {len(self.discord.servers)}")
            if shard.has(server.id):
                self.channels.append(self.discord.add_channel(server, "arcade"))

    def cpu(self) -> float:
        return cpu_seconds(process.pid for process in self.processes)

    def rss(self) -> int:
        return sum(psutil.Process(process.pid).memory_info().rss for process in self.processes)

    async def idle(self, seconds: float = 0.2) -> None:
        """Waits until the bot has done next to nothing for this long."""
        async with asyncio.timeout(120):
            while True:
                before = self.cpu()
                await asyncio.sleep(seconds)
                if self.cpu() - before < seconds / 50:
                    return

    @asynccontextmanager
    async def meter(self) -> AsyncIterator[Usage]:
        gc.disable()  # The stand-in's pauses would count as the bot's latency.
        usage, wall, bot, own = Usage(), time.monotonic(), self.cpu(), time.process_time()
        try:
            yield usage
            usage.wall, usage.stand_in = time.monotonic() - wall, time.process_time() - own
            await asyncio.sleep(0.01)  # The bot has still to read the last response.
            usage.bot = self.cpu() - bot
        finally:
            gc.enable()

    def troubles(self) -> list[str]:
        return [*self.discord.faults, *(line for line in self.log.splitlines() if "ERROR" in line)]


@asynccontextmanager
async def running(
    plan: Plan,
    program: Program = PEPITA,
    *,
    database: str | None = None,
    processes: int = 1,
    prepare: Callable[[Rig], Awaitable[None]] | None = None,
    overloaded: bool = False,
) -> AsyncIterator[Rig]:
    """Whatever went wrong meanwhile is printed at the end, unless the bot is meant to be `overloaded`."""
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(shards=processes) as discord:
            rig, spies = Rig(discord, Path(folder), program, database), []
            try:
                if prepare:
                    await prepare(rig)
                await rig.launch(processes)
                if plan.profile and program == PEPITA:
                    spies = [await _spy(process.pid, plan.profile) for process in rig.processes]
                yield rig
            finally:
                await _stop(spies, signal.SIGINT)
                troubles = rig.troubles() if rig.processes else []
                await _stop(rig.processes, signal.SIGKILL)
            if troubles and not overloaded:
                say(f"> {len(troubles)} faults or logged errors. The first: {troubles[0]}")


async def _spy(pid: int, folder: Path) -> asyncio.subprocess.Process:
    file = folder / f"{time.strftime('%H%M%S')}-{pid}.txt"
    say(f"> Profile: {file}")
    options = ("--format=raw", "--threads", "--nonblocking", "--rate=200", f"--output={file}", f"--pid={pid}")
    return await asyncio.create_subprocess_exec(
        "py-spy", "record", *options, stdout=asyncio.subprocess.DEVNULL
    )


async def _stop(processes: Iterable[asyncio.subprocess.Process], how: signal.Signals) -> None:
    for process in processes:
        if process.returncode is None:
            process.send_signal(how)
        await process.wait()
