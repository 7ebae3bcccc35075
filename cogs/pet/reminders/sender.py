"""The job that empties the outbox: a claim with a lease, the DM, then the record that it was sent.

The outbox only says who is owed a DM. Its words come from the pet as it is at the moment of sending.
"""

import asyncio
import logging
from contextlib import suppress

import msgspec

from bot.kit import MINUTE, SECOND, ApiError, Host
from bot.store import reminders
from bot.store.reminders import Claim
from cogs.pet.life import reminding
from cogs.pet.life.home import Home
from cogs.pet.reminders import messages
from cogs.pet.store import pets, stays

log = logging.getLogger(__name__)

BATCH = 30
GAP = SECOND // 30
"""Between requests. Discord allows a bot 50 a second."""
LEASE = MINUTE
"""Longer than discord.py's own retries, and shorter than Discord's memory of a nonce."""
PAUSE = MINUTE
PATIENCE_SECONDS = 3
RETRY_AFTER = (10 * SECOND, 40 * SECOND, 2 * MINUTE, 10 * MINUTE, 45 * MINUTE)

DMS_CLOSED = (50007, 50278)
OPENING_TOO_FAST = 40003
UNKNOWN_CHANNEL = 10003


async def send_due(host: Host) -> int | None:
    now = host.clock.now()
    due = await reminders.earliest_due(host.db)
    if due is None or due > now:
        return due
    if await stays.is_down(host):
        return now + SECOND
    async with host.db.transaction() as tx:
        # One turn for all processes, so that together they keep to the pace and to a pause.
        if now < (turn := await reminders.lock_turn(tx)) <= now + PAUSE + SECOND:
            return turn
        claims = await reminders.claim(tx, now, now + LEASE, BATCH)
        turn = now + 2 * len(claims) * GAP  # Each may have to open its DM first.
        await reminders.set_turn(tx, turn)
    await _Batch(host).send(claims)
    await reminders.end_turn(host.db, turn)
    return host.clock.now()


class _Batch:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._paused = False

    async def send(self, claims: list[Claim]) -> None:
        host, loop = self._host, asyncio.get_running_loop()
        sending, slot = [], loop.time()
        for claim in claims:
            await asyncio.sleep(slot - loop.time())
            if self._paused:
                await reminders.release(host.db, claim, host.clock.now())
                continue
            slot = loop.time()
            if home := await self._still_owed(claim):
                sending.append(host.tasks.spawn(self._deliver(claim, home)))
                slot += (1 if home.dm_channel else 2) * GAP / SECOND
        if sending:
            # The library waits out a 429 by itself, and this waits with it. A stuck DM is left behind.
            await asyncio.wait(sending, timeout=PATIENCE_SECONDS)
            await asyncio.sleep(slot - loop.time())

    async def _still_owed(self, claim: Claim) -> Home | None:
        """Drops the reminder if the need is met, the pet asleep or its owner gone."""
        host = self._host
        try:
            home = await stays.look(host, claim.user_id)
            if reminding.owed(home, host.clock.now()):
                return home
            async with stays.enter(host, claim.user_id) as stay:  # Works out when it is next due.
                await reminders.remove(stay.tx, claim)
        except (stays.NoPet, msgspec.DecodeError):  # The ageing job reports an unreadable pet.
            await reminders.remove(host.db, claim)
        return None

    async def _deliver(self, claim: Claim, home: Home) -> None:
        host, channel = self._host, home.dm_channel
        assert home.pet
        said = reminding.topics(home.pet)
        message = messages.write(claim.user_id, home, said, claim.nonce)
        error = None
        try:
            if not channel:
                channel = await host.open_dm(claim.user_id)
                if not await pets.get(host.db, claim.user_id):  # They have erased their data meanwhile.
                    return
            # News that has grown worse since an unrecorded DM must not be taken for its double.
            await host.post(channel, message, f"{claim.nonce}-{claim.urgency}")
        except ApiError as failure:
            error = failure
        if error and _too_fast(error):
            self._paused = True
            log.warning("Discord asks for fewer DMs (%s), so reminders pause for a minute.", error)
            await reminders.set_turn(host.db, host.clock.now() + PAUSE)
        with suppress(stays.NoPet):
            async with stays.enter(host, claim.user_id) as stay:
                stay.change(dm_channel=0 if error and error.code == UNKNOWN_CHANNEL else channel)
                await _conclude(stay, claim, said, error)


def _too_fast(error: ApiError) -> bool:
    return error.status == 429 or error.code == OPENING_TOO_FAST


async def _conclude(stay: stays.Stay, claim: Claim, said: frozenset[str], error: ApiError | None) -> None:
    if error and _too_fast(error):
        await reminders.release(stay.tx, claim, stay.now)
    elif error and error.code in DMS_CLOSED:
        stay.change(reminders="closed")
        await reminders.remove(stay.tx, claim)
    elif error and (error.passing or error.code == UNKNOWN_CHANNEL) and claim.failures < len(RETRY_AFTER):
        await reminders.release(stay.tx, claim, stay.now + RETRY_AFTER[claim.failures], failed=True)
    elif await reminders.remove(stay.tx, claim):
        if error:
            log.warning("A reminder was given up: %s", error)
        stay.home = reminding.record(stay.home, said, stay.now)
