"""A book is one row, so that a listener reads it once and writes it once at most."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec

from bot.kit import Sql, hearts
from cogs.stamps import past
from cogs.stamps.book import Book
from cogs.stamps.catalogue import STAMPS

REASON = "stamp"
_DECODER = msgspec.json.Decoder(Book)


async def stored(sql: Sql, user_id: int) -> Book | None:
    row = await sql.row("SELECT body FROM stamp_books WHERE user_id = ?", user_id)
    return _DECODER.decode(row[0]) if row else None


async def look(sql: Sql, user_id: int, now: int) -> Book:
    """It only reads, so a look at somebody's profile stores nothing about them."""
    return await stored(sql, user_id) or await past.book(sql, user_id, now)


@asynccontextmanager
async def changing(tx: Sql, user_id: int, now: int) -> AsyncIterator[Book]:
    """The person must be locked. Whatever stamps the change earns are added, and paid."""
    book = await stored(tx, user_id)
    before, had = _encoded(book), set(book.earned if book else ())
    book = book or await past.book(tx, user_id, now)
    yield book
    book.stick_in(now)
    if (body := _encoded(book)) == before:
        return
    await tx.execute(
        "INSERT INTO stamp_books (user_id, body) VALUES (?, ?)"
        " ON CONFLICT (user_id) DO UPDATE SET body = excluded.body",
        *(user_id, body),
    )
    for key in sorted(book.earned.keys() - had):
        if reward := STAMPS[key].hearts:
            await hearts.bonus(tx, user_id, reward, f"stamp:{key}", REASON, now)


def _encoded(book: Book | None) -> str:
    return msgspec.json.encode(book, order="deterministic").decode()
