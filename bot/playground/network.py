"""The line between the bot and Discord: its delays, and its narrow uplink."""

import asyncio
import random
import time

Delay = float | tuple[float, float]  # Milliseconds, or a range to draw them from.

_TURN_SECONDS = 0.02


def seconds_of(delay: Delay) -> float:
    return (random.uniform(*delay) if isinstance(delay, tuple) else delay) / 1000


class Uplink:
    """Shared bandwidth: requests take short turns, so each slows the others, as on a real connection."""

    def __init__(self) -> None:
        self._free_at = 0.0

    async def carry(self, size: int, bits_a_second: float) -> None:
        left = size * 8 / bits_a_second
        while left > 0:
            turn, now = min(left, _TURN_SECONDS), time.monotonic()
            left -= turn
            self._free_at = max(self._free_at, now) + turn
            await asyncio.sleep(self._free_at - now)
