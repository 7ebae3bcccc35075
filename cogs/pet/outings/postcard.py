"""A postcard with somebody's pet in it. docs/art.md says how the drawings fit together.

Nothing here is cached: the pictures are large, and each is wanted about once a day.
"""

import base64
import io
import re

from PIL import Image

from bot.kit import Picture, animals, rasterise, svg_source
from cogs.pet.life.places import DESIGNS

WIDTH, HEIGHT = 720, 480
MOST_BYTES = 90_000
_QUALITIES = (90, 85, 78, 70)

_PET = re.compile(r'href="#(?:pet|face)-(\w+)"')
_PET_PIXELS = 0.8
"""The side of the pet's sprite, as a share of the postcard's width. None shows it much larger."""
_BUILDS = {"baby": (1.2, 68), "child": (1.1, 84), "adult": (1.0, 104), "elder": (1.0, 103)}
"""By stage: how much to enlarge it, and how far its face is above its feet in a square of 200.

The heights are averages: a grown pet's varies a little with its form and species.
"""
_SHADOW_ALPHA = 40


def picture(design: str, species: str, stage: str, form: str, hat: str | None) -> Picture:
    def draw() -> bytes:
        image = small(design, species, stage, form, hat, WIDTH)
        for quality in _QUALITIES:
            out = io.BytesIO()
            image.save(out, "JPEG", quality=quality, optimize=True)
            if out.tell() <= MOST_BYTES:
                break
        return out.getvalue()

    return Picture(DESIGNS[design].alt, draw, slow=True)


def small(design: str, species: str, stage: str, form: str, hat: str | None, width: int) -> Image.Image:
    scene = svg_source(f"postcards/{design}")
    pets = "".join(
        _pet(species, stage, form, hat, mood, round(width * _PET_PIXELS)) for mood in set(_PET.findall(scene))
    )
    return _drawn(design, pets, scene + svg_source("postcards/paper"), width)


def outline(design: str, width: int) -> Image.Image:
    """The placeholder for a missing postcard: the silhouette of one thing in it."""
    return _drawn(design, svg_source(f"postcards/{design}"), svg_source("postcards/missing"), width)


def _drawn(design: str, hidden: str, shown: str, width: int) -> Image.Image:
    place = design.rpartition("-")[0]
    shared = svg_source("postcards/props") + svg_source(f"postcards/{place}-stamp")
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
        f"<defs>{shared}{hidden}</defs>{shown}</svg>"
    )
    return rasterise(svg, width).convert("RGB")


def _pet(species: str, stage: str, form: str, hat: str | None, mood: str, pixels: int) -> str:
    """Defines #pet-MOOD, with its origin between the feet, and #face-MOOD, with its origin in the face."""
    figure = animals.fresh(species, stage, mood, pixels, hat, form)
    # The sprite's own faint shadow would follow the pet into the air.
    figure.putalpha(figure.getchannel("A").point(lambda alpha: alpha * (alpha > _SHADOW_ALPHA)))
    png = io.BytesIO()
    figure.save(png, "PNG", compress_level=1)
    zoom, face = _BUILDS[stage]
    return (
        f'<image id="pet-{mood}" transform="scale({zoom})" x="-100" y="-190" width="200" height="200" '
        f'href="data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"/>'
        f'<use id="face-{mood}" href="#pet-{mood}" y="{face * zoom}"/>'
    )
