"""Sends the outbox's letters, in every process: a claim with a lease, the message, then the receipt."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.engine import uptime
from bot.engine.clock import MINUTE, SECOND, Clock
from bot.engine.faults import optional, report
from bot.engine.tasks import Tasks
from bot.store import facts, outbox, players, servers
from bot.store.database import Database, Sql, StoreError
from bot.store.outbox import Letter
from bot.transport.api import ApiError, DiscordApi
from bot.transport.gate import Expired, OneTry
from bot.transport.letters import Draft, Fate, Receipt
from bot.transport.painter import Painter
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

LEASE = MINUTE
"""Shorter than Discord remembers a nonce."""
NONCE_TRUSTED = 3 * MINUTE
RETRY_AFTER = [seconds * SECOND for seconds in (10, 30, 60, 60, 120, 120, 300, 600)]
"""The last is repeated until the letter is too late."""
OUTAGE_TRIES = 3
"""One failure may be a lost answer. This many in a row are an outage, in which nothing arrives."""
PATIENCE_SECONDS = 3
"""After this, the next batch does not wait for a letter that is stuck."""
DM_PAUSE, DMS_PAUSED_UNTIL = MINUTE, "dms_paused_until"
_DMS_CLOSED, _OPENING_TOO_FAST, _UNKNOWN_CHANNEL = (50007, 50278), 40003, 10003


class Sender:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        api: DiscordApi,
        painter: Painter,
        tasks: Tasks,
        write: Callable[[Letter], Awaitable[Draft]],
        settle: Callable[[Sql, Receipt], Awaitable[None]],
    ) -> None:
        self._db, self._clock, self._api, self._painter, self._tasks = db, clock, api, painter, tasks
        self._write, self._settle = write, settle

    async def run(self) -> int | None:
        now, pace = self._clock.now(), self._api.pace
        if (due := await outbox.next_due(self._db)) is None or due > now:
            return due
        # DMs wait during an outage, since their buttons may not work.
        dms = not (await self._dms_paused() or await uptime.is_down(self._db, now))
        sending = []
        for letter in await outbox.claim(self._db, now, now + LEASE, pace.per_second, dms=dms):
            await pace.quiet()  # So that a letter is written just before it goes.
            sending.append(self._tasks.spawn(self._deliver(letter)))
        if not sending:
            return self._clock.now() + SECOND
        await asyncio.wait(sending, timeout=PATIENCE_SECONDS)
        return self._clock.now()

    async def _dms_paused(self) -> bool:
        left = int(await facts.get(self._db, DMS_PAUSED_UNTIL) or 0) - self._clock.now()
        return 0 < left <= DM_PAUSE + SECOND  # A longer pause was set by a clock that was wrong.

    async def _deliver(self, letter: Letter) -> None:
        now = self._clock.now()
        if letter.guild_id and not await servers.has_bot(self._db, letter.guild_id):
            return await self._finish(letter, Fate.BOT_LEFT)
        if letter.user_id and await self._dms_paused():
            return await self._put_off(letter._replace(tries=letter.tries - 1), now)
        if letter.sent_at and abs(now - letter.sent_at) > NONCE_TRUSTED:  # The clock may have gone back.
            return await self._look_for(letter, letter.sent_at)
        return await self._draft(letter)

    async def _look_for(self, letter: Letter, sent_at: int) -> None:
        """An earlier try may have arrived, and the nonce would no longer stop a second copy."""
        now = self._clock.now()
        try:
            letter = await self._addressed(letter)
            message_id = await self._api.lookup.find(
                letter.channel_id, _nonce(letter), sent_at, sent_at + NONCE_TRUSTED, OneTry(now + LEASE)
            )
        except Expired:
            return None
        except ApiError as error:
            if (error.passing or error.code == _OPENING_TOO_FAST) and not _is_late(letter, now):
                wait = max(LEASE, error.wait, _backoff(letter))
                return await self._put_off(letter._replace(tries=letter.tries - 1), now + wait)
            message_id = None
        if message_id:
            return await self._finish(letter, Fate.ARRIVED, message_id)
        if message_id == 0:
            return await self._draft(letter._replace(sent_at=None))
        # A DM that comes twice does less harm than a warning that is lost. For a post it is the reverse.
        if letter.user_id or letter.tries > OUTAGE_TRIES:
            return await self._draft(letter, may_double=True)
        return await self._finish(letter, Fate.IN_DOUBT)

    async def _draft(self, letter: Letter, *, may_double: bool = False) -> None:
        now = self._clock.now()
        if _is_late(letter, now):
            return await self._finish(letter, Fate.TOO_LATE)
        draft = await optional(f"A letter of the kind {letter.kind!r}", self._write(letter))
        if draft is None:
            return await self._put_off(letter, now + _backoff(letter))
        if draft.not_before > now:
            return await self._put_off(letter._replace(tries=0), draft.not_before)
        if draft.note is not None:
            letter = letter._replace(note=draft.note)
        if draft.screen is None:
            return await self._finish(letter, Fate.WITHDRAWN)
        if may_double and draft.once:
            return await self._finish(letter, Fate.IN_DOUBT)
        return await self._send(letter._replace(sent_at=None) if may_double else letter, draft.screen)

    async def _send(self, letter: Letter, screen: Screen) -> None:
        message = await self._painter.render(screen)
        sent_at = letter.sent_at or self._clock.now()  # The nonce dates from the first try.
        try:
            letter = await self._addressed(letter)
            if not await outbox.update(self._db, letter._replace(sent_at=sent_at)):
                return None  # It was cancelled, or its reader erased their data.
            one_try = OneTry(sent_at + NONCE_TRUSTED)
            message_id = await self._api.send(letter.channel_id, message, _nonce(letter), one_try)
        except Expired:
            return None  # It is claimed again when its lease has ended.
        except ApiError as error:
            return await self._fail(letter, error, sent_at)
        return await self._finish(letter, Fate.ARRIVED, message_id)

    async def _addressed(self, letter: Letter) -> Letter:
        if letter.user_id and not letter.channel_id:
            return letter._replace(channel_id=await self._api.open_dm(letter.user_id))
        return letter

    async def _fail(self, letter: Letter, error: ApiError, sent_at: int) -> None:
        now, is_stale_dm = self._clock.now(), letter.user_id and error.code == _UNKNOWN_CHANNEL
        if error.code in _DMS_CLOSED:
            return await self._finish(letter, Fate.DMS_CLOSED)
        log.log(error.level, "A %s was not sent to channel %d: %s", letter.kind, letter.channel_id, error)
        if letter.user_id:
            await outbox.set_dm_channel(self._db, letter.user_id, 0 if is_stale_dm else letter.channel_id)
        if error.status == 429 or error.code == _OPENING_TOO_FAST:  # This try certainly did not arrive.
            if letter.user_id:
                await facts.put(self._db, DMS_PAUSED_UNTIL, str(now + DM_PAUSE))
            return await self._put_off(letter._replace(tries=letter.tries - 1), now + max(LEASE, error.wait))
        if not (error.passing or is_stale_dm):
            return await self._finish(letter, Fate.REFUSED)
        return await self._put_off(letter._replace(sent_at=sent_at), now + _backoff(letter))

    async def _put_off(self, letter: Letter, until: int) -> None:
        await outbox.update(self._db, letter._replace(due_at=min(until, letter.late_at or until)))

    async def _finish(self, letter: Letter, fate: Fate, message_id: int = 0) -> None:
        try:
            async with self._db.transaction() as tx:
                if letter.user_id:
                    await players.lock_if_stored(tx, letter.user_id)
                if await outbox.remove(tx, letter):
                    await self._settle(tx, Receipt(letter, fate, self._clock.now(), message_id))
        except StoreError:
            raise
        except Exception as error:
            report(f"The receipt of a {letter.kind} was dropped", error)
            await outbox.remove(self._db, letter)  # Or it would be sent again after each lease.


def _nonce(letter: Letter) -> str:
    """With the urgency in it, news that has grown worse is not dropped as a repeat."""
    return f"{letter.nonce}-{letter.urgency}"


def _is_late(letter: Letter, now: int) -> bool:
    return letter.late_at is not None and now >= letter.late_at


def _backoff(letter: Letter) -> int:
    return RETRY_AFTER[min(letter.tries, len(RETRY_AFTER)) - 1]
