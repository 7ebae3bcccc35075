"""Runs the bot until it is told to stop, and words whatever keeps it from starting."""

import asyncio
import logging
import signal
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import aiohttp
import discord
from discord.http import Route

from bot.client import Pepita
from bot.settings import SetupError

log = logging.getLogger(__name__)

LOGIN_SECONDS = 60
AUTHENTICATION_FAILED = 4004
_REJECTED = (
    "Discord rejected DISCORD_TOKEN. On the Bot page of your application in the developer portal,"
    " press Reset Token and copy the new one."
)


def until_stopped(main: Coroutine[Any, Any, None]) -> bool:
    """Ctrl-C and SIGTERM both cancel `main`, which then tidies up. False if one did."""

    async def guarded() -> bool:
        task = asyncio.ensure_future(main)
        with suppress(NotImplementedError):  # On Windows, asyncio.run does the same for Ctrl-C.
            for number in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, task.cancel)
        with suppress(asyncio.CancelledError):
            await task
        return not task.cancelled()

    with suppress(KeyboardInterrupt):
        if asyncio.run(guarded()):
            return True
    log.info("Stopped.")
    return False


def point_at(api_url: str) -> None:
    if api_url:
        Route.BASE = api_url


async def serve(bot: Pepita, token: str, logged_in: Callable[[], object]) -> None:
    try:
        with explained():
            async with bot:
                async with asyncio.timeout(LOGIN_SECONDS):
                    await bot.login(token)
                logged_in()
                await bot.connect()
    finally:
        await bot.close()


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise SetupError(_REJECTED) from None
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection for good (code {error.code}). Start Pepita again."
        raise SetupError(_REJECTED if error.code == AUTHENTICATION_FAILED else closed) from None
    except (discord.HTTPException, discord.GatewayNotFound) as error:
        status, reason = getattr(error, "status", 500), " ".join(str(error).split())[:300]
        advice = (
            "Try again in a few minutes" if status == 429 or status >= 500 else "Check the developer portal"
        )
        raise SetupError(
            f"Discord's API refused to start the bot: {reason}."
            f" {advice}, and check DISCORD_API_URL if it is set."
        ) from None
    except (OSError, aiohttp.ClientError):
        raise SetupError(
            "Discord cannot be reached. Check this machine's network, and DISCORD_API_URL if you have set it."
        ) from None
