"""Small square pictures, to stand beside text."""

from functools import lru_cache

from PIL import Image

from bot.paint import encode
from bot.paint.animals import fitted
from bot.paint.canvas import Canvas
from bot.paint.palette import CREAM
from bot.paint.sprites import sprite

SIDE = 176


@lru_cache(maxsize=16)
def icon(name: str) -> bytes:
    return _framed(sprite(name, SIDE * 3 // 4))


@lru_cache(maxsize=384)
def portrait(species: str, stage: str, mood: str, hat: str | None) -> bytes:
    return _framed(fitted(species, stage, mood, SIDE - 12, hat))


def _framed(figure: Image.Image) -> bytes:
    canvas = Canvas(Image.new("RGB", (SIDE, SIDE), CREAM))
    canvas.put(figure, SIDE / 2, SIDE / 2)
    return encode.still(canvas.image)
