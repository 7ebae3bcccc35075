"""Animated GIFs in a fixed palette, which take half as long to encode as WebP."""

from collections.abc import Iterable
from functools import cache

from PIL import GifImagePlugin, Image

from bot.paint.sprites import asset

_KEEP_BELOW = 1
"""The disposal method by which a frame stays under the next."""


def frame(image: Image.Image, corner: tuple[int, int], palette: str) -> bytes:
    """Each pixel takes the nearest of the colours in assets/<palette>.png."""
    indexed = image.quantize(palette=_palette(palette), dither=Image.Dither.NONE)
    return b"".join(GifImagePlugin.getdata(indexed, corner))


def file(size: tuple[int, int], palette: str, frames: Iterable[tuple[bytes, int]]) -> bytes:
    """Frames come with their length in milliseconds. It plays once."""
    screen = b"GIF89a" + b"".join(side.to_bytes(2, "little") for side in size) + b"\xf7\0\0"
    timed = (part for content, ms in frames for part in (_timing(ms), content))
    return b"".join((screen, _colours(palette), *timed, b";"))


def _timing(ms: int) -> bytes:
    return b"!\xf9\x04" + bytes([_KEEP_BELOW << 2]) + (ms // 10).to_bytes(2, "little") + b"\0\0"


@cache
def _colours(palette: str) -> bytes:
    return bytes(_palette(palette).getpalette() or ()).ljust(3 * 256, b"\0")


@cache
def _palette(name: str) -> Image.Image:
    with asset(name, "png").open("rb") as source, Image.open(source) as image:
        return image.copy()
