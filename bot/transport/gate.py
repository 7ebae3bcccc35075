"""Obeys Discord's 429s: for one token or channel, or for the whole process. Every request passes here."""

import asyncio
import errno
import logging
from collections.abc import Callable
from contextlib import suppress
from math import ceil
from typing import NamedTuple

import aiohttp
import discord
import msgspec
from cachetools import FIFOCache

from bot.engine.clock import MINUTE, SECOND, Clock
from bot.transport import library
from bot.transport.arrivals import DiscordClock

log = logging.getLogger(__name__)

BRIEF = 2 * SECOND
"""A request waits for a limit this short. A longer one fails it at once, with discord.RateLimited."""
LIBRARY_WAITS = 30 * SECOND
"""discord.py itself waits up to this long for one route's limit, which holds up no player."""
UNSTATED = MINUTE
_EVERYTHING = ""


class _Refusal(msgspec.Struct):
    retry_after: float | None = None
    is_global: bool = msgspec.field(default=False, name="global")


class OneTry(NamedTuple):
    """Marks a request that discord.py may repeat only after a 429, so that no try arrives unreported."""

    deadline: int
    """After this it is not sent, however long it has waited for its turn."""


class Expired(Exception):
    """A request was not sent, since its deadline had passed."""


class Gate:
    def __init__(self) -> None:
        self.clock = DiscordClock(Clock())
        self.on_ban: Callable[[], None] = lambda: None
        """The host sets both."""
        self.banned_until = 0
        """The end of the latest long wait for the whole process."""
        self._until: FIFOCache[str, int] = FIFOCache(10_000)

    @property
    def banned(self) -> bool:
        return bool(self.banned_until) and self.clock.now() < self.banned_until

    async def enter(self, path: str) -> None:
        """Sleeps through a brief rate limit on this path. A long one raises discord.RateLimited."""
        if not self._until:
            return
        served, scope = 0, _scope(path)
        while (until := max(self._until.get(_EVERYTHING, 0), self._until.get(scope, 0))) > served:
            left, served = until - self.clock.now(), until
            if left > BRIEF or self.banned:
                raise discord.RateLimited(left / SECOND)
            if left > 0:
                await asyncio.sleep(left / SECOND)

    def refused(self, path: str, response: aiohttp.ClientResponse, content: bytes) -> None:
        """Records a 429. Of the many that a ban brings at once, only the first is logged."""
        wait, everything = terms_of(response, content)
        scope, now, was_banned = _EVERYTHING if everything else _scope(path), self.clock.now(), self.banned
        is_news = self._until.get(scope, 0) <= now
        self._until[scope] = max(self._until.get(scope, 0), now + wait)
        if everything and wait > BRIEF:
            self.banned_until = self._until[scope]
            if not was_banned:
                log.warning(
                    "Discord has rate limited the whole bot, for %.0f s. Until then it sends and answers"
                    " nothing, and rounds are paused.",
                    wait / SECOND,
                )
                self.on_ban()
        elif is_news:
            log.warning("%s is being rate limited, for %.2f s.", _name(scope), wait / SECOND)
        if wait > BRIEF:
            raise discord.RateLimited(wait / SECOND)

    def guard(self, session: aiohttp.ClientSession) -> None:
        """Puts discord.py's session behind the gate. The library would keep retrying during a ban."""

        async def starting(_: object, context: object, request: aiohttp.TraceRequestStartParams) -> None:
            if path := _api_path(str(request.url)):
                await self.enter(path)
            if (one_try := _one_try(context)) and self.clock.now() > one_try.deadline:
                raise Expired
            vars(context)["sent"] = self.clock.sending()

        async def ended(_: object, context: object, request: aiohttp.TraceRequestEndParams) -> None:
            response, path = request.response, _api_path(str(request.url))
            if path is None:
                return
            self.clock.dated(response.headers.get("Date"), vars(context)["sent"])
            if response.status == 429:
                wait, everything = terms_of(response, content := await response.read())
                # The library handles brief ones: the limit of 50 a second does not apply to interactions.
                if wait > (BRIEF if everything else LIBRARY_WAITS):
                    self.refused(path, response, content)
            elif response.status >= 500 and _one_try(context):
                await response.read()  # Frees the connection.
                raise discord.HTTPException(response, None)

        async def failed(_: object, context: object, request: aiohttp.TraceRequestExceptionParams) -> None:
            if getattr(request.exception, "errno", None) == errno.ECONNRESET and _one_try(context):
                raise aiohttp.ClientError  # On macOS and Windows, the library would retry a reset.

        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(starting)
        trace.on_request_end.append(ended)
        trace.on_request_exception.append(failed)
        trace.freeze()
        session.trace_configs.append(trace)


def terms_of(response: aiohttp.ClientResponse, content: bytes) -> tuple[int, bool]:
    """How long to wait, and whether the limit is global. A 429 not in Discord's form is Cloudflare's."""
    refusal, header = _Refusal(), response.headers.get("Retry-After", "")
    with suppress(msgspec.DecodeError):
        refusal = msgspec.json.decode(content, type=_Refusal)
    stated = int(header) * SECOND if header.isdecimal() else None
    if refusal.retry_after is None:
        return UNSTATED if stated is None else stated, True
    wait = ceil(refusal.retry_after * SECOND)
    if stated and stated > wait + SECOND:  # More than the header's rounding.
        wait = stated
    return wait, refusal.is_global or "X-RateLimit-Global" in response.headers


def _one_try(context: object) -> OneTry | None:
    mark = vars(context)["trace_request_ctx"]
    return mark if isinstance(mark, OneTry) else None


def _scope(path: str) -> str:
    """An interaction's token, or else the channel or server, such as /channels/1."""
    parts = path.split("/", 4)
    return parts[3] if parts[1] in ("interactions", "webhooks") else "/".join(parts[:3])


def _name(scope: str) -> str:
    return "The bot" if scope == _EVERYTHING else scope if scope.startswith("/") else "A message"


def _api_path(url: str) -> str | None:
    """None for the gateway, which stays connected through a ban."""
    base = library.api_url()
    return url.removeprefix(base) if url.startswith(f"{base}/") else None
