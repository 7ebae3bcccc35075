"""What a pet may be called."""

import re

from bot.kit import Refused, characters, shows, tr, tr_n

LONGEST = 32
"""The longest name, in characters as people see them (grapheme clusters)."""
MOST_PARTS = 10
"""Code points in one character. The longest emoji, a kiss with two skin tones, has this many."""
LONGEST_TYPED = LONGEST * MOST_PARTS * 2
"""The length limit of a form or an option, where Discord may count a code point as two."""
_GAPS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def read(typed: str) -> str:
    name = _GAPS.sub(" ", typed).strip()
    if not name:
        raise Refused(tr("That name is blank. A name needs at least one letter, digit or emoji."))
    if not shows(name):
        raise Refused(
            tr("That name is invisible. A name needs at least one letter, digit or emoji that shows.")
        )
    letters = characters(name)
    if len(letters) > LONGEST:
        raise Refused(
            tr_n(
                "That name has {n} character, and a collar has room for {most}.",
                "That name has {n} characters, and a collar has room for {most}.",
                len(letters),
                most=LONGEST,
            )
        )
    if any(len(letter) > MOST_PARTS for letter in letters):
        raise Refused(tr("That name piles too many accents or marks on one character. Try it with fewer."))
    return name
