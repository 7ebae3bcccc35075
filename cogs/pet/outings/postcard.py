"""A postcard with somebody's pet in it. docs/art.md says how the drawings fit together."""

import io
import re

from PIL import Image

from bot.kit import Picture, animals, kept, kept_packed, language, rasterise, svg_source
from cogs.pet.life.places import DESIGNS

WIDTH, HEIGHT = 720, 480
MOST_BYTES = 90_000
_QUALITIES = (90, 85, 78, 70)

_PET = re.compile(r'href="#(?:pet|face)-(\w+)"')
_BUILDS = {"baby": (1.2, 68), "child": (1.1, 84), "adult": (1.0, 104), "elder": (1.0, 103)}
"""By stage: how much to enlarge it, and how far its face is above its feet in a square of 200.

The heights are averages: a grown pet's varies a little with its form and species.
"""


def picture(design: str, species: str, stage: str, form: str, hat: str | None) -> Picture:
    look = species, stage, form, hat
    return Picture(DESIGNS[design].alt, lambda: _encoded(design, look, language.current()), slow=True)


@kept
def _encoded(design: str, look: tuple[str, str, str, str | None], language_code: str) -> bytes:
    image = small(design, *look, WIDTH)
    for quality in _QUALITIES:
        out = io.BytesIO()
        image.save(out, "JPEG", quality=quality, optimize=True)
        if out.tell() <= MOST_BYTES:
            break
    return out.getvalue()


def small(design: str, species: str, stage: str, form: str, hat: str | None, width: int) -> Image.Image:
    scene = svg_source(f"postcards/{design}")
    [mood] = set(_PET.findall(scene))
    return _drawn(design, _pet(species, stage, form, hat, mood), scene + svg_source("postcards/paper"), width)


@kept_packed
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
    return rasterise(svg, width, "RGB")


def _pet(species: str, stage: str, form: str, hat: str | None, mood: str) -> str:
    """Defines #pet-MOOD, with its origin between the feet, and #face-MOOD, with its origin in the face."""
    zoom, face = _BUILDS[stage]
    return (
        f'<g id="pet-{mood}" transform="scale({zoom})">{animals.markup(species, stage, mood, hat, form)}</g>'
        f'<use id="face-{mood}" href="#pet-{mood}" y="{face * zoom}"/>'
    )
