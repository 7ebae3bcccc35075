"""Requests that carry an interaction's token: every frame of every game.

discord.py's own way retries a 5xx for 25 s, jams a token if it is cancelled at the wrong moment, and
writes a picture in many small pieces.
"""

import asyncio
import logging
import secrets
from contextlib import suppress

import aiohttp
import discord
import msgspec
from discord.http import Route

from bot.ui.components import Json

log = logging.getLogger(__name__)

RETRY_AFTER = (0.5, 2, None)
"""Seconds. The first is short enough for an answer to be in time still."""
CONNECTIONS = 250


class Hooks:
    """A pool of connections. It is bounded, because in a rush waiting for one is quicker than opening one."""

    def __init__(self, client: discord.Client) -> None:
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=CONNECTIONS),
            timeout=aiohttp.ClientTimeout(),  # None: the caller sets one for all the tries together.
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": client.http.user_agent},
            trace_configs=[client.http.http_trace] if client.http.http_trace else None,
        )

    async def close(self) -> None:
        await self._session.close()

    async def request(self, method: str, path: str, payload: Json | None, files: dict[str, bytes]) -> bytes:
        """Returns the response's body. Raises discord.HTTPException, or whatever aiohttp does."""
        body, headers = _encode(payload, files)
        for pause in RETRY_AFTER:
            async with self._session.request(
                method, Route.BASE + path, data=body, headers=headers
            ) as response:
                content = await response.read()
            if response.ok:
                if response.headers.get("X-RateLimit-Remaining") == "0":  # The caller's next would get a 429.
                    await asyncio.sleep(float(response.headers.get("X-RateLimit-Reset-After", 0)))
                return content
            refusal: Json = {}
            with suppress(msgspec.DecodeError):  # A proxy's page, perhaps.
                refusal = msgspec.json.decode(content, type=Json)
            limited = response.status == 429 and "retry_after" in refusal
            if pause is None or not (limited or response.status >= 500):
                break
            if limited:
                log.warning("A message is being rate limited, for %.2f s.", refusal["retry_after"])
            await asyncio.sleep(refusal["retry_after"] if limited else pause)
        raise discord.HTTPException(response, refusal)


def _encode(payload: Json | None, files: dict[str, bytes]) -> tuple[bytes | None, dict[str, str]]:
    if payload is None:
        return None, {}
    json = msgspec.json.encode(payload)
    if not files:
        return json, {"Content-Type": "application/json"}
    boundary = secrets.token_hex(16)
    parts = [('name="payload_json"', "application/json", json)]
    for index, (name, content) in enumerate(files.items()):
        parts.append((f'name="files[{index}]"; filename="{name}"', "application/octet-stream", content))
    body = []
    for field, kind, content in parts:
        head = f"--{boundary}\r\nContent-Disposition: form-data; {field}\r\nContent-Type: {kind}\r\n\r\n"
        body += [head.encode(), content, b"\r\n"]
    body.append(f"--{boundary}--\r\n".encode())
    return b"".join(body), {"Content-Type": f"multipart/form-data; boundary={boundary}"}
