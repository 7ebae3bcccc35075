"""How much a server has played in two weeks, counted from its results."""

from collections import Counter
from typing import NamedTuple

from bot.store.database import Sql

MOST_RESULTS = 10_000
"""Only this many of a week's results are read, the latest, so that the cost has a limit."""


class Week(NamedTuple):
    players: int
    rounds: dict[str, int]
    """By game."""
    is_capped: bool
    """Whether it reached MOST_RESULTS, so that its figures are lower bounds."""


class Activity(NamedTuple):
    last: Week
    this: Week
    came_back: int
    """How many played in both."""


async def of_server(sql: Sql, guild_id: int, last_began: int, this_began: int, this_ends: int) -> Activity:
    before, last = await _week(sql, guild_id, last_began, this_began)
    since, this = await _week(sql, guild_id, this_began, this_ends)
    return Activity(last, this, len(before & since))


async def _week(sql: Sql, guild_id: int, began: int, ends: int) -> tuple[set[int], Week]:
    """Also returns the players' ids. Sets count quicker than either engine's DISTINCT, which sorts."""
    rows = await sql.rows(
        "SELECT user_id, round_id, game FROM results WHERE guild_id = ? AND at >= ? AND at < ?"
        " ORDER BY at DESC LIMIT ?",
        *(guild_id, began, ends, MOST_RESULTS),
    )
    players, games = {row[0] for row in rows}, {row[1]: row[2] for row in rows}
    return players, Week(len(players), Counter(games.values()), len(rows) == MOST_RESULTS)
