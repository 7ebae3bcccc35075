"""The list of erasures, in the database and in a file that outlasts it. Neither holds an id or a date.

An erasure that is in the file and not in the database was made after that database was backed up.
"""

import hmac
import logging
import os
import re
import secrets
from collections.abc import Iterable, Set
from pathlib import Path
from typing import NamedTuple

from bot.store import personal, private_files
from bot.store.database import Database, Sql, StoreError

log = logging.getLogger(__name__)

SUFFIX = "-erasures.txt"
_LINE = re.compile(r"[0-9a-f]{16} [0-9a-f]{32} [0-9a-f]{64}")


class Erasure(NamedTuple):
    id: str
    """Random, so that somebody who comes back can be erased again."""
    key: str
    digest: str


async def add(tx: Sql, user_id: int) -> None:
    """Erasures share a key, so that a restore hashes each stored id once."""
    key = await tx.value("SELECT MIN(key) FROM erasures") or secrets.token_hex(16)
    await insert(tx, [Erasure(secrets.token_hex(8), key, _digest(key, user_id))])


async def insert(tx: Sql, erasures: Iterable[Erasure]) -> None:
    statement = "INSERT INTO erasures (id, key, digest) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    for erasure in erasures:
        await tx.execute(statement, *erasure)


async def count(sql: Sql) -> int:
    return await sql.count("SELECT COUNT(*) FROM erasures")


async def stored(db: Database) -> set[Erasure]:
    """A backup from an earlier release has none."""
    if "erasures" not in await db.tables():
        return set()
    return {Erasure(*row) for row in await db.rows("SELECT id, key, digest FROM erasures")}


async def count_of(sql: Sql, user_id: int) -> int:
    times, key = 0, ""
    while key := await sql.value("SELECT MIN(key) FROM erasures WHERE key > ?", key):
        query = "SELECT COUNT(*) FROM erasures WHERE key = ? AND digest = ?"
        times += await sql.count(query, key, _digest(key, user_id))
    return times


async def is_erased(sql: Sql, user_id: int) -> bool:
    """Whether they have erased their data, and not come back."""
    has_row = await sql.row("SELECT 1 FROM players WHERE user_id = ?", user_id)
    return not has_row and await count_of(sql, user_id) > 0


async def people(db: Database, erasures: Set[Erasure]) -> list[int]:
    """The people in `db` whom these erasures are about."""
    if not erasures:
        return []
    keys, digests = {erasure.key for erasure in erasures}, {erasure.digest for erasure in erasures}
    found: set[int] = set()
    async for user_ids in personal.everybody(db):
        found.update(user_id for user_id in user_ids for key in keys if _digest(key, user_id) in digests)
    return sorted(found)


def _digest(key: str, user_id: int) -> str:
    return hmac.new(key.encode(), str(user_id).encode(), "sha256").hexdigest()


def read(file: Path) -> set[Erasure]:
    try:
        lines = file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    except (FileNotFoundError, NotADirectoryError):
        return set()
    except OSError as error:
        raise StoreError(
            f"The list of erasures {file} cannot be read ({error.strerror}). Check who owns it."
        ) from error
    if damaged := [line for line in lines if line and not _LINE.fullmatch(line)]:
        log.warning("The list of erasures %s has %d damaged lines, which were skipped.", file, len(damaged))
    return {Erasure(*line.split()) for line in lines if _LINE.fullmatch(line)}


def write(file: Path, erasures: Set[Erasure]) -> None:
    """Appends those that the file lacks, and syncs it. Several processes may do so at once."""
    if not erasures:
        return
    # The line break comes first, so a line that a crash cut short cannot spoil the next.
    text = "".join(f"\n{' '.join(erasure)}" for erasure in sorted(erasures - read(file)))
    try:
        private_files.create(file)
        with file.open("ab") as opened:
            opened.write(f"{text}\n".encode() if text else b"")
            opened.flush()
            os.fsync(opened.fileno())
    except OSError as error:
        raise StoreError(
            f"The list of erasures {file} could not be written ({error.strerror})."
            " Check the folder and its free space."
        ) from error
    private_files.sync_folder(file.parent)
