"""Keeps text within what Discord takes and its apps show. Names full of emoji can pass either."""

import itertools
import re
from collections.abc import Sequence

import regex

MOST_LETTERS, MOST_NOTICE_LETTERS = 4000, 2000
MOST_EMOJI = 170
"""The apps cut a text off after 199 things that are not plain text. Bold words and headings count too."""
PHONE_COLUMNS = 11
"""Emoji on one line of a 360 px phone."""

_PICTOGRAPH = "[\U0001f000-\U0001faff\u231a-\u23ff\u25fd\u25fe\u2600-\u27bf\u2b00-\u2bff]"
_EMOJI = re.compile(f"{_PICTOGRAPH}\ufe0f?|\ufe0f")
_WHOLE_EMOJI = rf"(?:(?={_PICTOGRAPH}|.\ufe0f)\X)"
_ONE, _RUN = regex.compile(_WHOLE_EMOJI), regex.compile(f"({_WHOLE_EMOJI}{{3}}){_WHOLE_EMOJI}{{2,}}")


def fits_a_phone(grid: str) -> bool:
    widest = max(grid.split("\n"), key=len)
    return len(_EMOJI.findall(widest)) <= PHONE_COLUMNS and not _crowded(grid)


def thinned(text: str) -> str:
    """With too many emoji, long runs of them are cut short, and then the last ones go."""
    if not _crowded(text):
        return text
    text, so_far = _RUN.sub(r"\1…", text), itertools.count(1)

    def keep(emoji: regex.Match[str]) -> str:
        return emoji[0] if max(next(so_far) for _ in _EMOJI.findall(emoji[0])) <= MOST_EMOJI else ""

    return _ONE.sub(keep, text)


def shortened(texts: Sequence[str], most: int) -> list[str]:
    """Cuts the longest of a message's texts until together they fit in `most` characters."""
    kept = list(texts)
    while (excess := sum(map(len, kept)) - most) > 0:
        longest = max(kept, key=len)
        start = longest[: max(len(longest) // 2, len(longest) - excess - 1)]
        kept[kept.index(longest)] = start.rstrip("\\") + "…"
    return kept


def _crowded(text: str) -> bool:
    return len(text) > MOST_EMOJI and len(_EMOJI.findall(text)) > MOST_EMOJI
