"""Where a database is: the path of a SQLite file, or the address of a PostgreSQL one."""

import os
import re
import sys
from pathlib import Path
from urllib.parse import unquote

from bot.store.database import Database, StoreError
from bot.store.shards import Shards
from bot.store.sqlite import Sqlite

Location = Path | str
_PASSWORD = re.compile(r"(?<=://)[^:/]*:(.*)@|[?&]password=([^&]*)")


def parse(text: str) -> Location:
    """Raises ValueError with the end of a sentence that begins with the setting's name."""
    if address := re.match(r"(?i)postgres(ql)?(\+\w+)?://", text):
        return "postgresql://" + text[address.end() :]
    if re.search(r"(?i)://|^postgres\w*:|:[^/\\]*@", text):  # A mistyped address is not made a file.
        raise ValueError("must be the path of a file, such as data/pepita.db, or begin with postgresql://")
    if not text.isprintable():
        raise ValueError("has a backslash inside double quotes. Remove the quotes, or write / for \\")
    try:
        return Path(os.path.expandvars(text)).expanduser().resolve()
    except UnicodeEncodeError:
        raise ValueError("has a letter that this system's locale lacks. Set PYTHONUTF8=1") from None
    except RuntimeError:
        raise ValueError("has a ~ that names no user, or a link that leads to itself") from None


def passwords(location: Location) -> list[str]:
    found = [word for match in _PASSWORD.finditer(str(location)) for word in match.groups() if word]
    return [*found, *map(unquote, found)]


def shown(location: Location) -> str:
    """Fit for a log."""
    if isinstance(location, Path):
        return str(location)
    bare = re.sub(r"\?\w+=.*", "", location.removeprefix("postgresql://"))
    return "postgresql://" + bare.rpartition("@")[2]


async def connect(location: Location, *, claim: Shards | None = None, upgrade: bool = True) -> Database:
    """The claim comes first, so a process that is refused changes nothing under the one that runs."""
    db = Sqlite(location) if isinstance(location, Path) else _postgres(location)
    try:
        await db.connect()
        if claim:
            await db.claim(claim)
        if upgrade:
            await db.upgrade()
    except BaseException:
        await db.aclose()
        raise
    return db


def _postgres(url: str) -> Database:
    try:
        from bot.store.postgres import Postgres
    except ModuleNotFoundError:
        raise StoreError(
            f'PostgreSQL needs an extra. In the clone: {sys.executable} -m pip install ".[postgres]"'
        ) from None
    return Postgres(url)
