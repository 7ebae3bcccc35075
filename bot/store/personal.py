"""Everything about one person. It walks the schema, so a table with a `user_id` is covered at once."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from typing import Any

from bot.store import players
from bot.store.database import Database, Sql

_BATCH = 500
"""A row takes several times more memory as a dict."""
_SAT_IN = "SELECT round_id FROM seats AS own WHERE user_id = ?"
_PLAYED_ALONE = (
    f"{_SAT_IN} AND NOT EXISTS (SELECT 1 FROM seats WHERE round_id = own.round_id AND user_id <> own.user_id)"
)


async def _tables(db: Database) -> dict[str, list[str]]:
    every = {table: await db.columns(table) for table in sorted(await db.tables())}
    return {table: columns for table, columns in every.items() if "user_id" in columns}


async def everybody(db: Database) -> AsyncGenerator[list[int]]:
    """The id of every person who is stored, in batches. An id comes once for each table that has it."""
    sources = [f"(SELECT DISTINCT user_id FROM {table}) AS ids" for table in await _tables(db)]
    async with aclosing(db.dump(sources)) as batches:
        async for _, batch in batches:
            yield [user_id for (user_id,) in batch]


async def rows(db: Database, user_id: int) -> AsyncGenerator[tuple[str, list[dict[str, Any]]]]:
    """A person's rows as of one moment, in batches, table by table. Last come the tables that have none."""
    columns = await _tables(db)
    sources = {f"(SELECT * FROM {table} WHERE user_id = {user_id:d}) AS own": table for table in columns}
    empty = set(columns)
    async with aclosing(db.dump(list(sources))) as batches:
        async for source, batch in batches:
            table = sources[source]
            empty.discard(table)
            for first in range(0, len(batch), _BATCH):
                some = batch[first : first + _BATCH]
                yield table, [dict(zip(columns[table], row, strict=True)) for row in some]
    for table in sorted(empty):
        yield table, []


async def erase(db: Database, user_id: int, first: Callable[[Sql], Awaitable[None]] | None = None) -> None:
    """Rounds that others played too stay: the runner must have taken the person out of those.

    `first` runs in the same transaction, while everything is still there.
    """
    tables = await _tables(db)
    async with db.transaction() as tx:
        await players.lock(tx, user_id)
        if first:
            await first(tx)
        await tx.execute(f"DELETE FROM round_logs WHERE round_id IN ({_PLAYED_ALONE})", user_id)
        await tx.execute(f"DELETE FROM rounds WHERE id IN ({_PLAYED_ALONE})", user_id)
        for table in tables:
            await tx.execute(f"DELETE FROM {table} WHERE user_id = ?", user_id)


async def erase_from_backup(backup: Database, user_id: int) -> None:
    """For a backup of any release. No game can run on it, so the person's shared rounds go too."""
    tables, has_logs = await _tables(backup), "round_logs" in await backup.tables()
    async with backup.transaction() as tx:
        if has_logs:
            await tx.execute(f"DELETE FROM round_logs WHERE round_id IN ({_SAT_IN})", user_id)
        await tx.execute(f"DELETE FROM rounds WHERE id IN ({_SAT_IN})", user_id)
        await tx.execute(f"DELETE FROM seats WHERE round_id IN ({_SAT_IN})", user_id)
        for table in tables:
            await tx.execute(f"DELETE FROM {table} WHERE user_id = ?", user_id)
