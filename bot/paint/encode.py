"""Images to the bytes that Discord shows."""

import io
from collections.abc import Iterable, Sequence
from typing import NamedTuple

# Unless it is imported, Pillow loads all 45 of its formats to find WebP.
from PIL import Image, ImageChops, WebPImagePlugin

from bot.paint import jpeg

STILL_BYTES = 60_000
_QUALITIES = (84, 74, 60)
_LOSSLESS_BYTES = 50_000
_RIFF_HEADER = 12
_ANIMATED, _OPAQUE = b"\x02\0\0\0", b"\x02"

Box = tuple[int, int, int, int]


class Patch(NamedTuple):
    """A frame that covers only a part of the one before. It is encoded already, so it is worth caching."""

    box: Box
    content: bytes


Frame = tuple[Image.Image | Patch, int]
"""With its length in milliseconds."""
Reel = Sequence[Frame]
"""The frames of an animation. The first is a whole image."""


def still(image: Image.Image) -> bytes:
    """JPEG is several times cheaper than PNG. Only a crowded frame gives up quality to fit the budget."""
    for quality in _QUALITIES:
        if len(file := jpeg.encode(image, quality)) <= STILL_BYTES:
            break
    return file


def patch(image: Image.Image, box: Box, *, lossy: bool = False) -> Patch:
    """That part of a whole frame. WebP wants even corners, so it may begin a pixel earlier.

    For flat art, lossless WebP takes half the time of lossy. A crowded frame is made lossy to fit the budget.
    """
    left, top, right, bottom = box
    box = max(0, left - left % 2), max(0, top - top % 2), min(right, image.width), min(bottom, image.height)
    out = io.BytesIO()
    part = image if box == (0, 0, *image.size) else image.crop(box)
    part = part if part.mode == "RGB" else part.convert("RGB")
    part.save(
        out, WebPImagePlugin.WebPImageFile.format, lossless=not lossy, quality=75 if lossy else 0, method=0
    )
    if not lossy and out.tell() > _LOSSLESS_BYTES:
        return patch(image, box, lossy=True)
    return Patch(box, out.getvalue()[_RIFF_HEADER:])


def animation(reel: Iterable[Frame], *, repeat: bool = False, lossy: bool = False) -> bytes:
    """An animated WebP. Pillow's writer wants every frame whole and all at once; this holds two."""
    frames: list[bytes] = []
    before = None
    for frame, ms in reel:
        if isinstance(frame, Patch):
            piece, before = frame, None
        else:
            piece, before = patch(frame, _changed(before, frame), lossy=lossy), frame
        if not frames:
            _, _, width, height = piece.box
        frames.append(_placed(piece, ms))
    return _chunk(
        b"RIFF",
        b"WEBP",
        _chunk(b"VP8X", _ANIMATED, _numbers(width - 1, height - 1)),
        _chunk(b"ANIM", bytes(4), (0 if repeat else 1).to_bytes(2, "little")),
        *frames,
    )


def _changed(before: Image.Image | None, frame: Image.Image) -> Box:
    if before is None:
        return 0, 0, frame.width, frame.height
    return ImageChops.difference(before, frame).getbbox(alpha_only=False) or (0, 0, 1, 1)


def _placed(piece: Patch, ms: int) -> bytes:
    left, top, right, bottom = piece.box
    place = _numbers(left // 2, top // 2, right - left - 1, bottom - top - 1, ms)
    return _chunk(b"ANMF", place, _OPAQUE, piece.content)


def _chunk(name: bytes, *parts: bytes) -> bytes:
    return b"".join((name, sum(map(len, parts)).to_bytes(4, "little"), *parts))


def _numbers(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)
