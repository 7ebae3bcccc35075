"""Requests on aiohttp's connections and through its parser, without its session.

A session's cookies, redirects and request objects cost more than a move and its commit together.
"""

import asyncio
import re
from collections.abc import Mapping
from typing import NamedTuple

import aiohttp
from aiohttp.http import HttpProcessingError
from yarl import URL

_PATH = re.compile(r"/[!-~]*")
_NO_TIMEOUT = aiohttp.ClientTimeout()
"""The caller sets one for all its tries together."""


class Response(NamedTuple):
    status: int
    reason: str
    headers: Mapping[str, str]
    content: bytes


class _Target:
    """What every request to one API has in common."""

    def __init__(self, base: str, user_agent: str) -> None:
        if (url := URL(base)).scheme not in ("http", "https"):
            raise aiohttp.InvalidURL(base)
        headers = {"User-Agent": user_agent}
        self.request = aiohttp.ClientRequest("GET", url, headers=headers, loop=asyncio.get_running_loop())
        self.path = url.raw_path.rstrip("/")
        self.headers = "".join(f"{name}: {value}\r\n" for name, value in self.request.headers.items())


class Connections:
    def __init__(self, user_agent: str) -> None:
        self._connector, self._user_agent = aiohttp.TCPConnector(limit=0), user_agent
        self._targets: dict[str, _Target] = {}

    async def aclose(self) -> None:
        await self._connector.close()

    async def request(self, method: str, base: str, path: str, body: bytes, content_type: str) -> Response:
        """Raises aiohttp.ClientError or OSError if there is no answer."""
        if not _PATH.fullmatch(path):
            raise aiohttp.InvalidURL(base)  # Not the path, which has a token.
        target = self._targets.get(base) or self._targets.setdefault(base, _Target(base, self._user_agent))
        about_body = f"Content-Type: {content_type}\r\nContent-Length: {len(body)}\r\n" if body else ""
        head = f"{method} {target.path}{path} HTTP/1.1\r\n{target.headers}{about_body}\r\n".encode()
        try:
            return await self._exchange(target, head + body)
        except (aiohttp.ServerDisconnectedError, aiohttp.ClientOSError):
            if body:  # It may have taken effect.
                raise
        return await self._exchange(target, head)  # Most likely a kept-alive connection had died.

    async def _exchange(self, target: _Target, request: bytes) -> Response:
        connection = await self._connector.connect(target.request, [], _NO_TIMEOUT)
        try:
            protocol, transport = connection.protocol, connection.transport
            if protocol is None or transport is None or transport.is_closing():
                raise aiohttp.ServerDisconnectedError
            protocol.set_response_params(read_until_eof=True)
            transport.write(request)
            head, body = await protocol.read()
            while head.code < 200:
                head, body = await protocol.read()
            response = Response(head.code, head.reason, head.headers, await body.read())
            if not transport.get_write_buffer_size():  # A refusal can come before all of it has gone.
                connection.release()
            return response
        except HttpProcessingError as error:
            raise aiohttp.ClientPayloadError("The answer is not HTTP") from error
        finally:
            connection.close()  # Unless released, or its answer could be taken for the next request's.
