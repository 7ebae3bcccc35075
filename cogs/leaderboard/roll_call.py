"""Finds out who has left a server. Only a privileged intent would be told, so it asks, slowly."""

import asyncio
import logging
from collections.abc import Sequence

from bot.kit import MINUTE, SECOND, ApiError, Host, Standing, members, servers
from cogs.leaderboard.pace import Pace

log = logging.getLogger(__name__)

JOB = "roll call"
BATCH, REST = 10, 4 * SECOND
PAUSE_SECONDS = 0.05
FRESH = 10 * MINUTE


async def hasten(host: Host, guild_id: int, shown: Sequence[Standing]) -> None:
    """Has the people on a page checked soon. The page itself never waits for Discord."""
    now = host.clock.now()
    if await members.doubt(host.db, guild_id, [standing.user_id for standing in shown], now - FRESH):
        host.scheduler.wake(JOB, now + SECOND)


async def run(host: Host) -> int | None:
    due = await members.claim_checks(host.db, host.clock.now(), BATCH)
    for guild_id, user_id in due:
        # In a server without the bot, Discord would refuse, and count that against us.
        if await servers.has_bot(host.db, guild_id):
            await asyncio.sleep(PAUSE_SECONDS)
            await is_present(host, guild_id, user_id)
    return host.clock.now() + REST if len(due) == BATCH else None


async def is_present(host: Host, guild_id: int, user_id: int) -> bool:
    """Asks Discord, and records the answer. In doubt, a member stays."""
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


class Register:
    """Who is still in one server, for a post or a trophy. Discord is asked about each person once."""

    def __init__(self, host: Host, guild_id: int, pace: Pace) -> None:
        self._host, self.guild_id, self.pace = host, guild_id, pace
        self._present: set[int] = set()

    async def has(self, user_id: int) -> bool:
        """Whoever has left is taken off the boards."""
        if user_id not in self._present and await servers.has_bot(self._host.db, self.guild_id):
            await self.pace.wait()
            if not await is_present(self._host, self.guild_id, user_id):
                return False
        self._present.add(user_id)
        return True
