"""JPEG files. A collage is encoded in tiles, reusing those that recent frames had.

A move changes little of a picture. With a restart marker between them, the segments of a JPEG are independent
of each other, so the file is byte for byte what encoding the whole image would give.
"""

import io
import re
import threading
from collections import OrderedDict
from functools import lru_cache
from itertools import chain, cycle, groupby
from math import ceil

from PIL import Image

from bot.paint.canvas import Collage

_BLOCK, _HEIGHT = 16, 32
"""Pixels: the side of a JPEG's blocks, and the height of a tile."""
REMEMBERED = 2000
"""Tiles, of about 1 KB each."""
_RESTARTS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]
_RESTART, _SCAN, _END = re.compile(b"\xff[\xd0-\xd7]"), b"\xff\xda", b"\xff\xd9"

_Tile = list[bytes]
"""A segment for each row of blocks. It is empty until it has been encoded."""
_recent: OrderedDict[tuple[int, ...], _Tile] = OrderedDict()
"""Least recently used first. A key has the quality, the size, the tile's number, and its layers."""
_lock = threading.Lock()


def encode(image: Image.Image, quality: int) -> bytes:
    if isinstance(image, Collage) and image.layers:
        return _spliced(image, quality)
    return _whole(image, quality, _tile_width(image.width))


@lru_cache(maxsize=32)
def _tile_width(width: int) -> int:
    """In pixels. All segments have the same number of blocks, so that must divide the number in a row."""
    blocks = ceil(width / _BLOCK)
    return next((count for count in (5, 4, 6, 7) if blocks % count == 0), blocks) * _BLOCK


def _whole(image: Image.Image, quality: int, tile_width: int) -> bytes:
    out = io.BytesIO()
    image.save(out, "JPEG", quality=quality, restart_marker_blocks=tile_width // _BLOCK)
    return out.getvalue()


def _spliced(collage: Collage, quality: int) -> bytes:
    width = _tile_width(collage.width)
    across = ceil(collage.width / width)
    keys = _keys(collage, quality, width, across)
    with _lock:
        tiles = [_recent.pop(key, []) for key in keys]
    rows = [tiles[first : first + across] for first in range(0, len(tiles), across)]
    for complete, run in groupby(range(len(rows)), lambda number: all(rows[number])):
        if not complete:
            numbers = list(run)
            _fill_in(collage, quality, rows[numbers[0] : numbers[-1] + 1], numbers[0] * _HEIGHT)
    with _lock:
        _recent.update(zip(keys, tiles, strict=True))
        for _ in range(len(_recent) - REMEMBERED):
            _recent.popitem(last=False)
    segments = chain.from_iterable(line for row in rows for line in zip(*row, strict=True))
    pieces = list(chain.from_iterable(zip(segments, cycle(_RESTARTS))))
    return b"".join([_header(collage.size, quality), *pieces[:-1], _END])


def _fill_in(collage: Collage, quality: int, rows: list[list[_Tile]], top: int) -> None:
    """Paints and encodes the smallest rectangle that has all the empty tiles of these rows."""
    columns = [number for number, tiles in enumerate(zip(*rows, strict=True)) if not all(tiles)]
    first, end, width = columns[0], columns[-1] + 1, _tile_width(collage.width)
    box = first * width, top, min(end * width, collage.width), min(top + len(rows) * _HEIGHT, collage.height)
    file = _whole(collage.crop(box), quality, width)
    segments, across = _RESTART.split(file[_start_of_data(file) : -len(_END)]), end - first
    in_a_row = across * _HEIGHT // _BLOCK
    for start, row in zip(range(0, len(segments), in_a_row), rows, strict=True):
        for column, tile in enumerate(row[first:end]):
            if not tile:
                tile += segments[start + column : start + in_a_row : across]


def _keys(collage: Collage, quality: int, width: int, across: int) -> list[tuple[int, ...]]:
    (background, *layers), down = collage.layers, ceil(collage.height / _HEIGHT)
    keys = list(_bare_keys((quality, *collage.size, *background[1:]), across * down))
    for sprite, serial, left, top in layers:
        first, end = max(0, left // width), min(across, ceil((left + sprite.width) / width))
        for row in range(max(0, top // _HEIGHT), min(down, ceil((top + sprite.height) / _HEIGHT))):
            for number in range(row * across + first, row * across + end):
                keys[number] += serial, left, top
    return keys


@lru_cache(maxsize=32)
def _bare_keys(background: tuple[int, ...], count: int) -> list[tuple[int, ...]]:
    return [(*background, number) for number in range(count)]


@lru_cache(maxsize=32)
def _header(size: tuple[int, int], quality: int) -> bytes:
    blank = encode(Image.new("RGB", size), quality)
    return blank[: _start_of_data(blank)]


def _start_of_data(file: bytes) -> int:
    at = file.index(_SCAN) + len(_SCAN)
    return at + int.from_bytes(file[at : at + 2])
