"""Each server's gardens, and who dug in them."""

from typing import NamedTuple

from bot.kit import Sql
from cogs.garden.plot import Plot


class Garden(NamedTuple):
    guild_id: int
    number: int
    zone: str
    opens_at: int
    crowd: int = 0
    run: int = 0
    beds: str = ""
    ended_at: int | None = None

    @property
    def plot(self) -> Plot:
        return Plot.decode(self.beds)

    @property
    def is_harvested(self) -> bool:
        return bool(self.ended_at and self.run)


class Gardener(NamedTuple):
    user_id: int
    beds: int = 0
    piggies: int = 0
    day: int = 0
    used: int = 0
    at: int = 0

    @property
    def dug_well(self) -> bool:
        return self.beds > self.piggies


_GARDEN, _GARDENER = ", ".join(Garden._fields), ", ".join(Gardener._fields)


async def get(sql: Sql, guild_id: int, number: int) -> Garden | None:
    row = await sql.row(f"SELECT {_GARDEN} FROM gardens WHERE guild_id = ? AND number = ?", guild_id, number)
    return Garden(*row) if row else None


async def current(sql: Sql, guild_id: int, now: int) -> Garden | None:
    """The latest that has opened. It may have ended."""
    query = (
        f"SELECT {_GARDEN} FROM gardens WHERE guild_id = ? AND beds <> '' AND (opens_at <= ? OR number = 1)"
        " ORDER BY number DESC LIMIT 1"
    )
    row = await sql.row(query, guild_id, now)
    return Garden(*row) if row else None


async def lock(tx: Sql, guild_id: int, number: int) -> Garden | None:
    """Lock it before any player, since a harvest goes on to lock all who dug."""
    await tx.execute("UPDATE gardens SET run = run WHERE guild_id = ? AND number = ?", guild_id, number)
    return await get(tx, guild_id, number)


async def add(sql: Sql, garden: Garden) -> None:
    statement = f"INSERT INTO gardens ({_GARDEN}) VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
    await sql.execute(statement, *garden)


async def save(tx: Sql, garden: Garden) -> None:
    statement = "UPDATE gardens SET beds = ?, run = ?, ended_at = ? WHERE guild_id = ? AND number = ?"
    await tx.execute(statement, garden.beds, garden.run, garden.ended_at, garden.guild_id, garden.number)


async def undealt(sql: Sql) -> list[Garden]:
    return [
        Garden(*row)
        for row in await sql.rows(f"SELECT {_GARDEN} FROM gardens WHERE beds = '' AND opens_at > 0")
    ]


async def set_deal(sql: Sql, garden: Garden, plot: Plot) -> None:
    """If two processes deal the same garden, the first one wins."""
    statement = "UPDATE gardens SET beds = ? WHERE guild_id = ? AND number = ? AND beds = ''"
    await sql.execute(statement, plot.encode(), garden.guild_id, garden.number)


async def forget_before(tx: Sql, garden: Garden) -> None:
    await tx.execute("DELETE FROM gardens WHERE guild_id = ? AND number < ?", garden.guild_id, garden.number)
    await tx.execute(
        "DELETE FROM gardeners WHERE guild_id = ? AND garden < ?", garden.guild_id, garden.number
    )


async def gardeners(sql: Sql, garden: Garden) -> dict[int, Gardener]:
    """By their ids, the latest to dig first."""
    query = f"SELECT {_GARDENER} FROM gardeners WHERE guild_id = ? AND garden = ? ORDER BY at DESC, user_id"
    return {row[0]: Gardener(*row) for row in await sql.rows(query, garden.guild_id, garden.number)}


async def save_gardener(tx: Sql, garden: Garden, gardener: Gardener) -> None:
    await tx.execute(
        f"INSERT INTO gardeners (guild_id, garden, {_GARDENER}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (user_id, guild_id, garden) DO UPDATE SET beds = excluded.beds,"
        " piggies = excluded.piggies, day = excluded.day, used = excluded.used, at = excluded.at",
        *(garden.guild_id, garden.number, *gardener),
    )


async def digs_used_by(sql: Sql, user_id: int) -> list[tuple[int, int, int, int]]:
    """Server, garden, day and digs used, for the last day on which they dug in each garden."""
    rows = await sql.rows("SELECT guild_id, garden, day, used FROM gardeners WHERE user_id = ?", user_id)
    return [(guild_id, number, day, used) for guild_id, number, day, used in rows]


async def is_off(sql: Sql, guild_id: int) -> bool:
    return bool(await sql.row("SELECT 1 FROM gardens_off WHERE guild_id = ?", guild_id))


async def switch(sql: Sql, guild_id: int, *, on: bool) -> None:
    off = "INSERT INTO gardens_off (guild_id) VALUES (?) ON CONFLICT DO NOTHING"
    await sql.execute("DELETE FROM gardens_off WHERE guild_id = ?" if on else off, guild_id)
