"""Everything about one person. It walks the schema, so a table with a `user_id` is covered at once."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.store import players
from bot.store.database import Database, Sql

_PLAYED_ALONE = (
    "SELECT round_id FROM seats AS own WHERE user_id = ?"
    " AND NOT EXISTS (SELECT 1 FROM seats WHERE round_id = own.round_id AND user_id <> own.user_id)"
)


async def _tables(db: Database) -> dict[str, list[str]]:
    every = {table: await db.columns(table) for table in sorted(await db.tables())}
    return {table: columns for table, columns in every.items() if "user_id" in columns}


async def rows(db: Database, user_id: int) -> dict[str, list[dict[str, Any]]]:
    return {
        table: [
            dict(zip(columns, row, strict=True))
            for row in await db.rows(f"SELECT * FROM {table} WHERE user_id = ?", user_id)
        ]
        for table, columns in (await _tables(db)).items()
    }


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
