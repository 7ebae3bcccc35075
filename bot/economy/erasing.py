"""Erases a person, and does it again when a restored backup has brought them back."""

import asyncio
import logging
import secrets
import time
from pathlib import Path

from bot.economy import deals, events, hearts
from bot.engine.clock import SECOND, Clock
from bot.engine.runner import Runner
from bot.store import erasures, facts, personal, rounds
from bot.store.database import Database, Sql, StoreError

log = logging.getLogger(__name__)

SCRUB_JOB, _UNSCRUBBED = "scrubbing", "unscrubbed"
_REST_FACTOR = 50
"""Writes wait for a scrub, so the pause before the next is this many times its duration."""


class _NewRound(Exception):
    """The person was seated in another round, such as a rematch, while they were being erased."""


class Eraser:
    def __init__(self, db: Database, clock: Clock, runner: Runner, file: Path | None) -> None:
        """`file` is the list of erasures beside the backups. A bot that has no backups needs none."""
        self._db, self._clock, self._runner, self._file = db, clock, runner, file
        self._saved = 0
        """How many erasures the database had when they were last written to the file."""
        self._rest_until = 0

    async def erase(self, user_id: int, guild_id: int) -> bool:
        """False if the person is erased, but the file could not be written yet.

        The commit comes first: a line for an erasure that failed would erase them at a later start.
        """
        await self._erase(user_id, guild_id, repeated=False)
        return await self.save_list()

    async def scrub(self) -> int | None:
        """A job: clears what has been erased out of the database's files."""
        if (latest := await facts.get(self._db, _UNSCRUBBED)) is None:
            return None
        if self._clock.now() >= self._rest_until:
            began = time.monotonic()
            try:
                if await self._db.scrub():  # An erasure meanwhile has changed the value, and stays due.
                    await self._db.execute(
                        "DELETE FROM facts WHERE name = ? AND value = ?", _UNSCRUBBED, latest
                    )
            finally:
                self._rest_until = self._clock.now() + round(
                    (time.monotonic() - began) * SECOND * _REST_FACTOR
                )
        return self._rest_until

    async def save_list(self) -> bool:
        """Copies new erasures to the file, also those of other processes. A failure is logged."""
        try:
            if self._file and await erasures.count(self._db) != self._saved:
                stored = await erasures.stored(self._db)
                await asyncio.to_thread(erasures.write, self._file, stored)
                self._saved = len(stored)
        except StoreError as error:
            log.error("%s", error)
            return False
        return True

    async def repeat_missed(self) -> None:
        """At a start, before anything is sent: carries out the erasures that the database has missed."""
        listed = await asyncio.to_thread(erasures.read, self._file) if self._file else set()
        if listed and listed - await erasures.stored(self._db):
            async with self._db.alone():
                missed = listed - await erasures.stored(self._db)  # Another process may have been quicker.
                people = await erasures.people(self._db, missed)
                for user_id in people:
                    await self._erase(user_id, 0, repeated=True)
                async with self._db.transaction() as tx:
                    await erasures.insert(tx, missed)
            if people:
                log.info("People who were erased after this backup, and have been again: %d", len(people))
        await self.save_list()

    async def _erase(self, user_id: int, guild_id: int, *, repeated: bool) -> None:
        async def before_deleting(tx: Sql) -> None:
            if set(await rounds.sat_in_by(tx, user_id)) - forgotten:
                raise _NewRound
            now = self._clock.now()
            await hearts.leave_trace(tx, user_id, now)
            await deals.leave_trace(tx, user_id, now)
            await events.announce(tx, events.Erasing(user_id=user_id, guild_id=guild_id, at=now))
            await facts.put(tx, _UNSCRUBBED, secrets.token_hex(8))
            if not repeated:
                await erasures.add(tx, user_id)

        while True:
            forgotten = await self._runner.forget(user_id, at_start=repeated)
            try:
                await personal.erase(self._db, user_id, before_deleting)
            except _NewRound:
                continue
            return
