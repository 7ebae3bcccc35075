"""What each REST route does."""

from cachetools import FIFOCache

from bot.playground import roles
from bot.playground.answers import Answers
from bot.playground.emoji import image_of, upload_faults
from bot.playground.gateway import Gateway
from bot.playground.limits import command_faults
from bot.playground.model import ATTACH_FILES, READ_HISTORY, Channel, Message, Server, User, made_at
from bot.playground.protocol import Json, Refusal
from bot.playground.world import MESSAGES_KEPT, Files, World, steady_id

NONCE_MS = 5 * 60 * 1000
ENTRY_POINT = {"type": 4, "name": "launch", "description": "Launch an activity", "handler": 2}


class Routes:
    def __init__(self, world: World, gateway: Gateway, answers: Answers) -> None:
        self._world = world
        self._gateway = gateway
        self._answers = answers
        self._by_nonce: FIFOCache[tuple[int, str], Message] = FIFOCache(MESSAGES_KEPT)

    def call(self, method: str, path: list[str], body: Json | list[Json], files: Files) -> object:
        """The JSON of the response, or None for no content. For a GET, `body` is the query."""
        world = self._world
        match method, path, body:
            case "POST", ["interactions", _, token, "callback"], dict():
                return self._answers.callback(token, body, files)
            case "POST", ["webhooks", _, token], dict():
                return self._answers.follow_up(token, body, files).to_json()
            case "GET" | "PATCH" | "DELETE", ["webhooks", _, token, "messages", name], dict():
                return self._use_message(method, self._answers.message(token, name), body, files)
            case "POST", ["channels", channel, "messages"], dict():
                return self._send(self._channel(channel), body, files).to_json()
            case "GET", ["channels", channel, "messages"], {"around": around, "limit": limit}:
                return _history(self._channel(channel), int(around), int(limit))
            case "GET" | "PATCH" | "DELETE", ["channels", channel, "messages", number], dict():
                message = self._channel(channel).by_id.get(int(number))
                if not message or message.private_to:
                    raise Refusal(404, 10008, "Unknown Message")
                _require(message.channel, ATTACH_FILES if files else 0)
                return self._use_message(method, message, body, files)
            case "GET", ["channels", channel], _:
                return self._channel(channel).to_json()
            case "POST", ["channels", channel, "send-soundboard-sound"], dict():
                self._gateway.voice.send_sound(self._channel(channel), body)
                return None
            case "GET", ["soundboard-default-sounds"], _:
                return self._gateway.voice.default_sounds()
            case "GET", ["guilds", server, "voice-states", user], _:
                return self._gateway.voice.look_up(self._server(server), user)
            case "POST", ["users", "@me", "channels"], dict():
                return world.dm(self._user(body["recipient_id"])).to_json()
            case "GET", ["users", "@me"], _:
                return world.bot.to_json()
            case "GET", ["users", user], _:
                return self._user(user).to_json()
            case "GET", ["guilds", server, "members", user], _:
                return self._member(self._server(server), user).member_json(self._server(server))
            case _, ["guilds", server, *rest], dict() if "roles" in rest:
                return self._use_roles(method, self._server(server), rest, body)
            case "GET", ["oauth2", "applications", "@me"] | ["applications", "@me"], _:
                return self._application()
            case "GET", ["gateway"] | ["gateway", "bot"], _:
                gateway = self._gateway
                limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 16}
                return {"url": gateway.url, "shards": gateway.shards, "session_start_limit": limit}
            case "GET", ["applications", _, "commands"], _:
                unlisted = self._lacks_entry_point(world.commands)
                return [*world.commands, self._registered(ENTRY_POINT)] if unlisted else world.commands
            case "PUT", ["applications", _, "commands"], list():
                if self._lacks_entry_point(body):
                    raise Refusal(400, 50240, "You cannot remove this app's Entry Point command in bulk")
                slash_commands = [command for command in body if command.get("type", 1) == 1]
                world.check([fault for command in slash_commands for fault in command_faults(command)])
                world.commands = [self._registered(command) for command in body]
                return world.commands
            case "GET", ["applications", _, "emojis"], _:
                return {"items": [emoji.to_json() for emoji in world.emoji.values()]}
            case "POST", ["applications", _, "emojis"], dict():
                world.check(upload_faults(body["name"], image := image_of(body)))
                return world.emoji.add(body["name"], image).to_json()
            case "GET", ["applications", _, "emojis", number], _:
                return world.emoji.find(number).to_json()
            case "DELETE", ["applications", _, "emojis", number], _:
                del world.emoji[world.emoji.find(number).id]
                return None
        raise world.objection(404, 0, f"The stand-in has no route {method} /{'/'.join(path)}")

    def _lacks_entry_point(self, commands: list[Json]) -> bool:
        return self._world.entry_point and all(item.get("type") != ENTRY_POINT["type"] for item in commands)

    def _use_message(self, method: str, message: Message, body: Json, files: Files) -> Json | None:
        if method == "DELETE":
            self._world.delete_message(message)
            return None
        if method == "PATCH":
            self._world.edit_message(message, body, files)
        return message.to_json()

    def _send(self, channel: Channel, body: Json, files: Files) -> Message:
        if channel.recipient and channel.recipient.dms_closed:
            raise Refusal(403, 50007, "Cannot send messages to this user")
        _require(channel, channel.to_send | (ATTACH_FILES if files else 0))
        nonce = str(body.get("nonce") or "")
        if len(nonce) > 25:
            self._world.check([f"the nonce {nonce!r} is longer than 25 characters"])
        earlier = self._by_nonce.get((channel.id, nonce))
        if earlier and body.get("enforce_nonce") and self._world.now() - made_at(earlier.id) < NONCE_MS:
            return earlier
        message = self._world.create_message(channel, body, files)
        if nonce:
            self._by_nonce[channel.id, nonce] = message
        return message

    def _channel(self, number: str) -> Channel:
        channel = self._world.channels.get(int(number))
        if not channel:
            raise Refusal(404, 10003, "Unknown Channel")
        if channel.hidden or (channel.server and not channel.server.has_bot):
            raise Refusal(403, 50001, "Missing Access")
        return channel

    def _user(self, number: str | int) -> User:
        if user := self._world.users.get(int(number)):
            return user
        raise Refusal(404, 10013, "Unknown User")

    def _server(self, number: str) -> Server:
        server = self._world.servers.get(int(number))
        if not server or not server.has_bot:
            raise Refusal(404, 10004, "Unknown Guild")
        return server

    def _member(self, server: Server, number: str) -> User:
        world = self._world
        user = world.bot if int(number) == world.bot.id else world.users.get(int(number))
        if not user or user.id in server.departed:
            raise Refusal(404, 10007, "Unknown Member")
        return user

    def _use_roles(self, method: str, server: Server, path: list[str], body: Json) -> object:
        match method, path:
            case "GET", ["roles"]:
                return [role.to_json() for role in server.every_role]
            case "POST", ["roles"]:
                return roles.create(self._world, server, body).to_json()
            case "DELETE", ["roles", role]:
                del server.roles[roles.manageable(server, role).id]
            case "PUT", ["members", user, "roles", role]:
                roles.manageable(server, role).holders.add(self._member(server, user).id)
            case "DELETE", ["members", user, "roles", role]:
                roles.manageable(server, role).holders.discard(self._member(server, user).id)
            case _:
                raise self._world.objection(404, 0, f"The stand-in has no route {method} {'/'.join(path)}")
        return None

    def _application(self) -> Json:
        bot = self._world.bot
        return {
            "id": str(bot.id),
            "name": bot.name,
            "description": "",
            "icon": None,
            "flags": 0,
            "owner": bot.to_json(),
            "bot_public": True,
            "bot_require_code_grant": False,
            "verify_key": "",
        }

    def _registered(self, command: Json) -> Json:
        """A command as Discord gives it back: defaults filled in, and empty fields left out."""
        permissions = command.get("default_member_permissions")
        return _trimmed(command) | {
            "id": str(steady_id(f"command {command['name']}", ())),
            "application_id": str(self._world.bot.id),
            "version": str(self._world.snowflake()),
            "type": command.get("type", 1),
            "description": command.get("description", ""),
            "default_member_permissions": None if permissions is None else str(permissions),
            "dm_permission": command.get("dm_permission", True),
            "contexts": command.get("contexts"),
            "integration_types": command.get("integration_types") or [0],
            "nsfw": command.get("nsfw", False),
        }


def _history(channel: Channel, around: int, limit: int) -> list[Json]:
    """Newest first. Without the permission it is empty."""
    if channel.server and not channel.bot_permissions & READ_HISTORY:
        return []
    public = [each for each in channel.messages if not each.private_to]
    middle = sum(each.id < around for each in public)
    return [each.to_json() for each in reversed(public[max(0, middle - limit // 2) : middle + limit // 2])]


def _require(channel: Channel, permissions: int) -> None:
    if channel.server and permissions & ~channel.bot_permissions:
        raise Refusal(403, 50013, "Missing Permissions")


def _trimmed(spec: Json) -> Json:
    kept = {key: value for key, value in spec.items() if value not in (None, [], {}) and value is not False}
    if "options" in kept:
        kept["options"] = [_trimmed(option) for option in kept["options"]]
    return kept
