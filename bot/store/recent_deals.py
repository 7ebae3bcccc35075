"""What each server's latest rounds of a game were dealt. All DMs share the row of server 0."""

import msgspec

from bot.store.database import Sql


async def lock(tx: Sql, guild_id: int, game: str) -> list[list[int]]:
    """The latest deals, the oldest first. The upsert locks the row until the transaction ends."""
    await tx.execute(
        "INSERT INTO recent_deals (guild_id, game, deals) VALUES (?, ?, '[]')"
        " ON CONFLICT (guild_id, game) DO UPDATE SET game = excluded.game",
        guild_id,
        game,
    )
    deals = await tx.value("SELECT deals FROM recent_deals WHERE guild_id = ? AND game = ?", guild_id, game)
    return msgspec.json.decode(deals, type=list[list[int]])


async def save(tx: Sql, guild_id: int, game: str, deals: list[list[int]]) -> None:
    statement = "UPDATE recent_deals SET deals = ? WHERE guild_id = ? AND game = ?"
    await tx.execute(statement, msgspec.json.encode(deals).decode(), guild_id, game)
