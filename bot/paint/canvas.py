"""A frame under construction: cached sprites pasted on a copy of a cached background."""

from typing import Any, Literal, NamedTuple

from PIL import Image

from bot.paint.cache import serial_of

Box = tuple[int, int, int, int]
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


class Collage(Image.Image):
    """An RGB image made of cached ones. Like a file's, its pixels are loaded when something first needs them.

    Until then `layers` says all about it, so the encoder can paint only the parts that it has not met before.
    """

    def __init__(self, background: Image.Image, box: Box) -> None:
        super().__init__()
        left, top, right, bottom = box
        self._mode, self._size = "RGB", (right - left, bottom - top)
        self.layers = [Layer(background, serial_of(background), -left, -top)]
        """Empty once it is loaded."""

    def load(self) -> Any:
        if self.layers:
            self.im = self.crop((0, 0, *self.size)).im
        return super().load()

    @property
    def im(self) -> Any:
        if self.layers:  # Some of Pillow reads this without a `load`.
            self.load()
        return super().im

    @im.setter
    def im(self, pixels: Any) -> None:
        self._im, self.layers = pixels, []

    def crop(self, box: Any = None) -> Image.Image:
        """Paints only that part."""
        if not (self.layers and box):
            return super().crop(box)
        (left, top, right, bottom), ((background, _, x, y), *layers) = map(round, box), self.layers
        if min(left, top, self.width - right, self.height - bottom) < 0:  # Outside it, all must be black.
            return super().crop(box)
        part = background.crop((left - x, top - y, right - x, bottom - y))
        for sprite, _, x, y in layers:
            if top - sprite.height < y < bottom and left - sprite.width < x < right:
                _paste(part, sprite, (x - left, y - top))
        return part


class Canvas:
    def __init__(self, background: Image.Image, box: Box | None = None) -> None:
        can_wait = serial_of(background) and background.mode == "RGB"
        self.image = (
            Collage(background, box or (0, 0, *background.size)) if can_wait else background.crop(box)
        )

    def put(self, sprite: Image.Image, x: float, y: float, anchor: Anchor = "centre") -> None:
        (across, down), (width, height) = _ANCHORS[anchor], sprite.size
        left, top = round(x - width * across), round(y - height * down)
        if isinstance(self.image, Collage) and self.image.layers and (serial := serial_of(sprite)):
            self.image.layers.append(Layer(sprite, serial, left, top))
        else:
            _paste(self.image, sprite, (left, top))


def _paste(image: Image.Image, sprite: Image.Image, corner: tuple[int, int]) -> None:
    image.paste(sprite, corner, sprite if sprite.mode in ("RGBA", "RGBa") else None)
