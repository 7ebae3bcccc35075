"""Where a database is: the path of a SQLite file, or the address of a PostgreSQL one."""

import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote

from bot.store.database import Database, StoreError
from bot.store.shards import Shards
from bot.store.sqlite import Sqlite

Location = Path | str
_PASSWORD = re.compile(r"(?i)(?<=://)[^:/]*:(.*)@|password=([^&]*)")
_SCHEME = re.compile(r"(?i)postgres(ql)?(\+\w+)?://")
_ADDRESS = re.compile(
    r"""(?ix)
    ://
    | ^[\w.+-]{2,}: | ^:                            # jdbc:…, host:5432, :memory:, but not C:
    | ^[^/\\]*@ | :[^/\\]*@                         # user:password@host
    | (^|[\s;?&,])\w+\s*= | password\s*=            # host=… dbname=…, Host=…;Password=…, NAME=…
    | ^psql\s | ^postgres(ql)?(//|$) | ^sqlite3?$
    | ^(localhost|[0-9]+(\.[0-9]+){3})(/|$)
    | ^[\[{]\s*["']                                 # A secret manager's JSON
    """
)
_VARIABLE = re.compile(
    r"\$\{(?P<braced>\w+)(:-(?P<default>[^}]*))?\}|\$(?P<bare>[A-Za-z_]\w*)|%(?P<windows>[A-Za-z_]\w*)%"
)
_PLACEHOLDER = re.compile(r"\$[{(A-Za-z_]|\{\{|^[{}#]|%[A-Za-z_]\w*%|^[^/\\]*_UR[LI]\b|^[A-Z]+(_[A-Z]+)+$")
"""What a platform, a shell or a template should have replaced: ${{db.URL}}, $(URL), DATABASE_URL."""
_UNFILLED = (
    "names a variable, or has a placeholder, that nothing has filled in."
    " Write $NAME for a variable that is set, or the path or the postgresql:// address itself"
)
_HOST = r"([\w.%-]*|\[[\w:.%]+\])(:[0-9]+)?"


def parse(text: str, variables: Mapping[str, str] = os.environ) -> Location:
    """Raises ValueError with the end of a sentence that begins with the setting's name.

    The error never quotes the text, which may hold a password.
    """
    if not text:
        raise ValueError("is empty. If it is a variable, check that it is set")
    if _SCHEME.match(text) or not is_address(_VARIABLE.sub("x", text)):
        text = _VARIABLE.sub(lambda found: _value(found, variables), text)
    if scheme := _SCHEME.match(text):
        if re.search(r"\$[{(]|\{\{", text) or re.search(r"\$[A-Z_]", text.rpartition("@")[2]):
            raise ValueError(_UNFILLED)
        return "postgresql://" + text[scheme.end() :]
    if is_address(text):
        raise ValueError(
            "must be the path of a file, such as data/pepita.db, or begin with postgresql://."
            " Write an address as postgresql://user:password@host:5432/database, with nothing around it"
        )
    if _PLACEHOLDER.search(text):
        raise ValueError(_UNFILLED)
    if not text.isprintable():
        raise ValueError("has a backslash inside double quotes. Remove the quotes, or write / for \\")
    try:
        return Path(text).expanduser().resolve()
    except UnicodeEncodeError:
        raise ValueError("has a letter that this system's locale lacks. Set PYTHONUTF8=1") from None
    except RuntimeError:
        raise ValueError("has a ~ that names no user, or a link that leads to itself") from None


def is_address(text: str) -> bool:
    """Whether it is meant as the address of a database, in any tool's spelling, and so is no file's name."""
    return bool(_ADDRESS.search(text))


def _value(found: re.Match[str], variables: Mapping[str, str]) -> str:
    name = found["braced"] or found["bare"] or found["windows"]
    value = variables.get(name, "").strip().strip("\"'") or found["default"]
    if _SCHEME.match(found.string) and not found["braced"]:
        # A password may have $ and % in it, so here a variable must be set, and be a whole part.
        before, after = found.string[found.start() - 1], found.string[found.end() :][:1]
        return value if value and before in "/:@=" and after in "/:@?&" else found[0]
    if value is None:
        raise ValueError(
            f"names the variable {name}, which is not set or is empty" if name.isupper() else _UNFILLED
        )
    return value


def passwords(location: Location) -> list[str]:
    found = [word for match in _PASSWORD.finditer(str(location)) for word in match.groups() if word]
    return [*found, *map(unquote, found)]


def shown(location: Location) -> str:
    """The location without its password. A malformed address is hidden, since any part could be that."""
    if isinstance(location, Path):
        return str(location)
    bare = re.sub(r"(/[^/@?]*)\?\w+=.*", r"\1", location.removeprefix("postgresql://"))
    place = bare.rpartition("@")[2].partition("?")[0]
    plain = re.fullmatch(rf"{_HOST}(,{_HOST})*(/[\w.%-]*)?", place)
    return "postgresql://" + (place if plain and not re.search(r"password=[^&]*@", bare) else "…")


async def connect(location: Location, *, claim: Shards | None = None, upgrade: bool = True) -> Database:
    """Claims the shards before upgrading, so a second process changes nothing under a running one."""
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
