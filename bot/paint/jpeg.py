"""JPEG files. A collage is encoded in horizontal bands, reusing those that recent frames had.

A move changes little of a playfield. With a restart marker between them, a JPEG's bands are independent of
each other, so the file is byte for byte what encoding the whole image would give.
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
"""Pixels: the side of a JPEG's blocks, and the height of a band."""
REMEMBERED = 400
"""Bands, of about 3 KB each."""
_RESTARTS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]
_RESTART, _SCAN, _END = re.compile(b"\xff[\xd0-\xd7]"), b"\xff\xda", b"\xff\xd9"

_recent: OrderedDict[tuple[int, ...], bytes] = OrderedDict()
"""Least recently used first. A key has the quality, the band's number, and each layer's serial and place."""
_lock = threading.Lock()


def encode(image: Image.Image, quality: int) -> bytes:
    return _spliced(image, quality) if isinstance(image, Collage) and image.layers else _whole(image, quality)


def _whole(image: Image.Image, quality: int) -> bytes:
    out = io.BytesIO()
    image.save(out, "JPEG", quality=quality, restart_marker_rows=_HEIGHT // _BLOCK)
    return out.getvalue()


def _spliced(collage: Collage, quality: int) -> bytes:
    keys = _keys(collage, quality)
    with _lock:
        bands = [_recent.pop(key, b"") for key in keys]
    for known, run in groupby(range(len(bands)), list(map(bool, bands)).__getitem__):
        if not known:
            first, end = (numbers := list(run))[0], numbers[-1] + 1
            strip = _whole(collage.rows(first * _HEIGHT, min(end * _HEIGHT, collage.height)), quality)
            bands[first:end] = _RESTART.split(strip[_start_of_data(strip) : -len(_END)])
    with _lock:
        _recent.update(zip(keys, bands, strict=True))
        while len(_recent) > REMEMBERED:
            _recent.popitem(last=False)
    pieces = list(chain.from_iterable(zip(bands, cycle(_RESTARTS))))
    return b"".join([_header(collage.size, quality), *pieces[:-1], _END])


def _keys(collage: Collage, quality: int) -> list[tuple[int, ...]]:
    keys: list[tuple[int, ...]] = [(quality, number) for number in range(ceil(collage.height / _HEIGHT))]
    for _, serial, left, top, bottom in collage.layers:
        for number in range(max(0, top // _HEIGHT), min(len(keys), ceil(bottom / _HEIGHT))):
            keys[number] += serial, left, top
    return keys


@lru_cache(maxsize=32)
def _header(size: tuple[int, int], quality: int) -> bytes:
    blank = _whole(Image.new("RGB", size), quality)
    return blank[: _start_of_data(blank)]


def _start_of_data(file: bytes) -> int:
    at = file.index(_SCAN) + len(_SCAN)
    return at + int.from_bytes(file[at : at + 2])
