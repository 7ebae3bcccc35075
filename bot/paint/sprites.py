"""SVG art and lettering as RGBA images, made once and shared: never draw on what these return."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from PIL import Image, ImageDraw

from bot import language
from bot.paint import captions, fonts
from bot.paint.cache import kept, kept_packed
from bot.paint.palette import INK
from bot.paint.renderer import Drawing

_SKETCH_STEP = 4
_folder_of = cache(files)


def asset(name: str, extension: str) -> Traversable:
    package, _, path = name.rpartition(":")
    return _folder_of(package or "assets") / f"{path}.{extension}"


def svg_source(name: str) -> str:
    """The text of assets/<name>.svg, or for "package:path/name" of that file in another package.

    "tile+figure" is one square sprite laid on another, a little smaller.
    """
    if "+" in name:
        below, above = map(svg_source, name.split("+", 1))
        inset = f'<g transform="translate(5 5) scale(.9)">{above}</g>'
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{below}{inset}</svg>'
    return asset(name, "svg").read_text(encoding="utf-8")


def rasterise(svg: str, width: int, mode: str = "RGBA") -> Image.Image:
    return Drawing(captions.translated(svg)).render(width).convert(mode)


def rasterise_fitted(svg: str, width: int) -> Image.Image:
    """Only the square around what is drawn, which a small sketch finds. It has no words."""
    drawing = Drawing(svg)
    sketch = drawing.render(drawing.size[0] // _SKETCH_STEP)
    left, top, right, bottom = (edge * _SKETCH_STEP for edge in sketch.getbbox() or (0, 0, *sketch.size))
    side = max(right - left, bottom - top) + 2
    return drawing.render(width, ((left + right - side) / 2, (top + bottom - side) / 2, side, side))


def sprite(name: str, width: int) -> Image.Image:
    return _sprite(name, width, _language_of(name))


def backdrop(name: str, width: int) -> Image.Image:
    """An opaque picture for a canvas to start from."""
    return _backdrop(name, width, _language_of(name))


def _language_of(name: str) -> str:
    """A drawing with words in it is cached once for each language."""
    return language.current() if _has_words(name) else ""


@cache
def _has_words(name: str) -> bool:
    return bool(captions.words_in(svg_source(name)))


@kept_packed
def _sprite(name: str, width: int, language: str) -> Image.Image:
    return rasterise(svg_source(name), width)


@kept_packed
def _backdrop(name: str, width: int, language: str) -> Image.Image:
    return rasterise(svg_source(name), width, "RGB")


def lettering(text: str, size: int, colour: str = INK, outline: str | None = None) -> Image.Image:
    return _lettering(str(text), size, colour, outline)


@kept
def _lettering(text: str, size: int, colour: str, outline: str | None) -> Image.Image:
    font, stroke = fonts.round_font(size), max(2, size // 8) if outline else 0
    left, top, right, bottom = map(round, font.getbbox(text, stroke_width=stroke))
    image = Image.new("RGBA", (right - left, bottom - top))
    ImageDraw.Draw(image).text((-left, -top), text, colour, font, stroke_width=stroke, stroke_fill=outline)
    return image
