"""One page of one board."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.kit import (
    MOST_CHOICES,
    UNFINISHED,
    Ask,
    Button,
    Choice,
    Leaderboard,
    Screen,
    Select,
    boards,
    counted,
    dotted,
    duration,
    lines,
    memo,
    short,
)
from bot.store import standings
from bot.store.standings import Standing
from cogs.leaderboard import podium, roll_call

ROWS = 10
PERIODS: dict[boards.Span, str] = {
    "day": "today",
    "week": "this week",
    "month": "this month",
    "all": "all time",
}
MEDALS = ("🥇", "🥈", "🥉")


class Place(NamedTuple):
    leaderboard: Leaderboard
    span: boards.Span
    page: int = 0


def score_of(leaderboard: Leaderboard, standing: Standing) -> str:
    """Points have no thousands separator, as in a round's **Score 1099**."""
    if leaderboard.unit:
        return counted(standing.score, leaderboard.unit)
    return dotted(f"{standing.score} points", "left" if standing.ms >= UNFINISHED else duration(standing.ms))


def row(leaderboard: Leaderboard, standing: Standing) -> str:
    """In small type, so that it keeps to one line of a phone."""
    rank = MEDALS[standing.rank - 1] if standing.rank <= len(MEDALS) else f"**#{standing.rank:,}**"
    return f"-# {rank} {short(standing.name)} · {score_of(leaderboard, standing)}"


async def screen(ask: Ask, place: Place) -> Screen:
    host, leaderboard = ask.host, place.leaderboard
    span = "day" if leaderboard.only_today else place.span
    board = await boards.current(host.db, ask.guild_id, leaderboard.name, span, ask.at)
    size = await standings.size(host.db, board)
    pages = max(1, -(-size // ROWS))
    page = place.page % pages
    shown = await standings.page(host.db, board, page * ROWS, ROWS)
    leaders = await standings.page(host.db, board, 0, len(MEDALS)) if page else shown
    own = await standings.standing(host.db, board, ask.player.id)
    await roll_call.hasten(host, ask.guild_id, shown)

    owner, name = ask.player.id, short(ask.player.name)
    ties = "whoever got there first" if leaderboard.unit else "the quicker round"
    periods = [Choice(key, words.capitalize(), chosen=key == span) for key, words in PERIODS.items()]
    # Every page is as tall as the first, so that Previous and Next stay under the finger.
    vacant = [f"-# \\#{rank + 1:,} …" for rank in range(size, (page + 1) * ROWS)] if page else []
    return Screen(
        f"### {leaderboard.icon} {leaderboard.title}",
        await podium.picture(host, leaders),
        lines(*(row(leaderboard, standing) for standing in shown), *vacant)
        or "Nobody is here yet. The podium is yours to take!",
        f"**{name}**, you are **#{own.rank:,}** of {size:,}\n-# {score_of(leaderboard, own)}"
        if own
        else f"**{name}**, you aren't on this board yet.",
        [
            Button(f"board:previous:{owner}", "Previous"),
            memo(f"{page + 1:,} / {pages:,}", leaderboard.name, place.span, page),
            Button(f"board:next:{owner}", "Next"),
        ],
        Select(
            f"board:game:{owner}", "Choose a board", _choices(list(host.leaderboards.values()), leaderboard)
        ),
        Select(
            f"board:period:{owner}", "Choose a period", periods[:1] if leaderboard.only_today else periods
        ),
        f"-# Ties go to {ties}. Days are UTC, and weeks begin on Monday.",
    )


def _choices(leaderboards: Sequence[Leaderboard], current: Leaderboard) -> list[Choice]:
    """If there are more than a select holds, those around the current one."""
    first = max(0, min(leaderboards.index(current) - MOST_CHOICES // 2, len(leaderboards) - MOST_CHOICES))
    return [
        Choice(leaderboard.name, leaderboard.title, leaderboard.icon, chosen=leaderboard == current)
        for leaderboard in leaderboards[first : first + MOST_CHOICES]
    ]
