"""A finger often taps twice, and the second tap lands on whatever the first has put under it."""

import fnmatch
import re
from collections.abc import Iterable
from typing import NamedTuple

from cachetools import FIFOCache

from bot.engine.clock import MINUTE

DOUBLE_TAP = 500
"""Milliseconds. Nobody sees a new screen and chooses a button on it in less."""
SAID_LATELY = 2 * MINUTE


class _Tap(NamedTuple):
    at: int
    quick: bool


class Taps:
    """The one rule: of two taps in quick succession, the second counts only if both are quick buttons."""

    def __init__(self, quick: Iterable[str]) -> None:
        """`quick` has patterns of the ids that are meant to be pressed again and again, such as moves."""
        self.is_quick = re.compile("|".join(map(fnmatch.translate, quick)) or "$^").match
        self._last: FIFOCache[int, _Tap] = FIFOCache(10_000)
        self._said: FIFOCache[tuple[int, str, str], int] = FIFOCache(2000)

    def is_second(self, user_id: int, button_id: str, at: int) -> bool:
        """Records a tap, and says whether it is only the second half of a double tap."""
        last, tap = self._last.get(user_id), _Tap(at, bool(self.is_quick(button_id)))
        self._last[user_id] = tap
        return last is not None and abs(at - last.at) < DOUBLE_TAP and not (last.quick and tap.quick)

    def screen_shifted(self, user_id: int, at: int) -> None:
        """A new message or a closed menu has put something else under the finger, whatever was pressed."""
        last = self._last.get(user_id)
        self._last[user_id] = _Tap(max(at, last.at) if last else at, quick=False)

    def was_told(self, user_id: int, button_id: str, text: str, at: int) -> bool:
        """Whether a quick button, or its neighbour, just got this note. Repeats would hide the game."""
        if not self.is_quick(button_id):
            return False
        key = user_id, button_id.rpartition(":")[0], text
        last, self._said[key] = self._said.get(key), at
        return last is not None and abs(at - last) < SAID_LATELY

    def forget(self) -> None:
        """Makes everybody's next tap count as a first one."""
        self._last.clear()
