"""Words for messages. Whatever a person wrote goes through `plain`."""

import re
import string
import unicodedata

_PUNCTUATION = re.compile(f"[{re.escape(string.punctuation)}]")
_BREAKS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """Makes text show as typed, on one line: no formatting, link, mention or timestamp.

    Discord drops a backslash before any punctuation, so all of it is escaped rather than today's syntax.
    """
    text = _DIRECTION_CONTROLS.sub("", _BREAKS.sub(" ", text)).strip()
    escaped = _PUNCTUATION.sub(r"\\\g<0>", text)
    if not text.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        return f"\u2068{escaped}\u2069"  # Or a right-to-left name would reorder the numbers around it.
    return escaped


def short(name: str) -> str:
    """Made plain, and cut so that a line of standings does not wrap on a phone."""
    return plain(name if len(name) <= 14 else f"{name[:13].rstrip()}…")


def duration(ms: int) -> str:
    if ms < 59_950:
        return f"{ms / 1000:.1f} s"
    minutes, seconds = divmod(round(ms / 1000), 60)
    return f"{minutes} min {seconds} s" if seconds else f"{minutes} min"


def relative(at: int) -> str:
    """A time of day that Discord itself keeps up to date, as "in 20 seconds"."""
    return f"<t:{round(at / 1000)}:R>"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
