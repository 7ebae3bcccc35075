"""Whether a named friend is pinged, so that nobody can be pestered."""

from bot.kit import (
    DAY,
    Answer,
    Ask,
    Button,
    Erasing,
    Host,
    Reply,
    Screen,
    Sql,
    Update,
    deals,
    end_of_day,
    players,
    tr,
    tr_later,
    traces,
)
from cogs.challenge import store
from cogs.challenge.store import CHALLENGER, FRIEND, KIND, OPEN_FOR

MOST_A_DAY = 3
"""The most pings that one person gets, from everybody together."""
STOP = Button(f"{KIND}:pings:off", tr_later("No pings"))
ALLOW = Button(f"{KIND}:pings:on", tr_later("Allow pings"))
_ERASED = "posted a challenge"
_QUIET = "wants no pings"


async def is_quiet(sql: Sql, user_id: int) -> bool:
    stored = await sql.row("SELECT 1 FROM challenge_quiet WHERE user_id = ?", user_id)
    return bool(stored or await traces.amount(sql, user_id, _QUIET, traces.FOR_GOOD))


async def export(host: Host, user_id: int) -> dict[str, bool]:
    return {"no_pings": await is_quiet(host.db, user_id)}


async def reason_not_to(tx: Sql, challenger_id: int, friend_id: int, now: int) -> str:
    """Empty if they may be pinged."""
    if await is_quiet(tx, friend_id):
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
    """A ping counts for as long as its challenge is kept, unless they take that on."""
    query = (
        "SELECT number FROM challenge_parts AS named JOIN challenge_parts AS sender USING (number)"
        " WHERE named.user_id = ? AND named.part = ? AND named.pinged = 1"
        " AND sender.user_id = ? AND sender.part = ?"
    )
    pinged = {number for (number,) in await sql.rows(query, friend_id, FRIEND, challenger_id, CHALLENGER)}
    return bool(pinged.difference(await deals.tries_of(sql, KIND, friend_id)))


async def leave_trace(tx: Sql, erasing: Erasing) -> None:
    """An erasure forgets whom they have pinged, so for a day they ping nobody."""
    await traces.remove(tx, erasing.user_id, _QUIET, traces.FOR_GOOD)
    if await store.closings_of(tx, erasing.user_id, 0):
        await traces.leave(tx, erasing.user_id, {_ERASED: 1}, end_of_day(erasing.at + DAY))


async def _set_quiet(tx: Sql, user_id: int, quiet: bool) -> None:
    """For somebody who has erased their data or never played, the wish is kept under a hash of their id."""
    if not quiet:
        await tx.execute("DELETE FROM challenge_quiet WHERE user_id = ?", user_id)
        await traces.remove(tx, user_id, _QUIET, traces.FOR_GOOD)
    elif await players.lock_if_stored(tx, user_id):
        await tx.execute("INSERT INTO challenge_quiet (user_id) VALUES (?) ON CONFLICT DO NOTHING", user_id)
    else:
        await traces.leave(tx, user_id, {_QUIET: 1}, traces.FOR_GOOD)


async def switch(ask: Ask, to: str) -> Answer:
    async with ask.host.db.transaction() as tx:
        await _set_quiet(tx, ask.player.id, to == "off")
    if to == "off":
        screen = Screen(tr("🔕 No challenge will ping you, from anybody, in any server."), [ALLOW])
    else:
        screen = Screen(
            tr("🔔 I can ping you when a friend challenges you, or plays your challenge."), [STOP]
        )
    return Update(screen) if ask.on_private_message and not ask.on_notice else Reply(screen, private=True)
