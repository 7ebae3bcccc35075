"""PostgreSQL, which several processes can share. Its advisory locks are all the coordination there is."""

import asyncio
import itertools
import logging
import re
import ssl
from collections.abc import AsyncGenerator, AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, nullcontext
from functools import lru_cache
from typing import Any

import asyncpg

from bot.store import migrate, postgres_address, postgres_session
from bot.store.database import DUMP_BATCH, Database, Locked, Row, StoreError, Transaction
from bot.store.shards import Shards

log = logging.getLogger(__name__)

CONNECTIONS = 8
SECONDS = 10
LOCKS = 0x7065_0000
"""The first key of our advisory locks. A claim adds its shard count, and has a shard as its second key."""
_LOCKED = "PostgreSQL is waiting for a lock that another program holds. Let that finish, or stop it."

_ADVICE: list[tuple[Any, str]] = [
    (asyncpg.InvalidAuthorizationSpecificationError, "refused the user or the password. Check both"),
    (asyncpg.InvalidCatalogNameError, "has no database of that name. Create it with createdb"),
    (asyncpg.InsufficientPrivilegeError, "does not let this user write. Make the user the database's owner"),
    (asyncpg.ReadOnlySQLTransactionError, "is read-only. Point Pepita at the primary server"),
    (asyncpg.InsufficientResourcesError, "has run out of disk, memory or connections"),
    (asyncpg.TransactionRollbackError, "rolled a change back, because it clashed with another"),
    (asyncpg.TargetServerAttributeNotMatched, "has no server of the kind that target_session_attrs asks for"),
    (
        ssl.SSLCertVerificationError,
        "has a certificate that cannot be verified. Check sslrootcert and the host",
    ),
    (
        (OSError, asyncpg.PostgresConnectionError, asyncpg.OperatorInterventionError),
        "cannot be reached, or is not answering. Check that it is running, and its host and port",
    ),
]
_BAD_ROW = (asyncpg.DataError, asyncpg.IntegrityConstraintViolationError, TypeError, OverflowError)
_LOST = (asyncpg.InterfaceError, asyncpg.InternalClientError)


@contextmanager
def _explained() -> Iterator[None]:
    """Raises StoreError for a fault that an operator can mend, never quoting the address or password."""
    try:
        yield
    except asyncpg.LockNotAvailableError as error:
        raise Locked(_LOCKED) from error
    except Exception as error:
        for kinds, advice in _ADVICE:
            if isinstance(error, kinds):
                raise StoreError(f"PostgreSQL {advice}.") from error
        # A ValueError is a wrong argument, which is a bug.
        if isinstance(error, _LOST) and not isinstance(error, ValueError):
            raise StoreError(f"The connection to PostgreSQL was lost ({type(error).__name__}).") from error
        raise


@lru_cache(maxsize=512)
def _numbered(statement: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", statement)


async def _leave_as_is(connection: object) -> None:
    """The pool's own reset would cost a round trip, and undo the session's settings."""


class _Connection(Transaction):
    skip_locked = " FOR UPDATE SKIP LOCKED"

    def __init__(self, raw: Any) -> None:
        self.raw = raw

    async def execute(self, statement: str, *args: object) -> int:
        with _explained():
            status = await self.raw.execute(_numbered(statement) if args else statement, *args)
        count = status.rpartition(" ")[2]
        return int(count) if count.isdigit() else 0

    async def rows(self, query: str, *args: object) -> Sequence[Row]:
        with _explained():
            return [tuple(row) for row in await self.raw.fetch(_numbered(query) if args else query, *args)]

    async def load(self, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
        try:
            with _explained():
                await self.raw.copy_records_to_table(table, columns=columns, records=rows)
        except _BAD_ROW as error:
            raise StoreError(
                f"A row of {table} is damaged ({type(error).__name__}). Nothing was copied."
            ) from error


class Postgres(Database):
    skip_locked = _Connection.skip_locked

    def __init__(self, url: str) -> None:
        self._url, self._options = postgres_address.for_asyncpg(url, SECONDS)
        self._pool = asyncpg.create_pool(
            self._url,
            min_size=0,
            max_size=CONNECTIONS,
            init=postgres_session.set_up_pooled,
            reset=_leave_as_is,
            command_timeout=SECONDS,
            **self._options,
        )
        self._connected = False
        self._keeper: asyncio.Task[None] | None = None
        self._lock_timeouts = 0
        self._alone: dict[asyncio.Task[Any] | None, _Connection] = {}
        """The connection on which a task holds the lock of `alone`."""

    async def connect(self) -> None:
        with _explained(), postgres_address.explained():
            await postgres_session.refuse_shared_sessions(self._open)
            await self._pool
            self._connected = True
            await self._pool.execute("SELECT 1")

    async def _open(self) -> Any:
        # With no cache its statements have no names, which would clash behind a transaction pooler.
        return await asyncpg.connect(self._url, statement_cache_size=0, **self._options)

    @asynccontextmanager
    async def _pooled(self) -> AsyncIterator[_Connection]:
        """If a lock wait times out, the requests that are queued for a connection fail too."""
        timeouts_before = self._lock_timeouts
        with _explained():
            async with asyncio.timeout(max(SECONDS, self._options["timeout"])):
                raw = await self._pool.acquire()
            try:
                if self._lock_timeouts != timeouts_before:
                    raise Locked(_LOCKED)
                yield _Connection(raw)
            except StoreError as error:
                if isinstance(error.__cause__, asyncpg.LockNotAvailableError):
                    self._lock_timeouts += 1
                elif isinstance(error.__cause__, asyncpg.ReadOnlySQLTransactionError):
                    # After a failover, old connections still lead to the read-only server.
                    await self._pool.expire_connections()
                raise
            finally:
                await self._pool.release(raw, timeout=SECONDS)

    async def execute(self, statement: str, *args: object) -> int:
        async with self._pooled() as connection:
            return await connection.execute(statement, *args)

    async def rows(self, query: str, *args: object) -> Sequence[Row]:
        async with self._pooled() as connection:
            return await connection.rows(query, *args)

    @asynccontextmanager
    async def transaction(self, *, brief: bool = False) -> AsyncIterator[Transaction]:
        """Inside `alone` it has no time limit, since a migration may have to wait for a table."""
        own = self._alone.get(asyncio.current_task())
        async with nullcontext(own) if own else self._pooled() as tx:
            with _explained():
                async with tx.raw.transaction():
                    tx.listeners = self.listeners
                    yield tx

    @asynccontextmanager
    async def _own_connection(self) -> AsyncIterator[_Connection]:
        """A connection outside the pool, with no time limit. Closing it releases its locks."""
        with _explained():
            raw = await self._open()
        try:
            with _explained():
                await postgres_session.set_up_own(raw)
            yield _Connection(raw)
        finally:
            raw.terminate()

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        task = asyncio.current_task()
        async with self._own_connection() as own:
            await own.execute(f"SELECT pg_advisory_lock({LOCKS}, 0)")
            self._alone[task] = own
            try:
                yield
            finally:
                del self._alone[task]

    async def upgrade(self) -> None:
        async with self.alone():
            await migrate.apply(self, await migrate.pending(self))
        await self.check_writable()

    async def claim(self, shards: Shards) -> None:
        first: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._keeper = asyncio.create_task(self._keep_claim(shards, first))
        await asyncio.wait([first, self._keeper], return_when=asyncio.FIRST_COMPLETED)
        if not first.done():
            self._keeper.result()

    async def _keep_claim(self, shards: Shards, first: asyncio.Future[None]) -> None:
        """A restart of PostgreSQL drops every lock, so the claim is made again."""
        while True:
            try:
                async with self._own_connection() as own:
                    await _lock_shards(own, shards)
                    if not first.done():
                        first.set_result(None)
                    while True:
                        await asyncio.sleep(2)
                        await own.rows("SELECT 1")
            except StoreError as error:
                if not first.done():
                    raise
                log.warning("%s Trying again.", error)
                await asyncio.sleep(2)

    async def dump(self, tables: Sequence[str]) -> AsyncGenerator[tuple[str, Sequence[Row]]]:
        async with self._own_connection() as own:
            await own.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            for number, table in enumerate(tables):
                await own.execute(f"DECLARE dump{number} CURSOR FOR SELECT * FROM {table}")
                while rows := await own.rows(f"FETCH {DUMP_BATCH} FROM dump{number}"):
                    yield table, rows

    async def tables(self) -> list[str]:
        query = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
        return [name for (name,) in await self.rows(query)]

    async def columns(self, table: str) -> list[str]:
        query = "SELECT attname FROM pg_attribute WHERE attrelid = to_regclass(?) AND attnum > 0"
        return [name for (name,) in await self.rows(f"{query} AND NOT attisdropped ORDER BY attnum", table)]

    async def aclose(self) -> None:
        if self._keeper:
            self._keeper.cancel()
            await asyncio.gather(self._keeper, return_exceptions=True)
        if self._connected:
            self._pool.terminate()


async def _lock_shards(own: _Connection, shards: Shards) -> None:
    await own.execute("SET lock_timeout = '2s'")  # Time for the server to see that a process has just died.
    for shard in shards.ids:
        try:
            await own.execute("SELECT pg_advisory_lock(?, ?)", LOCKS + shards.total, shard)
        except Locked:
            which = f"shard {shard} of" if shards.total > 1 else "all of"
            raise StoreError(
                f"Another Pepita is already running {which} this database."
                " Stop it, or give each process shards of its own with --shards and --shard-count."
            ) from None
    if await own.row(
        "SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = database WHERE locktype = 'advisory'"
        f" AND datname = current_database() AND classid > {LOCKS} AND classid < {LOCKS + 0x10000}"
        f" AND classid <> {LOCKS + shards.total}"
    ):
        raise StoreError(
            "Another Pepita is using this database with a different --shard-count."
            " Stop them all, and start them again with the same one."
        )
