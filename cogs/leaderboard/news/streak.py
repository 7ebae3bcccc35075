"""The server's streak: dates in a row on which any one member played the daily challenge."""

from bot.kit import Host, Sql, day_of, days, uptime

DAYS_KEPT = 60


async def extend(tx: Sql, guild_id: int, day: int) -> None:
    statement = "INSERT INTO server_days (guild_id, day, streak) VALUES (?, ?, 0) ON CONFLICT DO NOTHING"
    if not await tx.execute(statement, guild_id, day):
        return
    # A member in the east may have played a later date already.
    query = "SELECT day FROM server_days WHERE guild_id = ? AND day >= ? ORDER BY day"
    for (played,) in await tx.rows(query, guild_id, day):
        statement = "UPDATE server_days SET streak = ? WHERE guild_id = ? AND day = ?"
        await tx.execute(statement, await up_to(tx, guild_id, played - 1) + 1, guild_id, played)


async def up_to(sql: Sql, guild_id: int, day: int) -> int:
    """The streak as of `day`. A date on which the bot was down does not break it."""
    query = "SELECT day, streak FROM server_days WHERE guild_id = ? AND day <= ? ORDER BY day DESC LIMIT 1"
    last, streak = await sql.row(query, guild_id, day) or (day, 0)
    for missed in range(last + 1, day + 1):
        if not await uptime.excuses(sql, await days.server_zone(sql, guild_id) or "", missed):
            return 0
    return int(streak)


async def was_played(sql: Sql, guild_id: int, day: int) -> bool:
    return bool(await sql.row("SELECT 1 FROM server_days WHERE guild_id = ? AND day = ?", guild_id, day))


async def forget_old_days(host: Host) -> None:
    await host.db.delete_gently(
        "server_days", "guild_id, day", "day < ?", day_of(host.clock.now()) - DAYS_KEPT
    )
