"""A game's own drawings for its emoji: which ones in a text they stand for, and which they leave alone."""

import re
from collections.abc import Callable, Hashable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

_COLOURED = "\ufe0f"
"""The variation selector that some emoji are written with, and sometimes without."""
AS_TYPED = "\U000e01ef"
"""Follows an emoji that is not the game's, such as one in a name. It has no width, and is never sent."""
_LONGER = f"[{AS_TYPED}{_COLOURED}\u200d\u20e3\U0001f3fb-\U0001f3ff]"
"""After one of these, an emoji is only the start of another, such as a bird of a black bird."""


class Art(NamedTuple):
    """Whose drawings a screen may be shown in."""

    game: str
    series: Hashable = None
    """The same for the frames of one board, which must not change between the drawings and Unicode."""


def bare(emoji: str) -> str:
    return emoji.replace(_COLOURED, "")


def swapper(written: Mapping[str, str]) -> Callable[[str], str]:
    """A function that writes each of these emoji in its other way, except in code."""
    finder = re.compile(rf"({_any_of(tuple(written)).pattern}|\\[\\`]|`+[^`]+`+)")
    known = {bare(emoji): other for emoji, other in written.items()} | dict(written)

    def swapped(text: str) -> str:
        # Most lines of a frame were in the one before. Only code can reach across lines.
        return in_piece(text) if "`" in text else "\n".join(map(in_line, text.split("\n")))

    def in_piece(text: str) -> str:
        pieces = finder.split(text)
        pieces[1::2] = [known.get(found) or known.get(bare(found), found) for found in pieces[1::2]]
        return "".join(pieces)

    in_line = lru_cache(maxsize=256)(in_piece)
    return swapped


def as_typed(text: str, emoji_art: Mapping[str, str]) -> str:
    """Keeps a game's drawings out of a text that is not the game's."""
    if not emoji_art or text.isascii():
        return text
    return _any_of(tuple(emoji_art)).sub(rf"\g<0>{AS_TYPED}", text)


@cache
def _any_of(declared: tuple[str, ...]) -> re.Pattern[str]:
    emoji = sorted(map(bare, declared), key=len, reverse=True)
    spellings = [f"{_COLOURED}?".join(map(re.escape, each)) for each in emoji if len(each) > 1]
    if single := "".join(each for each in emoji if len(each) == 1):  # As one class, which is far quicker.
        spellings.append(f"[{single}]")
    return re.compile(f"(?<!\u200d)(?:{'|'.join(spellings)}){_COLOURED}?(?!{_LONGER})")
