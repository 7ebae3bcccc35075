"""Words for messages. Whatever a person wrote goes through `plain`."""

import re
import string
import unicodedata
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate

import regex

from bot import language
from bot.language import number, tr, tr_later

_PUNCTUATION = re.compile(f"[{re.escape(string.punctuation)}]")
_BREAKS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_CHARACTER = regex.compile(r"\X")
_WIDE = regex.compile(r"[\p{East_Asian_Width=W}\p{East_Asian_Width=F}\p{Regional_Indicator}\ufe0f]")
# The last three are a blank in Braille, a stand-in for an object and a musical note without a head.
_INK = regex.compile(r"[^\p{Z}\p{M}\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\ufffc\U0001d159]")
_WIDTHS = dict.fromkeys("WMmw@", 1.5) | dict.fromkeys("il", 0.5)
NAMELESS = tr_later("Somebody")
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
SHORT = 12
"""The width of a name in a line of standings, in letters. An emoji or an ideograph takes two."""


def plain(text: str) -> str:
    """Makes text show as typed, on one line: no formatting, link, mention or timestamp.

    Discord drops a backslash before any punctuation, so all of it is escaped rather than today's syntax.
    """
    text = _DIRECTION_CONTROLS.sub("", _BREAKS.sub(" ", text)).strip()
    escaped = _PUNCTUATION.sub(r"\\\g<0>", text)
    if text.endswith("#"):
        escaped += "\u200b"  # A heading loses a last #, even an escaped one.
    if not text.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        return f"\u2068{escaped}\u2069"  # Or a right-to-left name would reorder the numbers around it.
    return escaped


def characters(text: str) -> list[str]:
    """As people see them: a flag, a family or a letter with its accents is one."""
    return _CHARACTER.findall(text)


def shows(text: str) -> bool:
    """False if it is empty, or all spaces and characters that draw nothing."""
    return "!" <= text[:1] <= "~" or _INK.search(text) is not None


def named(name: str) -> str:
    """A person's name, escaped. A blank one becomes "Somebody"."""
    return plain(name) if shows(name) else str(NAMELESS)


def short(name: str, width: int = SHORT) -> str:
    """Like `named`, and cut between whole characters so that its line does not wrap on a phone."""
    return _short(name, width, language.current())


@lru_cache(maxsize=1024)  # Every frame of a round asks for the same names.
def _short(name: str, width: int, language: str) -> str:
    if len(name) * 2 <= width:
        return named(name)
    letters = characters(name.strip())
    ends = list(accumulate(map(_width, letters)))
    if ends and ends[-1] > width:
        letters = [*"".join(letters[: bisect_right(ends, width - 1)]).rstrip(), "…"]
    return named("".join(letters) if shows(name) else "")


def _width(letter: str) -> float:
    return _WIDTHS.get(letter) or (1 if letter.isascii() or not _WIDE.search(letter) else 2)


def duration(ms: int) -> str:
    if ms < 59_950:
        return _seconds(number(ms / 1000, 1))
    minutes, seconds = divmod(round(ms / 1000), 60)
    return f"{tr('{minutes} min', minutes=minutes)} {_seconds(seconds) if seconds else ''}".rstrip()


def time_left(ms: int) -> str:
    """As a clock in a game reads: "1:45", or "7 s"."""
    minutes, seconds = divmod(max(0, round(ms / 1000)), 60)
    return f"{minutes}:{seconds:02}" if minutes else _seconds(seconds)


def _seconds(seconds: int | str) -> str:
    return tr("{seconds} s", seconds=seconds)


def relative(at: int) -> str:
    """A time of day, as "in 2 hours". It does not tick on phones, so it is no clock for a game."""
    return f"<t:{round(at / 1000)}:R>"


def dated(at: int) -> str:
    """A date and a time, which each reader's app shows in their own zone."""
    return f"<t:{at // 1000}:f>"


def counted(number: int, noun: str) -> str:
    """English only. `tr_n` serves every language."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def lines(*parts: str) -> str:
    return "\n".join(map(str, filter(None, parts)))


def dotted(*parts: str) -> str:
    return " · ".join(map(str, filter(None, parts)))
