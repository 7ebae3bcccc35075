"""A room coming into being: a pencil sketch that the hearts paint in, and the party once it is whole."""

import math
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from bot.kit import Canvas, animals, backdrop, encode, kept, palette, sprite

WIDTH, HEIGHT = 640, 400
_PENCIL = "#8A7468"
_STROKE = 40
_RAGGED = (10, -14, 20, -4, -20, 14, -8, 18, -16, 4)
"""How far each stroke of the brush, from the top down, runs past the others."""
_FRAMES, _FRAME_MS = 6, 130
_CONFETTI = (palette.SUN, palette.CORAL, palette.ROSE, palette.LEAF, palette.SKY, palette.LILAC)


class Figure(NamedTuple):
    """The viewer's pet, or a stand-in."""

    species: str = "rabbit"
    stage: str = "child"
    hat: str | None = None
    form: str = ""

    def drawn(self, mood: str, width: int) -> Image.Image:
        return animals.close_up(self.species, self.stage, mood, width, self.hat, self.form)


def building(room: str, given: int, price: int, pet: Figure) -> bytes:
    """The paint has come as far across as the hearts have."""
    edge = WIDTH * given / price
    painted = Image.composite(backdrop(f"rooms/{room}-day", WIDTH), _sketch(room), _paint_up_to(edge))
    canvas = Canvas(painted)
    canvas.put(sprite("project/roller", 110), min(max(edge, 50), WIDTH - 50), 96)
    canvas.put(pet.drawn("happy", 220), 320, 380, "foot")
    canvas.put(sprite("project/paint-pot", 96), 206, 386, "foot")
    return encode.still(canvas.image)


@kept
def party(room: str, pet: Figure) -> bytes:
    """Its first frame is a party too, for an app that plays no animation."""
    stage = Canvas(backdrop(f"rooms/{room}-day", WIDTH))
    stage.put(sprite("project/bunting", WIDTH), 0, 0, "corner")
    reel = []
    for frame in range(_FRAMES):
        canvas, turn = Canvas(stage.image), frame / _FRAMES
        canvas.put(pet.drawn("sparkling", 290), 320, 374 - 22 * math.sin(math.pi * turn), "foot")
        _scatter_confetti(canvas.image, turn)
        reel.append((canvas.image, _FRAME_MS))
    return encode.animation(reel, repeat=True)


@kept
def _sketch(room: str) -> Image.Image:
    """Pencil wherever the finished picture changes colour."""
    whole = backdrop(f"rooms/{room}-day", WIDTH)
    red, green, blue = ImageChops.difference(whole, whole.filter(ImageFilter.BoxBlur(1))).split()
    change = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    lines = change.point(lambda level: min(210, max(0, level - 1) * 22))
    return ImageOps.colorize(lines, palette.CREAM, _PENCIL)


def _paint_up_to(edge: float) -> Image.Image:
    mask = Image.new("L", (2 * WIDTH, 2 * HEIGHT))
    pen, raggedness = ImageDraw.Draw(mask), min(1, edge / 40, (WIDTH - edge) / 40)
    for row, past in enumerate(_RAGGED if edge else ()):
        box = -2 * _STROKE, row * _STROKE - 3, edge + past * raggedness, (row + 1) * _STROKE + 3
        pen.rounded_rectangle([round(2 * side) for side in box], _STROKE, 255)
    return mask.reduce(2)


def _scatter_confetti(image: Image.Image, turn: float) -> None:
    """Each piece falls to where the one below it began, so the loop has no seam."""
    pen, luck, drop = ImageDraw.Draw(image), Random(0), HEIGHT // 3
    for column in range(18):
        x, top, tilt = 18 + column * 36 + luck.uniform(-8, 8), luck.uniform(0, drop), luck.uniform(0, 360)
        for piece in range(-1, 3):
            y = top + (piece + turn) * drop
            centre = x + 12 * math.sin(y / 30 + column), y
            pen.regular_polygon((centre, 10), 3 + column % 2, tilt + 2 * y, _CONFETTI[column % 6], "white")
