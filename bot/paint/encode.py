"""Images to the bytes that Discord shows."""

import io
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

# Unless it is imported, Pillow loads all 45 of its formats to find WebP.
from PIL import Image, ImageChops, WebPImagePlugin

from bot.paint import gif, jpeg
from bot.paint.canvas import Box

STILL_BYTES = 60_000
_QUALITIES = (84, 74, 60)
_LOSSLESS_BYTES = 50_000
_RIFF_HEADER = 12
_ANIMATED, _OPAQUE = b"\x02\0\0\0", b"\x02"


class Patch(NamedTuple):
    """A frame that covers only a part of the one before. It is encoded already, so it is worth caching."""

    box: Box
    content: bytes
    palette: str = ""


Frame = tuple[Image.Image | Patch, int]
"""With its length in milliseconds."""
Reel = Sequence[Frame]
"""The frames of an animation. The first covers the whole picture."""


def still(image: Image.Image) -> bytes:
    """JPEG is several times cheaper than PNG. Only a crowded frame gives up quality to fit the budget."""
    for quality in _QUALITIES:
        if len(file := jpeg.encode(image, quality)) <= STILL_BYTES:
            break
    return file


def patch(image: Image.Image, box: Box, *, lossy: bool = False, palette: str = "") -> Patch:
    """That part of a whole frame. WebP wants even corners, so it may begin a pixel earlier.

    For flat art, lossless WebP takes half the time of lossy. A crowded frame is made lossy to fit the budget.
    With a `palette`, which names a PNG among the assets, it is a frame of a GIF, which is quicker still.
    """
    left, top, right, bottom = box
    box = max(0, left - left % 2), max(0, top - top % 2), min(right, image.width), min(bottom, image.height)
    part = image if box == (0, 0, *image.size) else image.crop(box)
    part = part if part.mode == "RGB" else part.convert("RGB")
    if palette:
        return Patch(box, gif.frame(part, box[:2], palette), palette)
    out = io.BytesIO()
    part.save(
        out, WebPImagePlugin.WebPImageFile.format, lossless=not lossy, quality=75 if lossy else 0, method=0
    )
    if not lossy and out.tell() > _LOSSLESS_BYTES:
        return patch(image, box, lossy=True)
    return Patch(box, out.getvalue()[_RIFF_HEADER:])


def animation(reel: Iterable[Frame], *, repeat: bool = False, lossy: bool = False) -> bytes:
    """An animated WebP, or of patches that all have one palette, a GIF that plays once."""
    frames = list(_patches(reel, lossy))
    (_, _, width, height), _, palette = frames[0][0]
    if palette:
        return gif.file((width, height), palette, ((piece.content, ms) for piece, ms in frames))
    return _chunk(
        b"RIFF",
        b"WEBP",
        _chunk(b"VP8X", _ANIMATED, _numbers(width - 1, height - 1)),
        _chunk(b"ANIM", bytes(4), (0 if repeat else 1).to_bytes(2, "little")),
        *(_placed(piece, ms) for piece, ms in frames),
    )


def _patches(reel: Iterable[Frame], lossy: bool) -> Iterator[tuple[Patch, int]]:
    """Pillow's writer wants every frame whole and all at once; this holds two."""
    before = None
    for frame, ms in reel:
        if isinstance(frame, Patch):
            piece, before = frame, None
        else:
            piece, before = patch(frame, _changed(before, frame), lossy=lossy), frame
        yield piece, ms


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
