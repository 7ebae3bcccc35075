"""Moves everything from one database to another, of either engine."""

import hashlib
import tempfile
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import aclosing, asynccontextmanager
from pathlib import Path

from bot.store import cog_tables, migrate
from bot.store.database import Database, Row, StoreError
from bot.store.sqlite import Sqlite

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
    """Copies in one transaction, so an interruption leaves the target empty. Returns the row count."""
    if not await data_tables(source):
        raise StoreError("The source has no tables. Are SOURCE and TARGET the right way round?")
    pending = await migrate.pending(source)
    await migrate.pending(target)  # Refuses another program's database.
    for table in await data_tables(target):
        if await target.row(f"SELECT 1 FROM {table} LIMIT 1"):
            raise StoreError(f"The target is not empty: it has rows in {table}. Nothing was copied.")
    await target.upgrade()
    if not pending:
        return await _transfer(source, target, progress)
    progress("The source is from an older Pepita. Upgrading a temporary copy of it…")
    async with replica(source) as older:
        await migrate.apply(older, pending)
        return await _transfer(older, target, progress)


@asynccontextmanager
async def replica(source: Database, folder: Path | None = None) -> AsyncIterator[Sqlite]:
    """A temporary SQLite file with the source's rows and schema, however old that is."""
    pending = await migrate.pending(source)
    had = {number: script for number, script in migrate.scripts().items() if number not in pending}
    with tempfile.TemporaryDirectory(prefix="pepita-copying-", dir=folder) as scratch:
        async with aclosing(Sqlite(Path(scratch, "copy.db"))) as db:
            await db.connect()
            await migrate.apply(db, had)
            await _transfer(source, db, lambda news: None)
            yield db


async def _transfer(source: Database, target: Database, progress: Progress) -> int:
    tables, scripts = await data_tables(source), await cog_tables.recorded(source)
    columns, of_cogs = {table: await source.columns(table) for table in tables}, cog_tables.shape(scripts)
    for table in tables:
        if columns[table] != list(of_cogs.get(table) or await target.columns(table)):
            raise StoreError(
                f"The source's table {table} is not as Pepita makes it. Move it, or what was added to it,"
                " out of the source. Nothing was copied."
            )
    totals = {table: await source.count(f"SELECT COUNT(*) FROM {table}") for table in tables}

    sent, arrived = _Fingerprint(), _Fingerprint()
    async with target.transaction() as tx, aclosing(source.dump(tables)) as batches:
        await cog_tables.make_empty(tx, scripts)
        async for table, rows in batches:
            await tx.load(table, columns[table], rows)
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
