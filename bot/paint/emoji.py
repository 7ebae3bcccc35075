"""A sprite as an application emoji: its name and its image."""

import base64
import hashlib
import io
from functools import cache

from bot.paint.sprites import rasterise, svg_source

SIDE = 128


@cache
def name_of(emoji: str, sprite: str) -> str:
    """By content, so a redrawn sprite is a new emoji. Short, since each use counts towards a text's limit."""
    digest = hashlib.sha256(f"{emoji} {svg_source(sprite)}".encode()).digest()
    return "p" + base64.b32encode(digest).decode().lower()[:6]


def png(sprite: str) -> bytes:
    rasterise(svg_source(sprite), SIDE).save(file := io.BytesIO(), "PNG")
    return file.getvalue()
