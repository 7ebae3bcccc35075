"""The time zones that people and servers have chosen."""

from contextlib import suppress

import msgspec

from bot.store.database import Sql


class _Home(msgspec.Struct):
    """Of a stored pet, only its owner's zone."""

    zone: str = ""


async def of_person(sql: Sql, user_id: int) -> str | None:
    """0.1.0 kept it only with the pet, in JSON that no migration can read on both engines."""
    query = (
        "SELECT zone, CASE WHEN zone IS NULL THEN body END"
        " FROM players LEFT JOIN pets USING (user_id) WHERE user_id = ?"
    )
    zone, home = await sql.row(query, user_id) or (None, None)
    if home:
        with suppress(msgspec.DecodeError):  # An unreadable pet must not keep its owner from the games.
            zone = msgspec.json.decode(home, type=_Home).zone
    return zone or None


async def set_for_person(tx: Sql, user_id: int, zone: str) -> None:
    await tx.execute("UPDATE players SET zone = ? WHERE user_id = ?", zone, user_id)


async def of_server(sql: Sql, guild_id: int) -> str | None:
    row = await sql.row("SELECT zone FROM servers WHERE guild_id = ?", guild_id)
    return row[0] if row else None


async def set_for_server(tx: Sql, guild_id: int, zone: str | None) -> None:
    await tx.execute("UPDATE servers SET zone = ? WHERE guild_id = ?", zone, guild_id)
