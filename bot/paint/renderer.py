"""SVG to pixels. The package `resvg` is three times as fast as `resvg-py`, but ends at Python 3.14."""

import io
import math
import sys
from xml.etree import ElementTree

from PIL import Image, PngImagePlugin

from bot.paint import fonts
from bot.paint.cache import STORE

View = tuple[float, float, int, int]
"""A part of a drawing: left, top, width and height."""
_FONTS = [fonts.ROUND, fonts.HAND]

if sys.version_info >= (3, 15):
    import resvg_py

    class Drawing:
        def __init__(self, svg: str) -> None:
            self._svg = svg

        @property
        def size(self) -> tuple[int, int]:
            *_, across, down = ElementTree.fromstring(self._svg).attrib["viewBox"].split()
            return int(across), int(down)

        def render(self, width: int, view: View | None = None) -> Image.Image:
            svg = self._svg
            if view:
                whole = '<svg width="{}" height="{}">'.format(*self.size)
                shown = " ".join(map(str, view))
                svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{shown}">{whole}{svg}</svg></svg>'
            return _read(resvg_py.svg_to_bytes(svg, width=width, skip_system_fonts=True, font_files=_FONTS))

else:
    from resvg import render, usvg

    class Drawing:
        def __init__(self, svg: str) -> None:
            options = usvg.Options.default()  # Not cached, since only the thread that made them may use them.
            options.font_size = 16  # As in a browser.
            for font in _FONTS if "<text" in svg else ():
                options.load_font_file(font)
            try:
                self._tree = usvg.Tree.from_str(svg, options)
            except (KeyboardInterrupt, SystemExit):
                raise
            except BaseException as panic:  # It reports bad SVG with a Rust panic, which is no `Exception`.
                raise ValueError(f"The SVG cannot be read: {panic}") from None
            self.size: tuple[int, int] = self._tree.int_size()

        def render(self, width: int, view: View | None = None) -> Image.Image:
            left, top, across, down = view or (0, 0, *self.size)
            height = math.ceil(width * down / across)
            x, y = width / across, height / down
            with STORE.lending(2 * 4 * width * height):  # Each step holds two copies of the pixels.
                return _read(render(self._tree, (x, 0, -left * x, 0, y, -top * y), bg_size=(width, height)))


def _read(png: bytes) -> Image.Image:
    return PngImagePlugin.PngImageFile(io.BytesIO(png))
