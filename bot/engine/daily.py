"""The daily challenge: one deal for everybody, one try each, and a streak."""

import secrets
from collections.abc import Sequence

from bot.engine import boards, uptime
from bot.engine.clock import DAY, HOUR, day_of, end_of_day
from bot.engine.contract import AnyRules, Refused
from bot.engine.round import Round
from bot.store import dailies, members, players, traces
from bot.store.dailies import Deal, Try
from bot.store.database import Database, Sql

EASIEST = 3
"""Only a game's first few variants are dealt, so that a newcomer can enjoy any day."""
EXCUSING_OUTAGE = HOUR
_TRIED = "daily tried"


async def deal(db: Database, games: Sequence[AnyRules], now: int) -> Deal:
    """Its seed is drawn when somebody first asks, so the source code cannot tell it."""
    day = day_of(now)
    while (dealt := await dailies.deal(db, day)) is None:
        turn, place = divmod(day, len(games))
        variants = list(games[place].variants)[:EASIEST]
        await dailies.offer(
            db, Deal(day, games[place].key, variants[turn % len(variants)], secrets.randbits(63))
        )
    return dealt


async def claim(tx: Sql, round: Round, now: int) -> None:
    """Uses up the player's try, in the commit that first shows them the deal."""
    player = round.players[0]
    if round.daily != day_of(now):
        raise Refused("That was an earlier day's challenge. `/daily` has today's.")
    await players.lock(tx, player.id)
    last = await dailies.latest(tx, player.id)
    if (last and last.day >= round.daily) or await erased_today(tx, player.id, now):
        raise Refused("You have had today's try already. `/daily` shows how it went.")
    days = await streak(tx, last, now) + 1
    longest = max(days, last.longest if last else 0)
    await dailies.begin(tx, player.id, Try(round.daily, round.id, round.game, days, longest))
    if round.guild_id:
        await members.see(tx, round.guild_id, player.id, player.name, now)
    await boards.record_everywhere(tx, player.id, boards.STREAK, days, now)


async def leave_trace(tx: Sql, user_id: int, now: int) -> None:
    """Before an erasure, so that it buys no second try."""
    last = await dailies.latest(tx, user_id)
    await traces.leave(tx, user_id, {_TRIED: int(bool(last and last.day >= day_of(now)))}, end_of_day(now))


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
