"""The welcomes that are owed."""

from typing import NamedTuple

from bot.kit import Host, Joined, Sql


class Welcome(NamedTuple):
    guild_id: int
    joined_at: int
    channel_id: int
    language: str
    with_picture: int
    due_at: int
    sent_at: int | None


async def queue(tx: Sql, joined: Joined) -> None:
    await tx.execute("DELETE FROM welcomes WHERE guild_id = ?", joined.guild_id)
    if joined.channel_id:
        await tx.execute(
            "INSERT INTO welcomes (guild_id, joined_at, channel_id, language, with_picture, due_at)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            *(joined.guild_id, joined.at, joined.channel_id, joined.language, int(joined.can_attach)),
            joined.at,
        )


async def first_due(host: Host) -> Welcome | None:
    """Of this process's own servers, so no other process sends it too."""
    row = await host.db.row(
        f"SELECT {', '.join(Welcome._fields)} FROM welcomes"
        f" WHERE due_at IS NOT NULL AND {host.shards.condition} ORDER BY due_at LIMIT 1"
    )
    return Welcome(*row) if row else None


async def put_off(sql: Sql, welcome: Welcome, due_at: int | None, sent_at: int | None = None) -> None:
    statement = "UPDATE welcomes SET due_at = ?, sent_at = ? WHERE guild_id = ? AND joined_at = ?"
    await sql.execute(statement, due_at, sent_at, welcome.guild_id, welcome.joined_at)
