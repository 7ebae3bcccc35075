"""Turns SQLite's errors into advice for the operator."""

import sqlite3
from contextlib import AbstractContextManager
from pathlib import Path

from bot.store.database import Damaged, Locked, StoreError

_UNWRITABLE = "cannot be written. Check who owns it and its folder, or set PEPITA_DATABASE to another path"
_DAMAGED = "is damaged or is not a database. Restore a backup with pepita db restore"
_ADVICE: dict[int, tuple[type[StoreError], str]] = {
    sqlite3.SQLITE_BUSY: (Locked, "is locked by another program. Close that program"),
    sqlite3.SQLITE_CANTOPEN: (StoreError, _UNWRITABLE),
    sqlite3.SQLITE_CORRUPT: (Damaged, _DAMAGED),
    sqlite3.SQLITE_FULL: (StoreError, "cannot grow because the disk is full. Free some space"),
    sqlite3.SQLITE_IOERR: (StoreError, "could not be read or written. Check the disk and its free space"),
    sqlite3.SQLITE_NOTADB: (Damaged, _DAMAGED),
    sqlite3.SQLITE_PERM: (StoreError, _UNWRITABLE),
    sqlite3.SQLITE_READONLY: (StoreError, _UNWRITABLE),
}


def for_code(path: Path, code: int) -> StoreError:
    kind, advice = _ADVICE[code]
    return kind(f"The database {path} {advice}.")


class explained(AbstractContextManager[None]):  # noqa: N801
    """Raises StoreError for a fault that an operator can mend. Any other is a bug, and passes through."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, sqlite3.Error):
            garbled = str(error).startswith("Could not decode")  # Raised by Python, so it has no SQLite code.
            code = sqlite3.SQLITE_CORRUPT if garbled else getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _ADVICE:
                raise for_code(self._path, code) from error
