"""A frame under construction: cached sprites pasted on a copy of a cached background."""

from typing import Literal

from PIL import Image

Anchor = Literal["centre", "corner", "left", "foot"]
_ANCHORS: dict[Anchor, tuple[float, float]] = {
    "centre": (0.5, 0.5),
    "corner": (0, 0),
    "left": (0, 0.5),
    "foot": (0.5, 1),
}


class Canvas:
    def __init__(self, background: Image.Image, box: tuple[int, int, int, int] | None = None) -> None:
        self.image = background.crop(box)

    def put(self, sprite: Image.Image, x: float, y: float, anchor: Anchor = "centre") -> None:
        across, down = _ANCHORS[anchor]
        corner = round(x - sprite.width * across), round(y - sprite.height * down)
        self.image.paste(sprite, corner, sprite if sprite.mode == "RGBA" else None)
