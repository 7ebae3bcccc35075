"""How far each server's rooms have come, and who gave."""

from typing import NamedTuple

from bot.kit import Sql, goods, members


class Project(NamedTuple):
    room: goods.Good
    price: int
    given: int = 0

    @property
    def left(self) -> int:
        return self.price - self.given


async def of_server(sql: Sql, guild_id: int) -> list[Project]:
    """Every project in its order, begun or not."""
    rows = await sql.rows("SELECT room, price, given FROM projects WHERE guild_id = ?", guild_id)
    begun = {room: (price, given) for room, price, given in rows}
    return [Project(room, *begun.get(room.key, (room.price, 0))) for room in goods.PROJECTS]


def under_way(projects: list[Project]) -> Project | None:
    return next((project for project in projects if project.left), None)


async def lock(tx: Sql, guild_id: int, room: goods.Good) -> Project:
    """Creates the project if need be, and locks it. Lock the giver first."""
    await tx.execute(
        "INSERT INTO projects (guild_id, room, price, given) VALUES (?, ?, ?, 0)"
        " ON CONFLICT (guild_id, room) DO UPDATE SET given = projects.given",
        guild_id,
        room.key,
        room.price,
    )
    query = "SELECT price, given FROM projects WHERE guild_id = ? AND room = ?"
    [(price, given)] = await tx.rows(query, guild_id, room.key)
    return Project(room, price, given)


async def add(tx: Sql, guild_id: int, room: str, user_id: int, hearts: int, now: int) -> None:
    statement = "UPDATE projects SET given = given + ? WHERE guild_id = ? AND room = ?"
    await tx.execute(statement, hearts, guild_id, room)
    await tx.execute(
        "INSERT INTO project_givers (user_id, guild_id, room, hearts, at) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (user_id, guild_id, room) DO UPDATE"
        " SET hearts = project_givers.hearts + excluded.hearts, at = excluded.at",
        *(user_id, guild_id, room, hearts, now),
    )


async def share(sql: Sql, guild_id: int, room: str, user_id: int) -> int:
    query = "SELECT hearts FROM project_givers WHERE user_id = ? AND guild_id = ? AND room = ?"
    return await sql.count(query, user_id, guild_id, room)


async def givers(sql: Sql, guild_id: int, room: str, most: int) -> tuple[list[str], int]:
    """The names of the latest to give, and how many others gave. A manager's removal blanks a name."""
    query = "SELECT user_id FROM project_givers WHERE guild_id = ? AND room = ? ORDER BY at DESC"
    everybody = [user_id for (user_id,) in await sql.rows(query, guild_id, room)]
    names = await members.names(sql, guild_id, everybody, away_too=True)
    latest = [names[user_id] for user_id in everybody if names.get(user_id)][:most]
    return latest, len(everybody) - len(latest)
