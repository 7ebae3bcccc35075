"""Small square pictures, to stand beside text."""

from PIL import Image

from bot.paint import encode
from bot.paint.animals import cutout
from bot.paint.cache import kept
from bot.paint.canvas import Canvas
from bot.paint.palette import CREAM
from bot.paint.sprites import sprite

SIDE = 176


@kept
def icon(name: str) -> bytes:
    canvas = Canvas(Image.new("RGB", (SIDE, SIDE), CREAM))
    canvas.put(sprite(name, SIDE * 3 // 4), SIDE / 2, SIDE / 2)
    return encode.still(canvas.image)


@kept
def portrait(species: str, stage: str, mood: str, hat: str | None, form: str = "") -> bytes:
    pet = cutout(species, stage, mood, hat, form)
    left, top, right, bottom = pet.bounds
    side = round(max(right - left, bottom - top) * 1.08)
    canvas = Canvas(Image.new("RGB", (side, side), CREAM))
    pet.stand(canvas, (side - left - right) // 2, (side - top - bottom) // 2)
    return encode.still(canvas.image.resize((SIDE, SIDE), Image.Resampling.HAMMING))
