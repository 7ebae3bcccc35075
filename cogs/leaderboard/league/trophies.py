"""Closes a week, and gives its winner a trophy."""

from bot.kit import MINUTE, Host, Milestone, Sql, announce, dates, optional, players, roll_call, tr_n
from cogs.leaderboard.champion import store as champion
from cogs.leaderboard.league import points, store

LEASE, BATCH = MINUTE, 10


async def close_due(host: Host) -> int | None:
    """A week whose closing fails is due again after its lease, and holds up no other."""
    now = host.clock.now()
    for guild_id, week in await store.due_to_close(host.db, now, BATCH):
        if await store.keep_open(host.db, guild_id, week, now + LEASE):
            await optional("A league's trophy", close(host, guild_id, week))
    return await store.next_closing(host.db)


async def close(host: Host, guild_id: int, week: int) -> None:
    """The trophy goes to the best of those who are still in the server."""
    while True:
        best = await _best(host.db, guild_id, week)
        if best and not await roll_call.is_present(host, guild_id, best):
            continue
        async with host.db.transaction() as tx:
            if best:
                await players.lock_if_stored(tx, best)
            if not await store.keep_open(tx, guild_id, week, 0):
                return
            if best == await _best(tx, guild_id, week):  # Or it has changed while Discord was asked.
                await store.close(tx, guild_id, week)
                if best:
                    await store.award(tx, guild_id, week, best, host.clock.now())
                    await champion.follow_award(tx, guild_id, week)
                    where = {"user_id": best, "guild_id": guild_id, "at": host.clock.now()}
                    won = await store.trophies(tx, best)
                    await announce(tx, Milestone(**where, what="trophies", count=won))
                return


async def _best(sql: Sql, guild_id: int, week: int) -> int | None:
    """Reads the results, since the board expires during a long outage."""
    leaders = await store.leaders(sql, guild_id, week, len(points.BY_PLACE))
    if len({user_id for day in leaders.values() for user_id in day}) < 2:  # A trophy takes two players.
        return None
    played = await store.played_by_members(sql, guild_id, week)
    return min(
        sorted(played), key=lambda user: points.order(points.total(user, played[user], leaders)), default=None
    )


async def profile_line(host: Host, user_id: int) -> str:
    won = await store.trophies(host.db, user_id)
    return "👑 " + tr_n("{n} league trophy", "{n} league trophies", won) if won else ""


async def forget_old_weeks(host: Host) -> None:
    await store.expire(host.db, dates.week_at(dates.WESTMOST, host.clock.now()) - 1)
