"""The morning's part of a post: yesterday's daily challenge, and the server's streak."""

from bot.kit import Button, Host, Screen, Style, boards, date_of, lines, tr, tr_n
from cogs.leaderboard import page, podium
from cogs.leaderboard.posts import streak

ROWS, ROWS_ON_MONDAY = 5, 3


async def screen(host: Host, guild_id: int, day: int, winners: Screen | None) -> Screen:
    """With the week's winners, it is one post that leads with them."""
    board, daily = boards.of_daily(guild_id, day - 1), host.leaderboards.get(boards.DAILY)
    top = await boards.page(host.db, board, 0, ROWS_ON_MONDAY if winners else ROWS) if daily else []
    more = await boards.size(host.db, board) - len(top)
    if top:
        ranking = tr("Daily challenge, {date}", date=date_of(day - 1))
    elif await streak.was_played(host.db, guild_id, day - 1):
        ranking = tr("Nobody scored yesterday.")
    else:
        ranking = tr("Nobody played yesterday.")
    return Screen(
        *(winners.parts if winners else ["### ☀️ " + tr("Good morning!")]),
        await podium.picture(host, top) if top and not winners else None,
        lines(
            f"📅 **{ranking}**",
            *(page.row(daily, standing) for standing in top if daily),
            "-# " + tr_n("and {n} more", "and {n} more", more) if top and more else "",
        ),
        await _streak(host, guild_id, day),
        [Button("daily", tr("Play"), style=Style.GREEN), Button("board:league", tr("League"), "👑")],
    )


async def _streak(host: Host, guild_id: int, day: int) -> str:
    """Somebody may have been up before the post."""
    is_safe = await streak.was_played(host.db, guild_id, day)
    if not (length := await streak.up_to(host.db, guild_id, day if is_safe else day - 1)):
        return "🔥 " + tr("Start a server streak today!")
    return lines(
        f"🔥 **{tr_n('Server streak: {n} day', 'Server streak: {n} days', length)}**",
        "-# " + (tr("It is safe for today.") if is_safe else tr("Any one of you keeps it alive.")),
    )
