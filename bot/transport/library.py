"""Every use of the parts of discord.py that are not public. They are why it is pinned below 2.8."""

import contextvars
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import discord
import yarl
from discord.app_commands.transformers import MemberTransformer
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

from bot.transport import proxy
from bot.transport.payloads import Json, encode


class NotTheApi(aiohttp.ClientError):
    """Something answered that is not Discord's API."""


def api_url() -> str:
    return Route.BASE


def point_at(url: str) -> None:
    if url:
        Route.BASE = url


def do_without_voice() -> None:
    """Stops every new client from warning that the voice libraries are missing."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Rest:
    """Requests with the bot's token. The library keeps them to each route's rate limit."""

    def __init__(self, client: discord.Client) -> None:
        self._http = client.http
        self.user_agent, self.trace = client.http.user_agent, client.http.http_trace

    async def request(
        self,
        method: str,
        path: str,
        payload: Json | list[Json] | None = None,
        files: dict[str, bytes] | None = None,
        query: dict[str, str] | None = None,
        mark: object = None,
        **ids: Any,
    ) -> Any:
        """`path` has a {field} for each of the ids. The gate sees `mark` at each try."""
        parts: Json = {"params": query, "trace_request_ctx": mark}
        if files:
            parts["data"] = encode(payload, files)
        elif payload is not None:
            parts["json"] = payload
        return await self._http.request(Route(method, path, **ids), **parts)

    async def post_once(self, path: str, payload: Json) -> tuple[aiohttp.ClientResponse, bytes]:
        """Unlike `request`, it never waits for the route's rate limit, and never retries."""
        assert self.session
        headers = {"Authorization": f"Bot {self._http.token}", "User-Agent": self.user_agent}
        async with self.session.post(Route.BASE + path, json=payload, headers=headers) as response:
            return response, await response.read()

    async def log_in(self, token: str) -> str:
        """Returns the bot's name."""
        return (await self._http.static_login(token))["username"]

    async def gateway(self) -> tuple[int, int, float]:
        """The shards that Discord advises, the starts left today, and the seconds until there are more."""
        shards, address, starts = await self._http.get_bot_gateway()
        # The library would go to its built-in address whenever it reconnects without resuming.
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(address)
        return shards, starts["remaining"], starts["reset_after"] / 1000

    @property
    def session(self) -> aiohttp.ClientSession | None:
        """None until it has logged in."""
        session = getattr(self._http, "_HTTPClient__session", None)
        return session if isinstance(session, aiohttp.ClientSession) else None

    def insist_on_json(self) -> None:
        """The library would hand a web page on as if it were Discord's answer, and fail somewhere else."""
        request = self._http.request

        async def checked(route: Route, **parts: Any) -> Any:
            try:
                answer = await request(route, **parts)
            except (UnicodeDecodeError, json.JSONDecodeError):
                raise NotTheApi from None
            if isinstance(answer, str) and (answer or route.method == "GET"):
                raise NotTheApi
            if route.path == "/users/@me" and not (isinstance(answer, dict) and "username" in answer):
                raise NotTheApi
            return answer

        self._http.request = checked  # type: ignore[method-assign]


@asynccontextmanager
async def rest_alone(longest_wait: float) -> AsyncIterator[Rest]:
    """For requests without a gateway connection. The caller must log in."""
    do_without_voice()
    options: Json = {"connector": proxy.Connector(), "max_ratelimit_timeout": longest_wait}
    async with discord.Client(intents=discord.Intents(guilds=True), **options) as client:
        yield Rest(client)


def take_interactions(client: discord.Client, receive: Callable[[Json], None]) -> None:
    """Hands each raw interaction to `receive`. The library sees only those given to `parse_interaction`."""
    take_event(client, "INTERACTION_CREATE", receive)


def take_event(client: discord.Client, name: str, receive: Callable[[Json], None]) -> None:
    """Hands each raw event of this name to `receive`. The library never sees it, and so caches nothing."""
    client._connection.parsers[name] = receive


def take_voice_states(client: discord.Client, receive: Callable[[Json], None]) -> None:
    """Hands each server that arrives to `receive`. The library gets it without its voice states."""
    parsers = client._connection.parsers
    parse = parsers["GUILD_CREATE"]

    def parse_without(event: Json) -> None:
        parse(event | {"voice_states": []})
        receive(event)

    parsers["GUILD_CREATE"] = parse_without


async def set_voice_state(client: discord.Client, guild_id: int, channel_id: int | None) -> None:
    """Sends gateway opcode 4, and opens no voice socket. Raises ConnectionError while the shard is down."""
    try:
        # A deafened bot may not use the soundboard.
        await client._get_websocket(guild_id).voice_state(guild_id, channel_id, self_deaf=False)
    except (discord.ConnectionClosed, aiohttp.ClientError, KeyError) as error:  # KeyError: no such shard yet.
        raise ConnectionError from error


def after_event(client: discord.Client, name: str, listener: Callable[[Json], None]) -> None:
    """Calls `listener` with the raw event, once the library has parsed it and before it parses the next."""
    parsers = client._connection.parsers
    parse = parsers[name]

    def parse_and_tell(event: Json) -> None:
        parse(event)
        listener(event)

    parsers[name] = parse_and_tell


def drop_lists(guild: discord.Guild) -> None:
    """Takes a server's channels, threads, roles and events out of the library's cache."""
    guild.features = []
    for cached in (
        guild._channels,
        guild._threads,
        guild._roles,
        guild._voice_states,
        guild._stage_instances,
        guild._scheduled_events,
        guild._soundboard_sounds,
    ):
        cached.clear()


def options_use_cache(command: discord.app_commands.Command[Any, ..., Any]) -> bool:
    """Whether it takes a channel, a role or a `discord.Member`, which need the server's cached lists."""
    return any(
        option.type.name in ("channel", "role", "mentionable")
        or isinstance(option._annotation, MemberTransformer)
        for option in command._params.values()
    )


Amend = Callable[[str, Json], Awaitable[None]]
"""Takes a request's method, and its body to change in place."""


class _Amending(AsyncWebhookAdapter):
    """Passes whatever is sent with an interaction's token through `amend`."""

    def __init__(self, token: str, amend: Amend) -> None:
        self._inner, self._token, self._amend = async_context.get(), token, amend

    async def request(self, route: Route, session: aiohttp.ClientSession, **parts: Any) -> Any:
        if route.method != "GET" and route.webhook_token == self._token:
            if parts.get("multipart"):
                field = parts["multipart"][0]
                await self._amend(route.method, body := json.loads(field["value"]))
                field["value"] = json.dumps(body)
            else:
                await self._amend(route.method, parts.get("payload") or {})
        return await self._inner.request(route, session, **parts)


def parse_interaction(client: discord.Client, event: Json, amend: Amend) -> None:
    """The tasks that the library starts for it inherit the context, and so the adapter."""
    context = contextvars.copy_context()
    context.run(async_context.set, _Amending(event["token"], amend))
    context.run(client._connection.parse_interaction_create, event)  # type: ignore[arg-type]


def awaited_by_a_view(client: discord.Client, event: Json) -> bool:
    """Whether a cog has sent a View or a Modal of the library's own, and this press belongs to it."""
    store, data = client._connection._view_store, event.get("data") or {}
    if not (store._views or store._modals or store._dynamic_items) or "custom_id" not in data:
        return False
    if "component_type" not in data:
        return data["custom_id"] in store._modals
    item, message_id = (data["component_type"], data["custom_id"]), int(event["message"]["id"])
    return any(item in store._views.get(key, ()) for key in (message_id, None)) or any(
        pattern.fullmatch(data["custom_id"]) for pattern in store._dynamic_items
    )
