"""Small square pictures, to stand beside text."""

from PIL import Image

from bot.paint import encode
from bot.paint.animals import fitted
from bot.paint.cache import kept
from bot.paint.canvas import Canvas
from bot.paint.palette import CREAM
from bot.paint.sprites import sprite

SIDE = 176


@kept
def icon(name: str) -> bytes:
    return _framed(sprite(name, SIDE * 3 // 4))


@kept
def portrait(species: str, stage: str, mood: str, hat: str | None, form: str = "") -> bytes:
    return _framed(fitted(species, stage, mood, SIDE - 12, hat, form))


def _framed(figure: Image.Image) -> bytes:
    canvas = Canvas(Image.new("RGB", (SIDE, SIDE), CREAM))
    canvas.put(figure, SIDE / 2, SIDE / 2)
    return encode.still(canvas.image)
