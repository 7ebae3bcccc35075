"""Spaces out the requests that count towards Discord's global limit of 50 a second."""

import asyncio

from bot.store.shards import Shards

PER_SECOND = 30
"""For all processes together. The rest is left for discord.py's retries."""


class Pace:
    """A process's share of the rate is its share of the shards, so processes need not coordinate."""

    def __init__(self, shards: Shards) -> None:
        self._gap = shards.total / len(shards.ids) / PER_SECOND
        self.per_second = max(1, round(1 / self._gap))
        self._queue, self._free_at = asyncio.Lock(), 0.0

    async def take_turn(self) -> None:
        """Waits until a request may be made."""
        loop = asyncio.get_running_loop()
        async with self._queue:
            await asyncio.sleep(self._free_at - loop.time())
            self._free_at = loop.time() + self._gap

    async def quiet(self) -> None:
        """Waits for the length of one turn, and then for every request that has queued."""
        await asyncio.sleep(self._gap)
        async with self._queue:
            pass
