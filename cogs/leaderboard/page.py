"""One page of one board."""

from collections.abc import Sequence
from dataclasses import replace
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
    leaderboards,
    lines,
    memo,
    number,
    roll_call,
    short,
    tr,
    tr_later,
    tr_n,
)
from cogs.leaderboard import footnote, podium
from cogs.leaderboard.league import table as league

ROWS = 7
"""With more, a board whose title takes two lines is taller than a phone."""
LETTERS = 27
"""In a line of the ranking, on a phone."""
LAST_WEEK = "last"
PERIODS = {
    "day": tr_later("Today"),
    "week": tr_later("This week"),
    LAST_WEEK: tr_later("Last week"),
    "month": tr_later("This month"),
    "all": tr_later("All time"),
}
SERVERS_DATE = "server"
"""The daily's board for the server's date, offered when the reader's own date differs."""


class Place(NamedTuple):
    leaderboard: Leaderboard
    span: str
    """One of PERIODS, or SERVERS_DATE."""
    page: int | None = None
    """Set by Previous and Next."""


def button(table: Board) -> Button:
    """For a post: opens one week's table."""
    label, icon = (tr("League"), "👑") if table.board == league.LEAGUE.name else (tr("Leaderboard"), "🏆")
    return Button(f"board:week:{table.number}:{table.board}", label, icon)


async def opening_place(ask: Ask, leaderboard: Leaderboard, week: int) -> Place:
    """That week's table. If it is empty or has expired, the nearest that has somebody on it."""
    zone = await days.server_zone(ask.host.db, ask.guild_id) or ""
    places = [Place(leaderboard, span) for span in ("week", LAST_WEEK)]
    tables = {place: (await _period(ask, place, zone))[0] for place in places}
    places.sort(key=lambda place: tables[place].number != week)
    for place in [*places, Place(leaderboard, "all"), Place(ask.host.leaderboards[boards.HEARTS], "all")]:
        if await boards.size(ask.host.db, (await _period(ask, place, zone))[0]):
            return place
    return places[0]


def _time(standing: Standing) -> str:
    return tr("left") if standing.ms >= UNFINISHED else duration(standing.ms)


def score_of(leaderboard: Leaderboard, standing: Standing) -> str:
    """Points have no thousands separator, as in a round's **Score 1099**."""
    match leaderboard.unit:
        case "":
            return tr("{score} points", score=standing.score)
        case "heart":
            return tr_n("{n} heart", "{n} hearts", standing.score)
        case "day":
            return tr_n("{n} day", "{n} days", standing.score)
        case "point":
            return tr_n("{n} point", "{n} points", standing.score)
        case "win":
            return tr_n("{n} win", "{n} wins", standing.score)
    return counted(standing.score, leaderboard.unit)


def ranking(leaderboard: Leaderboard, standings: Sequence[Standing]) -> str:
    """One line of a phone for each. Times show only where they break a tie, and long names make room."""
    by_time = not leaderboard.unit and len({each.score for each in standings}) < len(standings)
    rows = []
    for each in standings:
        score = dotted(str(each.score), _time(each)) if by_time else score_of(leaderboard, each)
        rank = MEDALS.get(each.rank) or f"**#{number(each.rank)}**"
        width = max(6, min(12, LETTERS - len(score) - len(f"#{each.rank}")))
        rows.append(f"{rank} {short(each.name, width)} · {score}")
    return lines(*rows)


async def screen(ask: Ask, place: Place) -> Screen:
    host, leaderboard = ask.host, place.leaderboard
    zone = await days.server_zone(host.db, ask.guild_id) or ""
    board, periods = await _period(ask, place, zone)
    size = await boards.size(host.db, board)
    pages = max(1, -(-size // ROWS))
    page = (place.page or 0) % pages
    # The last page overlaps the one before it. Every page is then as tall, and no button moves.
    shown = await boards.page(host.db, board, max(0, min(page * ROWS, size - ROWS)), ROWS)
    leaders = await boards.page(host.db, board, 0, len(MEDALS)) if page else shown
    own = await boards.standing(host.db, board, ask.player.id)
    await roll_call.check_soon(host, ask.guild_id, [standing.user_id for standing in shown])

    owner, name = ask.player.id, short(ask.player.name)
    is_past = any(period.chosen and period.value == LAST_WEEK for period in periods)
    empty = (
        tr("Nobody was on this board.") if is_past else tr("Nobody is here yet. The podium is yours to take!")
    )
    if own:
        you = tr(
            "**{name}**, you are **#{rank}** of {size}", name=name, rank=number(own.rank), size=number(size)
        )
        you = lines(you, "-# " + dotted(score_of(leaderboard, own), "" if leaderboard.unit else _time(own)))
    elif is_past:
        you = tr("**{name}**, you weren't on this board.", name=name)
    else:
        you = tr("**{name}**, you aren't on this board yet.", name=name)
    paging = [
        Button(f"board:previous:{owner}", tr("Previous")),
        memo(f"{number(page + 1)} / {number(pages)}", leaderboard.name, place.span, page),
        Button(f"board:next:{owner}", tr("Next")),
    ]
    # A board with one page has no memo, so each choice names both the board and the period.
    periods = [replace(each, value=f"{leaderboard.name}:{each.value}") for each in periods]
    ties = (
        tr("Ties go to whoever got there first.") if leaderboard.unit else tr("Ties go to the quicker round.")
    )
    return Screen(
        f"### {leaderboard.icon} {leaderboard.title}",
        await podium.picture(host, leaders),
        ranking(leaderboard, shown) or empty,
        f"-# {you}" if shown else None,
        paging if pages > 1 or place.page is not None else None,  # Once used, the pager stays.
        Select(f"board:game:{owner}", tr("Choose a board"), _choices(ask, place)),
        Select(f"board:period:{owner}", tr("Choose a period"), periods),
        f"-# {ties} {await footnote.line(host.db, board, size) or _calendar(leaderboard, zone, ask.at)}",
    )


async def _period(ask: Ask, place: Place, zone: str) -> tuple[Board, list[Choice]]:
    """The table to show, and the periods on offer."""
    leaderboard = place.leaderboard
    if leaderboard == league.LEAGUE:
        week = await league.week_for(ask.host.db, ask.player.id, ask.guild_id, ask.at)
        is_last = place.span == LAST_WEEK
        return league.of_week(ask.guild_id, week - is_last), [
            Choice("week", PERIODS["week"], chosen=not is_last),
            Choice(LAST_WEEK, PERIODS[LAST_WEEK], chosen=is_last),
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
    span = place.span if place.span in spans else "day"
    periods = [Choice(key, PERIODS[key], chosen=key == span) for key in spans]
    if span == LAST_WEEK:
        return Board(ask.guild_id, leaderboard.name, "week", dates.week_at(zone, ask.at) - 1), periods
    return boards.board(ask.guild_id, leaderboard.name, cast(boards.Span, span), ask.at, zone), periods


def _calendar(leaderboard: Leaderboard, zone: str, now: int) -> str:
    if leaderboard == league.LEAGUE:
        return tr("Best five dailies: 10, 7, 5, 3 or 1 each.")
    if leaderboard.name == boards.DAILY:
        return tr("Each date and server has its own deal.")
    if not zone:
        return tr("Days are UTC, and weeks begin on Monday.")
    midnight = dates.end_of(zone, dates.day_at(zone, now)) // SECOND
    return tr("Days begin at {time}, and weeks on Monday.", time=f"<t:{midnight}:t>")


def _choices(ask: Ask, place: Place) -> list[Choice]:
    """If there are more boards than a select holds, other games offer only their first."""
    every, current = list(ask.host.leaderboards.values()), place.leaderboard
    choices = []
    for of_game in leaderboards.by_game(every):
        shown = of_game if len(every) <= MOST_CHOICES or current in of_game else of_game[:1]
        left_out = len(of_game) - len(shown)
        more = tr_n("and {n} more", "and {n} more", left_out) if left_out else ""
        choices += [
            Choice(f"{each.name}:{place.span}", each.title, each.icon, more, chosen=each == current)
            for each in shown
        ]
    choices.sort(key=lambda choice: "/" in choice.value)  # Boards that are no game's come first.
    return _around_the_chosen(choices)


def _around_the_chosen(choices: list[Choice]) -> list[Choice]:
    """As many as a select holds."""
    chosen = next(index for index, choice in enumerate(choices) if choice.chosen)
    first = max(0, min(chosen - MOST_CHOICES // 2, len(choices) - MOST_CHOICES))
    return choices[first : first + MOST_CHOICES]
