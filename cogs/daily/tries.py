"""The daily challenge: one deal for everybody, one try each, and a streak."""

import secrets
from collections.abc import Sequence

from bot.kit import (
    DAY,
    HOUR,
    AnyRules,
    Database,
    Erasing,
    Host,
    Refused,
    Remark,
    Round,
    RoundEnded,
    Sql,
    boards,
    day_of,
    end_of_day,
    uptime,
)
from bot.store import players, traces
from cogs.daily import store
from cogs.daily.store import KIND, Deal, Try

BOARD, STREAK_BOARD = KIND, "streak"
STREAK = "streak"
"""The code of its remark."""
DEALS_KEPT = 7
EASIEST = 3
"""Only a game's first few variants are dealt, so that a newcomer can enjoy any day."""
EXCUSING_OUTAGE = HOUR
_TRIED = "daily tried"


async def deal(db: Database, games: Sequence[AnyRules], now: int) -> Deal:
    """Its seed is drawn when somebody first asks, so the source code cannot tell it."""
    day = day_of(now)
    while (dealt := await store.deal(db, day)) is None:
        turn, place = divmod(day, len(games))
        variants = list(games[place].variants)[:EASIEST]
        await store.offer(
            db, Deal(day, games[place].key, variants[turn % len(variants)], secrets.randbits(63))
        )
    return dealt


def day_played(round: Round) -> int:
    """0 for any other round."""
    return round.origin.number if round.origin and round.origin.kind == KIND else 0


async def claim(tx: Sql, round: Round, now: int) -> None:
    """Uses up the player's try, in the commit that first shows them the deal."""
    player, day = round.players[0], day_played(round)
    if day != day_of(now):
        raise Refused("That was an earlier day's challenge. `/daily` has today's.")
    await players.lock(tx, player.id)
    last = await store.latest(tx, player.id)
    if (last and last.day >= day) or await erased_today(tx, player.id, now):
        raise Refused("You have had today's try already. `/daily` shows how it went.")
    days = await streak(tx, last, now) + 1
    longest = max(days, last.longest if last else 0)
    await store.begin(tx, player.id, Try(day, round.id, round.game, days, longest))


async def record(tx: Sql, ended: RoundEnded) -> Remark | None:
    if not day_played(ended.round):
        return None
    await store.finish(tx, ended.user_id, ended.round.id, ended.finish.score, ended.finish.ms)
    latest = await store.latest(tx, ended.user_id)
    if latest and ended.counts:
        await boards.record_everywhere(tx, ended.user_id, STREAK_BOARD, latest.streak, ended.at)
    return Remark(STREAK, str(latest.streak)) if latest else None


async def leave_trace(tx: Sql, erasing: Erasing) -> None:
    """So that an erasure buys no second try."""
    last = await store.latest(tx, erasing.user_id)
    if last and last.day >= day_of(erasing.at):
        await traces.leave(tx, erasing.user_id, {_TRIED: 1}, end_of_day(erasing.at))


async def forget_old_deals(host: Host) -> None:
    await store.expire_deals(host.db, day_of(host.clock.now()) - DEALS_KEPT)


async def erased_today(sql: Sql, user_id: int, now: int) -> bool:
    """Whether today's try was made before an erasure."""
    return bool(await traces.amount(sql, user_id, _TRIED, end_of_day(now)))


async def streak(sql: Sql, last: Try | None, now: int) -> int:
    """A missed day ends it, unless the bot was down for a good part of that day."""
    if last is None:
        return 0
    for day in range(last.day + 1, day_of(now)):
        outages = await uptime.outages(sql, day * DAY, (day + 1) * DAY)
        if sum(outage.ended - outage.began for outage in outages) < EXCUSING_OUTAGE:
            return 0
    return last.streak
