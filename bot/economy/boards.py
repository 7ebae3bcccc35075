"""Which leaderboards there are, and the UTC periods that they cover."""

from datetime import UTC, datetime
from typing import Any, Literal, get_args

from bot.engine.clock import DAY, SECOND, day_of
from bot.engine.contract import AnyRules
from bot.store import members, standings
from bot.store.database import Sql
from bot.store.standings import Board

Span = Literal["day", "week", "month", "all"]
HEARTS = "hearts"
_THURSDAY = 3  # The weekday of day 0; weeks begin on Monday.


def name_of(rules: AnyRules, options: Any) -> str | None:
    variant = rules.variant(options)
    return variant and of_variant(rules, variant)


def of_variant(rules: AnyRules, variant: str) -> str:
    return f"{rules.key}/{variant}"


def period(span: Span, at: int) -> int:
    """The number of the day, week or month that holds a moment."""
    match span:
        case "day":
            return day_of(at)
        case "week":
            return (day_of(at) + _THURSDAY) // 7
        case "month":
            date = datetime.fromtimestamp(at // SECOND, UTC)
            return date.year * 12 + date.month - 1
        case "all":
            return 0


def next_monday(at: int) -> int:
    return ((period("week", at) + 1) * 7 - _THURSDAY) * DAY


def board(guild_id: int, name: str, span: Span, at: int) -> Board:
    return Board(guild_id, name, span, period(span, at))


def every_span(guild_id: int, name: str, at: int) -> list[Board]:
    return [board(guild_id, name, span, at) for span in get_args(Span)]


async def record_everywhere(tx: Sql, user_id: int, name: str, score: int, now: int) -> None:
    """For a count of days that belongs to a person, such as a streak, in each server where they play.

    Where a manager has wiped it, only the days since then count.
    """
    wiped = await members.wiped_at(tx, user_id, name)
    for guild_id in await members.servers_of(tx, user_id):
        days = min(score, day_of(now) - day_of(wiped[guild_id])) if guild_id in wiped else score
        if days > 0:
            await standings.keep_best(tx, every_span(guild_id, name, now), user_id, days, 0, now)


async def add_everywhere(tx: Sql, user_id: int, name: str, amount: int, now: int) -> None:
    """For what a person earns in no particular server, such as the heart for a pet's care."""
    for guild_id in await members.servers_of(tx, user_id):
        await standings.add(tx, every_span(guild_id, name, now), user_id, amount, now)
