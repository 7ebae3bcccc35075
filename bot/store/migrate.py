"""Numbered migrations, from migrations/NNN_name.sql. A released one is never edited."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from bot.store.database import Database, Foreign, Sql, StoreError

_FOREIGN = "That database belongs to another program. Set PEPITA_DATABASE to a new one."
_QUOTED_OR_COMMENT = re.compile(r"""('[^']*'|"[^"]*")|--[^\n]*|/\*.*?\*/""", re.DOTALL)


def scripts(folder: Traversable | None = None) -> dict[int, str]:
    """The host's own, or those in a cog's folder. Raises ValueError unless they are numbered from 001 on."""
    entries = (folder or files("bot.store") / "migrations").iterdir()
    found = sorted((file for file in entries if file.name.endswith(".sql")), key=lambda file: file.name)
    for number, file in enumerate(found, 1):
        if not file.name.startswith(f"{number:03}"):
            raise ValueError(f"The migration {file.name} should have a name that begins with {number:03}.")
    return {number: file.read_text(encoding="utf-8-sig") for number, file in enumerate(found, 1)}


async def pending(db: Database) -> dict[int, str]:
    """The migrations that `db` lacks. It only reads, so a database that is refused stays untouched."""
    known, tables = scripts(), await db.tables()
    if not tables:
        return known
    if "schema_versions" not in tables or "version" not in await db.columns("schema_versions"):
        raise Foreign(_FOREIGN)
    version = await db.value("SELECT version FROM schema_versions ORDER BY version DESC LIMIT 1")
    if version not in range(1, 1000):  # Other programs have a table of that name too.
        raise Foreign(_FOREIGN)
    if version > max(known):
        raise StoreError(
            f"The database is from a newer Pepita (schema {version}; this one knows {max(known)}). "
            "It was not touched. Upgrade Pepita, or restore an older backup."
        )
    expected = shape([script for number, script in known.items() if number <= version])
    lacking = [table for table, columns in expected.items() if set(columns) - set(await db.columns(table))]
    if len(lacking) > len(expected) / 2:
        raise Foreign(_FOREIGN)
    if lacking:
        raise StoreError(
            f"The database's table {lacking[0]} is missing or has been altered. Restore a whole backup."
        )
    return {number: script for number, script in known.items() if number > version}


def shape(migrations: list[str]) -> dict[str, dict[str, str]]:
    """The tables that these migrations make, with their columns and those columns' types."""
    return _shape(tuple(migrations))


@lru_cache(maxsize=4)  # A start asks for the host's own once for each cog.
def _shape(migrations: tuple[str, ...]) -> dict[str, dict[str, str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        for script in migrations:
            for statement in _statements(script):
                model.execute(statement)
        tables = [name for (name,) in model.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {
            name: {row[1]: row[2].upper() for row in model.execute(f"PRAGMA table_info({name})")}
            for name in tables
        }


async def apply(db: Database, migrations: dict[int, str]) -> None:
    async with db.transaction() as tx:
        await tx.execute("CREATE TABLE IF NOT EXISTS schema_versions (version INTEGER PRIMARY KEY)")
        for number, script in migrations.items():
            await run(tx, script)
            await tx.execute("INSERT INTO schema_versions (version) VALUES (?)", number)


async def run(tx: Sql, script: str) -> None:
    for statement in _statements(script):
        await tx.execute(statement)


def _statements(script: str) -> Iterator[str]:
    """Without comments: SQLite stores them with a table's definition, where they can break ALTER TABLE."""
    statement = ""
    for piece in _QUOTED_OR_COMMENT.sub(lambda found: found[1] or " ", script).split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            if statement[:-1].strip():
                yield statement.strip()
            statement = ""
    if statement:  # An unclosed quote, which the database will report.
        yield statement
