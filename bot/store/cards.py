"""Where each card's message is, and when it must next be redrawn."""

from typing import NamedTuple

from bot.store.database import Database, Sql
from bot.store.shards import Shards

GAP = 5000
"""Least milliseconds between two edits of a card. Discord rate-limits edits of old messages."""
_COLUMNS = "kind, number, guild_id, channel_id, language, closes_at, message_id, token, token_at, lacks"
_ONE = "kind = ? AND number = ?"
_TOUCH = f"UPDATE cards SET due_at = CASE WHEN shown_at + {GAP} > ? THEN shown_at + {GAP} ELSE ? END"


class Card(NamedTuple):
    kind: str
    number: int
    guild_id: int
    channel_id: int
    language: str
    closes_at: int
    """It is redrawn then, and forgotten some days later."""
    message_id: int = 0
    token: str = ""
    token_at: int = 0
    lacks: int = 0
    """The permissions that the bot was last known to lack in its channel."""


async def add(sql: Sql, card: Card, now: int) -> None:
    await sql.execute(
        f"INSERT INTO cards ({_COLUMNS}, shown_at, due_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT DO NOTHING",
        *card,
        now,
        card.closes_at,
    )


async def get(sql: Sql, kind: str, number: int) -> Card | None:
    row = await sql.row(f"SELECT {_COLUMNS} FROM cards WHERE {_ONE}", kind, number)
    return Card(*row) if row else None


async def locate(
    sql: Sql, kind: str, number: int, message_id: int, token: str, now: int, lacks: int = 0
) -> None:
    """Records the message that shows the card, and the token that can edit it."""
    statement = "UPDATE cards SET message_id = ?, token = ?, token_at = ?, shown_at = ?, lacks = ?"
    await sql.execute(f"{statement} WHERE {_ONE}", message_id, token, now, now, lacks, kind, number)


async def note_refusal(sql: Sql, card: Card, permission: int) -> None:
    """Does nothing if a press has brought newer permissions meanwhile."""
    statement = f"UPDATE cards SET lacks = ? WHERE {_ONE} AND token_at = ?"
    await sql.execute(statement, int(card.lacks | permission), card.kind, card.number, card.token_at)


async def remove_unshown(sql: Sql, card: Card) -> bool:
    return bool(await sql.execute(f"DELETE FROM cards WHERE {_ONE} AND message_id = 0", *card[:2]))


async def touch(sql: Sql, kind: str, number: int, now: int) -> None:
    """Schedules a redraw. Call it in the transaction that changes the card's contents."""
    await sql.execute(f"{_TOUCH} WHERE {_ONE}", now, now, kind, number)


async def touch_all(sql: Sql, guild_id: int, now: int) -> None:
    await sql.execute(f"{_TOUCH} WHERE guild_id = ?", now, now, guild_id)


async def first_due(sql: Sql, shards: Shards) -> tuple[int, Card] | None:
    query = f"SELECT due_at, {_COLUMNS} FROM cards WHERE due_at IS NOT NULL AND {shards.condition}"
    row = await sql.row(query + " ORDER BY due_at LIMIT 1")
    return (row[0], Card(*row[1:])) if row else None


async def lease(sql: Sql, card: Card, now: int, until: int) -> None:
    """Claims a redraw, which is retried at `until` if the bot dies."""
    await sql.execute(f"UPDATE cards SET shown_at = ?, due_at = ? WHERE {_ONE}", now, until, *card[:2])


async def put_off(sql: Sql, card: Card, was_due: int, due_at: int | None) -> None:
    """Sets the next redraw, unless another has been scheduled meanwhile."""
    statement = f"UPDATE cards SET due_at = ? WHERE {_ONE} AND due_at = ?"
    await sql.execute(statement, due_at, card.kind, card.number, was_due)


async def expire(db: Database, closed_before: int) -> None:
    await db.delete_gently("cards", "kind, number", "closes_at < ?", closed_before)
