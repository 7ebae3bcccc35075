"""The one small interface that every query goes through."""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from itertools import chain
from typing import Any

from bot.store.shards import Shards

Row = Sequence[Any]
DELETE_BATCH = 500
DUMP_BATCH = 1000
MOST_ARGUMENTS = 999
"""The limit for one statement in the oldest supported SQLite."""


class StoreError(Exception):
    """The database failed. The text says why and what to do, for the operator."""


class Damaged(StoreError):
    """A file that is not a whole database."""


class Foreign(StoreError):
    """A sound database that is not Pepita's."""


class Locked(StoreError):
    """Another program holds a lock that a write needs."""


class Sql(ABC):
    """Somewhere to run statements: a database, where each commits alone, or a transaction."""

    skip_locked = ""
    """Ends a SELECT that claims rows, so that two processes claim different ones."""
    listeners: Mapping[type, Sequence[Any]] = {}
    """For bot.economy.events. The host sets a database's, and its transactions have the same."""

    @abstractmethod
    async def execute(self, statement: str, *args: object) -> int:
        """Runs a write and returns how many rows it changed."""

    @abstractmethod
    async def rows(self, query: str, *args: object) -> Sequence[Row]: ...

    async def row(self, query: str, *args: object) -> Row | None:
        rows = await self.rows(query, *args)
        return rows[0] if rows else None

    async def value(self, query: str, *args: object) -> Any:
        """The first column of the first row, or None."""
        row = await self.row(query, *args)
        return row[0] if row else None

    async def count(self, query: str, *args: object) -> int:
        """The number that a query gives, with nothing read as 0."""
        return int(await self.value(query, *args) or 0)

    async def rows_among(self, query: str, ids: Sequence[int], *args: object) -> list[Row]:
        """For a query whose last arguments are `IN ({})`. Many ids take several statements."""
        rows: list[Row] = []
        for first in range(0, len(ids), step := MOST_ARGUMENTS - len(args)):
            some = ids[first : first + step]
            rows += await self.rows(query.format(", ".join("?" * len(some))), *args, *some)
        return rows

    async def insert_many(self, statement: str, rows: Sequence[Row]) -> None:
        """For a statement with `VALUES {}`. Many rows take several statements."""
        while rows:
            some, rows = rows[: (most := MOST_ARGUMENTS // len(rows[0]))], rows[most:]
            values = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
            await self.execute(statement.format(values), *chain.from_iterable(some))


class Transaction(Sql):
    @abstractmethod
    async def load(self, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
        """Inserts many whole rows, quickly."""


class Database(Sql):
    @abstractmethod
    async def connect(self) -> None:
        """Opens and checks it, and changes nothing."""

    @abstractmethod
    async def upgrade(self) -> None:
        """Makes it ready for writing, and brings its schema up to date."""

    @abstractmethod
    async def claim(self, shards: Shards) -> None:
        """Until it is closed or this process dies, refuses any other that would serve the same servers."""

    async def check_writable(self) -> None:
        """Tests that writes work, by committing one that changes nothing."""
        await self.execute("UPDATE schema_versions SET version = version WHERE version = 1")

    async def back_up_before(self, upgrade: str) -> None:
        """Where an engine makes its own backups, it makes one named for the upgrade that is to follow."""

    async def scrub(self) -> bool:
        """Clears what has been deleted out of Pepita's own files. False if a long read is in the way."""
        return True

    def alone(self) -> AbstractAsyncContextManager[None]:
        """A lock between processes that start together. It does nothing where only one process can run."""
        return nullcontext()

    @abstractmethod
    def dump(self, tables: Sequence[str]) -> AsyncGenerator[tuple[str, Sequence[Row]]]:
        """Every row of these tables, in batches, as of one moment."""

    @abstractmethod
    def transaction(self, *, brief: bool = False) -> AbstractAsyncContextManager[Transaction]:
        """Commits and syncs on the way out, or rolls back on an exception. Inside, use only what it gives.

        `brief` promises a few statements, each on a few rows by their key. SQLite then runs them on the event
        loop, since a trip to its thread costs more than they do. The lock and the sync still wait there.
        """

    @abstractmethod
    async def tables(self) -> list[str]: ...

    @abstractmethod
    async def columns(self, table: str) -> list[str]: ...

    async def delete_gently(self, table: str, key: str, where: str, *args: object) -> None:
        """Deletes any number of rows in small commits, so that presses are not held up."""
        some = f"SELECT {key} FROM {table} WHERE {where} LIMIT {DELETE_BATCH}"
        while await self.row(some, *args):
            await self.execute(f"DELETE FROM {table} WHERE ({key}) IN ({some})", *args)

    @abstractmethod
    async def aclose(self) -> None: ...
