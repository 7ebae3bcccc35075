"""The outbox of reminders: at most one row for each owner who is owed a DM."""

import secrets
from typing import NamedTuple

from bot.store import facts
from bot.store.database import Sql

_TURN = "reminders_from"


class Claim(NamedTuple):
    user_id: int
    nonce: str
    urgency: int
    failures: int


async def queue(tx: Sql, user_id: int, urgency: int, now: int) -> None:
    """A reminder that is waiting already keeps its nonce and its lease."""
    await tx.execute(
        "INSERT INTO reminders (user_id, nonce, urgency, failures, due_at) VALUES (?, ?, ?, 0, ?)"
        " ON CONFLICT (user_id) DO UPDATE SET urgency = excluded.urgency",
        user_id,
        secrets.token_hex(10),
        urgency,
        now,
    )


async def claim(tx: Sql, now: int, lease_until: int, limit: int) -> list[Claim]:
    """The most urgent that are due. Unless they are removed, they are due again when the lease ends."""
    rows = await tx.rows(
        "SELECT user_id, nonce, urgency, failures FROM reminders WHERE due_at <= ?"
        f" ORDER BY urgency, due_at LIMIT ?{tx.skip_locked}",
        now,
        limit,
    )
    claims = [Claim(*row) for row in rows]
    if claims:
        statement = f"UPDATE reminders SET due_at = ? WHERE user_id IN ({', '.join('?' * len(claims))})"
        await tx.execute(statement, lease_until, *(claim.user_id for claim in claims))
    return claims


async def release(sql: Sql, claim: Claim, due_at: int, *, failed: bool = False) -> None:
    statement = "UPDATE reminders SET due_at = ?, failures = ? WHERE user_id = ? AND nonce = ?"
    await sql.execute(statement, due_at, claim.failures + failed, claim.user_id, claim.nonce)


async def remove(sql: Sql, claim: Claim) -> bool:
    """False if somebody else has dealt with it."""
    statement = "DELETE FROM reminders WHERE user_id = ? AND nonce = ?"
    return bool(await sql.execute(statement, claim.user_id, claim.nonce))


async def earliest_due(sql: Sql) -> int | None:
    at: int | None = await sql.value("SELECT MIN(due_at) FROM reminders")
    return at


async def backlog(sql: Sql, now: int) -> int:
    """How many reminders are due and not yet being sent."""
    return await sql.count("SELECT COUNT(*) FROM reminders WHERE due_at <= ?", now)


async def lock_turn(tx: Sql) -> int:
    """When the next batch may go out. Other processes wait here until the transaction ends."""
    await tx.execute(
        "INSERT INTO facts (name, value)"
        " VALUES (?, '0') ON CONFLICT (name) DO UPDATE SET value = facts.value",
        _TURN,
    )
    return int(await facts.get(tx, _TURN) or 0)


async def set_turn(sql: Sql, at: int) -> None:
    await facts.put(sql, _TURN, str(at))


async def end_turn(sql: Sql, at: int) -> None:
    """Gives back the rest of a turn, unless a pause or another turn has taken its place."""
    await sql.execute("UPDATE facts SET value = '0' WHERE name = ? AND value = ?", _TURN, str(at))
