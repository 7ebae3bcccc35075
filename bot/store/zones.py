"""The time zones that people and servers have chosen."""

from bot.store.database import Sql


async def of_person(sql: Sql, user_id: int) -> str | None:
    return await sql.value("SELECT zone FROM players WHERE user_id = ?", user_id) or None


async def set_for_person(tx: Sql, user_id: int, zone: str) -> None:
    await tx.execute("UPDATE players SET zone = ? WHERE user_id = ?", zone, user_id)


async def of_server(sql: Sql, guild_id: int) -> str | None:
    row = await sql.row("SELECT zone FROM servers WHERE guild_id = ?", guild_id)
    return row[0] if row else None


async def set_for_server(tx: Sql, guild_id: int, zone: str | None) -> None:
    await tx.execute("UPDATE servers SET zone = ? WHERE guild_id = ?", zone, guild_id)
