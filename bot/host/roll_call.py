"""Finds out who has left a server by slow polling, since the event needs a privileged intent."""

import logging
from collections.abc import Sequence

from bot.engine.clock import MINUTE, SECOND
from bot.host.cog import Host
from bot.store import members, servers
from bot.transport.api import ApiError

log = logging.getLogger(__name__)

JOB = "roll call"
BATCH, REST = 10, 4 * SECOND
FRESH = 10 * MINUTE


async def check_soon(host: Host, guild_id: int, user_ids: Sequence[int]) -> None:
    """Schedules a membership check for these people at once, so that a screen need not wait for Discord."""
    now = host.clock.now()
    if await members.doubt(host.db, guild_id, user_ids, now - FRESH):
        host.scheduler.wake(JOB, now + SECOND)


async def run(host: Host) -> int | None:
    due = await members.claim_checks(host.db, host.clock.now(), BATCH)
    for guild_id, user_id in due:
        await is_present(host, guild_id, user_id)
    return host.clock.now() + REST if len(due) == BATCH else None


async def is_present(host: Host, guild_id: int, user_id: int) -> bool:
    """Asks Discord, so only a job may call it. A leaver comes off the boards. True if the lookup fails."""
    if not await servers.has_bot(host.db, guild_id):  # Discord would count the lookup as an invalid request.
        return True
    try:
        name = await host.member_name(guild_id, user_id)
    except ApiError as error:
        log.debug("A member could not be looked up: %s", error)
        return True
    async with host.db.transaction() as tx:
        if name is None:
            await members.miss(tx, guild_id, user_id)
        else:
            await members.confirm(tx, guild_id, user_id, name, host.clock.now())
    return name is not None
