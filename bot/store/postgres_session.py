"""What Pepita needs of a PostgreSQL session. It is set after connecting: poolers refuse it at startup."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from typing import Any

from bot.store.database import StoreError

LOCK_WAIT_SECONDS = 2
POOLER_SECONDS = 10

# Only "off" is replaced: every other value syncs a commit, and some are stricter than "on".
_SYNCED = (
    "SELECT set_config('synchronous_commit',"
    " replace(current_setting('synchronous_commit'), 'off', 'on'), false)"
)
# Without keepalives, a machine that lost power would hold its locks for two hours.
_KEEPALIVE = "SET tcp_keepalives_idle = 20; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3"


async def set_up_pooled(raw: Any) -> None:
    await raw.execute(f"{_SYNCED}; SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")


async def set_up_own(raw: Any) -> None:
    """For locks, migrations and dumps, which need no time limit."""
    statement = f"{_SYNCED}; {_KEEPALIVE}; SET lock_timeout = 0; SET statement_timeout = 0"
    await raw.execute(statement, timeout=POOLER_SECONDS)


async def refuse_shared_sessions(connect: Callable[[], Awaitable[Any]]) -> None:
    """A pooler in transaction mode would hand our locks and settings to its other clients.

    It shows by giving two clients the same server process, or one client several. This sets nothing.
    """
    with ExitStack() as stack:
        first = await connect()
        stack.callback(first.terminate)
        if (own := await _server_process(first)) == first.get_server_pid():  # A pooler fakes that id.
            return
        second = await connect()
        stack.callback(second.terminate)
        for _ in range(3):
            seen = [await _server_process(client) for client in (second, first, first)]
            if seen[0] == own or seen[1:] != [own, own]:
                raise StoreError(
                    "The PostgreSQL address leads to a pooler in transaction or statement mode, where"
                    " Pepita's locks cannot work. Use the database's direct address, or a pooler in"
                    " session mode (pool_mode = session)."
                )


async def _server_process(raw: Any) -> int:
    try:
        async with asyncio.timeout(POOLER_SECONDS):
            return int(await raw.fetchval("SELECT pg_backend_pid()"))
    except TimeoutError:
        raise StoreError(
            "PostgreSQL took the connection but does not answer. If it is behind a pooler, check that"
            " the pooler can reach it and has 10 connections free for each Pepita process."
        ) from None
