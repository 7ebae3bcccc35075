"""The numbers of Discord's protocol, and the shape of its refusals."""

from collections.abc import Iterator
from enum import IntEnum
from typing import Any

Json = dict[str, Any]

EPOCH_MS = 1_420_070_400_000
EPHEMERAL = 1 << 6
LOADING = 1 << 7
COMPONENTS_V2 = 1 << 15
_SUBCOMMAND, _GROUP = 1, 2  # Types of a command's options.
PICTURE_FORMATS = ("GIF", "JPEG", "PNG", "WEBP")


class Kind(IntEnum):
    """A component's type."""

    ROW = 1
    BUTTON = 2
    STRING_SELECT = 3
    TEXT_INPUT = 4
    USER_SELECT = 5
    ROLE_SELECT = 6
    MENTIONABLE_SELECT = 7
    CHANNEL_SELECT = 8
    SECTION = 9
    TEXT = 10
    THUMBNAIL = 11
    GALLERY = 12
    FILE = 13
    SEPARATOR = 14
    CONTAINER = 17
    LABEL = 18


SELECTS = frozenset(
    {Kind.STRING_SELECT, Kind.USER_SELECT, Kind.ROLE_SELECT, Kind.MENTIONABLE_SELECT, Kind.CHANNEL_SELECT}
)


class Action(IntEnum):
    """An interaction's type."""

    COMMAND = 2
    PRESS = 3
    AUTOCOMPLETE = 4
    SUBMIT = 5


class Callback(IntEnum):
    MESSAGE = 4
    THINKING = 5
    SILENT = 6
    UPDATE = 7
    CHOICES = 8
    MODAL = 9


class Refusal(Exception):
    """An error response: an HTTP status and one of Discord's codes."""

    def __init__(self, status: int, code: int, text: str) -> None:
        super().__init__(text)
        self.status = status
        self.code = code


def subcommands(command: Json) -> list[Json]:
    return [option for option in command.get("options", ()) if option["type"] in (_SUBCOMMAND, _GROUP)]


def leaves(command: Json, name: str) -> Iterator[Json]:
    """What can be run, each under its full name: the command, or else its subcommands."""
    if not subcommands(command):
        yield {"name": name, "description": command["description"], "options": command.get("options", [])}
    for branch in subcommands(command):
        yield from leaves(branch, f"{name} {branch['name']}")


def children(node: Json) -> list[Json]:
    if "accessory" in node:
        return [*node.get("components", ()), node["accessory"]]
    if "component" in node:
        return [node["component"]]
    return node.get("components") or []


def walk(components: list[Json]) -> Iterator[Json]:
    """Every component, nested ones included, in reading order."""
    pending = components[::-1]
    while pending:
        node = pending.pop()
        yield node
        pending += children(node)[::-1]


def text_of(content: str | None, components: list[Json]) -> str:
    displays = [node.get("content") or "" for node in walk(components) if node.get("type") == Kind.TEXT]
    return "\n".join([content, *displays] if content else displays)
