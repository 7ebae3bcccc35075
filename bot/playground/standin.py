"""The stand-in itself: a server on 127.0.0.1, and everything that a player can do there."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable, Mapping
from datetime import UTC, datetime
from typing import Self

from aiohttp import web

from bot.playground.answers import Answers
from bot.playground.forms import Form, Picks
from bot.playground.gateway import UNKNOWN_ERROR, Gateway
from bot.playground.limits import MAX_REQUEST_BYTES
from bot.playground.model import Channel, Interaction, Message, Server, User
from bot.playground.protocol import Action, Json
from bot.playground.rest import PREFIX, Intercept, Rest
from bot.playground.routes import Routes
from bot.playground.world import World, steady_id

HOST = "127.0.0.1"


def _real_time() -> int:
    return time.time_ns() // 1_000_000


class StandIn(World):
    """Use as `async with StandIn() as discord`, and point a bot at `api_url` with `token`."""

    def __init__(self, port: int = 0, now: Callable[[], float] = _real_time, shards: int = 1) -> None:
        super().__init__(now)
        self.port = port
        self.token = f"stand-in.{secrets.token_urlsafe(24)}"
        self.intercept: Intercept | None = None
        self.site: Callable[[web.Request], Awaitable[web.StreamResponse]] | None = None
        self._waiting: set[tuple[int, int, int]] = set()
        self._gateway = Gateway(self, self.token, shards)
        self.voice = self._gateway.voice
        self._answers = Answers(self, self._gateway)
        self._rest = Rest(self, Routes(self, self._gateway, self._answers), self.token, self.voice)
        app = web.Application(client_max_size=MAX_REQUEST_BYTES)
        app.router.add_route("*", "/{path:.*}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, HOST, self.port, backlog=4096).start()
        except OSError:
            await self._runner.cleanup()
            raise
        self.port = self._runner.addresses[0][1]
        self.origin = f"http://{HOST}:{self.port}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    @property
    def api_url(self) -> str:
        return self.origin + PREFIX

    @property
    def page_url(self) -> str:
        return self.origin + "/"

    @property
    def online(self) -> bool:
        return self._gateway.connected and bool(self.commands)

    async def ready(self, timeout: float = 30) -> None:  # noqa: ASYNC109
        """Waits until every shard is connected and the commands are known."""
        await asyncio.sleep(0.01)  # Time to notice that a bot which was just killed has gone.
        try:
            await self.until(lambda: self.online, timeout)
        except TimeoutError:
            missing = "register commands" if self._gateway.connected else "connect"
            raise TimeoutError(f"The bot did not {missing} in {timeout} s. Faults: {self.faults}") from None

    def drop_gateway(self, code: int = UNKNOWN_ERROR) -> None:
        """Closes every shard's socket. If the code lets it resume, the bot then gets what it missed."""
        self._gateway.drop(code)

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        if not self._is_local(request):
            raise web.HTTPForbidden(text=f"The playground answers only its own page, {self.page_url}")
        if request.path.startswith(PREFIX + "/"):
            return await self._rest.serve(request, self.intercept)
        if request.path.rstrip("/") == "/gateway":
            return await self._gateway.serve(request)
        if self.site:
            return await self.site(request)
        raise web.HTTPNotFound

    def _is_local(self, request: web.Request) -> bool:
        """Rejects an unknown Host header (DNS rebinding), and requests from other sites' pages."""
        headers = request.headers
        host, port = headers.get("Host", ""), "" if self.port == 80 else f":{self.port}"
        return (
            host in (HOST + port, "localhost" + port)
            and headers.get("Origin") in (None, f"http://{host}")
            and (
                headers.get("Sec-Fetch-Site") in (None, "none", "same-origin")
                or (request.path == "/" and headers.get("Sec-Fetch-Dest") == "document")
            )
        )

    # Places

    def add_server(self, name: str, user_installed: bool = False) -> Server:
        """A server that every user is in. With `user_installed`, the bot is not."""
        server = Server(steady_id(f"server {name}", self.servers), name, has_bot=not user_installed)
        self.servers[server.id] = server
        self._announce(server, "GUILD_CREATE", server.to_json(self.bot) | {"unavailable": None})
        return server

    def invite(self, server: Server) -> None:
        """Adds the bot to the server, now. In one from `add_server` it has been for years."""
        server.has_bot = True
        server.joined_at = datetime.fromtimestamp(self.now() / 1000, UTC).isoformat()
        self._announce(server, "GUILD_CREATE", server.to_json(self.bot) | {"unavailable": None})

    def remove_server(self, server: Server) -> None:
        """Removes the bot from the server."""
        self._announce(server, "GUILD_DELETE", {"id": str(server.id)})
        server.has_bot = False
        self.voice.leave(self.bot, server)

    def remove_member(self, server: Server, user: User) -> None:
        """Sends no event: without the privileged members intent, a bot is not told."""
        server.departed.add(user.id)
        for role in server.roles.values():
            role.holders.discard(user.id)

    def add_channel(
        self, server: Server, name: str, denied: int = 0, parent: Channel | None = None, voice: bool = False
    ) -> Channel:
        channel = Channel(steady_id(f"channel {server.id} {name}", self.channels), name, server, parent)
        channel.position, channel.denied, channel.is_voice = len(server.channels), denied, voice
        self.channels[channel.id] = channel
        server.channels.append(channel)
        if not (parent and channel.hidden):
            self._announce(server, "THREAD_CREATE" if parent else "CHANNEL_CREATE", channel.gateway_json())
        return channel

    def add_thread(self, channel: Channel, name: str = "thread") -> Channel:
        if not channel.server or channel.parent:
            raise ValueError("Only a server's channel can have a thread.")
        return self.add_channel(channel.server, name, parent=channel)

    def delete_channel(self, channel: Channel) -> None:
        if not channel.server:
            raise ValueError("A DM cannot be deleted.")
        for message in channel.messages:
            self.delete_message(message)
        for state in list(channel.server.voice_states.values()):
            if state.channel is channel:
                self.voice.leave(state.user, channel.server)
        del self.channels[channel.id]
        channel.server.channels.remove(channel)
        event = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
        self._announce(channel.server, event, channel.gateway_json())

    def _announce(self, server: Server, event: str, data: Json) -> None:
        if server.has_bot:
            self._gateway.dispatch(server, event, data)

    # What a player does. Each returns when the bot has answered, or after 3 seconds.

    async def command(self, user: User, channel: Channel, name: str, /, **options: object) -> Interaction:
        data = Form(self, user, channel).command(name, options)
        return await self._answers.deliver(Interaction(Action.COMMAND, user, channel, f"/{name}"), data)

    async def autocomplete(
        self, user: User, channel: Channel, name: str, /, **options: object
    ) -> Interaction:
        """The last option is the one being typed."""
        if not options:
            raise ValueError("Autocomplete needs the option that is being typed.")
        data = Form(self, user, channel).command(name, options, focused=list(options)[-1])
        interaction = Interaction(Action.AUTOCOMPLETE, user, channel, f"autocomplete of /{name}")
        return await self._answers.deliver(interaction, data)

    async def press(
        self,
        user: User,
        message: Message,
        control: str,
        values: Picks | None = None,
        twice: bool = False,
        device: int = 0,
    ) -> Interaction:
        """Uses a control of the message, which may be an old snapshot. `twice` repeats the event.

        As in the apps, it is dropped while the same `device` waits for an answer on that message.
        """
        if message.private_to not in (None, user) or message.channel.recipient not in (None, user):
            raise ValueError(f"{user.name} cannot see that message.")
        data = Form(self, user, message.channel).press(message.control(control), values)
        live = self.messages.get(message.id, message)
        interaction = Interaction(Action.PRESS, user, message.channel, f"[{control}]", live, live)
        interaction.stale = message.id not in self.messages
        finger = user.id, message.id, device
        interaction.dropped = finger in self._waiting
        if interaction.stale or interaction.dropped:
            return interaction
        self._waiting.add(finger)
        try:
            return await self._answers.deliver(interaction, data, twice=twice)
        finally:
            self._waiting.remove(finger)

    async def submit(self, shown: Interaction, values: Mapping[str, str | Picks]) -> Interaction:
        """Fills in the modal that answered an interaction. Fields left out keep their defaults."""
        if not shown.modal:
            raise ValueError(f"{shown.what} was not answered with a modal.")
        data = Form(self, shown.user, shown.channel).submit(shown.modal, values)
        what = f"the modal {shown.modal['title']!r}"
        interaction = Interaction(Action.SUBMIT, shown.user, shown.channel, what, shown.source, shown.source)
        return await self._answers.deliver(interaction, data)
