"""Keeps Discord's time, since this machine's clock may be wrong by seconds or hours.

A press is timed by its snowflake. Timers, timestamps and the 3 seconds must be on that same clock.
"""

import asyncio
from collections.abc import Callable
from email.utils import parsedate_to_datetime
from functools import lru_cache
from math import ceil, inf

from bot.engine.clock import MINUTE, SECOND, Clock

DISCORD_EPOCH = 1_420_070_400_000
LEEWAY = 100
"""A delay of this much more than expected is put down to the network, not to the clock."""
DRIFT = 1e-4
"""How fast two clocks may drift apart, in ms per ms."""
SLEW = 0.2
"""How fast a small error is corrected, in ms per ms."""
LONGEST_DELAY = 3 * SECOND
"""A press that is later than this has expired, and says nothing about the usual trip."""
MEMORY = MINUTE
QUIET = 10 * MINUTE
"""After so long without a press, no round is running."""


def stamp_of(snowflake: int) -> int:
    return (snowflake >> 22) + DISCORD_EPOCH


def snowflake_at(stamp: int) -> int:
    return (stamp - DISCORD_EPOCH) << 22


class Arrivals:
    """Measures how far Discord's clock is ahead of ours.

    Nothing arrives before it was stamped, which bounds that from below. No response is stamped before
    its request was sent, which bounds it from above. The estimate stays put for as long as it fits.
    """

    def __init__(self) -> None:
        self.ahead = 0
        self._least, self._most = -inf, inf
        self._trip = 0
        """The round trip of the request that set the upper bound."""
        self._measured_at = 0

    def event(self, stamp: int, now: int) -> None:
        self._narrow(stamp - now, inf, now)
        likely = self._likely()
        most = min(self._most, likely + LEEWAY)
        if self._least <= 0 <= most:  # Most clocks are right.
            self.ahead = 0
        elif not self._least <= self.ahead <= most:
            self.ahead = likely

    def response(self, earliest: int, latest: int, sent: int, now: int) -> None:
        """Discord stamped it between `earliest` and `latest` by its clock, and `sent` and `now` by ours."""
        self._narrow(earliest - now, latest - sent, now)
        if self._most == latest - sent:
            self._trip = now - sent
        if not self._least <= self.ahead <= self._most:
            self.ahead = self._likely()

    def _narrow(self, least: int, most: float, now: int) -> None:
        doubt, self._measured_at = abs(now - self._measured_at) * DRIFT, now
        self._least, self._most = max(least, self._least - doubt), min(most, self._most + doubt)
        if self._least > self._most:  # One of the clocks has jumped.
            self._least, self._most, self._trip = least, most, 0

    def _likely(self) -> int:
        return ceil(self._least + min(self._most - self._least, self._trip) / 2)


class DiscordClock(Clock):
    """The machine's clock, corrected. While rounds may be running, it makes up a small error gradually."""

    def __init__(self, machine: Clock, corrected: Callable[[], None] = lambda: None) -> None:
        self._machine, self._corrected = machine, corrected
        self._arrivals = Arrivals()
        self._ahead = self._behind = self._slewing_since = 0
        """`_behind` is how much of `_ahead` was still to be made up when the slewing began."""
        self._pressed_at: float = -inf
        self._slowest = self._slowest_before = self._slowest_since = -inf

    @property
    def offset(self) -> int:
        return self._machine.offset

    @offset.setter
    def offset(self, ms: int) -> None:
        self._machine.offset = ms

    def now(self) -> int:
        now = self._machine.now()
        if not self._behind:
            return now + self._ahead
        left = abs(self._behind) - int(abs(now - self._slewing_since) * SLEW)
        if left <= 0:
            self._behind = left = 0
        return now + self._ahead - (left if self._behind > 0 else -left)

    async def wait(self, event: asyncio.Event, ms: int) -> None:
        await self._machine.wait(event, min(ms, LEEWAY) if self._behind else ms)

    def transit(self) -> int:
        """How long the slowest of the recent presses took to arrive."""
        slowest = max(self._slowest, self._slowest_before) + self.now() - self._machine.now()
        return int(max(0, slowest))

    def pressed(self, interaction_id: int) -> int:
        """Learns from an interaction that has just arrived, and returns when it was made."""
        stamp, now, skipped = stamp_of(interaction_id), self._machine.now(), self._machine.offset
        self._arrivals.event(stamp - skipped, now - skipped)  # No clock drifts in time that is skipped.
        self._follow(now)
        self._pressed_at = now
        if now + self._ahead - stamp < LONGEST_DELAY:
            if abs(now - self._slowest_since) > MEMORY:
                recent = abs(now - self._slowest_since) < 2 * MEMORY
                self._slowest_before = self._slowest if recent else -inf
                self._slowest, self._slowest_since = -inf, now
            self._slowest = max(self._slowest, now - stamp)
        return stamp

    def sending(self) -> int:
        """What `dated` and `created` take as `sent`."""
        return self._machine.now()

    def dated(self, date: str | None, sent: int) -> None:
        """Learns from a response's Date header, which has whole seconds, and may be another server's."""
        if second := _read_date(date):
            self._responded(second - LEEWAY, second + SECOND + LEEWAY, sent)

    def created(self, message_id: int, sent: int) -> None:
        """Learns from the id of the message that a request has made."""
        self._responded(stamp_of(message_id), stamp_of(message_id), sent)

    def _responded(self, earliest: int, latest: int, sent: int) -> None:
        now, skipped = self._machine.now(), self._machine.offset
        if sent <= now:
            self._arrivals.response(earliest - skipped, latest - skipped, sent - skipped, now - skipped)
            self._follow(now)

    def _follow(self, now: int) -> None:
        ahead = self._arrivals.ahead
        if ahead == self._ahead:
            return
        behind = self._machine.now() + ahead - self.now()
        at_once = abs(behind) > SECOND or now - self._pressed_at > QUIET
        if abs(ahead - self._ahead) > LONGEST_DELAY:
            self._slowest = self._slowest_before = -inf
        self._ahead, self._behind, self._slewing_since = ahead, 0 if at_once else behind, now
        self._corrected()


@lru_cache(maxsize=4)
def _read_date(date: str | None) -> int | None:
    try:
        return round(parsedate_to_datetime(date or "").timestamp() * SECOND)
    except ValueError:
        return None
