"""Refuses to replace a missing, empty or damaged SQLite database while its backups have data."""

import os
import re
import shlex
import subprocess
from contextlib import aclosing
from pathlib import Path
from typing import NamedTuple

from bot.store import location, migrate
from bot.store.database import Damaged, Database, StoreError
from bot.store.location import Location
from bot.store.shards import Shards
from bot.store.sqlite_files import files_of, size_of

DAILY = r"daily-[\d-]+"
_ANY_BACKUP = rf"({DAILY}|before-.+-\d+|\d{{4}}-\d\d-\d\d-\d+)\.db"
_AFRESH = "To start afresh on purpose, run `pepita db new`."


class Contents(NamedTuple):
    """Ordered so that the greater of two backups is the better one to restore."""

    has_data: bool = False
    """Whether it knows of any person. A bot that nobody has used still notes its servers and heartbeats."""
    unreadable: bool = False
    last_online: int = 0


async def connect(where: Location, claim: Shards | None = None) -> Database:
    """Opens the bot's own database, without upgrading it."""
    if not isinstance(where, Path):
        return await location.connect(where, claim=claim, upgrade=False)
    if not size_of(where):  # Opening it would make a new one.
        await check_missing(where)
    try:
        db = await location.connect(where, claim=claim, upgrade=False)
    except Damaged as error:
        way_back = await _way_back(where) or "Restore a backup with pepita db restore."
        raise Damaged(
            f"The database {where} is damaged or is not a database. {way_back} {_AFRESH}"
        ) from error
    try:
        if size_of(where) and not await db.tables():
            await check_missing(where)
    except BaseException:
        await db.aclose()
        raise
    return db


async def check_missing(where: Path) -> None:
    """For a missing or empty database: raises if a backup or a leftover log shows that it had data."""
    way_back, log = await _way_back(where), files_of(where)[1]
    if way_back or (size_of(log) and not size_of(where)):
        state = "empty" if where.exists() else "missing"
        way_back = way_back or f"Only {log.name} is left of it. Restore a backup with pepita db restore."
        raise StoreError(f"The database {where} is {state}. {way_back} {_AFRESH}")


async def _way_back(where: Path) -> str | None:
    found = [(await look_into(file), file.stat().st_mtime, file) for file in beside(where, _ANY_BACKUP)]
    if not found:
        return None
    contents, _, file = max(found)
    if contents.has_data:
        quoted = subprocess.list2cmdline([file]) if os.name == "nt" else shlex.quote(str(file))
        return f"To go on from its newest backup, run `pepita db restore {quoted}`."
    return f"Its backup {file} cannot be read either." if contents.unreadable else None


def beside(database: Path, pattern: str) -> list[Path]:
    """The database's files in the backups folder whose names end in the pattern, sorted."""
    folder, fits = database.parent / "backups", re.compile(f"{re.escape(database.stem)}-{pattern}").fullmatch
    return sorted(file for file in folder.iterdir() if fits(file.name)) if folder.is_dir() else []


async def look_into(backup: Path) -> Contents:
    try:
        async with aclosing(await location.connect(backup, upgrade=False)) as db:
            await migrate.pending(db)
            for table in await db.tables():
                query = f"SELECT 1 FROM {table} WHERE user_id <> 0 LIMIT 1"
                if "user_id" in await db.columns(table) and await db.row(query):
                    last_online = await db.count("SELECT MAX(at) FROM heartbeats")
                    return Contents(has_data=True, last_online=last_online)
    except StoreError:
        return Contents(unreadable=True)
    return Contents()
