"""The job that sends the posts that are due, and closes the league's weeks. One process at a time has it."""

import asyncio
import logging

from bot.kit import (
    MINUTE,
    SECOND,
    ApiError,
    Host,
    Screen,
    dates,
    days,
    language,
    optional,
    posts,
    servers,
    speaking,
)
from bot.store.servers import Posts
from cogs.leaderboard import pace
from cogs.leaderboard.league import store as league
from cogs.leaderboard.league import trophies
from cogs.leaderboard.posts import morning, weekly
from cogs.leaderboard.roll_call import Register

log = logging.getLogger(__name__)

LEASE = MINUTE
"""Short enough that a second try falls within the minutes for which Discord remembers a nonce."""
BATCH = 10
PATIENCE_SECONDS = 30
QUIET_DAYS = 3
"""So many mornings follow the last day on which somebody played."""


async def run(host: Host) -> int | None:
    db, now = host.db, host.clock.now()
    due = min(filter(None, [await servers.next_weekly(db), await league.next_closing(db)]), default=None)
    if due is None or due > now:
        return due
    if not await pace.take_turn(db, now):
        return now + SECOND
    requests = pace.Pace()
    try:
        await _do_a_batch(host, requests, now)
        await requests.wait()  # For the next turn's first request.
    finally:
        again = await pace.end_turn(db, now, host.clock.now())
    return max(again, host.clock.now() + 1)


async def _do_a_batch(host: Host, requests: pace.Pace, now: int) -> None:
    async with host.db.transaction() as tx:
        claims = await servers.claim_posts(tx, now, now + LEASE, BATCH)
    work = [_Delivery(host, Register(host, guild_id, requests), now).run() for guild_id in claims] or [
        _close(host, Register(host, guild_id, requests), week, now)
        for guild_id, week in await league.due_to_close(host.db, now, BATCH)
    ]
    if work:  # One that fails or is stuck holds up no other server, and is due again after its lease.
        tasks = [host.tasks.spawn(optional("A server's post or league", each)) for each in work]
        await asyncio.wait(tasks, timeout=PATIENCE_SECONDS)


async def _close(host: Host, register: Register, week: int, now: int) -> None:
    if await league.keep_open(host.db, register.guild_id, week, now + LEASE):
        await trophies.close(host, register, week)


class _Delivery:
    """One server's post, under a lease."""

    def __init__(self, host: Host, register: Register, claimed_at: int) -> None:
        self._host, self._register, self._now = host, register, claimed_at
        self._guild_id = register.guild_id

    async def run(self) -> None:
        db, now = self._host.db, self._now
        zone, done = await days.server_zone(db, self._guild_id) or "", await servers.posts(db, self._guild_id)
        if done.sent_at is not None and now - done.sent_at > posts.NONCE_TRUSTED:
            return await self._finish(zone, _done_by(zone, done, done.sent_at))
        after = _done_by(zone, done, now)
        # After a move to the west, a morning or a week that has had its post can come a second time.
        # After an outage that ends at night, the morning to come is the latest.
        if done.mornings and not done.day < after.day == dates.day_at(zone, now):
            return await self._finish(zone, done._replace(day=after.day))
        if after.week > done.week and (closes_at := await league.closes_at(db, self._guild_id, after.week)):
            if closes_at > now:
                return await self._release(closes_at)
            await trophies.close(self._host, self._register, after.week)
        try:
            await self._send(done, after)
        except ApiError as error:
            return await self._fail(done, error)
        return await self._finish(zone, after)

    async def _send(self, done: Posts, after: Posts) -> None:
        host, guild_id = self._host, self._guild_id
        with speaking(language.first_known(await servers.language(host.db, guild_id), done.language)):
            screen = await self._screen(done, after)
        if screen and done.channel_id:
            occasion = f"m{after.day}" if done.mornings else f"w{after.week}"
            await self._register.pace.wait()
            await servers.note_sending(host.db, guild_id, host.clock.now())
            await host.post(done.channel_id, screen, f"{occasion}-{guild_id % 10**18}")

    async def _screen(self, done: Posts, after: Posts) -> Screen | None:
        winners = None
        if after.week > done.week:
            most = weekly.LINES_IN_A_MORNING if done.mornings else weekly.MOST_LINES
            winners = await weekly.winners(self._host, self._register, after.week, most)
        if not done.mornings:
            return winners and weekly.alone(winners)
        if winners or after.day - done.played_on <= QUIET_DAYS:
            return await morning.screen(self._host, self._guild_id, after.day, winners)
        return None

    async def _fail(self, done: Posts, error: ApiError) -> None:
        log.log(error.level, "The post of server %d failed: %s", self._guild_id, error)
        if error.status == 429 or not error.passing:  # This try has certainly not arrived.
            await servers.note_sending(self._host.db, self._guild_id, done.sent_at if error.passing else None)
        await self._release(self._now + max(LEASE, error.wait) if error.passing else None)

    async def _finish(self, zone: str, done: Posts) -> None:
        async with self._host.db.transaction() as tx:
            await servers.note_posted(tx, self._guild_id, done.week, done.day)
            await servers.end_weekly_lease(tx, self._guild_id, self._now + LEASE, posts.next_due(zone, done))

    async def _release(self, due_at: int | None) -> None:
        await servers.end_weekly_lease(self._host.db, self._guild_id, self._now + LEASE, due_at)


def _done_by(zone: str, done: Posts, at: int) -> Posts:
    """What has had its post, once one has been sent at this time."""
    week, day = dates.week_at(zone, at) - 1, posts.latest_morning(zone, at)
    return done._replace(week=max(done.week, week), day=max(done.day, day))
