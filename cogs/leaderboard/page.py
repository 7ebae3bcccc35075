"""One page of one board."""

from typing import NamedTuple, cast

from bot.kit import (
    MEDALS,
    MOST_CHOICES,
    SECOND,
    UNFINISHED,
    Ask,
    Board,
    Button,
    Choice,
    Leaderboard,
    Screen,
    Select,
    Standing,
    boards,
    counted,
    date_of,
    dates,
    days,
    dotted,
    duration,
    lines,
    memo,
    number,
    roll_call,
    short,
    tr,
    tr_later,
    tr_n,
)
from cogs.leaderboard import podium
from cogs.leaderboard.league import table as league

ROWS = 8
"""With more, a board whose title takes two lines is taller than a phone."""
PERIODS = {
    "day": tr_later("Today"),
    "week": tr_later("This week"),
    "month": tr_later("This month"),
    "all": tr_later("All time"),
}
SERVERS_DATE = "server"
"""The daily's board for the server's date, offered when the reader's own date differs."""
LAST_WEEK = "last"


class Place(NamedTuple):
    leaderboard: Leaderboard
    span: str
    """One of PERIODS, SERVERS_DATE or LAST_WEEK."""
    page: int = 0


def score_of(leaderboard: Leaderboard, standing: Standing) -> str:
    """Points have no thousands separator, as in a round's **Score 1099**."""
    match leaderboard.unit:
        case "":
            time = tr("left") if standing.ms >= UNFINISHED else duration(standing.ms)
            return dotted(tr("{score} points", score=standing.score), time)
        case "heart":
            return tr_n("{n} heart", "{n} hearts", standing.score)
        case "day":
            return tr_n("{n} day", "{n} days", standing.score)
        case "point":
            return tr_n("{n} point", "{n} points", standing.score)
        case "win":
            return tr_n("{n} win", "{n} wins", standing.score)
    return counted(standing.score, leaderboard.unit)


def row(leaderboard: Leaderboard, standing: Standing) -> str:
    """In small type, so that it keeps to one line of a phone."""
    rank = MEDALS.get(standing.rank) or f"**#{number(standing.rank)}**"
    return f"-# {rank} {short(standing.name)} · {score_of(leaderboard, standing)}"


async def screen(ask: Ask, place: Place) -> Screen:
    host, leaderboard = ask.host, place.leaderboard
    zone = await days.server_zone(host.db, ask.guild_id) or ""
    board, periods = await _period(ask, place, zone)
    size = await boards.size(host.db, board)
    pages = max(1, -(-size // ROWS))
    page = place.page % pages
    shown = await boards.page(host.db, board, page * ROWS, ROWS)
    leaders = await boards.page(host.db, board, 0, len(MEDALS)) if page else shown
    own = await boards.standing(host.db, board, ask.player.id)
    await roll_call.check_soon(host, ask.guild_id, [standing.user_id for standing in shown])

    owner, name = ask.player.id, short(ask.player.name)
    # Every page is as tall as the first, so that Previous and Next stay under the finger.
    vacant = [f"-# \\#{number(rank + 1)} …" for rank in range(size, (page + 1) * ROWS)] if page else []
    ties = (
        tr("Ties go to whoever got there first.") if leaderboard.unit else tr("Ties go to the quicker round.")
    )
    return Screen(
        f"### {leaderboard.icon} {leaderboard.title}",
        await podium.picture(host, leaders),
        lines(*(row(leaderboard, standing) for standing in shown), *vacant)
        or tr("Nobody is here yet. The podium is yours to take!"),
        lines(
            tr(
                "**{name}**, you are **#{rank}** of {size}",
                name=name,
                rank=number(own.rank),
                size=number(size),
            ),
            f"-# {score_of(leaderboard, own)}",
        )
        if own
        else tr("**{name}**, you aren't on this board yet.", name=name),
        [
            Button(f"board:previous:{owner}", tr("Previous"), disabled=pages == 1),
            memo(f"{number(page + 1)} / {number(pages)}", leaderboard.name, place.span, page),
            Button(f"board:next:{owner}", tr("Next"), disabled=pages == 1),
        ],
        Select(f"board:game:{owner}", tr("Choose a board"), _choices(ask, leaderboard)),
        Select(f"board:period:{owner}", tr("Choose a period"), periods),
        f"-# {ties} {_calendar(leaderboard, zone, ask.at)}",
    )


async def _period(ask: Ask, place: Place, zone: str) -> tuple[Board, list[Choice]]:
    """The table to show, and the periods on offer."""
    leaderboard = place.leaderboard
    if leaderboard == league.LEAGUE:
        week = await league.week_for(ask.host.db, ask.player.id, ask.guild_id, ask.at)
        is_last = place.span == LAST_WEEK
        return league.of_week(ask.guild_id, week - is_last), [
            Choice("week", PERIODS["week"], chosen=not is_last),
            Choice(LAST_WEEK, tr("Last week"), chosen=is_last),
        ]
    if leaderboard.name == boards.DAILY:
        own = await days.today(ask.host.db, ask.player.id, ask.guild_id, ask.at)
        servers = dates.day_at(zone, ask.at)
        if own != servers:
            shown = servers if place.span == SERVERS_DATE else own
            offered = ("day", own, tr("Today for you")), (SERVERS_DATE, servers, tr("Today in this server"))
            choices = [Choice(span, date_of(day), "", whose, day == shown) for span, day, whose in offered]
            return boards.of_daily(ask.guild_id, shown), choices
    spans = ["day"] if leaderboard.only_today else list(PERIODS)
    span = cast(boards.Span, place.span if place.span in spans else "day")
    periods = [Choice(key, PERIODS[key], chosen=key == span) for key in spans]
    return boards.board(ask.guild_id, leaderboard.name, span, ask.at, zone), periods


def _calendar(leaderboard: Leaderboard, zone: str, now: int) -> str:
    if leaderboard == league.LEAGUE:
        return tr("Best five dailies: 10, 7, 5, 3 or 1 each.")
    if leaderboard.name == boards.DAILY:
        return tr("Each date has its own challenge, the same in every time zone.")
    if not zone:
        return tr("Days are UTC, and weeks begin on Monday.")
    midnight = dates.end_of(zone, dates.day_at(zone, now)) // SECOND
    return tr("Days begin at {time}, and weeks on Monday.", time=f"<t:{midnight}:t>")


def _choices(ask: Ask, current: Leaderboard) -> list[Choice]:
    """If there are more than a select holds, those around the current one."""
    leaderboards = list(ask.host.leaderboards.values())
    first = max(0, min(leaderboards.index(current) - MOST_CHOICES // 2, len(leaderboards) - MOST_CHOICES))
    return [
        Choice(leaderboard.name, leaderboard.title, leaderboard.icon, chosen=leaderboard == current)
        for leaderboard in leaderboards[first : first + MOST_CHOICES]
    ]
