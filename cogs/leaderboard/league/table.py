"""Keeps the week's table, as results come and go. A result belongs to the week of its date."""

from collections.abc import Iterable

from bot.kit import MINUTE, Board, Erasing, Leaderboard, RoundEnded, Sql, boards, dates, days, tr_later
from cogs.leaderboard.league import points, store

LEAGUE = Leaderboard("league", tr_later("League"), "👑", "point")
TAKES_TWO = tr_later("The trophy takes two players.")
TO_FINISH = 15 * MINUTE
"""Extra time for a try that began just before Sunday's midnight."""


def of_week(guild_id: int, week: int) -> Board:
    return Board(guild_id, LEAGUE.name, "week", week)


async def week_for(sql: Sql, user_id: int, guild_id: int, now: int) -> int:
    """The week that this person's daily challenge counts for now."""
    return dates.week_of(await days.today(sql, user_id, guild_id, now))


async def record(tx: Sql, ended: RoundEnded, day: int) -> None:
    user_id, guild_id, week = ended.user_id, ended.guild_id, dates.week_of(day)
    result = await boards.standing(tx, boards.of_daily(guild_id, day), user_id, within=1)
    # The week stays open until Sunday has ended for the server, and for everybody on its table.
    zones = await days.zone_of(tx, user_id, guild_id), await days.server_zone(tx, guild_id) or ""
    until = max(dates.end_of_week(zone, week) for zone in zones) + TO_FINISH
    if result and await store.keep_open(tx, guild_id, week, until):
        await store.add_result(tx, guild_id, day, result, ended.at)
        await boards.add(tx, [of_week(guild_id, week)], user_id, 0, ended.at)
        await _recount(tx, guild_id, week, [day], user_id)


async def _recount(tx: Sql, guild_id: int, week: int, changed_days: Iterable[int], *others: int) -> None:
    """Only a day's leaders, and whoever has just been pushed out of them, can have new points."""
    leaders = await store.leaders(tx, guild_id, week, len(points.BY_PLACE) + 1)
    touched = {user_id for day in changed_days for user_id in leaders[day]}.union(others)
    for user_id, played in (await store.played_by(tx, guild_id, week, touched)).items():
        await boards.correct(tx, of_week(guild_id, week), user_id, *points.total(user_id, played, leaders))


async def wipe(tx: Sql, wiping: boards.Wiping) -> None:
    if wiping.user_id:
        await _take_out(tx, wiping.guild_id, wiping.user_id)
    elif wiping.board in (LEAGUE.name, boards.DAILY):
        for week in await _lock_open_weeks(tx, wiping.guild_id):
            await boards.clear(tx, of_week(wiping.guild_id, week))
        await store.reset(tx, wiping.guild_id)


async def on_blocking(tx: Sql, blocking: boards.Blocking) -> None:
    """Those behind a blocked member move up, and down again when the block is lifted."""
    for week in await _lock_open_weeks(tx, blocking.guild_id):
        await _recount(tx, blocking.guild_id, week, dates.days_of(week), blocking.user_id)


async def erase(tx: Sql, erasing: Erasing) -> None:
    for guild_id in await store.servers_of(tx, erasing.user_id):
        await _take_out(tx, guild_id, erasing.user_id)


async def _lock_open_weeks(tx: Sql, guild_id: int) -> list[int]:
    weeks = await store.open_weeks(tx, guild_id)
    return [week for week in weeks if await store.keep_open(tx, guild_id, week, 0)]


async def _take_out(tx: Sql, guild_id: int, user_id: int) -> None:
    """Deletes their results, and moves those behind them up."""
    weeks = await _lock_open_weeks(tx, guild_id)
    await store.remove(tx, guild_id, user_id)
    for week in weeks:
        await _recount(tx, guild_id, week, dates.days_of(week))
