"""The real bot and a real database, against the playground's stand-in for Discord."""

import asyncio
import copy
import os
import signal
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

from bot.app import service
from bot.app.client import Pepita
from bot.engine.clock import Clock
from bot.engine.round import Phase, Round
from bot.host.cog import Cog
from bot.playground import Channel, Interaction, Message, StandIn, User
from bot.playground.forms import Picks
from bot.store import ledger, location
from bot.store.location import Location
from bot.transport import library
from bot.transport.taps import DOUBLE_TAP


def round_id(message: Message) -> int:
    ids = (button.custom_id.split(":") for button in message.buttons)
    return next(int(parts[2]) for parts in ids if parts[0] == "round")


def labels(message: Message) -> list[str]:
    return [button.label or button.emoji for button in message.buttons]


def is_setting(variable: str) -> bool:
    """Whether the bot would obey it. A test's bot inherits none of these from the machine."""
    name = variable.upper()
    return name.startswith(("DISCORD_", "PEPITA_")) or name in ("HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY")


def _answer(interaction: Interaction) -> Message:
    answer = interaction.followups[0] if interaction.followups else interaction.message
    assert answer, f"{interaction.what} was not answered with a message"
    return answer


class Place:
    """A server with one channel, and people to play in it. Ana can manage the server."""

    def __init__(self, discord: StandIn) -> None:
        self.discord = discord
        self.ana = discord.add_user("Ana", admin=True)
        self.ben = discord.add_user("Ben")
        self.cam = discord.add_user("Cam")
        self.server = discord.add_server("Meadow")
        self.channel = discord.add_channel(self.server, "arcade")

    async def command(
        self, user: User, name: str, /, where: Channel | None = None, **options: object
    ) -> Message:
        """Runs a command and returns its answer."""
        self.rest()
        interaction = await self.discord.command(user, where or self.channel, name, **options)
        await self.discord.until(lambda: not _answer(interaction).loading)
        return _answer(interaction)

    async def press(self, user: User, message: Message, control: str, values: Picks | None = None) -> Message:
        """Presses, and returns the message that answers: a new one, or the one that was pressed."""
        self.rest()
        interaction = await self.discord.press(user, message, control, values=values)
        assert interaction.callback, f"{control} got no answer"
        await self.settle()
        await self.look()
        return _answer(interaction)

    async def at_once(
        self, message: Message, *presses: tuple[User, str], twice: bool = False
    ) -> list[Interaction]:
        """Sends simultaneous presses, each a user and a control.

        Each comes from its own device and bypasses the double-tap filter, so that all reach their handlers.
        """
        sent = (
            self.discord.press(user, message, control, twice=twice, device=device)
            for device, (user, control) in enumerate(presses)
        )
        with patch("bot.transport.taps.DOUBLE_TAP", 0):
            answered = await asyncio.gather(*sent)
        await self.settle()
        await self.look()
        assert {press.answers for press in answered} == {1}, "Each press must get exactly one answer"
        return answered

    async def start(
        self, name: str, *players: User, where: Channel | None = None, **options: object
    ) -> Message:
        """Opens a game, seats the players (Ana alone if none are named), and starts it."""
        opener, *guests = players or [self.ana]
        message = await self.command(opener, name, where=where, **options)
        for guest in guests:
            await self.press(guest, message, "Join")
        return await self.press(opener, message, "Start")

    async def settle(self) -> None:
        """Waits for whatever the bot still has to send, where that can be known."""

    def rest(self) -> None:
        """Resets the limit on public messages, as a minute's wait would. Only an in-process bot can.

        `command` and `press` call it first. `discord.command` and `discord.press` do not.
        """

    async def look(self) -> None:
        """Pauses as a player would, so that the next press is not taken for a double tap."""
        await asyncio.sleep(DOUBLE_TAP / 1000)


class Arcade(Place):
    """The bot runs in the test's own process, on a clock that the test can move."""

    def __init__(
        self, discord: StandIn, clock: Clock, database: Location, cogs: Sequence[Cog] | None = None
    ) -> None:
        super().__init__(discord)
        self.clock, self.database, self.cogs = clock, database, cogs
        self.emoji_art = False
        """Off, so that a test finds Unicode on buttons. The fixture `emoji_art` turns it on."""
        self.erasure_list: Path | None = None

    async def launch(self) -> None:
        library.point_at(self.discord.api_url)
        self.db = await location.connect(self.database)
        self.bot = Pepita(
            self.db, self.clock, self.cogs, emoji_art=self.emoji_art, erasure_list=self.erasure_list
        )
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

    async def stop(self) -> None:
        self._serving.cancel()
        with suppress(asyncio.CancelledError):
            await self._serving
        await self.db.aclose()

    async def restart(self, down_ms: int = 0) -> None:
        """A clean stop and start. For a crash, see BotProcess."""
        await self.stop()
        self.clock.offset += down_ms
        await self.launch()

    async def settle(self) -> None:
        async with asyncio.timeout(20):
            while (running := self.host.tasks._running) or len(self.host.writer):
                # A frame that waits for its turn has no task yet.
                await (asyncio.wait(running) if running else asyncio.sleep(0.002))

    def rest(self) -> None:
        self.host.quiet.forget()  # So that no time passes in the game.

    async def look(self) -> None:
        self.bot.router.taps.forget()  # So that no time passes in the game.

    async def skip(self, ms: int) -> None:
        """Advances the clock, runs all that falls due, and waits for the last frames."""
        await self.host.skip(ms)
        self.host.writer.hurry()  # Its pause between edits is in real time.
        await self.settle()

    async def round(self, message: Message) -> Round:
        return await self.host.runner.get(round_id(message))

    async def result(self, message: Message) -> Message:
        """Waits out the moment for which a finished round's last frame stays."""
        if (await self.round(message)).phase is Phase.ENDING:
            await self.skip(2000)
        return message

    async def hearts(self, user: User) -> int:
        return await ledger.balance(self.db, user.id)


class BotProcess(Place):
    """`pepita run` in a process of its own, which can be killed."""

    def __init__(
        self,
        discord: StandIn,
        folder: Path,
        command: Sequence[str | Path] = (sys.executable, "-m", "bot"),
        database: Location | None = None,
    ) -> None:
        super().__init__(discord)
        self.folder, self.program = folder, command
        self.database = database or folder / "pepita.db"
        self.process: asyncio.subprocess.Process | None = None

    async def spawn(self, *arguments: str | Path, **settings: str) -> asyncio.subprocess.Process:
        env = {name: value for name, value in os.environ.items() if not is_setting(name)}
        env |= {
            "DISCORD_TOKEN": self.discord.token,
            "DISCORD_API_URL": self.discord.api_url,
            "PEPITA_DATABASE": str(self.database),
            "PEPITA_EMOJI_ART": "off",
            **settings,
        }
        self.process = await self._execute(arguments or ["run"], env)
        return self.process

    async def _execute(
        self, arguments: Sequence[str | Path], env: dict[str, str]
    ) -> asyncio.subprocess.Process:
        with (self.folder / "log").open("ab") as log:
            return await asyncio.create_subprocess_exec(
                *self.program, *arguments, cwd=self.folder, env=env, stdout=log, stderr=log
            )

    async def run(self, *arguments: str | Path, **settings: str) -> tuple[int, str]:
        """Runs another `pepita` command beside the bot, and returns its exit code and what it printed."""
        other = copy.copy(self)
        other.folder = Path(tempfile.mkdtemp(dir=self.folder))
        code = await asyncio.wait_for((await other.spawn(*arguments, **settings)).wait(), 90)
        assert "Traceback" not in other.log, other.log
        assert self.discord.token not in other.log, "The token was printed"
        return code, other.log

    async def launch(self, **settings: str) -> None:
        await self.spawn(**settings)
        await self.discord.ready()

    async def kill(self, how: int = signal.SIGKILL) -> int | None:
        if self.process and self.process.returncode is None:
            self.process.send_signal(how)
        return await self.process.wait() if self.process else None

    @property
    def log(self) -> str:
        return (self.folder / "log").read_text()
