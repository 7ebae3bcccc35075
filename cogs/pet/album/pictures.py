"""The album's pages as pictures. The cache holds them encoded, which is far smaller than their pixels."""

from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw

from bot.kit import (
    Canvas,
    Picture,
    animals,
    encode,
    kept,
    language,
    lettering,
    listed,
    palette,
    tr,
)
from cogs.pet.life.home import Postcard
from cogs.pet.life.places import Place
from cogs.pet.outings import postcard

WIDTH = 640
_FAINT = "#B49B78"
_TINTS = {"cosy": palette.ROSE, "clever": palette.SKY, "daring": palette.SUN}
_EMPTY = "#F7ECD6"
_COLUMNS = (98, 246, 394, 542)
_TILE = 138
_POSTCARD = 272
_TILTS = (2.5, -2, -1.5, 2)

Raised = Mapping[tuple[str, str], str]
"""The look to draw, by species and form."""


def species(hatched: Sequence[str], raised: Raised) -> Picture:
    met = tuple(kind for kind in animals.SPECIES if kind in hatched)
    alt = tr("Twelve outlines of baby animals.")
    if met:
        alt = tr("The twelve animals. Hatched: {animals}.", animals=listed([animals.NAMES[k] for k in met]))
    return Picture(alt, lambda: _species(met, frozenset(raised), language.current()), slow=True)


def forms(kinds: Sequence[str], raised: Raised) -> Picture:
    shown = {(kind, form): look for (kind, form), look in sorted(raised.items()) if kind in kinds}
    names = [f"{animals.NAMES[kind]} ({animals.FORM_NAMES[form]})" for kind, form in shown]
    alt = tr("Twelve outlines of grown animals.")
    if names:
        alt = tr("Four animals in three forms. Raised: {forms}.", forms=listed(names))
    return Picture(alt, lambda: _forms(tuple(kinds), tuple(shown.items()), language.current()), slow=True)


def postcards(place: Place, held: Mapping[str, Postcard]) -> Picture:
    slots = tuple(held.get(design.key, design.key) for design in place.designs)
    titles = (design.title if design.key in held else tr("still missing") for design in place.designs)
    alt = " ".join(f"{number}: {title}." for number, title in enumerate(titles, 1))
    return Picture(alt, lambda: _postcards(slots, language.current()), slow=True)


@kept
def _species(met: tuple[str, ...], raised: frozenset[tuple[str, str]], language_code: str) -> bytes:
    canvas = _paper(600)
    for index, kind in enumerate(animals.SPECIES):
        x, top, has = _COLUMNS[index % 4], 26 + index // 4 * 186, kind in met
        canvas.put(_tile(palette.LEAF if has else _EMPTY), x, top + _TILE / 2)
        canvas.put(_figure(kind, "baby", "", 116, has), x, top + _TILE / 2 - 4)
        for step, form in enumerate(animals.FORMS if has else (), -1):
            canvas.put(
                _dot(_TINTS[form] if (kind, form) in raised else palette.CREAM, 24), x + 28 * step, top + 134
            )
        canvas.put(_name(kind, has), x, top + 164)
    return encode.still(canvas.image)


@kept
def _forms(
    kinds: tuple[str, ...], looks: tuple[tuple[tuple[str, str], str], ...], language_code: str
) -> bytes:
    canvas, raised = _paper(620), dict(looks)
    for row, form in enumerate(animals.FORMS):
        top = 62 + row * 182
        canvas.put(_dot(_TINTS[form], 24), 44, top - 20)
        canvas.put(lettering(str(animals.FORM_NAMES[form]).capitalize(), 30), 64, top - 20, "left")
        for x, kind in zip(_COLUMNS, kinds, strict=True):
            look = raised.get((kind, form))
            canvas.put(_tile(_TINTS[form] if look else _EMPTY), x, top + _TILE / 2)
            canvas.put(_figure(kind, "adult", look or form, 128, bool(look)), x, top + _TILE / 2)
    for x, kind in zip(_COLUMNS, kinds, strict=True):
        canvas.put(_name(kind, any((kind, form) in raised for form in animals.FORMS)), x, 586)
    return encode.still(canvas.image)


@kept
def _postcards(slots: tuple[Postcard | str, ...], language_code: str) -> bytes:
    """A slot holds a copy, or the key of a design that is missing."""
    images = [_pasted(slot, tilt) for slot, tilt in zip(slots, _TILTS, strict=True)]
    row = max(image.height for image in images) + 16
    canvas = _paper(2 * row + 56)
    for index, (slot, image) in enumerate(zip(slots, images, strict=True)):
        x, y = 172 + index % 2 * 296, 28 + row * (index // 2 + 0.5)
        canvas.put(image, x, y)
        corner = x - _POSTCARD / 2 + 12, y - row / 2 + 24
        canvas.put(_dot(_EMPTY if isinstance(slot, str) else palette.SUN, 46), *corner)
        canvas.put(lettering(str(index + 1), 32), *corner)
    return encode.still(canvas.image)


def _figure(kind: str, stage: str, look: str, width: int, has: bool) -> Image.Image:
    if has:
        return animals.fitted(kind, stage, "happy", width, None, look)
    return animals.outline(kind, stage, width, look)


def _pasted(slot: Postcard | str, tilt: float) -> Image.Image:
    if isinstance(slot, str):
        return postcard.outline(slot, _POSTCARD)
    image = postcard.small(slot.card, slot.species, slot.stage, slot.form, slot.hat or None, _POSTCARD)
    return image.convert("RGBA").rotate(tilt, Image.Resampling.BICUBIC, expand=True)


def _name(kind: str, has: bool) -> Image.Image:
    return lettering(str(animals.NAMES[kind]).capitalize(), 28, palette.INK if has else _FAINT)


def _paper(height: int) -> Canvas:
    """A cream page inside a coral cover."""
    image = Image.new("RGB", (WIDTH, height), palette.CORAL)
    ImageDraw.Draw(image).rounded_rectangle((10, 10, WIDTH - 11, height - 11), 22, palette.CREAM)
    return Canvas(image)


@kept
def _tile(colour: str) -> Image.Image:
    """Drawn at twice the size, for smooth corners."""
    image = Image.new("RGBA", (2 * _TILE, 2 * _TILE), f"{colour}00")
    ImageDraw.Draw(image).rounded_rectangle((0, 0, 2 * _TILE - 1, 2 * _TILE - 1), 52, f"{colour}C0")
    return image.reduce(2)


@kept
def _dot(colour: str, size: int) -> Image.Image:
    image = Image.new("RGBA", (3 * size, 3 * size), f"{palette.INK}00")
    ImageDraw.Draw(image).ellipse((0, 0, 3 * size - 1, 3 * size - 1), colour, palette.INK, 8)
    return image.reduce(3)
