"""Joins and leaves voice channels. Only a voice state is made: with no voice socket, no audio can arrive."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

import discord

from bot.engine.tasks import Tasks
from bot.transport import library
from bot.transport.api import NO_ACCESS, ApiError, DiscordApi
from bot.transport.payloads import Json
from bot.transport.voice_states import VoiceStates

log = logging.getLogger(__name__)

INTENTS = discord.Intents(guilds=True, voice_states=True)
_NEEDED = ("view_channel", "connect", "speak", "use_soundboard")
NEEDED = discord.Permissions(**dict.fromkeys(_NEEDED, True))
VOICE_CHANNEL = 2
JOIN_SECONDS = 5
"""Discord does not answer a join that it refuses."""
_NOT_FOUND, _FORBIDDEN = 404, 403
UNSEEN_CHANNEL = -1
"""Stands for a channel that the bot may not connect to, and so is not told the id of."""


class Cause(Enum):
    NOT_IN_VOICE = auto()
    PERMISSIONS = auto()
    STAGE = auto()
    FULL = auto()
    NO_ANSWER = auto()
    MUTED = auto()
    REMOVED = auto()
    REFUSED = auto()


class NoSound(Exception):
    """Why the bot cannot play in a channel. `missing` has discord.py's names of permissions."""

    def __init__(self, cause: Cause, missing: tuple[str, ...] = ()) -> None:
        self.cause, self.missing = cause, missing


class OwnState(NamedTuple):
    channel_id: int = 0
    muted: bool = False


class Voice:
    def __init__(self, api: DiscordApi, tasks: Tasks) -> None:
        self._api, self._client, self._tasks = api, api.client, tasks
        self._states = VoiceStates()
        self._own: dict[int, OwnState] = {}
        """By server, where Discord says that the bot is."""
        self._wanted: dict[int, tuple[int, asyncio.Event]] = {}
        """By server, the channel that it has asked for, and whether it has got in."""
        self.on_member: Callable[[int, int], None] = lambda guild_id, user_id: None
        """Called when somebody joins, leaves or changes channel."""
        self.on_own: Callable[[int], None] = lambda guild_id: None
        """Called when the bot is muted, unmuted, moved or disconnected."""
        self.leaves_leftovers = True
        """Whether to leave a channel that an earlier gateway session joined."""
        library.take_event(self._client, "VOICE_STATE_UPDATE", partial(_guarded, self._on_state))
        library.take_voice_states(self._client, partial(_guarded, self._on_server))
        library.after_event(self._client, "GUILD_DELETE", partial(_guarded, self._on_server))
        library.after_event(self._client, "RESUMED", partial(_guarded, self._on_resumed))
        library.after_event(self._client, "READY", lambda event: self._states.forget_lookups())

    def own_state(self, guild_id: int) -> OwnState:
        return self._own.get(guild_id, OwnState())

    def channel_of(self, guild_id: int, user_id: int) -> int | None:
        """0 if they are in none, or the bot is not in the server. None if it takes `look_up` to tell."""
        return self._states.channel_of(guild_id, user_id) if self._client.get_guild(guild_id) else 0

    async def look_up(self, guild_id: int, user_id: int) -> int:
        """Like `channel_of`, but asks Discord if it must. It may raise ApiError."""
        if (channel_id := self.channel_of(guild_id, user_id)) is not None:
            return channel_id
        try:
            path = "/guilds/{guild_id}/voice-states/{user_id}"
            channel_id = _channel_in(await self._api.get(path, guild_id=guild_id, user_id=user_id))
        except ApiError as error:
            if error.status not in (_NOT_FOUND, _FORBIDDEN):
                raise
            channel_id = UNSEEN_CHANNEL if error.status == _FORBIDDEN else 0
        self._states.add_lookup(guild_id, user_id, channel_id)
        return channel_id

    async def check(self, guild_id: int, channel_id: int) -> None:
        """Raises NoSound if the bot could not play there. Discord itself would not say why."""
        require_channel(channel_id)
        try:
            channel = await self._api.get("/channels/{channel_id}", channel_id=channel_id)
            if channel["type"] != VOICE_CHANNEL:
                raise NoSound(Cause.STAGE)
            granted = discord.Permissions(await self._api.roles.bot_permissions(channel))
        except ApiError as error:
            if error.code == NO_ACCESS:
                raise NoSound(Cause.PERMISSIONS, ("view_channel",)) from None
            return  # Joining may still work.
        if missing := tuple(name for name in _NEEDED if not getattr(granted, name)):
            raise NoSound(Cause.PERMISSIONS, missing)
        is_full = 0 < channel.get("user_limit", 0) <= self._states.count_in(guild_id, channel_id)
        if is_full and not granted.move_members:
            raise NoSound(Cause.FULL)

    async def join(self, guild_id: int, channel_id: int) -> None:
        """Returns once the bot is in. Call `leave` afterwards, even if this raises NoSound."""
        self._wanted[guild_id] = channel_id, (joined := asyncio.Event())
        try:
            async with asyncio.timeout(JOIN_SECONDS):
                await library.set_voice_state(self._client, guild_id, channel_id)
                await joined.wait()
        except (TimeoutError, ConnectionError):
            raise NoSound(Cause.NO_ANSWER) from None

    def leave(self, guild_id: int) -> None:
        if self._wanted.pop(guild_id, None):
            self._tasks.spawn(self._send_leave(guild_id))

    async def _send_leave(self, guild_id: int) -> None:
        with suppress(ConnectionError):  # It is sent again when the gateway is back.
            if guild_id not in self._wanted:
                await library.set_voice_state(self._client, guild_id, None)

    def _on_state(self, state: Json) -> None:
        guild_id, user_id = int(state.get("guild_id") or 0), int(state["user_id"])
        if not self._is_bot(user_id):
            if _channel_in(state) != self._states.channel_of(guild_id, user_id):
                self._states.update(guild_id, user_id, _channel_in(state))
                self.on_member(guild_id, user_id)
            return
        self._set_own(guild_id, state)
        if wanted := self._wanted.get(guild_id):
            channel_id, joined = wanted
            if joined.is_set():
                self.on_own(guild_id)
            elif _channel_in(state) == channel_id:
                joined.set()

    def _on_server(self, server: Json) -> None:
        """A server has arrived or gone. Either way, this gateway session is in none of its channels."""
        guild_id, people = int(server["id"]), {}
        self._own.pop(guild_id, None)
        self.on_own(guild_id)
        for state in server.get("voice_states", ()):
            if self._is_bot(user_id := int(state["user_id"])):
                self._set_own(guild_id, state)
            else:
                people[user_id] = _channel_in(state)
        self._states.set_server(guild_id, people)
        if guild_id in self._own and self.leaves_leftovers:
            self._tasks.spawn(self._send_leave(guild_id))
        for user_id in people:
            self.on_member(guild_id, user_id)

    def _on_resumed(self, event: Json) -> None:
        for guild_id in self._own.keys() - self._wanted.keys() if self.leaves_leftovers else ():
            self._tasks.spawn(self._send_leave(guild_id))

    def _set_own(self, guild_id: int, state: Json) -> None:
        if channel_id := _channel_in(state):
            self._own[guild_id] = OwnState(channel_id, any(map(state.get, ("mute", "deaf", "suppress"))))
        else:
            self._own.pop(guild_id, None)

    def _is_bot(self, user_id: int) -> bool:
        return self._client.user is not None and user_id == self._client.user.id


def require_channel(channel_id: int | None) -> None:
    """Raises NoSound if this answer of `Voice.channel_of` rules sound out."""
    if channel_id == 0:
        raise NoSound(Cause.NOT_IN_VOICE)
    if channel_id == UNSEEN_CHANNEL:
        raise NoSound(Cause.PERMISSIONS, ("view_channel", "connect"))


def _channel_in(state: Json) -> int:
    return int(state.get("channel_id") or 0)


def _guarded(listener: Callable[[Json], None], event: Json) -> None:
    """Listeners run in the gateway's reader, which an exception would stop."""
    try:
        listener(event)
    except Exception:
        log.exception("A voice event could not be read")
