"""Every change of a balance. Each runs inside the caller's transaction, and happens once per key."""

from bot.economy import boards, events
from bot.economy.goods import Good
from bot.engine.clock import DAY, day_of, end_of_day
from bot.engine.contract import Refused
from bot.store import ledger, players, standings, traces, wardrobe
from bot.store.database import Sql

DAILY_CAP = 30
_EARNED = "hearts earned"


async def earn(tx: Sql, user_id: int, guild_id: int, key: str, reason: str, now: int) -> bool:
    """Pays one heart, unless this key has paid or the day's cap is reached.

    It counts on the hearts board of `guild_id`, where the player must have been seen, unless that is 0.
    """
    await players.lock(tx, user_id)
    if await has_paid(tx, user_id, key, now) or await earned_today(tx, user_id, now) >= DAILY_CAP:
        return False
    await ledger.write(tx, user_id, ledger.Line(key, 1, reason, earned=1, at=now))
    if guild_id:
        await standings.add(tx, boards.every_span(guild_id, boards.HEARTS, now), user_id, 1, now)
    await events.announce(
        tx, events.HeartsEarned(user_id=user_id, guild_id=guild_id, at=now, amount=1, key=key)
    )
    return True


async def has_paid(sql: Sql, user_id: int, key: str, now: int) -> bool:
    return await ledger.has(sql, user_id, key) or bool(
        await traces.amount(sql, user_id, key, end_of_day(now))
    )


async def earned_today(sql: Sql, user_id: int, now: int) -> int:
    return await ledger.earned_since(sql, user_id, day_of(now) * DAY) + await erased_today(sql, user_id, now)


async def erased_today(sql: Sql, user_id: int, now: int) -> int:
    """How many of today's hearts were earned before an erasure."""
    return await traces.amount(sql, user_id, _EARNED, end_of_day(now))


async def leave_trace(tx: Sql, user_id: int, now: int) -> None:
    """Before an erasure, so that it resets neither the day's cap nor what pays once a day."""
    paid = dict.fromkeys(await ledger.earning_keys(tx, user_id, day_of(now) * DAY), 1)
    await traces.leave(tx, user_id, paid | {_EARNED: await earned_today(tx, user_id, now)}, end_of_day(now))


async def spend(tx: Sql, user_id: int, price: int, key: str, reason: str, now: int) -> bool:
    """False if this key has been charged already. Raises Refused if the player is short."""
    await players.lock(tx, user_id)
    if await ledger.has(tx, user_id, key):
        return False
    if (balance := await ledger.balance(tx, user_id)) < price:
        raise Refused(f"That takes ❤️ {price:,}, and you have ❤️ {balance:,}. Win a game to earn more!")
    await ledger.write(tx, user_id, ledger.Line(key, -price, reason, earned=0, at=now))
    return True


async def give(tx: Sql, giver: int, taker: int, amount: int, key: str, now: int) -> None:
    """Neither line names the other person, so each can erase their own data whole."""
    if amount < 1:
        raise Refused(f"A gift is one heart or more, so {amount:,} won't do.")
    if giver == taker:
        raise Refused("Those hearts are yours already! Choose somebody else to give them to.")
    for user_id in sorted((giver, taker)):
        await players.lock(tx, user_id)
    if await spend(tx, giver, amount, key, "A gift to a friend", now):
        await ledger.write(tx, taker, ledger.Line(key, amount, "A gift from a friend", earned=0, at=now))


async def buy(tx: Sql, user_id: int, good: Good, key: str, now: int) -> None:
    """Treats pile up. A hat or a room is paid for once, and put to use at once."""
    await players.lock(tx, user_id)
    lacks = good.kind == "treat" or good.key not in await wardrobe.owned(tx, user_id)
    if lacks and good.price and await spend(tx, user_id, good.price, key, good.name, now):
        await wardrobe.add(tx, user_id, good.key)
    if good.kind != "treat" and (not good.price or good.key in await wardrobe.owned(tx, user_id)):
        outfit = await wardrobe.outfit(tx, user_id)
        await wardrobe.dress(tx, user_id, outfit._replace(**{good.kind: good.key}))
