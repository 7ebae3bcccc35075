"""SQLite in WAL mode. One thread writes and a few read, so the event loop waits for no lock or sync."""

import asyncio
import filecmp
import os
import sqlite3
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from pathlib import Path
from typing import TypeVar

from bot.store import migrate, private_files, sqlite_files
from bot.store.database import DUMP_BATCH, Database, Locked, Row, StoreError, Transaction
from bot.store.shards import Shards
from bot.store.sqlite_errors import explained, for_code
from bot.store.sqlite_files import files_of, lock_of, size_of
from bot.store.sqlite_writer import Writer
from bot.store.threads import Threads

T = TypeVar("T")

READERS = 3
LOCK_WAIT_SECONDS = 2
_READER_WAIT_MS = 250
"""How long emptying the log waits for readers to finish. Writes wait meanwhile."""
_SETTINGS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON; -- On macOS, a plain fsync stops at the drive's cache.
    PRAGMA secure_delete = ON;
"""


class Sqlite(Database):
    def __init__(self, path: Path) -> None:
        self.path = path
        self.backups = path.parent / "backups"
        self._threads = Threads(READERS, "sqlite-reader")
        self._readers: list[sqlite3.Connection] = []
        """The idle connections. There are as many as threads, so a read always finds one."""
        self._writer: Writer | None = None
        self._claim: sqlite3.Connection | None = None
        self._upgraded = False

    async def _on_thread(self, work: Callable[..., T], *args: object) -> T:
        with explained(self.path):
            return await self._threads.run(work, *args)

    @property
    def _writing(self) -> Writer:
        assert self._writer, "The database is not connected"
        return self._writer

    async def connect(self) -> None:
        await self._on_thread(self._open)

    def _open(self) -> None:
        sqlite_files.check_version()
        if not os.access(self.path, os.F_OK) or self.path.is_dir():
            sqlite_files.check_permissions(self.path)
        elif not os.access(self.path, os.R_OK):
            raise StoreError(f"The database {self.path} cannot be read. Check who owns it.")
        size, logged = map(size_of, files_of(self.path)[:2])
        if logged and not size:  # SQLite would delete the log, which is all that is left.
            raise for_code(self.path, sqlite3.SQLITE_CORRUPT)
        self._writer = Writer(self.path, self._new_connection())
        self._readers.extend(self._new_connection() for _ in range(READERS))
        # SQLite reads a page that was cut short as if it ended in zeros. Only a log can make up for that.
        cut_short = size % self._read("PRAGMA page_size")[0][0] and not logged
        if cut_short or self._read("PRAGMA quick_check(1)") != [("ok",)]:
            raise for_code(self.path, sqlite3.SQLITE_CORRUPT)

    def _new_connection(self) -> sqlite3.Connection:
        return sqlite_files.open_file(self.path, LOCK_WAIT_SECONDS)

    async def claim(self, shards: Shards) -> None:
        if len(shards.ids) < shards.total:
            raise StoreError("Running only some shards needs PostgreSQL. Set PEPITA_DATABASE=postgresql://…")
        try:
            await self._on_thread(self._take_lock_file)
        except Locked as error:
            raise StoreError(
                f"The database {self.path} is in use by another Pepita."
                " Stop that one first: only PostgreSQL can be shared."
            ) from error

    def _take_lock_file(self) -> None:
        """SQLite's own lock on an empty file works on every system, and goes when the process does."""
        file = lock_of(self.path)
        if not sqlite_files.obstacle(file):
            private_files.create(file)
            address, taking = str(file.absolute()), "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE"
        elif os.access(file, os.R_OK):  # On a disk that we can only read, reading keeps a bot out too.
            address, taking = f"{file.absolute().as_uri()}?mode=ro", "BEGIN; SELECT * FROM sqlite_master"
        else:
            return
        self._claim = sqlite3.connect(
            address, uri=True, isolation_level=None, timeout=1, check_same_thread=False
        )
        self._claim.executescript(taking)

    async def upgrade(self) -> None:
        pending = await migrate.pending(self)  # Refuses another program's file before anything is written.
        await self._on_thread(sqlite_files.check_permissions, self.path)
        await self._on_thread(sqlite_files.tighten, self.path)
        if pending and min(pending) > 1:
            await self.back_up_before(f"schema-{min(pending)}")
        await self._writing.between_groups(lambda raw: raw.executescript(_SETTINGS).close())
        await migrate.apply(self, pending)
        await self.check_writable()
        self._upgraded = True

    async def back_up_before(self, upgrade: str) -> None:
        """Backs up before an upgrade. An earlier backup of that name, from before a restore, is kept."""
        target = self.backups / f"{self.path.stem}-before-{upgrade}.db"
        fresh = target.with_suffix(".new")
        await self.back_up(fresh)
        if target.exists() and not filecmp.cmp(target, fresh, shallow=False):
            target.rename(target.with_stem(f"{target.stem}-{target.stat().st_mtime_ns // 1_000_000}"))
        await asyncio.to_thread(private_files.move, fresh, target)

    async def check_writable(self) -> None:
        # Writes through an open file go on working when it has been deleted or locked away.
        await self._on_thread(sqlite_files.check_permissions, self.path)
        if not await self._on_thread(size_of, self.path):
            raise StoreError(f"The database {self.path} has been moved, deleted or emptied.")
        await super().check_writable()

    async def back_up(self, target: Path) -> None:
        """Writes one whole, consistent file while the bot goes on, or nothing."""
        try:
            await sqlite_files.write_copy(self.path, target)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(
                f"The backup {target} could not be written ({getattr(error, 'strerror', error)})."
                " Check the folder and its free space."
            ) from error

    async def scrub(self) -> bool:
        return await self._writing.between_groups(_scrub)

    async def execute(self, statement: str, *args: object) -> int:
        return await self._writing.execute(statement, args)

    async def rows(self, query: str, *args: object) -> Sequence[Row]:
        return await self._on_thread(self._read, query, args)

    def _read(self, query: str, args: Row = ()) -> list[Row]:
        reader = self._readers.pop()
        try:
            return reader.execute(query, args).fetchall()
        finally:
            self._readers.append(reader)

    def transaction(self, *, brief: bool = False) -> AbstractAsyncContextManager[Transaction]:
        return self._writing.transaction(self.listeners, brief)

    async def dump(self, tables: Sequence[str]) -> AsyncGenerator[tuple[str, Sequence[Row]]]:
        reader = await self._on_thread(self._new_connection)
        # One thread, so that a cancelled read has ended before the connection closes.
        thread = Threads(1, "sqlite-dump")
        try:
            with explained(self.path):
                reader.execute("BEGIN")
                for table in tables:
                    cursor = await thread.run(reader.execute, f"SELECT * FROM {table}")
                    while rows := await thread.run(cursor.fetchmany, DUMP_BATCH):
                        yield table, rows
        finally:
            await thread.run(reader.close)
            thread.join()

    async def tables(self) -> list[str]:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
        return [name for (name,) in await self.rows(query)]

    async def columns(self, table: str) -> list[str]:
        return [name for (name,) in await self.rows("SELECT name FROM pragma_table_info(?)", table)]

    async def aclose(self) -> None:
        await asyncio.to_thread(self._close_readers)
        if writer := self._writer:
            self._writer = None
            if self._upgraded:
                # SQLite does this only when its very last connection closes, and people copy the one file.
                with suppress(StoreError):
                    await writer.between_groups(lambda raw: raw.execute("PRAGMA wal_checkpoint").fetchall())
            await writer.aclose()
        if self._claim:
            self._claim.close()

    def _close_readers(self) -> None:
        self._threads.join()
        while self._readers:
            self._readers.pop().close()


def _scrub(raw: sqlite3.Connection) -> bool:
    """secure_delete is not enough: when SQLite moves rows between pages, it leaves copies in their gaps."""
    if not _empty_log(raw):  # Behind a long reader, VACUUM would only add a whole database to the log.
        return False
    raw.execute("VACUUM")
    return _empty_log(raw)


def _empty_log(raw: sqlite3.Connection) -> bool:
    raw.execute(f"PRAGMA busy_timeout = {_READER_WAIT_MS}")
    try:
        busy, *_ = raw.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return not busy
    finally:
        raw.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")
