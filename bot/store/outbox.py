"""The outbox: a row for each message that the bot is to send unprompted."""

import secrets
from typing import NamedTuple

from bot.store.database import Database, Sql

URGENCIES = (1, 2, 3, 4, 5)


class Letter(NamedTuple):
    kind: str
    """Its key in `Cog.letters`."""
    subject: int
    """Which one of that kind, such as a server's id."""
    due_at: int
    late_at: int | None = None
    """The time at which sending is abandoned."""
    guild_id: int = 0
    channel_id: int = 0
    user_id: int = 0
    """For a DM. Its `channel_id` may then be 0."""
    urgency: int = URGENCIES[-1]
    """From 1, which goes first, to 5."""
    note: str = ""
    """For the cog's own use."""
    nonce: str = ""
    tries: int = 0
    sent_at: int | None = None


_COLUMNS, _MARKS = ", ".join(Letter._fields), ", ".join("?" * len(Letter._fields))
_ONE = "kind = ? AND subject = ?"


async def put(sql: Sql, letter: Letter) -> None:
    """It replaces one of the same kind and subject. If that is being sent, it is not sent twice."""
    if letter.urgency not in URGENCIES:
        raise ValueError(f"A letter's urgency is from 1 to 5, not {letter.urgency!r}")
    await sql.execute(
        f"INSERT INTO outbox ({_COLUMNS}) VALUES ({_MARKS}) ON CONFLICT (kind, subject) DO UPDATE SET"
        " channel_id = excluded.channel_id, urgency = excluded.urgency, late_at = excluded.late_at,"
        " due_at = CASE WHEN outbox.tries = 0 THEN excluded.due_at ELSE outbox.due_at END,"
        " note = CASE WHEN outbox.tries = 0 THEN excluded.note ELSE outbox.note END",
        *letter._replace(nonce=secrets.token_hex(10)),
    )


async def cancel(sql: Sql, kind: str, subject: int) -> None:
    await sql.execute(f"DELETE FROM outbox WHERE {_ONE}", kind, subject)


async def next_due(sql: Sql) -> int | None:
    at: int | None = await sql.value("SELECT MIN(due_at) FROM outbox")
    return at


async def claim(db: Database, now: int, lease_until: int, most: int, *, dms: bool) -> list[Letter]:
    """Unconfirmed sends go first, while Discord remembers their nonces. Then the most urgent."""
    due = f"SELECT {_COLUMNS} FROM outbox WHERE due_at <= ?{'' if dms else ' AND user_id + 0 = 0'} AND "
    claimed: list[Letter] = []
    async with db.transaction() as tx:
        for first in ("sent_at IS NOT NULL ORDER BY", f"urgency IN {URGENCIES} ORDER BY urgency,"):
            for row in await tx.rows(
                f"{due}{first} due_at LIMIT ?{tx.skip_locked}", now, most - len(claimed)
            ):
                letter = Letter(*row)
                claimed.append(letter._replace(due_at=lease_until, tries=letter.tries + 1))
                await update(tx, claimed[-1])
    return claimed


async def update(sql: Sql, letter: Letter) -> bool:
    """False if it has gone from the outbox."""
    statement = f"UPDATE outbox SET due_at = ?, note = ?, tries = ?, sent_at = ? WHERE {_ONE} AND nonce = ?"
    changes = letter.due_at, letter.note, letter.tries, letter.sent_at
    return bool(await sql.execute(statement, *changes, letter.kind, letter.subject, letter.nonce))


async def set_dm_channel(sql: Sql, user_id: int, channel_id: int) -> None:
    await sql.execute("UPDATE outbox SET channel_id = ? WHERE user_id = ?", channel_id, user_id)


async def remove(sql: Sql, letter: Letter) -> bool:
    """False if it has gone already."""
    statement = f"DELETE FROM outbox WHERE {_ONE} AND nonce = ?"
    return bool(await sql.execute(statement, letter.kind, letter.subject, letter.nonce))


async def dms_due(sql: Sql, now: int) -> int:
    return await sql.count("SELECT COUNT(*) FROM outbox WHERE due_at <= ? AND user_id <> 0", now)
