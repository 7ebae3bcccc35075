"""Who plays in which server, and under what name: boards show it with no look-up."""

from collections.abc import Sequence

from bot.store.database import Database, Row, Sql

TRUSTED = 24 * 3_600_000
"""Once somebody has not been seen in a server for this long, Discord is asked if they are still in it."""
_EVERY_BOARD = ""
_LEFT, _BLOCKED = 1, 2
"""The bits of `away`. A board shows only the rows that have neither."""
_AGAIN = " ON CONFLICT (user_id, guild_id, board) DO UPDATE SET at = excluded.at"


async def see(tx: Sql, guild_id: int, user_id: int, name: str, now: int) -> None:
    """Notes that this person is in the server now, and puts them back on its boards if they had left."""
    await tx.execute(
        "INSERT INTO members (user_id, guild_id, name, seen_at, check_at, away)"
        " VALUES (?, ?, ?, ?, ?, 0) ON CONFLICT (user_id, guild_id) DO UPDATE"
        " SET name = excluded.name, seen_at = excluded.seen_at, check_at = excluded.check_at,"
        f" away = members.away & {_BLOCKED}",
        user_id,
        guild_id,
        name,
        now,
        now + TRUSTED,
    )
    await tx.execute(
        "UPDATE standings SET away = 0 WHERE user_id = ? AND guild_id = ? AND away = 1", user_id, guild_id
    )


async def confirm(sql: Sql, guild_id: int, user_id: int, name: str, now: int) -> None:
    """Unlike `see`, it cannot bring back somebody who has just erased their data."""
    statement = "UPDATE members SET name = ?, seen_at = ? WHERE user_id = ? AND guild_id = ?"
    await sql.execute(statement, name, now, user_id, guild_id)


async def miss(tx: Sql, guild_id: int, user_id: int) -> None:
    """Hides somebody who has left from the boards, and keeps their scores."""
    for table in ("members", "standings"):
        statement = f"UPDATE {table} SET away = away | {_LEFT} WHERE user_id = ? AND guild_id = ?"
        await tx.execute(statement, user_id, guild_id)


async def set_blocked(tx: Sql, guild_id: int, user_id: int, blocked: bool) -> None:
    """Hides their name and scores, or shows them again if they have not left meanwhile."""
    for table in ("members", "standings"):
        statement = f"UPDATE {table} SET away = (away & {_LEFT}) + ? WHERE user_id = ? AND guild_id = ?"
        await tx.execute(statement, _BLOCKED * blocked, user_id, guild_id)


async def remove(tx: Sql, guild_id: int, user_id: int) -> None:
    for table in ("members", "results", "tallies", "standings", "wipes"):
        await tx.execute(f"DELETE FROM {table} WHERE user_id = ? AND guild_id = ?", user_id, guild_id)


async def is_known(sql: Sql, guild_id: int, user_id: int) -> bool:
    return bool(await sql.row("SELECT 1 FROM members WHERE user_id = ? AND guild_id = ?", user_id, guild_id))


async def wipe(tx: Sql, guild_id: int, user_id: int, now: int) -> bool:
    """Deletes somebody's scores in a server, and records when. False if they had none.

    Their member row stays, nameless and marked away, so that erasing the server finds that record.
    """
    theirs = "WHERE user_id = ? AND guild_id = ?"
    await tx.execute(f"UPDATE members SET name = '', away = away | {_LEFT} {theirs}", user_id, guild_id)
    await tx.execute(
        f"INSERT INTO wipes (user_id, guild_id, board, at) VALUES (?, ?, ?, ?){_AGAIN}",
        user_id,
        guild_id,
        _EVERY_BOARD,
        now,
    )
    tables = ("results", "tallies", "standings")
    return any([await tx.execute(f"DELETE FROM {table} {theirs}", user_id, guild_id) for table in tables])


async def note_reset(sql: Sql, guild_id: int, board: str, now: int) -> None:
    """Notes for each of a server's members that this board has been emptied."""
    await sql.execute(
        "INSERT INTO wipes (user_id, guild_id, board, at)"
        " SELECT user_id, guild_id, CAST(? AS TEXT), CAST(? AS BIGINT)"
        f" FROM members WHERE guild_id = ?{_AGAIN}",
        board,
        now,
        guild_id,
    )


async def rankable(sql: Sql, user_ids: Sequence[int], board: str) -> list[Row]:
    """Rows of user, server, the server's zone or "", and when a manager last removed them from this board."""
    query = (
        "SELECT user_id, guild_id, COALESCE(zone, ''), (SELECT MAX(at) FROM wipes"
        " WHERE wipes.user_id = members.user_id AND wipes.guild_id = members.guild_id AND board IN (?, ?))"
        " FROM members LEFT JOIN servers USING (guild_id) WHERE away = 0 AND user_id IN ({})"
    )
    return await sql.rows_among(query, user_ids, board, _EVERY_BOARD)


async def names(
    sql: Sql, guild_id: int, user_ids: Sequence[int], *, away_too: bool, blocked_too: bool = False
) -> dict[int, str]:
    """The names of those who have played in this server. A manager's removal blanks a name."""
    query = "SELECT user_id, name FROM members WHERE guild_id = ? AND away & ? = 0 AND user_id IN ({})"
    hidden = _LEFT * (not away_too) + _BLOCKED * (not blocked_too)
    return {row[0]: row[1] for row in await sql.rows_among(query, user_ids, guild_id, hidden)}


async def sorted_by_server(sql: Sql, user_ids: Sequence[int]) -> list[int]:
    """A server's rows on a board are near each other, so a batch in this order writes fewer pages."""
    query = "SELECT user_id, MIN(guild_id) FROM members WHERE user_id IN ({}) GROUP BY user_id"
    server_of = {row[0]: row[1] for row in await sql.rows_among(query, user_ids)}
    return sorted(user_ids, key=lambda user_id: (server_of.get(user_id, 0), user_id))


async def servers_of(sql: Sql, user_id: int) -> list[int]:
    rows = await sql.rows("SELECT guild_id FROM members WHERE user_id = ? AND away = 0", user_id)
    return [guild_id for (guild_id,) in rows]


async def doubt(sql: Sql, guild_id: int, user_ids: Sequence[int], unseen_since: int) -> bool:
    """Schedules a membership check for those not seen lately. False if there are none."""
    marks = ", ".join("?" * len(user_ids))
    statement = f"UPDATE members SET check_at = 0 WHERE guild_id = ? AND seen_at < ? AND user_id IN ({marks})"
    return bool(user_ids and await sql.execute(statement, guild_id, unseen_since, *user_ids))


async def claim_checks(db: Database, now: int, limit: int) -> list[tuple[int, int]]:
    """The server and user of each due membership check. Each is claimed by postponing its due time."""
    query = "SELECT guild_id, user_id FROM members WHERE away = 0 AND check_at <= ? ORDER BY check_at LIMIT ?"
    if not await db.row(query, now, 1):
        return []
    async with db.transaction() as tx:
        due = [(row[0], row[1]) for row in await tx.rows(query + tx.skip_locked, now, limit)]
        for member in due:
            statement = "UPDATE members SET check_at = ? WHERE guild_id = ? AND user_id = ?"
            await tx.execute(statement, now + TRUSTED, *member)
    return due
