"""Smaller copies of a series of frames that share their sprites."""

from math import ceil

from cachetools import LRUCache, cached
from PIL import Image

from bot.paint.canvas import Canvas, Collage, Layer

_MOST_PIXELS = 400_000


class Shrinker:
    """Resizes each sprite of a collage once, which is far cheaper than resizing every frame."""

    def __init__(self) -> None:
        sprites: LRUCache[object, Image.Image] = LRUCache(_MOST_PIXELS, lambda im: im.width * im.height)
        self._sprite = cached(sprites, key=lambda layer, scale: (layer.serial, scale))(_resized)

    def shrink(self, frame: Image.Image, width: int) -> Image.Image:
        scale = width / frame.width
        size = width, frame.height * width // frame.width
        if not (isinstance(frame, Collage) and frame.layers):
            return frame.resize(size, Image.Resampling.BILINEAR)
        background, *layers = frame.layers
        canvas = Canvas(self._sprite(background, scale), (0, 0, *size))
        for layer in layers:
            canvas.put(self._sprite(layer, scale), layer.left * scale, layer.top * scale, "corner")
        return canvas.image


def _resized(layer: Layer, scale: float) -> Image.Image:
    """Sizes are rounded up, so that no gap opens between tiles."""
    size = ceil(layer.sprite.width * scale), ceil(layer.sprite.height * scale)
    return layer.sprite.resize(size, Image.Resampling.BILINEAR)
