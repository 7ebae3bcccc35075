"""The leaderboards' part of a post: last week's winners, yesterday's daily challenge, the server's streak."""

from bot.kit import (
    Button,
    Divider,
    Host,
    Part,
    Post,
    PostPart,
    Style,
    boards,
    date_of,
    dates,
    lines,
    links,
    tr,
    tr_n,
)
from cogs.leaderboard import page, podium
from cogs.leaderboard.league import table as league
from cogs.leaderboard.news import late, streak, winners

ROWS, ROWS_ON_MONDAY = 5, 3


async def part(host: Host, post: Post) -> PostPart:
    week = await winners.of_week(host, post, post.week) if post.week is not None else PostPart()
    catching_up = lines(await late.crown(host.db, post), await late.daily_winner(host.db, post))
    content = [*week.content, Divider() if week.content and catching_up else None, catching_up]
    if post.day is None:
        if not week.content:
            content.append(tr("Last week's leaderboards stayed empty. This week's are yours to take!"))
        return week._replace(content=content, buttons=[links.MENU, *week.buttons])
    buttons = [Button("daily", tr("Play"), style=Style.GREEN), *week.buttons]
    table = league.of_week(post.guild_id, dates.week_of(post.day - 1))
    if not week.buttons and await boards.size(host.db, table):
        buttons.append(page.button(table))
    yesterday = await _yesterday(host, post.guild_id, post.day, bool(week.content))
    return week._replace(content=[*content, Divider() if any(content) else None, *yesterday], buttons=buttons)


async def _yesterday(host: Host, guild_id: int, day: int, briefly: bool) -> list[Part | None]:
    if (daily := host.leaderboards.get(boards.DAILY)) is None:
        return []
    board = boards.of_daily(guild_id, day - 1)
    top = await boards.page(host.db, board, 0, ROWS_ON_MONDAY if briefly else ROWS)
    more = await boards.size(host.db, board) - len(top)
    was_played = await streak.was_played(host.db, guild_id, day - 1)
    return [
        await podium.picture(host, top) if top and not briefly else None,
        lines(
            f"📅 **{tr('Daily challenge, {date}', date=date_of(day - 1))}**",
            page.ranking(daily, top)
            or (tr("Nobody scored in it.") if was_played else tr("Nobody played it here.")),
            "-# " + tr_n("and {n} more", "and {n} more", more) if more else "",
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
