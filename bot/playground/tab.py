"""One open page: it is told what its player may see, and does what that player asks."""

import asyncio
import logging
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from bot.playground import talk
from bot.playground.locales import localised_choices
from bot.playground.model import MANAGE_ROLES, Channel, Interaction, Message
from bot.playground.protocol import Json
from bot.playground.session import Session
from bot.playground.voice import Played

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.5


class Tab:
    def __init__(self, session: Session, socket: web.WebSocketResponse) -> None:
        self._session = session
        self._discord = session.discord
        self._socket = socket
        self._player = next(iter(self._discord.users.values()))
        self._seated = False  # Nothing is shown until the page says who it is.
        self._events: asyncio.Queue[Json] = asyncio.Queue()
        self._told: Json = {}
        self._frames: dict[str, Message] = {}  # What the page shows, which under lag is not the newest.
        self._modal: Interaction | None = None

    async def serve(self) -> None:
        stop_watching = self._discord.watch(self._show)
        self._session.on_dismiss.add(self._remove)
        self._discord.voice.on_sound.add(self._hear)
        try:
            # Requests run side by side, and to their end even if the page closes, as they would on Discord.
            async with asyncio.TaskGroup() as tasks:
                writer = tasks.create_task(self._write())
                async for received in self._socket:
                    if received.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                        tasks.create_task(self._answer(received.data))
                writer.cancel()
        finally:
            stop_watching()
            self._session.on_dismiss.remove(self._remove)
            self._discord.voice.on_sound.remove(self._hear)

    # To the page

    async def _write(self) -> None:
        """Every event has the time, and the world if that changed. When idle, empty events are sent."""
        with suppress(ConnectionError):
            while True:
                event: Json = {}
                with suppress(TimeoutError):
                    async with asyncio.timeout(BEAT_SECONDS):
                        event = await self._events.get()
                if self._seated and (world := self._world()) != self._told:
                    event["world"] = self._told = world
                event["now"] = self._discord.now()
                await self._socket.send_str(msgspec.json.encode(event).decode())

    def _world(self) -> Json:
        session, discord = self._session, self._discord
        return {
            "me": talk.person(self._player),
            "bot": talk.person(discord.bot),
            "players": [talk.person(user) for user in discord.users.values()],
            "server": session.server.name,
            "channels": [talk.place(channel) for channel in session.channels(self._player)],
            "voiceChannels": [talk.voice_place(each) for each in session.voice_channels().values()],
            "roles": [talk.role(role) for role in session.server.roles.values()],
            "manageRoles": bool(session.server.bot_role.permissions & MANAGE_ROLES),
            "commands": session.commands(self._player, in_dm=False),
            "dmCommands": session.commands(self._player, in_dm=True),
            "emoji": list(discord.emoji),
            "online": discord.online,
            "lag": discord.lag_ms,
        }

    def _show(self, frame: Message) -> None:
        if frame.deleted:
            self._remove(str(frame.id))
        elif self._seated and self._session.shows(self._player, frame):
            self._frames[str(frame.id)] = frame
            self._events.put_nowait({"message": talk.frame(frame)})

    def _remove(self, number: str) -> None:
        if self._frames.pop(number, None):
            self._events.put_nowait({"removed": number})

    def _hear(self, sound: Played) -> None:
        if (
            self._seated
            and self._discord.voice.channel_of(self._session.server, self._player) is sound.channel
        ):
            last_leg = self._discord.lag_ms / 4000  # The same delay as a frame has.
            asyncio.get_running_loop().call_later(last_leg, self._events.put_nowait, {"sound": sound.name})

    # From the page

    async def _answer(self, data: str | bytes) -> None:
        number = None
        try:
            envelope = msgspec.json.decode(data, type=talk.Envelope)
            number = envelope.id
            result = await self._do(msgspec.json.decode(envelope.request, type=talk.Request))
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            result = {"error": f"The playground cannot read that request: {error}"}
        except ValueError as error:
            result = {"error": str(error)}
        except Exception:
            log.exception("A request from the playground's page failed")
            result = {"error": "That went wrong. The terminal that runs the playground says why."}
        self._events.put_nowait({"reply": number, **result})

    async def _do(self, request: talk.Request) -> Json:
        discord, player = self._discord, self._player
        match request:
            case talk.Become():
                await self._become(request.name)
            case talk.Speak():
                player.locale = request.locale
            case talk.Suggest():
                channel = self._channel_for(request)
                asked = await discord.autocomplete(player, channel, request.name, **request.options)
                return {"choices": localised_choices(asked.choices, player.locale)}
            case talk.Command():
                channel = self._channel_for(request)
                return self._outcome(await discord.command(player, channel, request.name, **request.options))
            case talk.Press():
                frame = self._frames.get(request.message)
                if not frame or not frame.accepts(request.control):
                    return {"stale": True}
                return self._outcome(await discord.press(player, frame, request.control, request.values))
            case talk.Submit():
                return await self._submit(request)
            case talk.Dismiss():
                frame = self._frames.get(request.message)
                if not frame or not frame.private_to:
                    raise ValueError("Only a private reply to you can be dismissed.")
                self._session.dismiss(frame)
            case talk.Lag():
                discord.lag_ms = request.ms
            case talk.Permit():
                self._session.server.bot_role.permissions = MANAGE_ROLES if request.manage_roles else 0
            case talk.Voice():
                self._session.move_to_voice(player, request.channel)
            case talk.Skip():
                await self._session.skip(request.seconds)
        return {}

    async def _become(self, name: str) -> None:
        self._player, self._seated, self._modal = await self._session.player(name), True, None
        history = list(self._session.history(self._player))
        self._frames = {str(message.id): message.snapshot() for message in history}
        self._events.put_nowait({"history": [talk.frame(message) for message in history]})

    def _channel_for(self, command: talk.Command) -> Channel:
        channels = {str(channel.id): channel for channel in self._session.channels(self._player)}
        if not (channel := channels.get(command.channel)):
            raise ValueError(f"{self._player.name} cannot see that channel.")
        offered = self._session.commands(self._player, in_dm=channel.server is None)
        if command.name not in (item["name"] for item in offered):
            raise ValueError(f"{self._player.name} has no command /{command.name} here.")
        return channel

    async def _submit(self, request: talk.Submit) -> Json:
        if not self._modal:
            raise ValueError("No form is open. Close this one and open it again.")
        submitted = await self._discord.submit(self._modal, request.values)
        if submitted.callback:
            self._modal = None
        return self._outcome(submitted)

    def _outcome(self, interaction: Interaction) -> Json:
        if interaction.modal and interaction.user is self._player:
            self._modal = interaction
            return {"modal": interaction.modal}
        if interaction.dropped:
            return {}
        if interaction.stale:
            return {"stale": True}
        return {} if interaction.callback else {"failed": True}
