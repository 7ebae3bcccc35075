"""JPEG files. A collage is encoded in tiles, reusing those that recent frames had.

A move changes little of a picture. With a restart marker between them, the segments of a JPEG are independent
of each other, so the file is byte for byte what encoding the whole image would give.
"""

import io
import re
from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache
from itertools import chain, cycle, groupby, starmap
from math import ceil

from PIL import Image

from bot.paint.canvas import Collage

_BLOCK, _HEIGHT = 16, 32
"""Pixels: the side of a JPEG's blocks, and the height of a tile."""
_RESTARTS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]
_RESTART, _SCAN, _END = re.compile(b"\xff[\xd0-\xd7]"), b"\xff\xda", b"\xff\xd9"

_Tile = list[bytes]
"""A segment for each row of blocks. It is cached while still empty, and filled in when it is encoded."""


def encode(image: Image.Image, quality: int) -> bytes:
    if isinstance(image, Collage) and image.layers:
        return _spliced(image, quality)
    return _whole(image, quality, _tile_width(image.width))


@lru_cache(maxsize=32)
def _tile_width(width: int) -> int:
    """In pixels. All segments have the same number of blocks, so that must divide the number in a row."""
    blocks = ceil(width / _BLOCK)
    return next((count for count in (4, 5, 6, 7) if blocks % count == 0), blocks) * _BLOCK


def _whole(image: Image.Image, quality: int, tile_width: int) -> bytes:
    out = io.BytesIO()
    image.save(out, "JPEG", quality=quality, restart_marker_blocks=tile_width // _BLOCK)
    return out.getvalue()


def _spliced(collage: Collage, quality: int) -> bytes:
    rows = _tiles(collage, quality)
    for complete, run in groupby(range(len(rows)), list(map(all, rows)).__getitem__):
        if not complete:
            numbers = list(run)
            _fill_in(collage, quality, rows[numbers[0] : numbers[-1] + 1], numbers[0] * _HEIGHT)
    segments = chain.from_iterable(chain.from_iterable(starmap(zip, rows)))
    pieces = list(chain.from_iterable(zip(segments, cycle(_RESTARTS))))
    pieces[0], pieces[-1] = _header(collage.size, quality) + pieces[0], _END
    return b"".join(pieces)


def _tiles(collage: Collage, quality: int) -> list[list[_Tile]]:
    """The collage's tiles in rows. Those that no recent frame had are empty."""
    (background, *layers), width = collage.layers, _tile_width(collage.width)
    across, down = ceil(collage.width / width), ceil(collage.height / _HEIGHT)
    covering: defaultdict[int, tuple[int, ...]] = defaultdict(tuple)
    for sprite, serial, left, top in layers:
        placed, (right, bottom) = (serial, left, top), sprite.size
        first, end = max(0, left // width), min(across, ceil((left + right) / width))
        for row in range(max(0, top // _HEIGHT), min(down, ceil((top + bottom) / _HEIGHT))):
            for number in range(row * across + first, row * across + end):
                covering[number] += placed
    scene = quality, collage.size, background[1:]
    tiles = _bare_tiles(scene, across * down).copy()
    for number, sprites in covering.items():
        tiles[number] = _covered_tile(scene, number, sprites)
    return [tiles[first : first + across] for first in range(0, len(tiles), across)]


@lru_cache(maxsize=32)
def _bare_tiles(scene: Hashable, count: int) -> list[_Tile]:
    """A background's own, about 50 KB in all."""
    return [[] for _ in range(count)]


@lru_cache(maxsize=1200)
def _covered_tile(scene: Hashable, number: int, sprites: tuple[int, ...]) -> _Tile:
    """About 1 KB."""
    return []


def _fill_in(collage: Collage, quality: int, rows: list[list[_Tile]], top: int) -> None:
    """Paints and encodes the smallest rectangle that has all the empty tiles of these rows."""
    columns = [number for number, tiles in enumerate(zip(*rows, strict=True)) if not all(tiles)]
    if not columns:  # The other painter has just filled them in.
        return
    first, end, width = columns[0], columns[-1] + 1, _tile_width(collage.width)
    box = first * width, top, min(end * width, collage.width), min(top + len(rows) * _HEIGHT, collage.height)
    file = _whole(collage.crop(box), quality, width)
    segments, across = _RESTART.split(file[_start_of_data(file) : -len(_END)]), end - first
    in_a_row = across * _HEIGHT // _BLOCK
    for start, row in zip(range(0, len(segments), in_a_row), rows, strict=True):
        for column, tile in enumerate(row[first:end]):
            if not tile:
                tile[:] = segments[start + column : start + in_a_row : across]


@lru_cache(maxsize=32)
def _header(size: tuple[int, int], quality: int) -> bytes:
    blank = encode(Image.new("RGB", size), quality)
    return blank[: _start_of_data(blank)]


def _start_of_data(file: bytes) -> int:
    at = file.index(_SCAN) + len(_SCAN)
    return at + int.from_bytes(file[at : at + 2])
