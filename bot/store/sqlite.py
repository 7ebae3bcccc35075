"""SQLite in WAL mode: one connection that writes, and a few that read beside it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Self

import aiosqlite

from bot.store import migrate
from bot.store.database import Database, Row, Sql, StoreError

READERS = 3
BUSY_SECONDS = 5

_UNWRITABLE = "cannot be written. Check its folder's permissions, or set PEPITA_DATABASE to another path"
_DAMAGED = "is damaged or is not a database. Restore a backup, or move the file away to start afresh"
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


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    """Words the faults that an operator can mend. Any other is a bug, and keeps its traceback."""
    try:
        yield
    except sqlite3.Error as error:
        advice = _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if advice is None:
            raise
        raise StoreError(f"The database {path} {advice}.") from error


class _Connection(Sql):
    def __init__(self, path: Path, raw: aiosqlite.Connection) -> None:
        self.path, self.raw = path, raw

    async def execute(self, statement: str, *args: object) -> int:
        with _explained(self.path):
            return (await self.raw.execute(statement, args)).rowcount

    async def rows(self, query: str, *args: object) -> Sequence[Row]:
        with _explained(self.path):
            return list(await self.raw.execute_fetchall(query, args))


class Sqlite(Database):
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connections: list[_Connection] = []
        self._readers: asyncio.LifoQueue[_Connection] = asyncio.LifoQueue()
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Opens or creates the file, checks it, and brings its schema up to date."""
        self = cls(path)
        try:
            await self._prepare()
        except BaseException:
            await self.aclose()
            raise
        return self

    async def _prepare(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreError(f"The database {self.path} {_UNWRITABLE}.") from error
        writer = await self._connect()
        for _ in range(READERS):
            self._readers.put_nowait(await self._connect())
        if await writer.value("PRAGMA quick_check(1)") != "ok":
            raise StoreError(f"The database {self.path} {_DAMAGED}.")
        pending = await migrate.pending(self)  # Refuses a stranger's file before anything is written.
        await writer.rows("PRAGMA journal_mode = WAL")
        # A commit survives a crash of the bot; a power cut can lose the last few, never corrupt.
        await writer.rows("PRAGMA synchronous = NORMAL")
        await migrate.apply(self, pending)

    async def _connect(self) -> _Connection:
        with _explained(self.path):
            raw = await aiosqlite.connect(self.path, isolation_level=None, timeout=BUSY_SECONDS)
        self._connections.append(_Connection(self.path, raw))
        return self._connections[-1]

    async def execute(self, statement: str, *args: object) -> int:
        async with self._writing:
            return await self._connections[0].execute(statement, *args)

    async def rows(self, query: str, *args: object) -> Sequence[Row]:
        reader = await self._readers.get()
        try:
            return await reader.rows(query, *args)
        finally:
            self._readers.put_nowait(reader)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        writer = self._connections[0]
        async with self._writing:
            try:
                await writer.execute("BEGIN IMMEDIATE")
                yield writer
                await writer.execute("COMMIT")
            except BaseException:
                await writer.raw.rollback()
                raise

    async def tables(self) -> list[str]:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
        return [name for (name,) in await self.rows(query)]

    async def columns(self, table: str) -> list[str]:
        return [name for (name,) in await self.rows("SELECT name FROM pragma_table_info(?)", table)]

    async def aclose(self) -> None:
        while self._connections:
            await self._connections.pop().raw.close()
