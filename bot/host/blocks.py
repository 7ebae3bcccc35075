"""Blocks a member in one server, and lifts that. Scores are only hidden, so a mistake can be undone."""

import asyncio
from collections.abc import Awaitable, Callable, Set

from bot.economy import boards, events
from bot.engine.clock import SECOND, Clock
from bot.engine.runner import Runner
from bot.engine.scheduler import Scheduler
from bot.store import blocks, cards, members, players
from bot.store.database import Database, Sql
from bot.store.shards import Shards

JOB = "blocked members"


class Blocks:
    """All of a server's interactions reach one process, so that process keeps its blocks in memory."""

    def __init__(
        self,
        db: Database,
        clock: Clock,
        scheduler: Scheduler,
        runner: Runner,
        shards: Shards,
        changed: Callable[[int], Awaitable[None]],
    ) -> None:
        """`changed` is called with a server's id once its tables have changed."""
        self._db, self._clock, self._runner, self._shards, self._changed = db, clock, runner, shards, changed
        self._scheduler = scheduler
        scheduler.add(JOB, self._catch_up)
        self._by_server: dict[int, set[int]] = {}
        self._changing = asyncio.Lock()

    def of(self, guild_id: int) -> Set[int]:
        """The blocked members of one of this process's servers."""
        return self._by_server.get(guild_id) or frozenset()

    async def load(self) -> list[blocks.Block]:
        async with self._changing:
            stored = await blocks.in_shards(self._db, self._shards)
            self._by_server = {}
            for block in stored:
                self._by_server.setdefault(block.guild_id, set()).add(block.user_id)
        return stored

    async def _catch_up(self) -> None:
        """Drops the blocks of erased servers, and finishes those that a crash cut short."""
        for block in await self.load():
            if not block.applied:
                await self._apply(block.guild_id, block.user_id)

    async def block(self, guild_id: int, user_id: int) -> None:
        async with self._changing:
            await blocks.add(self._db, guild_id, user_id, self._clock.now())
            self._by_server.setdefault(guild_id, set()).add(user_id)
        await self._apply(guild_id, user_id)

    async def apply_again(self, guild_id: int, user_id: int) -> None:
        """Schedules the block to be applied again, to undo a press that was in flight when it was made."""
        await blocks.set_applied(self._db, guild_id, user_id, False)
        self._scheduler.wake(JOB, self._clock.now() + SECOND)

    async def _apply(self, guild_id: int, user_id: int) -> None:
        """Takes a blocked member out of open rounds, and hides their scores. It is safe to repeat."""
        await self._runner.eject(guild_id, user_id)
        async with self._db.transaction() as tx:
            await players.lock_if_stored(tx, user_id)
            if await blocks.set_applied(tx, guild_id, user_id, True):
                await self._set_hidden(tx, guild_id, user_id, hidden=True)
        await self._changed(guild_id)

    async def lift(self, guild_id: int, user_id: int) -> bool:
        """False if they were not blocked."""
        async with self._changing:
            async with self._db.transaction() as tx:
                await players.lock_if_stored(tx, user_id)
                if was_blocked := await blocks.remove(tx, guild_id, user_id):
                    await self._set_hidden(tx, guild_id, user_id, hidden=False)
            self._by_server.get(guild_id, set()).discard(user_id)
        await self._changed(guild_id)
        return was_blocked

    async def _set_hidden(self, tx: Sql, guild_id: int, user_id: int, *, hidden: bool) -> None:
        now = self._clock.now()
        await members.set_blocked(tx, guild_id, user_id, hidden)
        await events.announce(tx, boards.Blocking(user_id=user_id, guild_id=guild_id, at=now, blocked=hidden))
        await cards.touch_all(tx, guild_id, now)
