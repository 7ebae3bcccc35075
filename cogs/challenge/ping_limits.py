"""Whether a named friend is pinged, so that nobody can be pestered."""

from bot.kit import DAY, Erasing, Sql, deals, end_of_day, pings, tr_later, traces
from cogs.challenge import store
from cogs.challenge.store import CHALLENGER, FRIEND, KIND, OPEN_FOR

MOST_A_DAY = 3
"""The most pings that one person gets, from everybody together."""
_ERASED = "posted a challenge"


async def reason_not_to(tx: Sql, challenger_id: int, friend_id: int, now: int) -> str:
    """Empty if they may be pinged."""
    if await pings.are_off(tx, friend_id):
        return tr_later("No ping: they have turned those off.")
    if await _has_ignored(tx, friend_id, challenger_id):
        return tr_later("No ping: they have not played the last one that you sent them.")
    today = "SELECT SUM(pinged) FROM challenge_parts WHERE user_id = ? AND closes_at > ?"
    if await tx.count(today, friend_id, now + OPEN_FOR - DAY) >= MOST_A_DAY:
        return tr_later("No ping: they have had enough for one day.")
    if await traces.holds(tx, challenger_id, _ERASED, now):
        return tr_later("No ping: you have only just erased your data.")
    return ""


async def _has_ignored(sql: Sql, friend_id: int, challenger_id: int) -> bool:
    """Whether a stored challenge from this challenger pinged the friend, and was never played."""
    query = (
        "SELECT number FROM challenge_parts AS named JOIN challenge_parts AS sender USING (number)"
        " WHERE named.user_id = ? AND named.part = ? AND named.pinged = 1"
        " AND sender.user_id = ? AND sender.part = ?"
    )
    pinged = {number for (number,) in await sql.rows(query, friend_id, FRIEND, challenger_id, CHALLENGER)}
    return bool(pinged.difference(await deals.tries_of(sql, KIND, friend_id)))


async def leave_trace(tx: Sql, erasing: Erasing) -> None:
    """An erasure deletes the record of whom they pinged, so it blocks their pings for a day."""
    if await store.closings_of(tx, erasing.user_id, 0):
        await traces.leave(tx, erasing.user_id, {_ERASED: 1}, end_of_day(erasing.at + DAY))
