"""SVG art and lettering as RGBA images, made once and shared: never draw on what these return."""

import io
import math
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from PIL import Image, ImageDraw, PngImagePlugin
from resvg import render, usvg

from bot import language
from bot.paint import captions, fonts
from bot.paint.cache import STORE, kept, kept_packed
from bot.paint.palette import INK

_SKETCH_STEP = 4
_folder_of = cache(files)


def asset(name: str, extension: str) -> Traversable:
    package, _, path = name.rpartition(":")
    return files(package or "assets") / f"{path}.{extension}"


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
    tree = _parsed(captions.translated(svg))
    return _rendered(tree, (0, 0, *tree.int_size()), width).convert(mode)


def rasterise_fitted(svg: str, width: int) -> Image.Image:
    """Only the square around what is drawn, which a small sketch finds. It has no words."""
    tree = _parsed(svg)
    whole = 0, 0, *tree.int_size()
    sketch = _rendered(tree, whole, whole[2] // _SKETCH_STEP)
    left, top, right, bottom = (edge * _SKETCH_STEP for edge in sketch.getbbox() or (0, 0, *sketch.size))
    side = max(right - left, bottom - top) + 2
    return _rendered(tree, ((left + right - side) / 2, (top + bottom - side) / 2, side, side), width)


def _rendered(tree: usvg.Tree, view: tuple[float, float, int, int], width: int) -> Image.Image:
    left, top, across, down = view
    height = math.ceil(width * down / across)
    x, y = width / across, height / down
    with STORE.lending(2 * 4 * width * height):  # Each step holds two copies of the pixels.
        png = render(tree, (x, 0, -left * x, 0, y, -top * y), bg_size=(width, height))
    return PngImagePlugin.PngImageFile(io.BytesIO(png))


def _parsed(svg: str) -> usvg.Tree:
    try:
        return usvg.Tree.from_str(svg, _options(svg))
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as panic:  # resvg reports bad SVG with a Rust panic, which is no `Exception`.
        raise ValueError(f"The SVG cannot be read: {panic}") from None


def _options(svg: str) -> usvg.Options:
    """Not cached, since only the thread that made them may use them."""
    options = usvg.Options.default()
    options.font_size = 16  # As in a browser.
    for font in (fonts.ROUND, fonts.HAND) if "<text" in svg else ():
        options.load_font_file(font)
    return options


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
