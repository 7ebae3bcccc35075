"""The things in the stand-in's Discord, each with the JSON that Discord would send for it."""

import copy
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Self

from bot.playground.protocol import EPHEMERAL, EPOCH_MS, LOADING, Action, Json, Kind, text_of, walk

EVERY_PERMISSION = (1 << 51) - 1
# View, send, embed, attach, read history, connect, speak, use commands, send in threads, the soundboard,
# and external apps.
MEMBER_PERMISSIONS = sum(1 << bit for bit in (10, 11, 14, 15, 16, 20, 21, 31, 38, 42, 50))
VIEW_CHANNEL, SEND_MESSAGES, ATTACH_FILES, READ_HISTORY = 1 << 10, 1 << 11, 1 << 15, 1 << 16
SEND_IN_THREADS, USE_EXTERNAL_APPS = 1 << 38, 1 << 50
ADMINISTRATOR, MANAGE_ROLES = 1 << 3, 1 << 28
DM_PERMISSIONS = sum(1 << bit for bit in (14, 15, 17, 18))  # Embed, attach, mention, use external emoji.
TEXT_CHANNEL, DM_CHANNEL, VOICE_CHANNEL, THREAD = 0, 1, 2, 11
_LONG_AGO = "2020-01-01T00:00:00+00:00"


def made_at(snowflake: int) -> int:
    """The epoch milliseconds in a snowflake."""
    return (snowflake >> 22) + EPOCH_MS


@dataclass(eq=False, slots=True)
class User:
    id: int
    name: str
    admin: bool = False
    bot: bool = False
    dms_closed: bool = False
    locale: str = "en-US"

    @property
    def permissions(self) -> str:
        return str(EVERY_PERMISSION if self.admin else MEMBER_PERMISSIONS)

    def to_json(self) -> Json:
        return {
            "id": str(self.id),
            "username": self.name if self.bot else f"user{self.id % 10**6}",
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }

    def member_json(self, server: "Server") -> Json:
        return {
            "user": self.to_json(),
            "roles": [str(role.id) for role in server.roles_of(self)],
            "joined_at": _LONG_AGO,
            "flags": 0,
            "deaf": False,
            "mute": False,
            "permissions": self.permissions,
        }


@dataclass(eq=False, slots=True)
class Role:
    id: int
    name: str
    permissions: int = 0
    colour: int = 0
    position: int = 1  # Of two at the same position, the older is above.
    managed: bool = False
    holders: set[int] = field(default_factory=set)

    def to_json(self) -> Json:
        return {
            "id": str(self.id),
            "name": self.name,
            "permissions": str(self.permissions),
            "position": self.position,
            "color": self.colour,
            "colors": {"primary_color": self.colour, "secondary_color": None, "tertiary_color": None},
            "hoist": False,
            "managed": self.managed,
            "mentionable": False,
            "icon": None,
            "unicode_emoji": None,
            "flags": 0,
        }


@dataclass(frozen=True, slots=True)
class VoiceState:
    user: User
    channel: "Channel | None"
    self_mute: bool = False
    self_deaf: bool = False

    def to_json(self, server: "Server") -> Json:
        return {
            "user_id": str(self.user.id),
            "channel_id": str(self.channel.id) if self.channel else None,
            "member": self.user.member_json(server),
            "session_id": "0",
            "mute": self.user.id in server.muted,
            "self_mute": self.self_mute,
            "self_deaf": self.self_deaf,
            "request_to_speak_timestamp": None,
        } | dict.fromkeys(("deaf", "suppress", "self_video"), False)


@dataclass(eq=False, slots=True)
class Server:
    id: int
    name: str
    has_bot: bool
    channels: list["Channel"] = field(default_factory=list, repr=False)
    departed: set[int] = field(default_factory=set, repr=False)
    joined_at: str = _LONG_AGO  # When the bot was added.
    locale: str = "en-US"
    system_channel: "Channel | None" = field(default=None, repr=False)
    roles: dict[int, Role] = field(default_factory=dict, repr=False)  # All but @everyone and the bot's own.
    bot_role: Role = field(init=False, repr=False)  # Discord makes it when a bot is invited.
    voice_states: dict[int, VoiceState] = field(default_factory=dict, repr=False)  # By user.
    muted: set[int] = field(default_factory=set, repr=False)  # By a moderator.

    def __post_init__(self) -> None:
        self.bot_role = Role(self.id + 1, "Pepita", managed=True)

    @property
    def every_role(self) -> list[Role]:
        everyone = Role(self.id, "@everyone", MEMBER_PERMISSIONS, position=0)
        return [everyone, self.bot_role, *self.roles.values()]

    def roles_of(self, user: User) -> list[Role]:
        return (
            [self.bot_role] if user.bot else [role for role in self.roles.values() if user.id in role.holders]
        )

    def to_json(self, bot: User) -> Json:
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": "1",
            "unavailable": False,
            "member_count": 1,
            "roles": [role.to_json() for role in self.every_role],
            "members": [bot.member_json(self) | {"joined_at": self.joined_at}],
            "preferred_locale": self.locale,
            "system_channel_id": str(self.system_channel.id) if self.system_channel else None,
            "channels": [channel.gateway_json() for channel in self.channels if not channel.parent],
            "threads": [each.to_json() for each in self.channels if each.parent and not each.hidden],
            "voice_states": [state.to_json(self) for state in self.voice_states.values()],
        }


@dataclass(eq=False, slots=True)
class Channel:
    """A server's channel, a thread (it has a `parent`), or the bot's DM with a `recipient`."""

    id: int
    name: str
    server: Server | None = None
    parent: "Channel | None" = None
    recipient: User | None = None
    position: int = 0
    denied: int = 0  # Permissions that the bot lacks here. A thread also has its parent's.
    denied_to_people: int = 0  # The same for everybody but an admin.
    is_voice: bool = False
    user_limit: int = 0
    last_message_id: int = 0  # Of the latest public one, even if that has been deleted.
    by_id: dict[int, "Message"] = field(default_factory=dict, repr=False)

    @property
    def messages(self) -> list["Message"]:
        """Oldest first, private replies included."""
        return list(self.by_id.values())

    @property
    def bot_permissions(self) -> int:
        if not self.server:
            return DM_PERMISSIONS
        granted = MEMBER_PERMISSIONS | self.server.bot_role.permissions
        return (self.parent.bot_permissions if self.parent else granted) & ~self.denied

    def permissions_of(self, user: User) -> int:
        inherited = self.parent.permissions_of(user) if self.parent else int(user.permissions)
        return inherited if user.admin else inherited & ~self.denied_to_people

    def app_permissions(self, user: User) -> int:
        """In a user install they follow the person's, though the bot itself can do nothing there."""
        return self.permissions_of(user) if self.server and not self.server.has_bot else self.bot_permissions

    @property
    def to_send(self) -> int:
        return SEND_IN_THREADS if self.parent else SEND_MESSAGES

    @property
    def hidden(self) -> bool:
        return self.server is not None and not self.bot_permissions & VIEW_CHANNEL

    def gateway_json(self) -> Json:
        hidden = {"name": "___hidden___"} | self._denying(VIEW_CHANNEL) if self.hidden else {}
        return self.to_json() | hidden

    def _denying(self, denied: int) -> Json:
        assert self.server
        everyone = {"id": str(self.server.id), "type": 0, "allow": "0", "deny": str(denied)}
        return {"permission_overwrites": [everyone] if denied else []}

    def to_json(self) -> Json:
        shared: Json = {"id": str(self.id), "last_message_id": str(self.last_message_id or "") or None}
        if not self.server:
            recipients = [self.recipient.to_json()] if self.recipient else []
            return shared | {"type": DM_CHANNEL, "recipients": recipients}
        shared |= {"guild_id": str(self.server.id), "name": self.name}
        if not self.parent:
            voice = {"type": VOICE_CHANNEL, "bitrate": 64000, "user_limit": self.user_limit}
            kind = voice if self.is_voice else {"type": TEXT_CHANNEL}
            return shared | kind | {"position": self.position} | self._denying(self.denied)
        return shared | {
            "type": THREAD,
            "parent_id": str(self.parent.id),
            "owner_id": "1",
            "message_count": len(self.by_id),
            "member_count": 1,
            "thread_metadata": {
                "archived": False,
                "locked": False,
                "auto_archive_duration": 1440,
                "archive_timestamp": _LONG_AGO,
            },
        }


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    emoji: str
    custom_id: str
    disabled: bool
    style: int


@dataclass(eq=False, slots=True)
class Message:
    """A message of the bot's. It changes as the bot edits it; `snapshot` keeps one frame."""

    id: int
    channel: Channel = field(repr=False)
    author: User = field(repr=False)
    private_to: User | None = None
    cause: "Interaction | None" = field(default=None, repr=False)
    flags: int = 0
    revision: int = 0  # The number of edits.
    deleted: bool = False
    pinged: set[int] = field(default_factory=set, repr=False)  # When it was sent. An edit pings nobody.
    # An edit replaces these and never changes them in place, so snapshots can share them.
    content: str = ""
    embeds: list[Json] = field(default_factory=list, repr=False)
    components: list[Json] = field(default_factory=list, repr=False)
    files: dict[str, bytes] = field(default_factory=dict, repr=False)
    attachments: list[Json] = field(default_factory=list, repr=False)
    used: dict[int, int] = field(default_factory=dict, repr=False)  # By user: their last press that it took.
    newest_token: str = field(default="", repr=False)

    @property
    def text(self) -> str:
        return text_of(self.content, self.components)

    @property
    def loading(self) -> bool:
        return bool(self.flags & LOADING)

    @property
    def buttons(self) -> list[Button]:
        return [
            Button(
                label=node.get("label") or "",
                emoji=(node.get("emoji") or {}).get("name") or "",
                custom_id=node.get("custom_id") or "",
                disabled=bool(node.get("disabled")),
                style=node["style"],
            )
            for node in walk(self.components)
            if node["type"] == Kind.BUTTON
        ]

    def snapshot(self) -> Self:
        return copy.copy(self)

    def note_use(self, press: "Interaction") -> None:
        self.used = self.used | {press.user.id: press.id}

    def control(self, name: str) -> Json:
        """The button or select with this custom_id, else label, emoji or placeholder; enabled ones first."""
        controls = [node for node in walk(self.components) if node.get("custom_id")]
        found = [node for node in controls if node["custom_id"] == name]
        found = found or [node for node in controls if name.replace("\ufe0f", "") in _faces(node)]
        if not found:
            there = [" ".join(_faces(node)) or node["custom_id"] for node in controls]
            raise LookupError(f"No control {name!r} among {there} on the message {self.text!r}")
        return min(found, key=lambda node: bool(node.get("disabled")))

    def accepts(self, custom_id: str) -> bool:
        controls = walk(self.components)
        return any(node.get("custom_id") == custom_id and not node.get("disabled") for node in controls)

    def to_json(self) -> Json:
        data = {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": self.author.to_json(),
            "type": 0,
            "flags": self.flags | (EPHEMERAL if self.private_to else 0),
            "timestamp": datetime.fromtimestamp(made_at(self.id) / 1000, UTC).isoformat(),
            "edited_timestamp": None,
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": self.attachments,
            "tts": False,
            "pinned": False,
            "mention_everyone": False,
            "mentions": [],
            "mention_roles": [],
        }
        if self.cause:
            data["interaction_metadata"] = {
                "id": str(self.cause.id),
                "type": self.cause.action,
                "user": self.cause.user.to_json(),
                "authorizing_integration_owners": self.cause.owners,
            }
        return data


def _faces(control: Json) -> list[str]:
    faces = (control.get("emoji") or {}).get("name"), control.get("label"), control.get("placeholder")
    return [face.replace("\ufe0f", "") for face in faces if face]


@dataclass(eq=False, slots=True)
class Interaction:
    """Something that a player did, and what came of it."""

    action: Action
    user: User
    channel: Channel = field(repr=False)
    what: str  # "/pet show", "[Start]"
    source: Message | None = field(default=None, repr=False)  # The message that was pressed.
    message: Message | None = field(default=None, repr=False)  # The reply, else the pressed message.
    id: int = 0
    token: str = field(default="", repr=False)
    sent_at: float = field(default=0.0, repr=False)  # Monotonic.
    stale: bool = False
    dropped: bool = False  # By the app, which was still waiting for an answer.
    callback: int | None = None
    answers: int = 0
    seconds: float | None = None
    followups: list[Message] = field(default_factory=list, repr=False)
    modal: Json | None = field(default=None, repr=False)
    choices: list[Json] = field(default_factory=list, repr=False)

    @property
    def user_installed(self) -> bool:
        return self.channel.server is not None and not self.channel.server.has_bot

    @property
    def only_private(self) -> bool:
        """Whether Discord makes its public replies private."""
        needed = USE_EXTERNAL_APPS | self.channel.to_send
        return self.user_installed and self.channel.permissions_of(self.user) & needed != needed

    @property
    def owners(self) -> dict[str, str]:
        if self.user_installed:
            return {"1": str(self.user.id)}
        return {"0": str(self.channel.server.id if self.channel.server else 0)}
