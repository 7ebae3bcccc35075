"""The SQL of nights, their trophies and the weekly ones."""

from typing import NamedTuple

from bot.kit import Shards, Sql, deals
from cogs.night import table
from cogs.night.night import DEALS, KIND, MOST_EMPTY, Night, Stage, Weekly, deal_number

_NIGHT, _WEEKLY = ", ".join(Night._fields), ", ".join(Weekly._fields)
_IS_ON = f"stage = '{Stage.OPEN}'"


class Play(NamedTuple):
    """A night with its deals, and each deal's tries."""

    night: Night
    lineup: list[deals.Deal]
    tries: list[list[deals.Try]]
    standings: list[table.Standing]

    def standing_of(self, user_id: int) -> table.Standing | None:
        return next((person for person in self.standings if person.user_id == user_id), None)


async def play_of(sql: Sql, night: Night) -> Play:
    found = [await deals.get(sql, KIND, deal_number(night.id, index)) for index in range(DEALS)]
    lineup = [deal for deal in found if deal]
    tries = [await deals.tries(sql, deal) for deal in lineup]
    return Play(night, lineup, tries, table.standings(tries))


async def add(tx: Sql, night: Night) -> bool:
    """False if its channel has one already."""
    marks = ", ".join("?" * len(night))
    statement = f"INSERT INTO nights ({_NIGHT}, tried_at) VALUES ({marks}, 0) ON CONFLICT DO NOTHING"
    return bool(await tx.execute(statement, *night))


async def get(sql: Sql, night_id: int) -> Night | None:
    found = await _nights(sql, "id = ?", night_id)
    return found[0] if found else None


async def on_around(sql: Sql, guild_id: int, channel_id: int) -> list[Night]:
    """The open nights in this server or, outside any, in this chat. The channel's own come first."""
    column, place = ("guild_id", guild_id) if guild_id else ("channel_id", channel_id)
    found = await _nights(sql, f"{column} = ? AND {_IS_ON}", place)
    return sorted(found, key=lambda night: (night.channel_id != channel_id, -night.opened_at))


async def all_on(sql: Sql, shards: Shards) -> list[Night]:
    return await _nights(sql, f"{_IS_ON} AND {shards.condition}")


async def first_due(sql: Sql, shards: Shards) -> Night | None:
    found = await _nights(sql, f"due_at > 0 AND {shards.condition} ORDER BY due_at LIMIT 1")
    return found[0] if found else None


async def _nights(sql: Sql, where: str, *args: object) -> list[Night]:
    return [Night(*row) for row in await sql.rows(f"SELECT {_NIGHT} FROM nights WHERE {where}", *args)]


async def change(sql: Sql, was: Night, night: Night) -> bool:
    """False if another process has moved it on meanwhile."""
    statement = (
        "UPDATE nights SET closes_at = ?, stage = ?, due_at = ? WHERE id = ? AND stage = ? AND due_at = ?"
    )
    values = night.closes_at, str(night.stage), night.due_at
    return bool(await sql.execute(statement, *values, was.id, str(was.stage), was.due_at))


async def delete(sql: Sql, night_id: int) -> None:
    await sql.execute("DELETE FROM nights WHERE id = ?", night_id)


async def add_opener(tx: Sql, night_id: int, user_id: int) -> None:
    await tx.execute("INSERT INTO night_openers (night_id, user_id) VALUES (?, ?)", night_id, user_id)


async def opened_by(sql: Sql, user_id: int) -> int:
    return await sql.count("SELECT COUNT(*) FROM night_openers WHERE user_id = ?", user_id)


async def forget_opener(tx: Sql, night_id: int) -> None:
    await tx.execute("DELETE FROM night_openers WHERE night_id = ?", night_id)


async def add_trophy(tx: Sql, user_id: int, night: Night, now: int) -> None:
    statement = "INSERT INTO night_trophies (user_id, night_id, guild_id, at) VALUES (?, ?, ?, ?)"
    await tx.execute(statement, user_id, night.id, night.guild_id, now)


async def remove_trophies(tx: Sql, guild_id: int, user_id: int) -> None:
    await tx.execute("DELETE FROM night_trophies WHERE user_id = ? AND guild_id = ?", user_id, guild_id)


async def has_trophy(sql: Sql, user_id: int, night_id: int) -> bool:
    query = "SELECT 1 FROM night_trophies WHERE user_id = ? AND night_id = ?"
    return bool(await sql.row(query, user_id, night_id))


async def trophies(sql: Sql, user_id: int, after: int = 0) -> int:
    return await sql.count("SELECT COUNT(*) FROM night_trophies WHERE user_id = ? AND at > ?", user_id, after)


async def weekly(sql: Sql, guild_id: int) -> Weekly | None:
    row = await sql.row(f"SELECT {_WEEKLY} FROM weekly_nights WHERE guild_id = ?", guild_id)
    return Weekly(*row) if row else None


async def first_weekly(sql: Sql, shards: Shards) -> Weekly | None:
    where = f"due_at IS NOT NULL AND {shards.condition} ORDER BY due_at LIMIT 1"
    row = await sql.row(f"SELECT {_WEEKLY} FROM weekly_nights WHERE {where}")
    return Weekly(*row) if row else None


async def set_weekly(sql: Sql, weekly: Weekly) -> None:
    marks = ", ".join("?" * len(weekly))
    changes = ", ".join(f"{column} = excluded.{column}" for column in Weekly._fields[1:])
    statement = (
        f"INSERT INTO weekly_nights ({_WEEKLY}) VALUES ({marks}) ON CONFLICT (guild_id) DO UPDATE SET "
    )
    await sql.execute(statement + changes, *weekly)


async def put_off_weekly(sql: Sql, weekly: Weekly, due_at: int | None) -> bool:
    """False if a manager or another process has changed it meanwhile."""
    statement = "UPDATE weekly_nights SET due_at = ? WHERE guild_id = ? AND due_at = ?"
    return bool(await sql.execute(statement, due_at, weekly.guild_id, weekly.due_at))


async def lapse_weekly(sql: Sql, night: Night) -> None:
    statement = "UPDATE weekly_nights SET due_at = NULL WHERE guild_id = ? AND channel_id = ?"
    await sql.execute(statement, night.guild_id, night.channel_id)


async def count_turnout(tx: Sql, night: Night, *, empty: bool) -> None:
    """Counts an ended weekly night as empty or attended. Too many empty ones stop the series."""
    where, place = "WHERE guild_id = ? AND channel_id = ?", (night.guild_id, night.channel_id)
    await tx.execute(
        f"UPDATE weekly_nights SET empty_nights = {'empty_nights + 1' if empty else 0} {where}", *place
    )
    await tx.execute(
        f"UPDATE weekly_nights SET due_at = NULL {where} AND empty_nights >= ?", *place, MOST_EMPTY
    )


async def delete_weekly(sql: Sql, guild_id: int) -> None:
    await sql.execute("DELETE FROM weekly_nights WHERE guild_id = ?", guild_id)
