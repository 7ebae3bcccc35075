"""A frame under construction: cached sprites pasted on a copy of a cached background."""

from typing import Any, Literal, NamedTuple

from PIL import Image

from bot.paint.cache import serial_of

Anchor = Literal["centre", "corner", "left", "foot"]
_ANCHORS: dict[Anchor, tuple[float, float]] = {
    "centre": (0.5, 0.5),
    "corner": (0, 0),
    "left": (0, 0.5),
    "foot": (0.5, 1),
}


class Layer(NamedTuple):
    sprite: Image.Image
    serial: int
    left: int
    top: int
    bottom: int


class Collage(Image.Image):
    """An RGB image made of cached ones. Like a file's, its pixels are loaded when something first needs them.

    Until then `layers` says all about it, so the encoder can paint only the rows that it has not met before.
    """

    def __init__(self, background: Image.Image) -> None:
        super().__init__()
        self._mode, self._size = "RGB", background.size
        self.layers = [Layer(background, serial_of(background), 0, 0, background.height)]
        """Empty once it is loaded."""

    def load(self) -> Any:
        if self.layers:
            self.im = self.rows(0, self.height).im
        return super().load()

    @property
    def im(self) -> Any:
        if self.layers:  # Some of Pillow reads this without a `load`.
            self.load()
        return super().im

    @im.setter
    def im(self, pixels: Any) -> None:
        self._im, self.layers = pixels, []

    def rows(self, top: int, bottom: int) -> Image.Image:
        strip = self.layers[0].sprite.crop((0, top, self.width, bottom))
        for layer in self.layers[1:]:
            if layer.top < bottom and layer.bottom > top:
                _paste(strip, layer.sprite, (layer.left, layer.top - top))
        return strip


class Canvas:
    def __init__(self, background: Image.Image, box: tuple[int, int, int, int] | None = None) -> None:
        can_wait = serial_of(background) and background.mode == "RGB" and not box
        self.image = Collage(background) if can_wait else background.crop(box)

    def put(self, sprite: Image.Image, x: float, y: float, anchor: Anchor = "centre") -> None:
        (across, down), (width, height) = _ANCHORS[anchor], sprite.size
        left, top = round(x - width * across), round(y - height * down)
        if isinstance(self.image, Collage) and self.image.layers and (serial := serial_of(sprite)):
            self.image.layers.append(Layer(sprite, serial, left, top, top + height))
        else:
            _paste(self.image, sprite, (left, top))


def _paste(image: Image.Image, sprite: Image.Image, corner: tuple[int, int]) -> None:
    image.paste(sprite, corner, sprite if sprite.mode == "RGBA" else None)
