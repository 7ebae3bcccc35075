"""Screens and forms as Discord's Components V2 payloads."""

import logging
import secrets
from typing import Any, NamedTuple

import msgspec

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


class Message(NamedTuple):
    payload: Json
    files: dict[str, bytes]


def pictures(screen: Screen) -> list[Picture]:
    return [shown for part in screen.parts if isinstance(shown := getattr(part, "beside", part), Picture)]


def render(screen: Screen) -> Message:
    """Draws the screen's pictures, so it can take a while."""
    files: dict[str, bytes] = {}
    parts = [_part(part, files) for part in screen.parts]
    _shorten(
        parts, limits.MOST_NOTICE_LETTERS - len(parts) if isinstance(screen, Notice) else limits.MOST_LETTERS
    )
    payload: Json = {
        "flags": COMPONENTS_V2,
        "components": [{"type": 17, "accent_color": screen.colour, "components": parts}],
        # Both are sent with every edit: Discord forgets the one, and can lose pictures without the other.
        "allowed_mentions": {"parse": []},
        "attachments": [{"id": index, "filename": name} for index, name in enumerate(files)],
    }
    return Message(_classic(payload, parts, screen.ping) if isinstance(screen, Notice) else payload, files)


def _shorten(parts: list[Json], most: int) -> None:
    texts = [
        part["components"][0] if part["type"] == 9 else part for part in parts if part["type"] in (9, 10)
    ]
    for node, text in zip(texts, limits.shortened([node["content"] for node in texts], most), strict=True):
        node["content"] = text


def _classic(payload: Json, parts: list[Json], ping: int | None) -> Json:
    alts = [part["items"][0]["description"] for part in parts if part["type"] == 12]
    return {
        "flags": 0,
        "content": limits.thinned("\n".join(part["content"] for part in parts if part["type"] == 10)),
        "components": [part for part in parts if part["type"] == 1],
        "allowed_mentions": {"parse": [], "users": [str(ping)] if ping else []},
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
    return {
        "custom_id": form.id,
        "title": form.title,
        "components": [{"type": 18, "label": form.label, "component": field}],
    }


def _part(part: Part, files: dict[str, bytes]) -> Json:
    match part:
        case str():
            return _text(part)
        case list():
            return {"type": 1, "components": [_button(button) for button in part]}
        case Select():
            options = [_choice(choice) for choice in part.choices]
            select = {"type": 3, "custom_id": part.id, "placeholder": part.placeholder, "options": options}
            return {"type": 1, "components": [select]}
        case ChannelPicker():
            return {"type": 1, "components": [_channel_picker(part)]}
        case Picture():
            media = _media(part, files)
            return {"type": 12, "items": [media]} if media else _text(plain(part.alt))
        case Download():
            files[part.name] = part.content
            return {"type": 13, "file": {"url": f"attachment://{part.name}"}}
        case Section(beside=Button() as button):
            return {"type": 9, "components": [_text(part.text)], "accessory": _button(button)}
        case Section(beside=Picture() as picture) if media := _media(picture, files):
            return {"type": 9, "components": [_text(part.text)], "accessory": {"type": 11, **media}}
        case Section():
            return _text(part.text)
        case Divider():
            return {"type": 14}
    raise TypeError(f"A screen cannot hold {part!r}")


def _text(text: str) -> Json:
    return {"type": 10, "content": limits.thinned(text)}


def _button(button: Button) -> Json:
    node: Json = {"type": 2, "custom_id": button.id, "style": int(button.style)}
    if button.label:
        node["label"] = button.label
    if button.emoji:
        node["emoji"] = {"name": button.emoji}
    if button.disabled:
        node["disabled"] = True
    return node


def _choice(choice: Choice) -> Json:
    node: Json = {"value": choice.value, "label": choice.label, "default": choice.chosen}
    if choice.emoji:
        node["emoji"] = {"name": choice.emoji}
    if choice.description:
        node["description"] = choice.description
    return node


def _channel_picker(picker: ChannelPicker) -> Json:
    return {
        "type": 8,
        "custom_id": picker.id,
        "placeholder": picker.placeholder,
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
    name = f"picture-{len(files)}.{'webp' if content.startswith(b'RIFF') else 'jpg'}"
    files[name] = content
    return {"media": {"url": f"attachment://{name}"}, "description": picture.alt}


def without_files(node: Any) -> Any:
    """The same payload for when Discord refuses its uploads: each picture becomes its description."""
    match node:
        case list():
            return [without_files(item) for item in node]
        case {"type": 12, "items": [picture]}:
            return _text(plain(picture["description"]))
        case {"type": 9, "accessory": {"type": 11}, "components": [text]}:
            return text
        case {"type": 13}:
            return _text("Discord wouldn't take the file here. Please ask me again in a DM.")
        case dict():
            return {key: [] if key == "attachments" else without_files(value) for key, value in node.items()}
    return node


def encode(payload: object, files: dict[str, bytes]) -> tuple[bytes, str]:
    """A request's body, and its content type. One piece goes out quicker than many small ones."""
    json = msgspec.json.encode(payload)
    if not files:
        return json, "application/json"
    boundary = secrets.token_hex(16)
    parts = [('name="payload_json"', "application/json", json)]
    for index, (name, content) in enumerate(files.items()):
        parts.append((f'name="files[{index}]"; filename="{name}"', "application/octet-stream", content))
    body = []
    for field, kind, content in parts:
        head = f"--{boundary}\r\nContent-Disposition: form-data; {field}\r\nContent-Type: {kind}\r\n\r\n"
        body += [head.encode(), content, b"\r\n"]
    body.append(f"--{boundary}--\r\n".encode())
    return b"".join(body), f"multipart/form-data; boundary={boundary}"
