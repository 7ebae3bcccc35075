"""Backups. Each is a SQLite file that Pepita can run on, whichever engine it came from."""

import logging
import re
import tempfile
from contextlib import aclosing
from datetime import UTC, datetime
from pathlib import Path

from bot.engine.clock import HOUR, SECOND
from bot.ops.copy import copy, data_tables
from bot.store import location, migrate
from bot.store.database import Database, StoreError
from bot.store.location import Location
from bot.store.shards import WHOLE
from bot.store.sqlite import Sqlite
from bot.ui.cog import Cog
from bot.ui.host import Host

log = logging.getLogger(__name__)

KEPT = 5


async def back_up(db: Database, target: Path | None) -> Path:
    folder, stem = (db.backups, db.path.stem) if isinstance(db, Sqlite) else (Path("data/backups"), "pepita")
    name = f"{stem}-{_stamp()}.db"
    target = (
        target / name if target and (target.is_dir() or not target.suffix) else target or folder / name
    ).resolve()
    if target.exists():
        raise StoreError(f"{target} exists already, and was left as it is. Name another file.")
    if isinstance(db, Sqlite):
        await db.back_up(target)
        return target
    scratch = Sqlite(target.with_name(f"{target.name}.{_stamp()}.copying"))
    try:
        await scratch.connect()
        await copy(db, scratch, log.debug)
        await scratch.back_up(target)
    finally:
        await scratch.aclose()
        for file in filter(Path.exists, _files_of(scratch.path)):
            file.unlink()
    return target


async def restore(backup: Database, where: Location) -> str:
    """Nothing is overwritten. Returns what was done."""
    if not await data_tables(backup):
        raise StoreError("That file is empty, so it is not a backup.")
    await migrate.pending(backup)  # Refuses a stranger's file, and one from a newer release.
    assert isinstance(backup, Sqlite)
    if not isinstance(where, Path):
        async with aclosing(await location.connect(where, claim=WHOLE, upgrade=False)) as target:
            return f"Restored {await copy(backup, target, log.debug):,} rows."
    async with aclosing(Sqlite(where)) as live:  # Never opened: it may be damaged.
        ready = where.with_name(f"{where.name}.restoring")
        await backup.back_up(ready)
        try:
            await live.claim(WHOLE)
            aside = Path(tempfile.mkdtemp(prefix=f"replaced-{_stamp()}-", dir=where.parent))
            # A -wal file that stayed would be played into the backup, and ruin it.
            for file in filter(Path.exists, _files_of(where)):
                file.rename(aside / file.name)
            ready.rename(where)
        finally:
            ready.unlink(missing_ok=True)
    return f"Restored {where}. What was there is now in {aside}."


def _files_of(database: Path) -> list[Path]:
    return [Path(f"{database}{end}") for end in ("", "-wal", "-shm")]


def _stamp() -> str:
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}"


def daily(db: Sqlite) -> Cog:
    """Keeps one backup for each of the last few UTC days on which the bot ran."""
    is_daily = re.compile(re.escape(db.path.stem) + r"-daily-[\d-]+\.db").fullmatch
    retry_at = 0

    async def run(host: Host) -> None:
        nonlocal retry_at
        now = host.clock.now()
        target = db.backups / f"{db.path.stem}-daily-{datetime.fromtimestamp(now // SECOND, UTC):%Y-%m-%d}.db"
        if target.exists() or now < retry_at:
            return
        retry_at = now + HOUR  # A full disk is not filled again every few seconds.
        await db.back_up(target)
        log.info("Backed up to %s", target)
        for old in sorted(file for file in db.backups.iterdir() if is_daily(file.name))[:-KEPT]:
            old.unlink()

    return Cog(jobs={"backups": run})
