"""Smaller copies of a series of frames that share their sprites."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import ceil

from cachetools import LRUCache
from PIL import Image

from bot.paint.canvas import Canvas, Collage, Layer

_MOST_PIXELS = 300_000
"""A background, and the sprites of a few frames."""

_Sprites = LRUCache[tuple[int, float], Image.Image]


def shrunk(frames: Iterable[Image.Image], width: int) -> Iterator[Image.Image]:
    """Each sprite of a collage is resized once, which is far cheaper than resizing every frame."""
    sprites: _Sprites = LRUCache(_MOST_PIXELS, lambda sprite: sprite.width * sprite.height)
    for frame in frames:
        scale, height = width / frame.width, frame.height * width // frame.width
        if not (isinstance(frame, Collage) and frame.layers):
            yield frame.resize((width, height), Image.Resampling.BILINEAR)
            continue
        background, *layers = frame.layers
        left, top = int(-background.left * scale), int(-background.top * scale)
        canvas = Canvas(_resized(background, scale, sprites), (left, top, left + width, top + height))
        for layer in layers:
            canvas.put(_resized(layer, scale, sprites), layer.left * scale, layer.top * scale, "corner")
        yield canvas.image


def _resized(layer: Layer, scale: float, sprites: _Sprites) -> Image.Image:
    """Sizes are rounded up, so that no gap opens between tiles."""
    if (small := sprites.get((layer.serial, scale))) is None:
        size = ceil(layer.sprite.width * scale), ceil(layer.sprite.height * scale)
        small = layer.sprite.resize(size, Image.Resampling.BILINEAR)
        with suppress(ValueError):  # It is too large for the cache.
            sprites[layer.serial, scale] = small
    return small
