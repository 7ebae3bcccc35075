"""Single values that belong to the whole installation."""

from bot.store.database import Sql

JOININGS_SINCE = "joinings_since"
"""The time from which this database has seen every server that the bot joined."""


async def get(sql: Sql, name: str) -> str | None:
    value: str | None = await sql.value("SELECT value FROM facts WHERE name = ?", name)
    return value


async def put(sql: Sql, name: str, value: str) -> None:
    await sql.execute(
        "INSERT INTO facts (name, value)"
        " VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        name,
        value,
    )
