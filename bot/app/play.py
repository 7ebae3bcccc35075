"""`pepita play`: the bot, unchanged, against the playground."""

import asyncio
import json
import logging
import webbrowser
from contextlib import AsyncExitStack, aclosing
from pathlib import Path

from bot.app import logs, service
from bot.app.client import Pepita
from bot.engine.clock import SECOND, Clock
from bot.ops.errors import SetupError
from bot.playground import Playground, StandIn
from bot.store import facts, location, servers
from bot.store.shards import WHOLE
from bot.transport import library
from bot.transport.taps import DOUBLE_TAP

log = logging.getLogger(__name__)

DATABASE = Path("data/playground.db")
SKIPPED = "playground_skipped_ms"
GUESTS = "playground_guests"
OPENED = "playground_opened"


async def play(port: int, *, browser: bool) -> None:
    logs.start()
    clock = Clock()
    async with AsyncExitStack() as stack:
        try:
            discord = await stack.enter_async_context(StandIn(port, now=clock.now))
        except (OSError, OverflowError):
            raise SetupError(f"Port {port} is in use or not allowed. Choose another with --port.") from None
        file = DATABASE.resolve()
        log.info("The database is %s", file)
        db = await stack.enter_async_context(aclosing(await location.connect(file, claim=WHOLE)))
        # Stored times include the clock skips of earlier runs.
        clock.offset = int(await facts.get(db, SKIPPED) or 0)
        bot = Pepita(db, clock, emoji_art=True)

        async def skip(seconds: int) -> None:
            await facts.put(db, SKIPPED, str(clock.offset + seconds * SECOND))
            await bot.host.skip(seconds * SECOND)

        async def welcome() -> None:
            await discord.ready()
            if not await facts.get(db, OPENED):
                await _first_opening(discord, bot)
            print(f"Play at {discord.page_url} (Ctrl-C stops it)", flush=True)
            if browser:
                await asyncio.to_thread(webbrowser.open, discord.page_url)

        guests = json.loads(await facts.get(db, GUESTS) or "[]")
        Playground(discord, skip, guests, lambda names: facts.put(db, GUESTS, json.dumps(names)))
        library.point_at(discord.api_url)
        await service.serve(bot, discord.token, lambda: bot.host.tasks.spawn(welcome()))


async def _first_opening(discord: StandIn, bot: Pepita) -> None:
    """Adds the bot to the server, and chooses a channel for the morning post as a manager would."""
    server = next(iter(discord.servers.values()))
    manager, channel = next(user for user in discord.users.values() if user.admin), server.channels[0]
    await servers.join(bot.host.db, server.id)
    if setup := (await discord.command(manager, channel, "arcade-admin setup")).message:
        await discord.until(lambda: not setup.loading)
        await discord.press(manager, setup, "admin:topic:posts")
        await discord.until(lambda: setup.accepts("admin:post-in"))
        await asyncio.sleep(DOUBLE_TAP / SECOND)
        await discord.press(manager, setup, "admin:post-in", values=[channel])
        discord.delete_message(setup)
    await facts.put(bot.host.db, OPENED, "yes")
    discord.invite(server)
