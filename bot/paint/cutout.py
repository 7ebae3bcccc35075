"""A rig's layers as pixels. Each is rasterised once, and pasted for every figure that has it."""

import math
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.paint import rig
from bot.paint.cache import kept
from bot.paint.canvas import Canvas
from bot.paint.sprites import rasterise


class _Piece(NamedTuple):
    left: int
    top: int
    size: tuple[int, int]
    pixels: bytes
    """Compressed, to about a tenth."""


class Cutout:
    """Its places are in pixels, from between its feet."""

    def __init__(self, layers: Sequence[rig.Layer], scale: float) -> None:
        self._pieces: list[tuple[int, int, _Piece]] = []
        self.joints: dict[str, tuple[int, int]] = {}
        """By part, the point that it is drawn around."""
        for drawing, (a, b, c, d, across, down) in layers:
            x, y = self.joints[drawing.part] = round(across * scale), round(down * scale)
            if piece := _piece(drawing, (a * scale, b * scale, c * scale, d * scale, 0, 0)):
                self._pieces.append((x + piece.left, y + piece.top, piece))

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        boxes = [(x, y, x + piece.size[0], y + piece.size[1]) for x, y, piece in self._pieces]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)

    def stand(self, canvas: Canvas, x: int, y: int) -> None:
        for left, top, piece in self._pieces:
            image = Image.frombuffer("RGBA", piece.size, zlib.decompress(piece.pixels), "raw", "RGBA", 0, 1)
            canvas.image.paste(image, (x + left, y + top), image)


@kept
def _piece(drawing: rig.Drawing, matrix: rig.Matrix) -> _Piece | None:
    a, b, c, d, _, _ = matrix
    corners = [(x, y) for x in drawing.box[::2] for y in drawing.box[1::2]]
    xs, ys = [a * x + c * y for x, y in corners], [b * x + d * y for x, y in corners]
    left, top = math.floor(min(xs)), math.floor(min(ys))
    width, height = math.ceil(max(xs)) - left, math.ceil(max(ys)) - top
    image = rasterise(rig.svg([rig.Layer(drawing, matrix)], f"{left} {top} {width} {height}"), width)
    if not (bounds := image.getbbox()):
        return None
    image = image.crop(bounds)
    return _Piece(left + bounds[0], top + bounds[1], image.size, zlib.compress(image.tobytes(), 3))
