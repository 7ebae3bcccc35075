"""Backups. Each is a SQLite file that Pepita can run on, whichever engine it came from."""

import asyncio
import logging
import tempfile
from collections.abc import AsyncIterator, Set
from contextlib import aclosing, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from bot.engine.clock import HOUR, SECOND
from bot.host.cog import Cog, Host
from bot.ops import losses
from bot.ops.copy import copy, data_tables, replica
from bot.store import erasures, location, migrate, personal, private_files, sqlite_files
from bot.store.database import Damaged, Database, Foreign, StoreError
from bot.store.location import Location
from bot.store.shards import WHOLE
from bot.store.sqlite import Sqlite

log = logging.getLogger(__name__)

KEPT = 5
_DEFAULT = Path("data/pepita.db")


def home(where: Location) -> Path:
    """The file that backups are named after and kept beside. For PostgreSQL it is the default one."""
    return where if isinstance(where, Path) else _DEFAULT


def erasure_list(where: Location) -> Path:
    return home(where).parent / "backups" / f"{home(where).stem}{erasures.SUFFIX}"


async def back_up(db: Database, target: Path | None) -> Path:
    """Writes a backup, and beside it the list of erasures, which older backups there need."""
    file = db.path if isinstance(db, Sqlite) else _DEFAULT
    folder, name = file.parent / "backups", f"{file.stem}-{_stamp()}.db"
    if target and (target.is_dir() or not target.suffix):
        folder, target = target, None
    target = (target or folder / name).resolve()
    if target.exists():
        raise StoreError(f"{target} exists already, and was left as it is. Name another file.")
    if not await data_tables(db):
        raise StoreError("The database is empty, so there is nothing to back up.")
    if isinstance(db, Sqlite):
        await db.back_up(target)
    elif blocked := sqlite_files.obstacle(target):
        raise StoreError(f"The backup {target} could not be written. Check {blocked}.")
    else:
        private_files.make_folder(target.parent)
        async with replica(db, target.parent) as scratch:
            await scratch.back_up(target)
    erasures.write(target.with_name(erasure_list(file).name), await erasures.stored(db))
    return target


@asynccontextmanager
async def opened(file: Path) -> AsyncIterator[Sqlite]:
    """Opens a backup, after checking that it is undamaged and Pepita's."""
    if not file.is_file():
        raise StoreError(f"There is no database at {file}.")
    damaged = f"{file} is damaged or cut short. Nothing was changed. Try another backup."
    async with aclosing(Sqlite(file)) as backup:
        try:
            await backup.connect()
            await migrate.pending(backup)  # Refuses another program's file, and one from a newer release.
            # Slower than the check at a start, since it also compares each index with its table.
            if await backup.value("PRAGMA integrity_check(1)") != "ok":
                raise StoreError(damaged)
            async for _ in backup.dump(await data_tables(backup)):  # Finds text that has been garbled.
                pass
        except Damaged:
            raise StoreError(damaged) from None
        except Foreign:
            raise StoreError(f"{file} belongs to another program. Nothing was changed.") from None
        yield backup


async def restore(backup: Sqlite, where: Location) -> str:
    """Restores a backup from `opened`. Nothing is overwritten. Returns what was done."""
    if not await data_tables(backup):
        raise StoreError("That file is empty, so it is not a backup.")
    listed = _erasures_beside(backup.path, erasure_list(where))
    erased = len(await erasures.people(backup, listed - await erasures.stored(backup)))
    if isinstance(where, Path):
        news = f"Restored {where}.{await _put_in_place(backup, where)}"
    else:
        async with aclosing(await location.connect(where, claim=WHOLE, upgrade=False)) as target:
            news = f"Restored {await copy(backup, target, log.debug):,} rows."
    if listed - erasures.read(erasure_list(where)):  # Only now: a refused restore must change nothing.
        erasures.write(erasure_list(where), listed)
    if erased:
        news += f" People in it who have since erased their data: {erased}. The next start erases them again."
    return news


def _erasures_beside(backup: Path, own_list: Path) -> set[erasures.Erasure]:
    """The erasures in our own list and in the backup's, which may be named after another database."""
    lists = [
        file
        for file in backup.parent.glob(f"*{erasures.SUFFIX}")
        if file.name == own_list.name or backup.name.startswith(file.name.removesuffix(erasures.SUFFIX) + "-")
    ]
    return erasures.read(own_list).union(*map(erasures.read, lists))


async def start_afresh(where: Location) -> str:
    """Puts an empty database in this one's place. Returns what was done."""
    if not isinstance(where, Path):
        raise StoreError("On PostgreSQL, make a new database with createdb and point PEPITA_DATABASE at it.")
    with tempfile.TemporaryDirectory() as scratch:
        async with aclosing(Sqlite(Path(scratch, "new.db"))) as empty:
            await empty.connect()
            await empty.upgrade()
            return f"{where} is now a new, empty database.{await _put_in_place(empty, where)}"


async def _put_in_place(source: Sqlite, where: Path) -> str:
    ready, news = where.with_name(f"{where.name}.restoring"), ""
    if blocked := sqlite_files.obstacle(ready):
        raise StoreError(f"The database {where} cannot be written. Check who owns {blocked}.")
    if where.is_dir():
        raise StoreError(f"{where} is a folder. Set PEPITA_DATABASE to a file in it.")
    async with aclosing(Sqlite(where)) as live:  # Never opened: it may be damaged.
        await live.claim(WHOLE)
        try:
            await source.back_up(ready)
            # SQLite would replay a leftover -wal file into the restored database, and corrupt it.
            if old := [file for file in sqlite_files.files_of(where) if file.exists()]:
                aside = Path(tempfile.mkdtemp(prefix=f"replaced-{_stamp()}-", dir=where.parent))
                for file in old:
                    private_files.move(file, aside / file.name)
                news = f" What was there is now in {aside}."
            private_files.move(ready, where)
            sqlite_files.tighten(where)
        finally:
            ready.unlink(missing_ok=True)
    return news


def _stamp() -> str:
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}"


async def _rotate(db: Sqlite) -> None:
    """Deletes old daily backups, but never the newest one that has anybody's data."""
    dailies = await asyncio.to_thread(losses.beside, db.path, rf"{losses.DAILY}\.db")
    doomed = set(dailies[:-KEPT])
    for file in reversed(dailies) if doomed else ():
        if file in doomed and (await losses.look_into(file)).has_data:
            await _take_out_erased(file, await erasures.stored(db))
        if (await losses.look_into(file)).has_data:
            doomed.discard(file)
            break
    for file in doomed:
        await asyncio.to_thread(file.unlink)


async def _take_out_erased(file: Path, known: Set[erasures.Erasure]) -> None:
    """Rewrites a backup that is kept past its time, without the people who were erased after it."""
    scratch = file.with_name(f"{file.name}.erasing")
    async with aclosing(await location.connect(file, upgrade=False)) as backup:
        people = await erasures.people(backup, known - await erasures.stored(backup))
    if not people:
        return
    await sqlite_files.write_copy(file, scratch)
    try:
        async with aclosing(await location.connect(scratch, upgrade=False)) as draft:
            for user_id in people:
                await personal.erase_from_backup(draft, user_id)
        await sqlite_files.write_copy(scratch, file)  # Copying drops the deleted rows' bytes.
    finally:
        await asyncio.to_thread(scratch.unlink)


def _remove_leftovers(database: Path) -> None:
    """Deletes the temporary files that a killed backup left."""
    for file in losses.beside(database, rf"{losses.DAILY}\.db\.(partial|erasing).*"):
        file.unlink()


def daily(db: Sqlite) -> Cog:
    """Keeps one backup for each of the last few UTC days on which the bot ran."""
    retry_at, done = 0, None

    async def run(host: Host) -> None:
        nonlocal retry_at, done
        now = host.clock.now()
        target = db.backups / f"{db.path.stem}-daily-{datetime.fromtimestamp(now // SECOND, UTC):%Y-%m-%d}.db"
        exists = await asyncio.to_thread(target.exists)
        if (exists and target == done) or now < retry_at:
            return
        retry_at = now + HOUR  # After a failure, such as a full disk, wait before retrying.
        await asyncio.to_thread(_remove_leftovers, db.path)
        if not exists:
            await db.back_up(target)
            log.info("Backed up to %s", target)
        await _rotate(db)  # Also after a restart, which may have cut the last rotation short.
        done = target

    return Cog(jobs={"backups": run})
