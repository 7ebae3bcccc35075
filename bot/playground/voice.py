"""Voice channels and the soundboard, with Discord's documented rules. No audio passes through here."""

from collections.abc import Callable
from typing import NamedTuple

from bot.playground.model import Channel, Server, User, VoiceState
from bot.playground.protocol import Json, Refusal
from bot.playground.rates import RateLimit
from bot.playground.world import World

CONNECT, SPEAK, MOVE_MEMBERS, USE_SOUNDBOARD = 1 << 20, 1 << 21, 1 << 24, 1 << 42
SOUNDS = {"1": "quack", "2": "airhorn", "3": "cricket", "4": "golf clap", "5": "sad horn", "7": "ba dum tss"}


class Played(NamedTuple):
    channel: Channel
    name: str


class Voice:
    def __init__(self, world: World, dispatch: Callable[[Server, str, Json], None]) -> None:
        self._world, self._dispatch = world, dispatch
        self.played: list[Played] = []
        self.on_sound: set[Callable[[Played], None]] = set()
        self.limit: RateLimit | None = None  # For each channel's sounds. Discord does not publish its own.

    def channel_of(self, server: Server, user: User) -> Channel | None:
        return state.channel if (state := server.voice_states.get(user.id)) else None

    # What people do

    def join(self, user: User, channel: Channel) -> None:
        """A person joins or changes channel. Given the bot, it is a moderator who moves it."""
        if not (channel.server and channel.is_voice):
            raise ValueError(f"{channel.name} is not a voice channel.")
        self._update(channel.server, VoiceState(user, channel))

    def leave(self, user: User, server: Server) -> None:
        """Given the bot, it is a moderator who disconnects it."""
        if user.id in server.voice_states:
            self._update(server, VoiceState(user, None))

    def mute(self, user: User, server: Server, muted: bool = True) -> None:
        """A moderator's mute. It lasts after they leave, and can be changed only while they are in."""
        if user.id not in server.voice_states:
            raise ValueError(f"{user.name} is not in a voice channel.")
        (server.muted.add if muted else server.muted.discard)(user.id)
        self._update(server, server.voice_states[user.id])

    def _update(self, server: Server, state: VoiceState) -> None:
        if state.channel:
            server.voice_states[state.user.id] = state
        else:
            del server.voice_states[state.user.id]
        if server.has_bot:
            self._dispatch(server, "VOICE_STATE_UPDATE", state.to_json(server) | {"guild_id": str(server.id)})
        self._world.changed()

    # What the bot does

    def update_own_state(self, asked: Json) -> None:
        """Gateway opcode 4. A join that Discord refuses gets no answer at all."""
        bot, server = self._world.bot, self._world.servers.get(int(asked["guild_id"]))
        if not server or not server.has_bot:
            return
        if asked["channel_id"] is None:
            self.leave(bot, server)
            return
        channel = self._world.channels.get(int(asked["channel_id"]))
        if not channel or channel.server is not server or not channel.is_voice or not _may_connect(channel):
            return
        others = sum(
            each.channel is channel and each.user is not bot for each in server.voice_states.values()
        )
        if not 0 < channel.user_limit <= others or channel.bot_permissions & MOVE_MEMBERS:
            self._update(server, VoiceState(bot, channel, asked["self_mute"], asked["self_deaf"]))

    def look_up(self, server: Server, user_id: str) -> Json:
        state = server.voice_states.get(self._world.bot.id if user_id == "@me" else int(user_id))
        if not state or not state.channel:
            raise Refusal(404, 10065, "Unknown Voice State")
        if not _may_connect(state.channel):
            raise Refusal(403, 50001, "Missing Access")
        return state.to_json(server) | {"guild_id": str(server.id)}

    def default_sounds(self) -> list[Json]:
        about = {"volume": 1.0, "emoji_id": None, "emoji_name": "🔊", "available": True}
        return [{"name": name, "sound_id": number} | about for number, name in SOUNDS.items()]

    def send_sound(self, channel: Channel, body: Json) -> None:
        server, bot, sound_id = channel.server, self._world.bot, str(body["sound_id"])
        if not (server and channel.is_voice):
            raise self._world.objection(400, 50024, "Cannot execute action on this channel type")
        if sound_id not in SOUNDS:
            raise self._world.objection(404, 10097, "Unknown Sound")
        if (SPEAK | USE_SOUNDBOARD) & ~channel.bot_permissions:
            raise Refusal(403, 50013, "Missing Permissions")
        if self.channel_of(server, bot) is not channel:
            raise Refusal(400, 40032, "Target user is not connected to voice")
        state = server.voice_states[bot.id].to_json(server)
        if any(state[flag] for flag in ("deaf", "self_deaf", "mute", "suppress")):
            raise Refusal(400, 50167, "Cannot send voice effect when server muted, deafened or suppressed")
        self.played.append(played := Played(channel, SOUNDS[sound_id]))
        effect = {"channel_id": str(channel.id), "guild_id": str(server.id), "user_id": str(bot.id)}
        self._dispatch(
            server, "VOICE_CHANNEL_EFFECT_SEND", effect | {"sound_id": sound_id, "sound_volume": 1}
        )
        for listener in self.on_sound:
            listener(played)


def _may_connect(channel: Channel) -> bool:
    return not channel.hidden and bool(channel.bot_permissions & CONNECT)
