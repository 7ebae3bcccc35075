"""The names of the application emoji that are ours, each with when a process last had a use for it."""

from collections.abc import Iterable

from bot.store import facts
from bot.store.database import Sql

_PREFIX = "emoji:"


async def note_wanted(tx: Sql, names: Iterable[str], now: int) -> None:
    for name in sorted(names):  # In one order, or two processes could deadlock.
        await facts.put(tx, _PREFIX + name, str(now))


async def unwanted_since(sql: Sql, since: int) -> list[str]:
    rows = await sql.rows("SELECT name, value FROM facts WHERE name LIKE ?", f"{_PREFIX}%")
    return [name.removeprefix(_PREFIX) for name, wanted_at in rows if int(wanted_at) < since]


async def forget(sql: Sql, name: str) -> None:
    await sql.execute("DELETE FROM facts WHERE name = ?", _PREFIX + name)
