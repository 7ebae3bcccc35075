"""Which leaderboards there are, and the periods that they cover in a server's zone."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, get_args

from bot.economy import days, events
from bot.engine import dates
from bot.engine.contract import AnyRules
from bot.store import deals, members, players, standings
from bot.store.database import Database, Sql
from bot.store.standings import Board
from bot.store.standings import add as add
from bot.store.standings import clear as clear
from bot.store.standings import correct as correct
from bot.store.standings import page as page
from bot.store.standings import scored_at as scored_at
from bot.store.standings import size as size
from bot.store.standings import standing as standing

Span = Literal["day", "week", "month", "all"]
HEARTS = "hearts"
DAILY = "daily"
"""The daily has one board for each date, whatever each player's zone."""


class Wiping(events.Event, frozen=True, kw_only=True):
    """A manager is removing this person's scores, or with a `user_id` of 0, resetting this board."""

    board: str = ""


class Blocking(events.Event, frozen=True, kw_only=True):
    """This member has been blocked here, or their block lifted. It can be announced more than once."""

    blocked: bool


def name_of(rules: AnyRules, options: Any) -> str | None:
    variant = rules.variant(options)
    return variant and of_variant(rules, variant)


def of_teams(board: str) -> str:
    """The board for multiplayer rounds of a game that has a `team_board`."""
    return f"{board}+team"


def of_variant(rules: AnyRules, variant: str) -> str:
    return f"{rules.key}/{variant}"


def period(span: Span, at: int, zone: str = "") -> int:
    """The number of the day, week or month that holds a moment."""
    match span:
        case "day":
            return dates.day_at(zone, at)
        case "week":
            return dates.week_at(zone, at)
        case "month":
            date = dates.local(zone, at)
            return date.year * 12 + date.month - 1
        case "all":
            return 0


def board(guild_id: int, name: str, span: Span, at: int, zone: str = "") -> Board:
    return Board(guild_id, name, span, period(span, at, zone))


def every_span(guild_id: int, name: str, at: int, zone: str = "") -> list[Board]:
    return [board(guild_id, name, span, at, zone) for span in get_args(Span)]


def of_daily(guild_id: int, day: int) -> Board:
    return Board(guild_id, DAILY, "day", day)


async def current(sql: Sql, guild_id: int, name: str, span: Span, now: int) -> Board:
    """`board`, in the server's own zone."""
    return board(guild_id, name, span, now, await days.server_zone(sql, guild_id) or "")


async def every_current(sql: Sql, guild_id: int, name: str, now: int) -> list[Board]:
    return every_span(guild_id, name, now, await days.server_zone(sql, guild_id) or "")


async def remove(tx: Sql, guild_id: int, user_id: int, now: int) -> bool:
    """Takes somebody off a server's boards and its deals' tables. False if they had no scores there."""
    await players.lock_if_stored(tx, user_id)
    if not await members.is_known(tx, guild_id, user_id):
        return False
    await deals.void_person(tx, guild_id, user_id)
    await events.announce(tx, Wiping(user_id=user_id, guild_id=guild_id, at=now))
    return await members.wipe(tx, guild_id, user_id, now)


async def reset(db: Database, guild_id: int, name: str, now: int) -> None:
    """Empties one of a server's boards for every period, and voids the tries at deals of that name."""
    async with db.transaction() as tx:
        await deals.void_kind(tx, guild_id, name)
        await events.announce(tx, Wiping(user_id=0, guild_id=guild_id, at=now, board=name))
    await standings.reset(db, guild_id, name)


async def record_everywhere(tx: Sql, user_id: int, name: str, score: int, now: int) -> None:
    """Records a count of days, such as a streak, in each server where the person plays.

    After a manager has removed it, only the days since then count.
    """
    await record_many(tx, name, {user_id: score}, now)


async def record_many(tx: Sql, name: str, scores: Mapping[int, int], now: int) -> None:
    """`record_everywhere`, with a score for each of many users."""
    tables = cache(lambda guild_id, zone: every_span(guild_id, name, now, zone))
    rows = []
    for user_id, guild_id, zone, wiped_at in await members.rankable(tx, list(scores), name):
        count = scores[user_id]
        if wiped_at is not None:
            count = min(count, dates.day_at(zone, now) - dates.day_at(zone, wiped_at))
        if count > 0:
            rows += [(table, user_id, count, 0) for table in tables(guild_id, zone)]
    await standings.keep_bests(tx, rows, now)


async def add_everywhere(tx: Sql, user_id: int, name: str, amount: int, now: int) -> None:
    """Adds to the board in each server where the person plays."""
    for guild_id in await members.servers_of(tx, user_id):
        await standings.add(tx, await every_current(tx, guild_id, name, now), user_id, amount, now)
