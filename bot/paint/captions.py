"""The words in a drawing's <text> elements, in the reader's language."""

import html
import re

from PIL import ImageFont

from bot.language import LETTERING, tr_as
from bot.paint import fonts

_TEXT = re.compile(r"(<text\b[^>]*>)([^<]*[^\W\d_][^<]*)(?=</text>)")
_SIZE = re.compile(r'(?<=font-size=")[\d.]+')
_ROOM = re.compile(r'(?<=data-room=")[\d.]+')


def words_in(svg: str) -> list[str]:
    return [html.unescape(words) for _, words in _TEXT.findall(svg)]


def translated(svg: str) -> str:
    """Longer words are set smaller, to the width of the English or to the element's `data-room`."""
    return _TEXT.sub(lambda found: _fitted(found[1], html.unescape(found[2])), svg)


def _fitted(tag: str, english: str) -> str:
    words = tr_as(LETTERING, english)
    if words != english and (given := _SIZE.search(tag)):
        size = round(float(given[0]))
        font = ImageFont.truetype(fonts.HAND, size) if "Indie Flower" in tag else fonts.round_font(size)
        room = float(stated[0]) if (stated := _ROOM.search(tag)) else font.getlength(english)
        tag = _SIZE.sub(f"{size * min(1, room / font.getlength(words)):.1f}", tag)
    return tag + html.escape(words, quote=False)
