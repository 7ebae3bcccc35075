"""Results that were not final at the previous post, because members in the west were still playing."""

from bot.kit import Post, Sql, boards, date_of, dates, days, lines, members, short, tr


async def crown(sql: Sql, post: Post) -> str:
    """The winner of an earlier week's league, if it closed after the previous post."""
    query = (
        "SELECT week, user_id FROM league_trophies WHERE guild_id = ? AND week < ? AND awarded_at > ?"
        " ORDER BY week DESC LIMIT 1"
    )
    before_week = post.week or dates.week_of(post.day or 0)
    for week, user_id in await sql.rows(query, post.guild_id, before_week, post.since):
        for name in (await members.names(sql, post.guild_id, [user_id], away_too=False)).values():
            return lines(
                "👑 " + tr("**{name}** wins the league!", name=short(name)),
                "-# " + tr("Week of {date}", date=date_of(dates.days_of(week)[0])),
            )
    return ""


async def daily_winner(sql: Sql, post: Post) -> str:
    """Whoever took first place in the previous post's daily challenge after that post."""
    day = dates.day_at(await days.server_zone(sql, post.guild_id) or "", post.since) - 1
    if post.day is None or day >= post.day - 1:
        return ""
    board = boards.of_daily(post.guild_id, day)
    for winner in await boards.page(sql, board, 0, 1):
        if await boards.scored_at(sql, board, winner.user_id) > post.since:
            return lines(
                "🥇 " + tr("**{name}** won in the end!", name=short(winner.name)),
                "-# " + tr("Daily challenge, {date}", date=date_of(day)),
            )
    return ""
