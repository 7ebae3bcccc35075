"""The posts' share of Discord's 50 requests a second, for all processes together."""

import asyncio

from bot.kit import MINUTE, SECOND, Database

GAP = SECOND // 10
TURN = MINUTE
"""How long the others wait for a process that has died in its turn."""
_FREE_AT = "posts_from"


class Pace:
    """Spaces the requests of one turn."""

    def __init__(self) -> None:
        self._queue, self._free_at = asyncio.Lock(), 0.0
        self.used = False

    async def wait(self) -> None:
        loop = asyncio.get_running_loop()
        async with self._queue:
            await asyncio.sleep(self._free_at - loop.time())
            self._free_at, self.used = loop.time() + GAP / SECOND, True


async def take_turn(db: Database, now: int) -> bool:
    """A turn that ends too far ahead was taken by a clock that was wrong."""
    statement = (
        "INSERT INTO facts (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE"
        " SET value = excluded.value WHERE CAST(facts.value AS BIGINT) NOT BETWEEN ? AND ?"
    )
    return bool(await db.execute(statement, _FREE_AT, str(now + TURN), now + 1, now + 2 * TURN))


async def end_turn(db: Database, taken_at: int, free_at: int) -> None:
    statement = "UPDATE facts SET value = ? WHERE name = ? AND value = ?"
    await db.execute(statement, str(free_at), _FREE_AT, str(taken_at + TURN))
