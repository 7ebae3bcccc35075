"""Facts about a person, stored under a keyed hash of their id, so that they can outlast an erasure.

The key is deleted when its facts expire.
"""

import hmac
import secrets
from collections.abc import Mapping

from bot.store.database import Database, Sql

FOR_GOOD = 2**62
"""The `until` of a trace that stays until it is removed."""


def rounded(until: int) -> int:
    """Rounds an expiry up to noon or midnight UTC, so that it does not reveal when the trace was made."""
    return until + -until % (12 * 3_600_000)


async def leave(tx: Sql, user_id: int, facts: Mapping[str, int], until: int) -> None:
    """Skips facts whose amount is 0."""
    if not any(facts.values()):
        return
    statement = "INSERT INTO trace_keys (until, key) VALUES (?, ?) ON CONFLICT DO NOTHING"
    await tx.execute(statement, until, secrets.token_hex(32))
    key = await tx.value("SELECT key FROM trace_keys WHERE until = ?", until)
    for fact, amount in facts.items():
        if amount:
            await tx.execute(
                "INSERT INTO traces (until, digest, amount) VALUES (?, ?, ?)"
                " ON CONFLICT (until, digest) DO UPDATE SET amount = excluded.amount",
                until,
                _digest(key, user_id, fact),
                amount,
            )


async def amount(sql: Sql, user_id: int, fact: str, until: int) -> int:
    """0 if there is no such trace."""
    key = await sql.row("SELECT key FROM trace_keys WHERE until = ?", until)
    query = "SELECT amount FROM traces WHERE until = ? AND digest = ?"
    return await sql.count(query, until, _digest(key[0], user_id, fact)) if key else 0


async def remove(tx: Sql, user_id: int, fact: str, until: int) -> None:
    if key := await tx.value("SELECT key FROM trace_keys WHERE until = ?", until):
        statement = "DELETE FROM traces WHERE until = ? AND digest = ?"
        await tx.execute(statement, until, _digest(key, user_id, fact))


async def total(sql: Sql, user_id: int, fact: str, now: int) -> int:
    """The sum of this fact's amounts, over all that have not expired."""
    keys = await sql.rows("SELECT until, key FROM trace_keys WHERE until > ?", now)
    if not keys:
        return 0
    wanted = [value for until, key in keys for value in (until, _digest(key, user_id, fact))]
    where = " OR ".join(["until = ? AND digest = ?"] * len(keys))
    return await sql.count(f"SELECT SUM(amount) FROM traces WHERE {where}", *wanted)


async def holds(sql: Sql, user_id: int, fact: str, now: int) -> bool:
    """Whether there is such a trace, with any expiry."""
    return bool(await total(sql, user_id, fact, now))


async def expire(db: Database, now: int) -> None:
    await db.delete_gently("trace_keys", "until", "until <= ?", now)
    await db.delete_gently("traces", "until, digest", "until <= ?", now)


def _digest(key: str, user_id: int, fact: str) -> str:
    return hmac.new(key.encode(), f"{user_id} {fact}".encode(), "sha256").hexdigest()
