"""Runs the bot until it is told to stop."""

import asyncio
import logging
import signal
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any
from urllib.request import getproxies_environment

from bot.app import frugal
from bot.app.client import Pepita
from bot.app.refusals import explained
from bot.app.settings import Settings
from bot.transport import library, proxy

log = logging.getLogger(__name__)

LOGIN_SECONDS = 60


def route_by(chosen: Settings) -> None:
    """Sets the API's address and the proxy. The playground and the test rig do not call it."""
    library.point_at(chosen.discord_api_url)
    proxy.use({**chosen.proxies, **getproxies_environment()})  # By custom, https_proxy wins over HTTPS_PROXY.


def until_stopped(main: Coroutine[Any, Any, None]) -> bool:
    """Runs `main`. Ctrl-C or SIGTERM cancels it, and then this returns False."""

    async def guarded() -> bool:
        task = asyncio.ensure_future(main)
        with suppress(NotImplementedError):  # On Windows, asyncio.run does the same for Ctrl-C.
            for number in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, task.cancel)
        with suppress(asyncio.CancelledError):
            await task
        return not task.cancelled()

    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=frugal.new_event_loop) as runner:
        if runner.run(guarded()):
            return True
    log.info("Stopped.")
    return False


async def serve(bot: Pepita, token: str, logged_in: Callable[[], object]) -> None:
    library.Rest(bot).insist_on_json()
    try:
        with explained():
            async with bot:
                async with asyncio.timeout(LOGIN_SECONDS):
                    await bot.login(token)
                logged_in()
                await _connect(bot)
    finally:
        await bot.close()


async def _connect(bot: Pepita) -> None:
    """discord.py connects under `wait_for`, which in Python 3.11 can lose a cancellation."""
    connecting = asyncio.ensure_future(bot.connect())
    try:
        await asyncio.shield(connecting)
    finally:
        while connecting.cancel():
            await asyncio.wait([connecting], timeout=1)
