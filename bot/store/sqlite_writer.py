"""SQLite's one writing connection, with group commit: writes that wait together share one sync.

A group is one SQLite transaction, and each of our transactions in it is a savepoint. Nobody in a group goes
on before its commit is on the disk, and no reader sees it earlier.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from bot.store.database import Locked, Row, Transaction
from bot.store.sqlite_errors import explained, for_code
from bot.store.threads import Threads

T = TypeVar("T")
_BEGIN_TURN = ["SAVEPOINT turn"]
_KEEP_TURN = ["RELEASE turn"]
_UNDO_TURN = ["ROLLBACK TO turn", "RELEASE turn"]


class _Run(Protocol):
    async def __call__(self, work: Callable[[sqlite3.Connection], T]) -> T: ...


class _Turn(NamedTuple):
    """One transaction's use of the connection."""

    granted: asyncio.Future[bool]
    """False if the group failed first."""
    kept: asyncio.Future[bool]
    """False if it is to be rolled back."""


class _Group:
    def __init__(self, commit: Callable[["_Group"], Coroutine[Any, Any, None]]) -> None:
        self.statements: list[tuple[str, Row]] = []
        self.results: list[int | Exception] = []
        self.turns: list[_Turn] = []
        self.error: Exception | None = None
        self.ended = asyncio.Event()
        self.task = asyncio.create_task(commit(self))

    async def committed(self) -> None:
        await self.ended.wait()
        if self.error:
            raise self.error


class Writer:
    def __init__(self, path: Path, raw: sqlite3.Connection) -> None:
        self._path, self._raw = path, raw
        self._thread = Threads(1, "sqlite-writer")
        self._in_use = asyncio.Lock()
        self._next: _Group | None = None

    async def execute(self, statement: str, args: Row) -> int:
        if not (self._next or self._in_use.locked()):  # With nothing to share a sync, it needs no group.
            async with self._in_use:
                try:
                    return await self._on_thread(self._execute, statement, args)
                except Locked as error:
                    self._fail_next(error)
                    raise
        group = self._join()
        place = len(group.statements)
        group.statements.append((statement, args))
        await group.committed()
        if isinstance(result := group.results[place], Exception):
            raise result
        return result

    @asynccontextmanager
    async def transaction(
        self, listeners: Mapping[type, Sequence[Any]], brief: bool
    ) -> AsyncIterator[Transaction]:
        loop, group = asyncio.get_running_loop(), self._join()
        turn = _Turn(loop.create_future(), loop.create_future())
        group.turns.append(turn)
        refusal = None
        try:
            if await turn.granted:
                yield _Transaction(self._here if brief else self._in_group, listeners)
                turn.kept.set_result(True)
        except Exception as error:
            refusal = error
        finally:
            if not turn.kept.done():
                turn.kept.set_result(False)
        # A refusal waits too: its reason, such as "already bought", may be an earlier write of this group.
        await group.committed()
        if refusal:
            raise refusal

    async def between_groups(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """For what SQLite cannot do inside a transaction."""
        async with self._in_use:
            return await self._on_thread(work, self._raw)

    async def aclose(self) -> None:
        try:
            await self.between_groups(sqlite3.Connection.close)
        finally:
            self._thread.join()

    async def _in_group(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return await self._on_thread(lambda: work(self._in_transaction()))

    async def _here(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """The thread is idle while a transaction has its turn."""
        with explained(self._path):
            return work(self._in_transaction())

    def _join(self) -> _Group:
        self._next = self._next or _Group(self._commit)
        return self._next

    async def _commit(self, group: _Group) -> None:
        async with self._in_use:
            if group is self._next:
                self._next = None
            try:
                if not group.error:
                    await self._play(group)
            except Exception as error:
                group.error = error
                if isinstance(error, Locked):
                    self._fail_next(error)
                await asyncio.gather(self._on_thread(self._raw.rollback), return_exceptions=True)
            for turn in group.turns:
                if not turn.granted.done():
                    turn.granted.set_result(False)
            group.ended.set()

    def _fail_next(self, error: Locked) -> None:
        """Or the next group would wait for the same lock again."""
        if self._next:
            self._next.error = error

    async def _play(self, group: _Group) -> None:
        """Each trip to the thread does all that it can, so single statements need just one."""
        steps = [_BEGIN_TURN] * len(group.turns) + [["COMMIT"]]
        await self._on_thread(self._begin, group, steps[0])
        for turn, following in zip(group.turns, steps[1:], strict=True):
            if not turn.granted.cancelled():
                turn.granted.set_result(True)
            await self._on_thread(self._run, (_KEEP_TURN if await turn.kept else _UNDO_TURN) + following)

    async def _on_thread(self, work: Callable[..., T], *args: object) -> T:
        with explained(self._path):
            return await self._thread.run(work, *args)

    # The rest runs on the thread.

    def _execute(self, statement: str, args: Row) -> int:
        cursor = self._raw.execute(statement, args)
        cursor.fetchall()  # A statement that returns rows commits only after the last.
        return cursor.rowcount

    def _begin(self, group: _Group, following: list[str]) -> None:
        self._raw.execute("BEGIN IMMEDIATE")
        for statement, args in group.statements:
            try:
                with explained(self._path):
                    group.results.append(self._execute(statement, args))
            except Exception as error:  # SQLite has undone that statement alone, unless it says otherwise.
                if not self._raw.in_transaction:
                    raise
                group.results.append(error)
        self._run(following)

    def _run(self, statements: list[str]) -> None:
        for statement in statements:
            self._in_transaction().execute(statement)

    def _in_transaction(self) -> sqlite3.Connection:
        """After a disk error SQLite may roll everything back. A further statement would commit alone."""
        if not self._raw.in_transaction:
            raise for_code(self._path, sqlite3.SQLITE_IOERR)
        return self._raw


class _Transaction(Transaction):
    def __init__(self, run: _Run, listeners: Mapping[type, Sequence[Any]]) -> None:
        self._run, self.listeners = run, listeners

    async def execute(self, statement: str, *args: object) -> int:
        return await self._run(lambda raw: raw.execute(statement, args).rowcount)

    async def rows(self, query: str, *args: object) -> Sequence[Row]:
        return await self._run(lambda raw: raw.execute(query, args).fetchall())

    async def load(self, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
        statement = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        await self._run(lambda raw: raw.executemany(statement, rows).rowcount)
