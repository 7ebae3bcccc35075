"""What a pet may be called."""

import re
import unicodedata

from bot.engine.contract import Refused

LONGEST = 32
_GAPS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
# Letters, symbols and reserved places that draw nothing, beyond the categories that say so.
_BLANKS = re.compile("[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufffc\U0001d159\U000e0000-\U000e0fff]")


def read(typed: str) -> str:
    name = _GAPS.sub(" ", typed).strip()
    if not name:
        raise Refused("That name is blank. A name needs at least one letter, digit or emoji.")
    if not any(map(_shows, name)):
        raise Refused("That name is invisible. A name needs at least one letter, digit or emoji that shows.")
    if len(name) > LONGEST:
        raise Refused(f"That name has {len(name)} characters, and a collar has room for {LONGEST}.")
    return name


def _shows(letter: str) -> bool:
    category = unicodedata.category(letter)
    return category != "Cf" and category[0] not in "MZ" and not _BLANKS.match(letter)
