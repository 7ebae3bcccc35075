"""A SQLite database as files on a disk: who may write them, how to open them, and how to copy them."""

import asyncio
import errno
import glob
import os
import sqlite3
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path

from bot.store import private_files
from bot.store.database import StoreError
from bot.store.facts import JOININGS_SINCE

OLDEST_SQLITE = (3, 27)
"""The first that has VACUUM INTO."""
_STEPS_BETWEEN_LOOKS = 50_000
_BUSY_SECONDS = 5


def files_of(database: Path) -> list[Path]:
    return [Path(f"{database}{end}") for end in ("", "-wal", "-shm", "-journal")]


def lock_of(database: Path) -> Path:
    return Path(f"{database}.lock")


def tighten(database: Path) -> None:
    """Makes a database, its backups and those that it has replaced readable by their owner alone."""
    name, stem = glob.escape(database.name), glob.escape(database.stem)
    patterns = (f"{name}.restoring*", f"replaced-*/{name}*", f"backups/{stem}-*")
    others = (file for pattern in patterns for file in database.parent.glob(pattern))
    private_files.tighten([*files_of(database), lock_of(database), *others])


def size_of(file: Path) -> int:
    try:
        return file.stat().st_size
    except OSError:
        return 0


def obstacle(*files: Path) -> Path | None:
    """The file or folder that keeps us from writing one of these, or from making it."""
    for file in files:
        found = next(path for path in (file, *file.parents) if os.access(path, os.F_OK))
        if found == file:
            usable = file.is_file() and os.access(file, os.R_OK | os.W_OK)
        else:
            usable = found.is_dir() and os.access(found, os.W_OK | os.X_OK)
        if not usable:
            return found
    return None


def check_permissions(database: Path) -> None:
    """SQLite itself would open such a file for reading, and say nothing until the first write."""
    if blocked := obstacle(*files_of(database)[:3], lock_of(database)):
        if blocked.is_dir() != (blocked in database.parents):
            cause = f"{blocked} is a {'folder, not a file' if blocked.is_dir() else 'file, not a folder'}"
        else:
            cause = f"this user may not write to {blocked}"
        raise StoreError(
            f"The database {database} cannot be written: {cause}."
            " Mend that, or set PEPITA_DATABASE to another path."
        )


def check_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StoreError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Pepita needs"
            f" {OLDEST_SQLITE[0]}.{OLDEST_SQLITE[1]} or newer. Install a newer Python or libsqlite3."
        )


def open_file(database: Path, patience: float) -> sqlite3.Connection:
    """Opens a connection, which is read-only if the file or its folder cannot be written."""
    _, log, index, _ = files_of(database)
    private_index = False
    if not obstacle(database, log, index):
        mode = "mode=rwc"
        private_files.create(database)  # SQLite gives its log and index the mode of this file.
    elif not log.exists():  # So no bot has it open, and the one file holds everything.
        mode = "immutable=1&mode=ro"
    elif index.exists():
        mode = "mode=ro"
    else:  # The log can be read only through an index, which must then be built in memory.
        mode, private_index = f"mode=ro&vfs={'win32' if sys.platform == 'win32' else 'unix'}-none", True
    # A plain path where that will do, since not every path can be written as an address.
    name = database if mode == "mode=rwc" else f"{database.absolute().as_uri()}?{mode}"
    raw = sqlite3.connect(
        name, uri=isinstance(name, str), isolation_level=None, timeout=patience, check_same_thread=False
    )
    if private_index:
        raw.execute("PRAGMA locking_mode = EXCLUSIVE")
    return raw


async def write_copy(database: Path, target: Path) -> None:
    """Writes one whole, consistent file, and syncs it. If it fails or is cancelled, nothing stays."""
    cancelled = threading.Event()
    writing = asyncio.create_task(asyncio.to_thread(_write_copy, database, target, cancelled))
    try:
        await asyncio.shield(writing)
    except asyncio.CancelledError:  # A thread cannot be cancelled, only asked to stop.
        cancelled.set()
        await asyncio.gather(writing, return_exceptions=True)
        raise


def _write_copy(database: Path, target: Path, cancelled: threading.Event) -> None:
    if not size_of(database):  # Opening it would make a new one, and the backup would be empty.
        raise FileNotFoundError(errno.ENOENT, f"{database} is missing or empty")
    partial = target.with_name(f"{target.name}.partial")
    _remove(partial)
    try:
        private_files.create(partial)
        with closing(open_file(database, _BUSY_SECONDS)) as reader:
            reader.set_progress_handler(cancelled.is_set, _STEPS_BETWEEN_LOOKS)
            reader.execute("VACUUM INTO ?", (str(partial),))
        _forget_joinings(partial)
        _flush(partial)
        if not cancelled.is_set():
            private_files.move(partial, target)
    finally:
        _remove(partial)


def _forget_joinings(copy: Path) -> None:
    """Without this, a restored bot would welcome again every server that has joined since the backup."""
    with closing(sqlite3.connect(copy, isolation_level=None)) as raw:
        if raw.execute("SELECT 1 FROM pragma_table_info('facts')").fetchall():
            raw.execute("DELETE FROM facts WHERE name = ?", (JOININGS_SINCE,))


def _flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def _remove(database: Path) -> None:
    for file in files_of(database):
        with suppress(OSError):
            file.unlink()
