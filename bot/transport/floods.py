"""A rate limit for each person, so that one flood of presses slows nobody else."""

from enum import Enum, auto

from cachetools import FIFOCache

from bot.engine.clock import SECOND

PER_SECOND, BURST = 20, 100
WARNING_GAP = 10 * SECOND


class Verdict(Enum):
    SERVE = auto()
    WARN = auto()
    IGNORE = auto()


class Floods:
    def __init__(self) -> None:
        self._rested_at: FIFOCache[int, int] = FIFOCache(10_000)
        """When each person's allowance of BURST presses is full again."""
        self._warned_at: FIFOCache[int, int] = FIFOCache(1000)

    def judge(self, user_id: int, now: int) -> Verdict:
        cost, owed = SECOND // PER_SECOND, self._rested_at.get(user_id, now) - now
        if not 0 <= owed <= BURST * cost:  # It is full, or the clock was set back.
            owed = 0
        if owed + cost <= BURST * cost:
            self._rested_at[user_id] = now + owed + cost
            return Verdict.SERVE
        if abs(now - self._warned_at.get(user_id, 0)) < WARNING_GAP:
            return Verdict.IGNORE
        self._warned_at[user_id] = now
        return Verdict.WARN
