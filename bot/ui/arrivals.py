"""Places Discord's timestamps on our clock, which may be wrong by seconds or hours."""

from bot.engine.clock import MINUTE, SECOND

DISCORD_EPOCH = 1_420_070_400_000
TRUSTED_DELAY = SECOND
LONGEST_DELAY = 10 * SECOND
MEMORY = 10 * MINUTE


class Arrivals:
    """The quickest recent interaction shows how far the two clocks differ. A small gap is just the trip."""

    def __init__(self) -> None:
        self._quickest = 0
        self._measured_at: int | None = None

    def made_at(self, interaction_id: int, now: int) -> int:
        stamp = (interaction_id >> 22) + DISCORD_EPOCH
        delay = now - stamp
        fresh = self._measured_at is not None and 0 <= now - self._measured_at < MEMORY
        if not fresh or not 0 < delay - self._quickest < LONGEST_DELAY:
            self._quickest, self._measured_at = delay, now
        return stamp if 0 <= self._quickest <= TRUSTED_DELAY else stamp + self._quickest
