"""The parts of a message, as a bot would send them."""

import io

from PIL import Image

from bot.playground.protocol import COMPONENTS_V2


def text(content):
    return {"type": 10, "content": content}


def row(*controls):
    return {"type": 1, "components": list(controls)}


def button(label, style=2, **more):
    return {"type": 2, "custom_id": label, "label": label, "style": style, **more}


def gallery(name):
    return {"type": 12, "items": [{"media": {"url": f"attachment://{name}"}, "description": "A board"}]}


def body(*parts):
    container = {"type": 17, "accent_color": 0x00FF80, "components": list(parts)}
    return {"flags": COMPONENTS_V2, "components": [container], "allowed_mentions": {"parse": []}}


def animation(*colours):
    first, *rest = (Image.new("RGB", (640, 360), colour) for colour in colours)
    first.save(data := io.BytesIO(), "WEBP", save_all=True, append_images=rest, loop=1, lossless=True)
    return data.getvalue()
