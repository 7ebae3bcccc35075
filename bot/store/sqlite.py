"""SQLite in WAL mode: a thread that writes, a few that read, and a short cut for short statements."""

import asyncio
import filecmp
import os
import sqlite3
from collections.abc import AsyncGenerator, AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

import aiosqlite

from bot.store import migrate, private_files, sqlite_files
from bot.store.database import DUMP_BATCH, Damaged, Database, Row, StoreError, Transaction
from bot.store.shards import Shards
from bot.store.sqlite_files import files_of, lock_of, size_of

READERS = 3
BUSY_SECONDS = 5
NEAR_WRITES = 200
"""One in this many goes through the writer's thread all the same, since checkpoints are made there."""
# A commit survives a crash of the bot; a power cut can lose the last few, never corrupt.
# What is erased leaves the file too.
_SETTINGS = "PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON"

_UNWRITABLE = "cannot be written. Check who owns it and its folder, or set PEPITA_DATABASE to another path"
_DAMAGED = "is damaged or is not a database. Restore a backup with pepita db restore"
_ADVICE = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that program",
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_FULL: "cannot grow because the disk is full. Free some space",
    sqlite3.SQLITE_IOERR: "could not be read or written. Check the disk and its free space",
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_PERM: _UNWRITABLE,
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
}
_IN_USE = {
    sqlite3.SQLITE_BUSY: "is in use by another Pepita. Stop that one first: only PostgreSQL can be shared"
}


@contextmanager
def _explained(path: Path, known: dict[int, str] = _ADVICE) -> Iterator[None]:
    """Words the faults that an operator can mend. Any other is a bug, and keeps its traceback."""
    try:
        yield
    except sqlite3.Error as error:
        garbled = str(error).startswith("Could not decode")  # Python's own complaint, which has no code.
        advice = _DAMAGED if garbled else known.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if advice is None:
            raise
        raise (Damaged if advice is _DAMAGED else StoreError)(f"The database {path} {advice}.") from error


async def _give_a_thread(raw: sqlite3.Connection) -> aiosqlite.Connection:
    """If aiosqlite fails to open a file, or is cancelled meanwhile, its thread outlives the event loop."""
    starting = asyncio.ensure_future(aiosqlite.Connection(lambda: raw, DUMP_BATCH))
    try:
        return await asyncio.shield(starting)
    except asyncio.CancelledError:
        await (await starting).close()
        raise


class _Connection(Transaction):
    """A transaction holds the lock, so its short statements never wait, and can skip the thread."""

    def __init__(self, path: Path, raw: aiosqlite.Connection, near: sqlite3.Connection) -> None:
        self.path, self.raw, self._near = path, raw, near

    async def execute(self, statement: str, *args: object) -> int:
        with _explained(self.path):
            return (await self.raw.execute(statement, args)).rowcount

    async def rows(self, query: str, *args: object) -> Sequence[Row]:
        with _explained(self.path):
            return list(await self.raw.execute_fetchall(query, args))

    async def few(self, query: str, *args: object) -> Sequence[Row]:
        with _explained(self.path):
            return self._near.execute(query, args).fetchall()

    async def write_one(self, statement: str, *args: object) -> int:
        with _explained(self.path):
            return self._near.execute(statement, args).rowcount

    async def load(self, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
        marks = ", ".join("?" * len(columns))
        with _explained(self.path):
            await self.raw.executemany(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})", rows)


class Sqlite(Database):
    def __init__(self, path: Path) -> None:
        self.path = path
        self.backups = path.parent / "backups"
        self._connections: list[_Connection] = []
        self._readers: asyncio.LifoQueue[_Connection] = asyncio.LifoQueue()
        self._writing = asyncio.Lock()
        self._near: sqlite3.Connection | None = None
        """Used on the event loop itself, where a trip to a thread would cost more than the statement."""
        self._single_writes = 0

    async def connect(self) -> None:
        sqlite_files.check_version()
        if not os.access(self.path, os.F_OK) or self.path.is_dir():
            sqlite_files.check_permissions(self.path)
        elif not os.access(self.path, os.R_OK):
            raise StoreError(f"The database {self.path} cannot be read. Check who owns it.")
        size, logged = map(size_of, files_of(self.path)[:2])
        if logged and not size:  # SQLite would delete the log, which is all that is left.
            raise Damaged(f"The database {self.path} {_DAMAGED}.")
        writer = await self._connect()
        for _ in range(READERS):
            self._readers.put_nowait(await self._connect())
        # SQLite reads a page that was cut short as if it ended in zeros. Only a log can make up for that.
        cut_short = size % await writer.count("PRAGMA page_size") and not logged
        if cut_short or await writer.value("PRAGMA quick_check(1)") != "ok":
            raise Damaged(f"The database {self.path} {_DAMAGED}.")

    async def _connect(self) -> _Connection:
        with _explained(self.path):
            raw = sqlite_files.open_file(self.path, BUSY_SECONDS)
        self._connections.append(_Connection(self.path, await _give_a_thread(raw), raw))
        return self._connections[-1]

    async def claim(self, shards: Shards) -> None:
        if len(shards.ids) < shards.total:
            raise StoreError("Running only some shards needs PostgreSQL. Set PEPITA_DATABASE=postgresql://…")
        # SQLite's own lock on an empty file works on every system, and goes when the process does.
        file = lock_of(self.path)
        if not sqlite_files.obstacle(file):
            private_files.create(file)
            address, taking = str(file.absolute()), "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE"
        elif os.access(file, os.R_OK):  # On a disk that we can only read, reading keeps a bot out too.
            address, taking = f"{file.absolute().as_uri()}?mode=ro", "BEGIN; SELECT * FROM sqlite_master"
        else:
            return
        with _explained(self.path, _ADVICE | _IN_USE):
            raw = sqlite3.connect(address, uri=True, isolation_level=None, timeout=1, check_same_thread=False)
            self._connections.append(_Connection(self.path, await _give_a_thread(raw), raw))
            await self._connections[-1].raw.executescript(taking)

    async def upgrade(self) -> None:
        pending = await migrate.pending(self)  # Refuses a stranger's file before anything is written.
        sqlite_files.check_permissions(self.path)
        sqlite_files.tighten(self.path)
        if pending and min(pending) > 1:
            await self.back_up_before(f"schema-{min(pending)}")
        await self._connections[0].rows("PRAGMA journal_mode = WAL")
        await self._connections[0].raw.executescript(_SETTINGS)
        await migrate.apply(self, pending)
        await self.check_writable()
        self._near = sqlite3.connect(self.path, isolation_level=None, timeout=0)
        self._near.executescript(f"{_SETTINGS}; PRAGMA wal_autocheckpoint = 0")

    async def back_up_before(self, upgrade: str) -> None:
        """After a restore the same upgrade is made again, and the first one's backup must stay."""
        target = self.backups / f"{self.path.stem}-before-{upgrade}.db"
        fresh = target.with_suffix(".new")
        await self.back_up(fresh)
        if target.exists() and not filecmp.cmp(target, fresh, shallow=False):
            target.rename(target.with_stem(f"{target.stem}-{target.stat().st_mtime_ns // 1_000_000}"))
        private_files.move(fresh, target)

    async def check_writable(self) -> None:
        # Writes through an open file go on working when it has been deleted or locked away.
        sqlite_files.check_permissions(self.path)
        if not size_of(self.path):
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

    async def execute(self, statement: str, *args: object) -> int:
        async with self._writing:
            return await self._connections[0].execute(statement, *args)

    async def rows(self, query: str, *args: object) -> Sequence[Row]:
        reader = await self._readers.get()
        try:
            return await reader.rows(query, *args)
        finally:
            self._readers.put_nowait(reader)

    async def few(self, query: str, *args: object) -> Sequence[Row]:
        if self._near:
            with suppress(sqlite3.Error):  # The ordinary way waits for a lock, and explains a fault.
                return self._near.execute(query, args).fetchall()
        return await self.rows(query, *args)

    async def write_one(self, statement: str, *args: object) -> int:
        self._single_writes += 1
        if self._near and not self._writing.locked() and self._single_writes % NEAR_WRITES:
            with suppress(sqlite3.Error):
                return self._near.execute(statement, args).rowcount
        return await self.execute(statement, *args)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        writer = self._connections[0]
        writer.listeners = self.listeners
        async with self._writing:
            try:
                await writer.execute("BEGIN IMMEDIATE")
                yield writer
                await writer.execute("COMMIT")
            except BaseException:
                await writer.raw.rollback()
                raise

    async def dump(self, tables: Sequence[str]) -> AsyncGenerator[tuple[str, Sequence[Row]]]:
        with _explained(self.path):
            reader = await _give_a_thread(sqlite_files.open_file(self.path, BUSY_SECONDS))
            try:
                await reader.execute("BEGIN")
                for table in tables:
                    async with reader.execute(f"SELECT * FROM {table}") as cursor:
                        while rows := list(await cursor.fetchmany(DUMP_BATCH)):
                            yield table, rows
            finally:
                await reader.close()

    async def tables(self) -> list[str]:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
        return [name for (name,) in await self.rows(query)]

    async def columns(self, table: str) -> list[str]:
        return [name for (name,) in await self.rows("SELECT name FROM pragma_table_info(?)", table)]

    async def aclose(self) -> None:
        if self._near:
            # SQLite does this only when its very last connection closes, and people copy the one file.
            with suppress(sqlite3.Error):
                self._near.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            self._near.close()
        while self._connections:
            await self._connections.pop(0).raw.close()  # The claim goes last.
