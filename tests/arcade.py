"""The real bot and a real database, against the playground's stand-in for Discord."""

import asyncio
import copy
import os
import signal
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

from bot import service
from bot.client import Pepita
from bot.engine.clock import Clock
from bot.engine.round import Phase
from bot.playground import StandIn
from bot.store import ledger, location
from bot.ui.taps import DOUBLE_TAP


def round_id(message):
    ids = (button.custom_id.split(":") for button in message.buttons)
    return next(int(parts[2]) for parts in ids if parts[0] == "round")


def labels(message):
    return [button.label or button.emoji for button in message.buttons]


class Place:
    """A server with one channel, and people to play in it. Ana can manage the server."""

    def __init__(self, discord: StandIn):
        self.discord = discord
        self.ana = discord.add_user("Ana", admin=True)
        self.ben = discord.add_user("Ben")
        self.cam = discord.add_user("Cam")
        self.server = discord.add_server("Meadow")
        self.channel = discord.add_channel(self.server, "arcade")

    async def command(self, user, name, /, where=None, **options):
        """Runs a command and returns its answer."""
        interaction = await self.discord.command(user, where or self.channel, name, **options)
        await self.discord.until(lambda: interaction.followups or not interaction.message.loading)
        return interaction.followups[0] if interaction.followups else interaction.message

    async def press(self, user, message, control, values=None):
        """Presses, and returns the message that answers: a new one, or the one that was pressed."""
        interaction = await self.discord.press(user, message, control, values=values)
        assert interaction.callback, f"{control} got no answer"
        await self.settle()
        await self.look()
        return interaction.followups[0] if interaction.followups else interaction.message

    async def at_once(self, message, *presses, twice=False):
        """Each press is a user and a control, and comes from a device of its own, so that none is dropped.

        Nor is any taken for a second tap, so that the guards behind that rule are put to the test.
        """
        sent = (
            self.discord.press(user, message, control, twice=twice, device=device)
            for device, (user, control) in enumerate(presses)
        )
        with patch("bot.ui.taps.DOUBLE_TAP", 0):
            answered = await asyncio.gather(*sent)
        await self.settle()
        await self.look()
        assert {press.answers for press in answered} == {1}
        return answered

    async def start(self, name, *players, where=None, **options):
        """Opens a game, seats the players (Ana alone if none are named), and starts it."""
        host, *guests = players or [self.ana]
        message = await self.command(host, name, where=where, **options)
        for guest in guests:
            await self.press(guest, message, "Join")
        return await self.press(host, message, "Start")

    async def settle(self):
        """Waits for whatever the bot still has to send, where that can be known."""

    async def look(self):
        """Takes a moment, as a player does, so that the next press is not half of a double tap."""
        await asyncio.sleep(DOUBLE_TAP / 1000)


class Arcade(Place):
    """The bot runs in the test's own process, on a clock that the test can move."""

    def __init__(self, discord, clock: Clock, database, cogs=None):
        super().__init__(discord)
        self.clock, self.database, self.cogs = clock, database, cogs

    async def launch(self):
        service.point_at(self.discord.api_url)
        self.db = await location.connect(self.database)
        self.bot = Pepita(self.db, self.clock, self.cogs)
        self._serving = asyncio.create_task(service.serve(self.bot, self.discord.token, lambda: None))
        ready = asyncio.create_task(self.discord.ready())
        await asyncio.wait([ready, self._serving], return_when=asyncio.FIRST_COMPLETED)
        if self._serving.done():
            ready.cancel()
            self._serving.result()
        await ready
        self.host = self.bot.host
        await self.discord.until(lambda: self.host.online)
        await self.skip(0)

    async def stop(self):
        self._serving.cancel()
        with suppress(asyncio.CancelledError):
            await self._serving
        await self.db.aclose()

    async def restart(self, down_ms=0):
        """A clean stop and start. For a crash, see BotProcess."""
        await self.stop()
        self.clock.offset += down_ms
        await self.launch()

    async def settle(self):
        async with asyncio.timeout(20):
            while len(self.host.tasks) or len(self.host.writer):  # noqa: ASYNC110
                await asyncio.sleep(0.002)

    async def look(self):
        self.bot.router.taps.forget()  # So that no time passes in the game.

    async def skip(self, ms):
        """Lives through a stretch of time at once, and waits for its last frames."""
        await self.host.skip(ms)
        await self.settle()

    async def round(self, message):
        return await self.host.runner.get(round_id(message))

    async def result(self, message):
        """Waits out the moment for which a finished round's last frame stays."""
        if (await self.round(message)).phase is Phase.ENDING:
            await self.skip(2000)
        return message

    async def hearts(self, user):
        return await ledger.balance(self.db, user.id)


class BotProcess(Place):
    """`pepita run` in a process of its own, which can be killed."""

    def __init__(self, discord, folder, command=(sys.executable, "-m", "bot"), database=None):
        super().__init__(discord)
        self.folder, self.program = folder, command
        self.database = database or folder / "pepita.db"
        self.process = None

    async def spawn(self, *arguments, **settings):
        env = {
            name: value for name, value in os.environ.items() if not name.startswith(("DISCORD_", "PEPITA_"))
        }
        env |= {
            "DISCORD_TOKEN": self.discord.token,
            "DISCORD_API_URL": self.discord.api_url,
            "PEPITA_DATABASE": str(self.database),
            **settings,
        }
        with (self.folder / "log").open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self.program, *(arguments or ["run"]), cwd=self.folder, env=env, stdout=log, stderr=log
            )
        return self.process

    async def run(self, *arguments, **settings):
        """Runs another `pepita` command beside the bot, and returns its exit code and what it printed."""
        other = copy.copy(self)
        other.folder = Path(tempfile.mkdtemp(dir=self.folder))
        code = await asyncio.wait_for((await other.spawn(*arguments, **settings)).wait(), 90)
        assert "Traceback" not in other.log
        assert self.discord.token not in other.log
        return code, other.log

    async def launch(self, **settings):
        await self.spawn(**settings)
        await self.discord.ready()

    async def kill(self, how=signal.SIGKILL):
        if self.process and self.process.returncode is None:
            self.process.send_signal(how)
        return self.process and await self.process.wait()

    @property
    def log(self):
        return (self.folder / "log").read_text()
