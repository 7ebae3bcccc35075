"""Requests that carry an interaction's token: every frame of every game.

discord.py's own way retries a 5xx for 25 s, jams a token if it is cancelled at the wrong moment, and
writes a picture in many small pieces.
"""

import asyncio
from contextlib import nullcontext, suppress
from functools import cache

import aiohttp
import discord
import msgspec
from yarl import URL

from bot.engine.locks import Locks
from bot.transport import library, proxy
from bot.transport.gate import Gate
from bot.transport.payloads import Json, encode

RETRY_AFTER = (0.5, 2, None)
"""Seconds. The first is short enough for an answer to be in time still."""
CONNECTIONS = 900
"""At 600 ms a request, that is 1,500 a second. It fits in the usual limit of 1,024 open files."""
FOR_EDITS = 400
"""How many of them edits and follow-ups may take. The rest are kept for answers, which have a deadline."""
_NO_CONTENT = 204


def _url(path: str) -> URL:
    """Discord's ids and tokens need no quoting, so only the base is parsed, and that is cached."""
    (scheme, authority, base), (path, _, query) = _parsed(library.api_url()), path.partition("?")
    return URL.build(scheme=scheme, authority=authority, path=base + path, query_string=query, encoded=True)


@cache
def _parsed(base: str) -> tuple[str, str, str]:
    url = URL(base)
    return url.scheme, url.raw_authority, url.raw_path.rstrip("/")


class WebhookPool:
    """A pool of connections. It is bounded, because in a rush waiting for one is quicker than opening one."""

    def __init__(self, client: discord.Client, gate: Gate) -> None:
        self._gate, rest = gate, library.Rest(client)
        self._free, self._free_for_edits = asyncio.Semaphore(CONNECTIONS), asyncio.Semaphore(FOR_EDITS)
        self._tokens = Locks()
        self._busy = 0
        self._session = aiohttp.ClientSession(
            connector=proxy.Connector(),
            timeout=aiohttp.ClientTimeout(),  # None: the caller sets one for all the tries together.
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": rest.user_agent},
            trace_configs=[rest.trace] if rest.trace else None,
        )

    def unconnected(self) -> int:
        """How many requests are waiting for a connection."""
        return max(0, self._busy - CONNECTIONS)

    async def close(self) -> None:
        await self._session.close()

    async def request(self, method: str, path: str, payload: Json | None, files: dict[str, bytes]) -> bytes:
        """Returns the response's body. Raises discord.HTTPException or RateLimited, or what aiohttp does."""
        if not path.startswith("/webhooks"):
            return await self._with_retries(method, path, payload, files)
        # A token can serve two messages, such as a round's and a hand. They share its limit, so take turns.
        async with self._tokens[hash(path.split("/")[3])]:
            return await self._with_retries(method, path, payload, files)

    async def _with_retries(
        self, method: str, path: str, payload: Json | None, files: dict[str, bytes]
    ) -> bytes:
        body = None if payload is None else encode(payload, files)
        # A follow-up has no nonce, so a retry after a 5xx could post it twice.
        is_follow_up = method == "POST" and path.startswith("/webhooks")
        for pause in RETRY_AFTER:
            async with self._free_for_edits if path.startswith("/webhooks") else nullcontext():
                response, content = await self._once(method, path, body)
            if response.ok:
                if response.headers.get("X-RateLimit-Remaining") == "0":  # The caller's next would get a 429.
                    await asyncio.sleep(float(response.headers.get("X-RateLimit-Reset-After", 0)))
                return content
            if response.status == 429:
                self._gate.refused(path, response, content)  # The next try waits at the gate.
            elif pause and response.status >= 500 and not is_follow_up:
                await asyncio.sleep(pause)
            else:
                break
        refusal: Json = {}
        with suppress(msgspec.DecodeError):  # A proxy's page, perhaps.
            refusal = msgspec.json.decode(content, type=Json)
        raise discord.HTTPException(response, refusal)

    async def _once(
        self, method: str, path: str, body: aiohttp.BytesPayload | None
    ) -> tuple[aiohttp.ClientResponse, bytes]:
        self._busy += 1
        try:
            async with self._free:
                await self._gate.enter(path)  # Only now, as a ban may have begun during the wait.
                sent = self._gate.clock.sending()
                async with self._session.request(method, _url(path), data=body) as response:
                    self._gate.clock.dated(response.headers.get("Date"), sent)
                    return response, b"" if response.status == _NO_CONTENT else await response.read()
        finally:
            self._busy -= 1
