"""Screens and forms as Discord's Components V2 payloads."""

import logging
import re
import secrets
import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from aiohttp import BytesPayload

from bot import language
from bot.language import ENGLISH, speaking, tr
from bot.ui import limits
from bot.ui.screen import (
    Button,
    ChannelPicker,
    Choice,
    Divider,
    Download,
    Form,
    Notice,
    Part,
    Picture,
    Screen,
    Section,
    Select,
)
from bot.ui.text import plain

log = logging.getLogger(__name__)

Json = dict[str, Any]
COMPONENTS_V2 = 1 << 15
_TEXTS = (9, 10)  # A section, and a text.
_EXTENSIONS = {b"RIFF": "webp", b"GIF8": "gif"}
_COMMAND = re.compile(r"(?<![`\\])`/([\w -]+)`")


class Message(NamedTuple):
    payload: Json
    files: dict[str, bytes]


def pictures(screen: Screen) -> list[Picture]:
    return [shown for part in screen.parts if isinstance(shown := getattr(part, "beside", part), Picture)]


def render(screen: Screen, command_ids: Mapping[str, str] | None = None) -> Message:
    """Draws the screen's pictures, so it can take a while. A command in backticks becomes a mention."""
    files: dict[str, bytes] = {}
    with speaking(screen.language):
        parts = [_part(part, files) for part in screen.parts]
    most = limits.MOST_NOTICE_LETTERS - len(parts) if isinstance(screen, Notice) else limits.MOST_LETTERS
    texts = [each["components"][0] if each["type"] == 9 else each for each in parts if each["type"] in _TEXTS]
    for node in texts:
        if command_ids and "`/" in node["content"]:
            node["content"] = _with_mentions(node["content"], command_ids)
    if sum(len(node["content"]) for node in texts) > most:
        shortened = limits.shortened([node["content"] for node in texts], most)
        for node, text in zip(texts, shortened, strict=True):
            node["content"] = text
    payload: Json = {
        "flags": COMPONENTS_V2,
        "components": [{"type": 17, "accent_color": screen.colour, "components": parts}],
        # Both go with every edit: Discord resets allowed_mentions, and may drop unlisted pictures.
        "allowed_mentions": {"parse": []},
        "attachments": [{"id": index, "filename": name} for index, name in enumerate(files)],
    }
    if isinstance(screen, Notice):
        payload = _classic(payload, parts, screen.pings)
    if screen.language != ENGLISH and payload["components"]:
        payload["components"][0]["id"] = _mark_of(screen.language)
    message = Message(payload, files)
    return over_a_notice(message) if screen.may_cover_notice else message


def language_of(message: Json) -> str:
    """A message keeps its language in its first component's number, which Discord gives back unchanged."""
    mark = (message.get("components") or [{}])[0].get("id")
    return next((code for code in language.codes() if _mark_of(code) == mark), ENGLISH)


@cache
def _mark_of(code: str) -> int:
    """A component id that stands for the language, above those that Discord assigns."""
    return 1000 + zlib.crc32(code.encode()) % 10**9


def _with_mentions(text: str, ids: Mapping[str, str]) -> str:
    return _COMMAND.sub(lambda found: f"</{found[1]}:{ids[found[1]]}>" if found[1] in ids else found[0], text)


def _classic(payload: Json, parts: list[Json], pings: Sequence[int]) -> Json:
    alts = [part["items"][0]["description"] for part in parts if part["type"] == 12]
    return {
        "flags": 0,
        "content": limits.thinned("\n".join(part["content"] for part in parts if part["type"] == 10)),
        "components": [part for part in parts if part["type"] == 1],
        "allowed_mentions": {"parse": [], "users": [*map(str, pings)]},
        "attachments": [
            file | {"description": alt} for file, alt in zip(payload["attachments"], alts, strict=True)
        ],
    }


def over_a_notice(message: Message) -> Message:
    """Discord turns a classic message into Components V2 only if the edit empties it."""
    return Message({"content": None, "embeds": []} | message.payload, message.files)


def modal(form: Form) -> Json:
    field: Json = {"type": 4, "custom_id": "text", "style": 1, "max_length": form.longest}
    if form.value:
        field["value"] = form.value
    labelled = {"type": 18, "label": str(form.label), "component": field}
    parts = [_text(form.text), labelled] if form.text else [labelled]
    return {"custom_id": form.id, "title": str(form.title), "components": parts}


def _part(part: Part, files: dict[str, bytes]) -> Json:
    match part:
        case str():
            return _text(part)
        case list():
            return {"type": 1, "components": list(map(_button, part))}
        case Divider():
            return {"type": 14}
        case Select():
            options = [_choice(choice) for choice in part.choices]
            select: Json = {
                "type": 3,
                "custom_id": part.id,
                "placeholder": str(part.placeholder),
                "options": options,
            }
            if part.most > 1:
                select["max_values"] = min(part.most, len(options))
            return {"type": 1, "components": [select]}
        case ChannelPicker():
            return {"type": 1, "components": [_channel_picker(part)]}
        case Picture():
            media = _media(part, files)
            return {"type": 12, "items": [media]} if media else _text(plain(str(part.alt)))
        case Download():
            files[part.name] = part.content
            return {"type": 13, "file": {"url": f"attachment://{part.name}"}}
        case Section(beside=Button() as button):
            return {"type": 9, "components": [_text(part.text)], "accessory": _button(button)}
        case Section(beside=Picture() as picture) if media := _media(picture, files):
            return {"type": 9, "components": [_text(part.text)], "accessory": {"type": 11, **media}}
        case Section():
            return _text(part.text)
    raise TypeError(f"A screen cannot hold {part!r}")


def _text(text: str) -> Json:
    return {"type": 10, "content": limits.thinned(str(text))}


def _button(button: Button) -> Json:
    node: Json = {"type": 2, "custom_id": button.id, "style": int(button.style)}
    if button.label:
        node["label"] = str(button.label)
    if button.emoji:
        node["emoji"] = {"name": button.emoji}
    if button.disabled:
        node["disabled"] = True
    return node


def _choice(choice: Choice) -> Json:
    node: Json = {"value": choice.value, "label": str(choice.label), "default": choice.chosen}
    if choice.emoji:
        node["emoji"] = {"name": choice.emoji}
    if choice.description:
        node["description"] = str(choice.description)
    return node


def _channel_picker(picker: ChannelPicker) -> Json:
    return {
        "type": 8,
        "custom_id": picker.id,
        "placeholder": str(picker.placeholder),
        "min_values": 0,
        "max_values": picker.most,
        "channel_types": list(picker.kinds),
        "default_values": [{"id": str(channel_id), "type": "channel"} for channel_id in picker.chosen],
    }


def _media(picture: Picture, files: dict[str, bytes]) -> Json | None:
    try:
        content = picture.draw()
    except Exception:
        log.exception("A picture could not be drawn, so its description is shown instead")
        return None
    name = f"picture-{len(files)}.{_EXTENSIONS.get(content[:4], 'jpg')}"
    files[name] = content
    return {"media": {"url": f"attachment://{name}"}, "description": str(picture.alt)}


def without_files(node: Any, described: bool = True) -> Any:
    """The same payload for when Discord refuses its uploads. A picture becomes its description, or goes."""
    match node:
        case {"type": 17, "components": parts} if not described:
            kept = [part for part in parts if part["type"] != 12]
            return without_files(node | {"components": kept or parts})
        case list():
            return [without_files(item, described) for item in node]
        case {"type": 12, "items": [picture]}:
            return _text(plain(picture["description"]))
        case {"type": 9, "accessory": {"type": 11}, "components": [text]}:
            return text
        case {"type": 13}:
            return _text(tr("Discord wouldn't take the file here. Please ask me again in a DM."))
        case dict():
            return {key: [] if key == "attachments" else without_files(node[key], described) for key in node}
    return node


def encode(payload: object, files: dict[str, bytes]) -> BytesPayload:
    """A request's body. One piece goes out quicker than many small ones."""
    json = msgspec.json.encode(payload)
    if not files:
        return BytesPayload(json, content_type="application/json")
    boundary = secrets.token_hex(16)
    parts = [('name="payload_json"', "application/json", json)]
    for index, (name, content) in enumerate(files.items()):
        parts.append((f'name="files[{index}]"; filename="{name}"', "application/octet-stream", content))
    body = []
    for field, kind, content in parts:
        head = f"--{boundary}\r\nContent-Disposition: form-data; {field}\r\nContent-Type: {kind}\r\n\r\n"
        body += [head.encode(), content, b"\r\n"]
    body.append(f"--{boundary}--\r\n".encode())
    return BytesPayload(b"".join(body), content_type=f"multipart/form-data; boundary={boundary}")
