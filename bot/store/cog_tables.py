"""The tables that cogs own. Each cog numbers its own migrations, and the host runs them."""

import re
from collections.abc import Mapping

from bot.store import migrate
from bot.store.database import Database, Sql

_IDS = ("user_id", "guild_id", "channel_id", "message_id", "round_id")


class TooNew(Exception):
    """A later version of a cog has changed its tables."""


async def pending(db: Database, cog: str, scripts: Mapping[int, str]) -> dict[int, str]:
    version = 0
    if "cog_migrations" in await db.tables():
        version = await db.count("SELECT MAX(version) FROM cog_migrations WHERE cog = ?", cog)
    if version > max(scripts, default=0):
        raise TooNew(f"Its tables are from a newer version of it (migration {version}). Upgrade it.")
    return {number: script for number, script in scripts.items() if number > version}


async def upgrade(db: Database, cog: str, scripts: Mapping[int, str]) -> None:
    """All of a cog's pending migrations, or none."""
    async with db.alone():
        if not (lacking := await pending(db, cog, scripts)):
            return
        if len(lacking) < len(scripts):
            await db.back_up_before(f"{cog}-{min(lacking)}")
        async with db.transaction() as tx:
            for number, script in lacking.items():
                await migrate.run(tx, script)
                statement = "INSERT INTO cog_migrations (cog, version, script) VALUES (?, ?, ?)"
                await tx.execute(statement, cog, number, script)


async def recorded(db: Database) -> list[str]:
    """Every script that has been run for a cog, also one that has been removed since."""
    if "cog_migrations" not in await db.tables():
        return []
    return [script for (script,) in await db.rows("SELECT script FROM cog_migrations ORDER BY cog, version")]


async def make_empty(tx: Sql, scripts: list[str]) -> None:
    """Makes the tables without any rows that their migrations put in, for a copy to fill."""
    for script in scripts:
        await migrate.run(tx, script)
    for table in shape(scripts):
        await tx.execute(f"DELETE FROM {table}")


def shape(scripts: list[str]) -> dict[str, dict[str, str]]:
    """The tables that these scripts add to the host's. Raises sqlite3.Error for a script that cannot run."""
    hosts = list(migrate.scripts().values())
    own = migrate.shape(hosts)
    return {table: columns for table, columns in migrate.shape(hosts + scripts).items() if table not in own}


def check(scripts: list[str]) -> None:
    """Raises ValueError or sqlite3.Error unless the tables would be the same on both engines."""
    for table, columns in shape(scripts).items():
        if table == "sqlite_sequence":
            raise ValueError("AUTOINCREMENT is for SQLite only.")
        for column, kind in columns.items():
            if not re.fullmatch(r"[a-z0-9_.]+", name := f"{table}.{column}"):
                raise ValueError(f"{name} must be in lower case, as PostgreSQL would make it.")
            if kind not in (kinds := ("BIGINT",) if column in _IDS else ("BIGINT", "INTEGER", "TEXT")):
                raise ValueError(f"{name} must be {' or '.join(kinds)}, not {kind or 'untyped'}.")


async def erase_server(db: Database, guild_id: int) -> None:
    for table, columns in shape(await recorded(db)).items():
        if "guild_id" in columns:
            await db.execute(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
