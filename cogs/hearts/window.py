"""The shop window: the player's own pet, trying the thing out."""

from functools import lru_cache

from bot.paint import encode
from bot.paint.animals import close_up
from bot.paint.canvas import Canvas
from bot.paint.sprites import backdrop, sprite


@lru_cache(maxsize=32)
def draw(species: str, stage: str, hat: str | None, room: str, treat: str | None) -> bytes:
    canvas = Canvas(backdrop(f"rooms/{room}-day", 640))
    canvas.put(close_up(species, stage, "loved" if treat else "happy", 300, hat), 320, 374, "foot")
    if treat:
        canvas.put(sprite(f"pet/{treat}", 130), 500, 368, "foot")
    return encode.still(canvas.image)
