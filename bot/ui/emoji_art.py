"""Replaces a game's Unicode emoji with its custom ones, and marks the emoji to leave alone."""

import re
from collections.abc import Callable, Hashable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

_COLOURED = "\ufe0f"
"""The variation selector that some emoji are written with, and sometimes without."""
AS_TYPED = "\U000e01ef"
"""Follows an emoji that is not the game's, such as one in a name. It has no width, and is never sent."""
_LONGER = f"[{AS_TYPED}{_COLOURED}\u200d\u20e3\U0001f3fb-\U0001f3ff]"
"""An emoji followed by one of these is the start of a longer one, as 🐦 is of the black bird."""


class Art(NamedTuple):
    """Which game's custom emoji a screen may use."""

    game: str
    series: Hashable = None
    """Equal for the frames of one playfield, which must not switch between custom and Unicode emoji."""


def bare(emoji: str) -> str:
    return emoji.replace(_COLOURED, "")


def swapper(written: Mapping[str, str]) -> Callable[[str], str]:
    """Returns a function that replaces each emoji with its value in `written`, except inside code spans."""
    finder = re.compile(rf"({_any_of(tuple(written)).pattern}|\\[\\`]|`+[^`]+`+)")
    known = {bare(emoji): other for emoji, other in written.items()} | dict(written)

    def swapped(text: str) -> str:
        # Cached by line, since most lines repeat from frame to frame. Only a code span can cross lines.
        return in_piece(text) if "`" in text else "\n".join(map(in_line, text.split("\n")))

    def in_piece(text: str) -> str:
        pieces = finder.split(text)
        pieces[1::2] = [known.get(found) or known.get(bare(found), found) for found in pieces[1::2]]
        return "".join(pieces)

    in_line = lru_cache(maxsize=256)(in_piece)
    return swapped


def as_typed(text: str, emoji_art: Mapping[str, str]) -> str:
    """Marks a text's emoji so that the game's custom ones do not replace them."""
    if not emoji_art or text.isascii():
        return text
    return _any_of(tuple(emoji_art)).sub(rf"\g<0>{AS_TYPED}", text)


@cache
def _any_of(declared: tuple[str, ...]) -> re.Pattern[str]:
    emoji = sorted(map(bare, declared), key=len, reverse=True)
    spellings = [f"{_COLOURED}?".join(map(re.escape, each)) for each in emoji if len(each) > 1]
    # One character class is much faster than alternatives.
    if single := "".join(each for each in emoji if len(each) == 1):
        spellings.append(f"[{single}]")
    return re.compile(f"(?<!\u200d)(?:{'|'.join(spellings)}){_COLOURED}?(?!{_LONGER})")
