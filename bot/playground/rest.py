"""What every REST request passes first: lag, injected faults, the token, rate limits, and bodies."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from email.utils import formatdate
from typing import Any

import msgspec
from aiohttp import BodyPartReader, web

from bot.playground.network import Uplink, seconds_of
from bot.playground.protocol import Refusal
from bot.playground.rates import RateLimit
from bot.playground.routes import Routes
from bot.playground.voice import Voice
from bot.playground.world import Files, World

PREFIX = "/api/v10"
_TOKEN_ROUTES = ("interactions", "webhooks")


@dataclass(frozen=True, slots=True)
class Fault:
    """Trouble for one request: a `stall` in seconds, then an error `status` or a `reset`, if either is set.

    With `after`, the request takes effect first and only its response suffers.
    """

    status: int | None = None
    code: int = 0
    retry_after: float = 1.0  # For status 429.
    reset: bool = False
    stall: float = 0.0
    after: bool = False
    is_global: bool = False  # For status 429.
    html: bool = False  # A web page instead of JSON. With status 429, that is a ban by Cloudflare.


Intercept = Callable[[str, str], Awaitable[Fault | None]]


class Rest:
    def __init__(self, world: World, routes: Routes, token: str, voice: Voice) -> None:
        self._world = world
        self._routes = routes
        self._voice = voice
        self._authorization = f"Bot {token}"
        self._global = RateLimit("global", 50, 1)
        self._per_token = RateLimit("token", 5, 2)
        self._per_channel = RateLimit("channel", 5, 5)
        self._uplink = Uplink()

    async def serve(self, request: web.Request, intercept: Intercept | None) -> web.Response:
        one_way = seconds_of(self._world.request_ms) / 2
        response = await self._receive(request, intercept, one_way)
        response.headers["Date"] = formatdate(self._world.now() / 1000, usegmt=True)
        if one_way:
            await asyncio.sleep(one_way)
        return response

    async def _receive(self, request: web.Request, intercept: Intercept | None, delay: float) -> web.Response:
        path = request.path.removeprefix(PREFIX)
        parts = path.strip("/").split("/")
        try:
            body, files = await _read(request)
        except ConnectionError:  # The bot died while it was sending.
            return _error(400, 0, "400: Bad Request")
        except ValueError as error:
            self._world.fault(f"An unreadable body for {request.method} {_route(parts)}: {error}")
            return _error(400, 50109, "The request body contains invalid JSON.")
        if self._world.uplink_bps:
            headers = sum(len(name) + len(value) for name, value in request.raw_headers)
            await self._uplink.carry(headers + request.content.total_bytes, self._world.uplink_bps)
        if delay:
            await asyncio.sleep(delay)
        await self._world.travel()
        self._world.requests[f"{request.method} {_route(parts)}"] += 1
        fault = await intercept(request.method, path) if intercept else None
        if fault and not fault.after and (trouble := await _trouble(request, fault)) is not None:
            return trouble
        response = self._respond(request, parts, body, files)
        self._world.changed()
        if fault and fault.after and (trouble := await _trouble(request, fault)) is not None:
            return trouble
        return response

    def _respond(self, request: web.Request, parts: list[str], body: Any, files: Files) -> web.Response:
        limits = []
        if parts[0] not in _TOKEN_ROUTES:
            if request.headers.get("Authorization") != self._authorization:
                return _error(401, 0, "401: Unauthorized")
            limits.append((self._global, ""))
        match parts:
            case ["webhooks", _, token, *_] if request.method != "GET":
                limits.append((self._per_token, token))
            case ["channels", channel, "messages", *_] if request.method != "GET":
                limits.append((self._per_channel, channel))
            case ["channels", channel, "send-soundboard-sound"] if self._voice.limit:
                limits.append((self._voice.limit, channel))
        headers: dict[str, str] = {}
        for limit, key in limits:
            allowance = limit.take(key, self._world.now())
            if limit is not self._global:
                headers = allowance.headers
            if not allowance.granted:
                self._world.fault(
                    f"429 for {request.method} {_route(parts)}: "
                    f"over the {limit.name} limit of {limit.limit} in {limit.seconds} s"
                )
                return _too_many(allowance.reset_after, headers, is_global=limit is self._global)
        response = self._call(request.method, parts, body, files)
        if parts[-1] == "callback" and response.status == 200 and "with_response" not in request.query:
            response = web.Response(status=204)  # Discord sends the message back only if it is asked to.
        response.headers.update(headers)
        return response

    def _call(self, method: str, parts: list[str], body: Any, files: Files) -> web.Response:
        try:
            result = self._routes.call(method, parts, body, files)
        except Refusal as refusal:
            return _error(refusal.status, refusal.code, str(refusal))
        except (AttributeError, KeyError, TypeError, ValueError) as error:  # A field of the wrong shape.
            self._world.fault(f"A malformed request {method} {_route(parts)}: {error!r}")
            return _error(400, 50035, f"Invalid Form Body: {error!r}")
        return web.Response(status=204) if result is None else _json(200, result)


async def _read(request: web.Request) -> tuple[Any, Files]:
    if request.method == "GET":
        return dict(request.query), {}
    if request.content_type != "multipart/form-data":
        return msgspec.json.decode(await request.read() or b"{}"), {}
    body, files = {}, {}
    async for part in await request.multipart():
        if isinstance(part, BodyPartReader):
            content = bytes(await part.read())
            if part.name == "payload_json":
                body = msgspec.json.decode(content)
            else:
                files[part.filename or ""] = content
    return body, files


async def _trouble(request: web.Request, fault: Fault) -> web.Response | None:
    await asyncio.sleep(fault.stall)
    if fault.reset:
        if request.transport:
            request.transport.abort()
        return web.Response(status=500)  # Never sent.
    if fault.status and fault.html:
        headers = {"Retry-After": str(math.ceil(fault.retry_after))} if fault.status == 429 else {}
        page = "<!DOCTYPE html>\n<html><title>An injected fault</title></html>"
        return web.Response(status=fault.status, text=page, content_type="text/html", headers=headers)
    if fault.status == 429:
        return _too_many(fault.retry_after, {}, is_global=fault.is_global)
    return _error(fault.status, fault.code, "An injected fault") if fault.status else None


def _route(parts: list[str]) -> str:
    shape = ["{id}" if part.isdigit() else part for part in parts]
    if parts[0] in _TOKEN_ROUTES and len(parts) > 2:
        shape[2] = "{token}"
    return "/" + "/".join(shape)


def _too_many(retry_after: float, headers: dict[str, str], *, is_global: bool) -> web.Response:
    body = {"message": "You are being rate limited.", "retry_after": retry_after, "global": is_global}
    response = _json(429, body)
    # Without Via, discord.py takes a 429 for a ban by Cloudflare and gives up.
    response.headers.update(headers | {"Via": "1.1 stand-in", "Retry-After": str(math.ceil(retry_after))})
    response.headers["X-RateLimit-Scope"] = "global" if is_global else "user"
    if is_global:
        response.headers["X-RateLimit-Global"] = "true"
    return response


def _error(status: int, code: int, text: str) -> web.Response:
    return _json(status, {"code": code, "message": text})


def _json(status: int, body: object) -> web.Response:
    # No charset: discord.py compares the whole content type.
    return web.Response(status=status, body=msgspec.json.encode(body), content_type="application/json")
