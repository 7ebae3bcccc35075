"""Every change of a balance. Each runs inside the caller's transaction, and happens once per key."""

from collections import Counter

from bot.economy import boards, days, events
from bot.economy.goods import GOODS, Good
from bot.engine import dates
from bot.engine.clock import DAY
from bot.engine.contract import Refused
from bot.language import number, tr
from bot.store import ledger, members, players, standings, traces, wardrobe
from bot.store.database import Sql
from bot.store.ledger import balance as balance
from bot.store.ledger import latest as latest
from bot.store.ledger import spent_on as spent_on
from bot.store.ledger import times_paid as times_paid

DAILY_CAP = 30
GIVEN, RECEIVED, PURCHASE = "gift:given", "gift:received", "shop:"
"""Reasons in the ledger. A purchase's reason ends with the good's key."""
_EARNED, _EARNED_IN_WEEK = "hearts earned", "hearts earned in the week"
_WEEK = 7 * DAY


async def earn(
    tx: Sql, user_id: int, guild_id: int, key: str, reason: str, now: int, *, day: int | None = None
) -> bool:
    """Pays one heart, unless this key has paid or the cap of `day`, the person's today, is reached.

    It counts on the hearts board of `guild_id`, unless the player has left or been removed from there.
    """
    await players.lock(tx, user_id)
    day = await days.today(tx, user_id, guild_id, now) if day is None else day
    if await has_paid(tx, user_id, key, now) or await _towards_cap(tx, user_id, day, now) >= DAILY_CAP:
        return False
    await ledger.write(tx, user_id, ledger.Line(key, 1, reason, earned=1, at=now, day=day))
    if guild_id and guild_id in await members.servers_of(tx, user_id):
        await standings.add(tx, await boards.every_current(tx, guild_id, boards.HEARTS, now), user_id, 1, now)
    await events.announce(
        tx, events.HeartsEarned(user_id=user_id, guild_id=guild_id, at=now, amount=1, key=key)
    )
    return True


async def has_paid(sql: Sql, user_id: int, key: str, now: int) -> bool:
    return await ledger.has(sql, user_id, key) or await traces.holds(sql, user_id, key, now)


async def earned_today(sql: Sql, user_id: int, now: int, guild_id: int = 0) -> int:
    return await _towards_cap(sql, user_id, await days.today(sql, user_id, guild_id, now), now)


async def _towards_cap(sql: Sql, user_id: int, day: int, now: int) -> int:
    """The hearts that count against the cap of `day`.

    By changing zones, a person could fit ten dates into seven days instead of eight. So hearts beyond seven
    daily caps in the last seven days count too. That never limits somebody who stays in one zone.
    """
    week = await ledger.earned_by_day(sql, user_id, now - _WEEK)
    in_week = sum(week.values()) + await erased_in_week(sql, user_id, now)
    return max(week.get(day, 0) + await _erased(sql, user_id, day), in_week - 7 * DAILY_CAP)


async def erased_in_week(sql: Sql, user_id: int, now: int) -> int:
    """How many hearts were earned in the last seven days, before an erasure."""
    return await traces.total(sql, user_id, _EARNED_IN_WEEK, now)


async def erased_today(sql: Sql, user_id: int, now: int) -> int:
    """How many hearts were earned before an erasure, on a date that has not ended everywhere."""
    return sum([await _erased(sql, user_id, day) for day in dates.days_on_earth(now)])


async def _erased(sql: Sql, user_id: int, day: int) -> int:
    return await traces.amount(sql, user_id, _EARNED, days.over_everywhere(day))


async def leave_trace(tx: Sql, user_id: int, now: int) -> None:
    """Call before an erasure, so that it resets neither the cap nor what pays once a day."""
    earned = await ledger.earned_by_day(tx, user_id, now - _WEEK)
    for day in dates.days_on_earth(now):
        keys = await ledger.earning_keys(tx, user_id, day, dates.start_of(dates.EASTMOST, day))
        total = earned.get(day, 0) + await _erased(tx, user_id, day)
        await traces.leave(tx, user_id, dict.fromkeys(keys, 1) | {_EARNED: total}, days.over_everywhere(day))
    by_expiry = Counter(
        traces.rounded(at + _WEEK) for at in await ledger.earning_times(tx, user_id, now - _WEEK)
    )
    for until, count in sorted(by_expiry.items()):
        before = await traces.amount(tx, user_id, _EARNED_IN_WEEK, until)
        await traces.leave(tx, user_id, {_EARNED_IN_WEEK: before + count}, until)


async def bonus(tx: Sql, user_id: int, amount: int, key: str, reason: str, now: int) -> None:
    """Like a gift, it is outside the day's cap and the hearts board. The player must be locked."""
    await ledger.write(tx, user_id, ledger.Line(key, amount, reason, earned=0, at=now))


async def spend(tx: Sql, user_id: int, price: int, key: str, reason: str, now: int) -> bool:
    """False if this key has been charged already. Raises Refused if the player is short."""
    await players.lock(tx, user_id)
    if await ledger.has(tx, user_id, key):
        return False
    if (has := await balance(tx, user_id)) < price:
        raise Refused(
            tr(
                "That takes ❤️ {price}, and you have ❤️ {balance}. Win a game to earn more!",
                price=number(price),
                balance=number(has),
            )
        )
    await ledger.write(tx, user_id, ledger.Line(key, -price, reason, earned=0, at=now))
    return True


async def give(tx: Sql, giver: int, taker: int, amount: int, key: str, now: int) -> None:
    """Neither ledger line names the other person, so erasing one's data leaves nothing about them."""
    if amount < 1:
        raise Refused(tr("A gift is one heart or more, so {amount} won't do.", amount=number(amount)))
    if giver == taker:
        raise Refused(tr("Those hearts are yours already! Choose somebody else to give them to."))
    for user_id in sorted((giver, taker)):
        await players.lock(tx, user_id)
    if await spend(tx, giver, amount, key, GIVEN, now):
        await ledger.write(tx, taker, ledger.Line(key, amount, RECEIVED, earned=0, at=now))


async def buy(tx: Sql, user_id: int, good: Good, key: str, now: int, *, guild_id: int = 0) -> None:
    """Treats can be bought repeatedly. A hat or a room is bought once, and used straight away."""
    await players.lock(tx, user_id)
    lacks = good.kind == "treat" or good.key not in await wardrobe.owned(tx, user_id)
    if lacks and good.pooled:
        raise Refused(tr("That room is not for sale. A server builds it together, as its project."))
    if lacks and good.price and await spend(tx, user_id, good.price, key, PURCHASE + good.key, now):
        await grant(tx, user_id, good, now, guild_id=guild_id)
    if good.kind != "treat" and (not good.price or good.key in await wardrobe.owned(tx, user_id)):
        outfit = await wardrobe.outfit(tx, user_id)
        await wardrobe.dress(tx, user_id, outfit._replace(**{good.kind: good.key}))


async def grant(tx: Sql, user_id: int, good: Good, now: int, *, guild_id: int = 0) -> bool:
    """Gives a good without charging. False for a hat or a room that they own already."""
    await players.lock(tx, user_id)
    if good.kind == "treat":
        await wardrobe.add(tx, user_id, good.key)
        return True
    kept = [key for key in await wardrobe.owned(tx, user_id) if key in GOODS and GOODS[key].kind != "treat"]
    if good.key in kept:
        return False
    await wardrobe.add(tx, user_id, good.key)
    await events.announce(
        tx, events.Milestone(user_id=user_id, guild_id=guild_id, at=now, what="goods", count=len(kept) + 1)
    )
    return True
