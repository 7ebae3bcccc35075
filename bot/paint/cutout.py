"""A rig's layers as pixels. Each is rasterised once, and pasted for every figure that has it."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.paint import rig
from bot.paint.cache import Packed, kept
from bot.paint.canvas import Canvas
from bot.paint.sprites import rasterise

_BETWEEN_GAPS = re.compile(rb"\x01(?:\x00{0,60}\x01)*")


class _Piece(NamedTuple):
    left: int
    top: int
    packed: Packed
    """Its alpha is premultiplied, which halves the cost of a paste."""


class Cutout:
    """A figure ready to paste. Positions are in pixels, relative to the point between its feet."""

    def __init__(self, layers: Sequence[rig.Layer], scale: float) -> None:
        self._pieces: list[tuple[int, int, Packed]] = []
        self.joints: dict[str, tuple[int, int]] = {}
        """By part, the point that it is drawn around."""
        for drawing, matrix in layers:
            x, y = self.joints[drawing.part] = round(matrix[4] * scale), round(matrix[5] * scale)
            for piece in _pieces(drawing, _scaled(matrix, scale)):
                self._pieces.append((x + piece.left, y + piece.top, piece.packed))

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        boxes = [(x, y, x + piece.size[0], y + piece.size[1]) for x, y, piece in self._pieces]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)

    def stand(self, canvas: Canvas, x: int, y: int) -> None:
        for left, top, piece in self._pieces:
            canvas.put(piece.image(), x + left, y + top, "corner")


@lru_cache(maxsize=512)
def _scaled(matrix: rig.Matrix, scale: float) -> rig.Matrix:
    """Without its move, and rounded, so that more figures share a piece."""
    a, b, c, d = (round(each * scale, 3) for each in matrix[:4])
    return a, b, c, d, 0, 0


@kept
def _pieces(drawing: rig.Drawing, matrix: rig.Matrix) -> tuple[_Piece, ...]:
    """Rasterises a layer, and splits it at wide gaps, since empty pixels cost as much to paste."""
    a, b, c, d, _, _ = matrix
    corners = [(x, y) for x in drawing.box[::2] for y in drawing.box[1::2]]
    xs, ys = [a * x + c * y for x, y in corners], [b * x + d * y for x, y in corners]
    left, top = math.floor(min(xs)), math.floor(min(ys))
    width, height = math.ceil(max(xs)) - left, math.ceil(max(ys)) - top
    image = rasterise(rig.svg([rig.Layer(drawing, matrix)], f"{left} {top} {width} {height}"), width)
    pieces = []
    for columns in _BETWEEN_GAPS.finditer(bytes(image.getchannel("A").getprojection()[0])):
        strip = image.crop((columns.start(), 0, columns.end(), image.height))
        bounds = strip.getbbox()
        assert bounds is not None
        packed = Packed.of(strip.crop(bounds).convert("RGBa"))
        pieces.append(_Piece(left + columns.start(), top + bounds[1], packed))
    return tuple(pieces)
