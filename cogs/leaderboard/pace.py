"""The posts' share of Discord's 50 requests a second.

Posts and reminders take the same turn, in all processes, so their requests never add up.
"""

import asyncio

from bot.kit import MINUTE, SECOND, Database
from bot.store import reminders

GAP = SECOND // 15
TURN = 10 * SECOND
"""The longest that the others wait for it, as when its process has died."""
_LONGEST_PAUSE = MINUTE + SECOND
"""A turn that ends later than this was taken by a clock that was wrong."""


class Pace:
    """Spaces the requests of one turn."""

    def __init__(self) -> None:
        self._queue, self._free_at = asyncio.Lock(), 0.0

    async def wait(self) -> None:
        loop = asyncio.get_running_loop()
        async with self._queue:
            await asyncio.sleep(self._free_at - loop.time())
            self._free_at = loop.time() + GAP / SECOND


async def take_turn(db: Database, now: int) -> bool:
    async with db.transaction() as tx:
        if now < await reminders.lock_turn(tx) <= now + _LONGEST_PAUSE:
            return False
        await reminders.set_turn(tx, now + TURN)
    return True


async def end_turn(db: Database, taken_at: int, now: int) -> int:
    """Returns when to try for the next. Reminders that are waiting go first."""
    await reminders.end_turn(db, taken_at + TURN)
    return taken_at + TURN + SECOND if await reminders.backlog(db, now) else now
