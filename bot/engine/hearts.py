"""Every change of a balance. Each runs inside the caller's transaction, and happens once per key."""

from bot.engine import boards
from bot.engine.clock import DAY, day_of
from bot.engine.contract import Refused
from bot.store import ledger, players, standings
from bot.store.database import Sql

DAILY_CAP = 30


async def earn(tx: Sql, user_id: int, guild_id: int, key: str, reason: str, now: int) -> bool:
    """Pays one heart, unless this key has paid or the day's cap is reached.

    It counts on the hearts board of `guild_id`, where the player must have been seen, unless that is 0.
    """
    await players.lock(tx, user_id)
    if await ledger.has(tx, user_id, key) or await earned_today(tx, user_id, now) >= DAILY_CAP:
        return False
    await ledger.write(tx, user_id, ledger.Line(key, 1, reason, earned=1, at=now))
    if guild_id:
        await standings.add(tx, boards.every_span(guild_id, boards.HEARTS, now), user_id, 1, now)
    return True


async def earned_today(sql: Sql, user_id: int, now: int) -> int:
    return await ledger.earned_since(sql, user_id, day_of(now) * DAY)


async def spend(tx: Sql, user_id: int, price: int, key: str, reason: str, now: int) -> bool:
    """False if this key has been charged already. Raises Refused if the player is short."""
    await players.lock(tx, user_id)
    if await ledger.has(tx, user_id, key):
        return False
    if (balance := await ledger.balance(tx, user_id)) < price:
        raise Refused(f"That takes ❤️ {price:,}, and you have ❤️ {balance:,}. Win a game to earn more!")
    await ledger.write(tx, user_id, ledger.Line(key, -price, reason, earned=0, at=now))
    return True
