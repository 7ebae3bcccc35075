"""The leaderboards' part of a post: last week's winners, yesterday's daily challenge, the server's streak."""

from bot.kit import Button, Host, Part, Post, PostPart, Style, boards, date_of, lines, links, tr, tr_n
from cogs.leaderboard import page, podium
from cogs.leaderboard.league import store as league
from cogs.leaderboard.league import trophies
from cogs.leaderboard.news import streak, winners

ROWS, ROWS_ON_MONDAY = 5, 3


async def part(host: Host, post: Post) -> PostPart | None:
    best: list[Part | None] = []
    if post.week is not None:
        if closes_at := await league.closes_at(host.db, post.guild_id, post.week):
            if closes_at > host.clock.now():
                return PostPart(not_before=closes_at)
            await trophies.close(host, post.guild_id, post.week)
        most = winners.MOST_LINES if post.day is None else winners.LINES_IN_A_MORNING
        best = await winners.of_week(host, post.guild_id, post.week, most)
    headline = "🏆 " + tr("Last week's winners") if best else ""
    if post.day is not None:
        buttons = [Button("daily", tr("Play"), style=Style.GREEN), Button("board:league", tr("League"), "👑")]
        return PostPart(
            [*best, *await _yesterday(host, post.guild_id, post.day, bool(best))], buttons, headline
        )
    ending = f"-# {tr('A new week has begun, and every weekly board is empty again.')}"
    buttons = [links.MENU, Button("board", tr("Leaderboard"), "🏆")]
    return PostPart([*best, ending], buttons, headline) if best else None


async def _yesterday(host: Host, guild_id: int, day: int, briefly: bool) -> list[Part | None]:
    board, daily = boards.of_daily(guild_id, day - 1), host.leaderboards.get(boards.DAILY)
    top = await boards.page(host.db, board, 0, ROWS_ON_MONDAY if briefly else ROWS) if daily else []
    more = await boards.size(host.db, board) - len(top)
    if top:
        ranking = tr("Daily challenge, {date}", date=date_of(day - 1))
    elif await streak.was_played(host.db, guild_id, day - 1):
        ranking = tr("Nobody scored yesterday.")
    else:
        ranking = tr("Nobody played yesterday.")
    return [
        await podium.picture(host, top) if top and not briefly else None,
        lines(
            f"📅 **{ranking}**",
            *(page.row(daily, standing) for standing in top if daily),
            "-# " + tr_n("and {n} more", "and {n} more", more) if top and more else "",
        ),
        await _streak(host, guild_id, day),
    ]


async def _streak(host: Host, guild_id: int, day: int) -> str:
    """Today counts too, if somebody played before the post."""
    is_safe = await streak.was_played(host.db, guild_id, day)
    if not (length := await streak.up_to(host.db, guild_id, day if is_safe else day - 1)):
        return "🔥 " + tr("Start a server streak today!")
    return lines(
        f"🔥 **{tr_n('Server streak: {n} day', 'Server streak: {n} days', length)}**",
        "-# " + (tr("It is safe for today.") if is_safe else tr("Any one of you keeps it alive.")),
    )
