"""Moves everything from one database to another, of either engine."""

import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import aclosing

from bot.store import migrate
from bot.store.database import Database, Row, StoreError

Progress = Callable[[str], object]


class _Fingerprint:
    """Equal for the same rows in any order."""

    def __init__(self) -> None:
        self.rows: Counter[str] = Counter()
        self.sums: Counter[str] = Counter()

    def add(self, table: str, rows: Sequence[Row]) -> None:
        self.rows[table] += len(rows)
        digests = (hashlib.blake2b(repr(tuple(row)).encode(), digest_size=16).digest() for row in rows)
        self.sums[table] += sum(map(int.from_bytes, digests))


async def copy(source: Database, target: Database, progress: Progress) -> int:
    """In one transaction, so a copy that is cut short leaves the target empty. Returns the number of rows."""
    tables = await data_tables(source)
    if not tables:
        raise StoreError("The source has no tables. Are SOURCE and TARGET the right way round?")
    if await migrate.pending(source):
        raise StoreError("The source is from an older Pepita. Start this one on it once, then copy.")
    for table in await data_tables(target):
        if await target.row(f"SELECT 1 FROM {table} LIMIT 1"):
            raise StoreError(f"The target is not empty: it has rows in {table}. Nothing was copied.")
    await target.upgrade()
    totals = {table: await source.count(f"SELECT COUNT(*) FROM {table}") for table in tables}

    sent, arrived = _Fingerprint(), _Fingerprint()
    async with target.transaction() as tx, aclosing(source.dump(tables)) as batches:
        async for table, rows in batches:
            await tx.load(table, rows)
            sent.add(table, rows)
            progress(f"{table}: {sent.rows[table]:,} of {totals[table]:,} rows")
    progress("Verifying…")
    async for table, rows in target.dump(tables):
        arrived.add(table, rows)
    if wrong := [table for table in tables if sent.sums[table] != arrived.sums[table]]:
        raise StoreError(f"The copy of {wrong[0]} differs from the source. Do not use the target.")
    return sent.rows.total()


async def data_tables(db: Database) -> list[str]:
    return sorted(set(await db.tables()) - {"schema_versions"})
