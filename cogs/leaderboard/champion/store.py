"""Each server's champion's role, and who holds it."""

from enum import StrEnum
from typing import NamedTuple

from bot.kit import Shards, Sql, members


class Status(StrEnum):
    """What the latest check found."""

    PENDING = "pending"
    FINE = "fine"
    NO_PERMISSION = "permission"
    DELETED = "deleted"
    TOO_HIGH = "high"
    WINNER_LEFT = "left"
    TOO_MANY_ROLES = "full"
    REFUSED = "refused"


class Setting(NamedTuple):
    is_on: int
    name: str
    colour: int
    role_id: int | None
    made_after: int | None
    remake: int
    given_at: int
    status: str


async def get(sql: Sql, guild_id: int) -> Setting | None:
    query = f"SELECT {', '.join(Setting._fields)} FROM champion_roles WHERE guild_id = ?"
    return Setting(*row) if (row := await sql.row(query, guild_id)) else None


async def change(sql: Sql, guild_id: int, **columns: object) -> None:
    changes = ", ".join(f"{name} = ?" for name in columns)
    await sql.execute(f"UPDATE champion_roles SET {changes} WHERE guild_id = ?", *columns.values(), guild_id)


async def switch_on(sql: Sql, guild_id: int, name: str, colour: int) -> None:
    await sql.execute(
        "INSERT INTO champion_roles (guild_id, is_on, name, colour, week, status, due_at) VALUES"
        " (?, 1, ?, ?, (SELECT COALESCE(MAX(week), 0) FROM league_trophies WHERE guild_id = ?), ?, 0)"
        " ON CONFLICT (guild_id) DO UPDATE SET is_on = 1, status = excluded.status, due_at = 0",
        *(guild_id, name, colour, guild_id, Status.PENDING.value),
    )


async def check_soon(sql: Sql, guild_id: int) -> None:
    await change(sql, guild_id, due_at=0)


async def remake_deleted(sql: Sql, guild_id: int) -> None:
    """Does nothing for an old button, pressed when the role has been made again already."""
    statement = (
        "UPDATE champion_roles SET remake = 1, status = ?, due_at = 0 WHERE guild_id = ? AND status = ?"
    )
    await sql.execute(statement, Status.PENDING.value, guild_id, Status.DELETED.value)


async def follow_award(tx: Sql, guild_id: int, week: int) -> None:
    statement = "UPDATE champion_roles SET week = ?, due_at = 0 WHERE guild_id = ? AND week < ?"
    await tx.execute(statement, week, guild_id, week)


async def follow_erasure(tx: Sql, user_id: int) -> None:
    """Has the role recreated, since removing it from its holder would need the id that is being erased."""
    query = "SELECT guild_id FROM champion_holders WHERE user_id = ? ORDER BY guild_id"
    for (guild_id,) in await tx.rows(query, user_id):
        await change(tx, guild_id, remake=1, due_at=0)


async def champion(sql: Sql, guild_id: int) -> int | None:
    """Who should have the role. Nobody, if the trophy has been removed or its winner is blocked."""
    query = (
        "SELECT user_id FROM champion_roles JOIN league_trophies USING (guild_id, week) WHERE guild_id = ?"
    )
    user_id: int | None = await sql.value(query, guild_id)
    return user_id if user_id and await members.names(sql, guild_id, [user_id], away_too=True) else None


async def holder(sql: Sql, guild_id: int) -> int | None:
    user_id: int | None = await sql.value("SELECT user_id FROM champion_holders WHERE guild_id = ?", guild_id)
    return user_id


async def note_holder(tx: Sql, guild_id: int, user_id: int) -> None:
    statement = "INSERT INTO champion_holders (guild_id, user_id) VALUES (?, ?) ON CONFLICT DO NOTHING"
    await tx.execute(statement, guild_id, user_id)


async def forget_holder(sql: Sql, guild_id: int) -> None:
    await sql.execute("DELETE FROM champion_holders WHERE guild_id = ?", guild_id)


async def forget_role(tx: Sql, guild_id: int) -> None:
    """If the role is on, the next check is due at once, and makes another."""
    await change(tx, guild_id, role_id=None, made_after=None, remake=0, status=Status.PENDING.value, due_at=0)
    await forget_holder(tx, guild_id)
    await tx.execute("DELETE FROM champion_roles WHERE guild_id = ? AND is_on = 0", guild_id)


async def next_due(sql: Sql, shards: Shards) -> tuple[int, int] | None:
    """The server whose check comes first, and its time."""
    query = f"SELECT guild_id, due_at FROM champion_roles WHERE due_at >= 0 AND {shards.condition}"
    row = await sql.row(f"{query} ORDER BY due_at LIMIT 1")
    return (row[0], row[1]) if row else None


async def finish_check(sql: Sql, guild_id: int, retry_at: int, status: Status, due_at: int) -> None:
    """Does nothing if a change has come in meanwhile, since that has made another check due."""
    statement = "UPDATE champion_roles SET status = ?, due_at = ? WHERE guild_id = ? AND due_at = ?"
    await sql.execute(statement, status.value, due_at, guild_id, retry_at)
