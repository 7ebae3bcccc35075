"""What the page and the server say to each other. Ids travel as text: they overflow a JavaScript number."""

import io
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct
from PIL import Image

from bot.playground.model import Channel, Message, Role, User, made_at
from bot.playground.protocol import COMPONENTS_V2, PICTURE_FORMATS, Action, Json

LONGEST_LAG_MS = 2000
LONGEST_SKIP_SECONDS = 7 * 24 * 3600


class Envelope(Struct):
    """The reply carries the same id, and either `error` or the request's result."""

    id: int
    request: Raw


class _Request(Struct, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    pass


class Become(_Request):
    name: str


class Speak(_Request):
    locale: Literal["en-US", "es-ES"]


class Command(_Request):
    channel: str
    name: str
    options: dict[str, str] = {}


class Suggest(Command):
    """The last option is the one being typed."""


class Press(_Request):
    message: str
    control: str
    values: list[str] | None = None


class Submit(_Request):
    values: dict[str, str | list[str]]


class Dismiss(_Request):
    message: str


class Lag(_Request):
    ms: Annotated[int, Meta(ge=0, le=LONGEST_LAG_MS)]


class Permit(_Request):
    manage_roles: bool


class Skip(_Request):
    seconds: Annotated[int, Meta(gt=0, le=LONGEST_SKIP_SECONDS)]


class Voice(_Request):
    channel: str
    """Empty to leave."""


Request = Become | Speak | Command | Suggest | Press | Submit | Dismiss | Lag | Permit | Skip | Voice


def person(user: User) -> Json:
    return {"id": str(user.id), "name": user.name, "admin": user.admin, "locale": user.locale}


def role(role: Role) -> Json:
    return {"id": str(role.id), "name": role.name, "holders": [str(user) for user in sorted(role.holders)]}


def place(channel: Channel) -> Json:
    return {"id": str(channel.id), "name": channel.name, "dm": channel.server is None}


def voice_place(channel: Channel) -> Json:
    states = channel.server.voice_states.values() if channel.server else ()
    return place(channel) | {"members": [str(state.user.id) for state in states if state.channel is channel]}


def frame(message: Message) -> Json:
    cause = message.cause
    return {
        "id": str(message.id),
        "channel": str(message.channel.id),
        "at": made_at(message.id),
        "revision": message.revision,
        "private": message.private_to is not None,
        "loading": message.loading,
        "user": person(cause.user) if cause else None,
        "command": cause.what if cause and cause.action is Action.COMMAND else None,
        "pinged": [str(user) for user in message.pinged],
        "used": {str(user): str(press) for user, press in message.used.items()},
        "classic": not message.flags & COMPONENTS_V2,
        "content": message.content,
        "components": message.components,
        "files": [
            {
                "name": item["filename"],
                "url": f"/attachments/{message.id}/{item['id']}",
                "size": item["size"],
                "description": item.get("description"),
                **_dimensions(message.files[item["filename"]]),
            }
            for item in message.attachments
        ],
    }


def _dimensions(content: bytes) -> Json:
    """Lets the page keep room for a picture before it has loaded."""
    try:
        with Image.open(io.BytesIO(content), formats=PICTURE_FORMATS) as image:
            return {"width": image.width, "height": image.height}
    except OSError:
        return {}
