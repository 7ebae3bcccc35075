"""Posts last week's winners, on Monday, in the channel that a server has chosen."""

import logging

from bot.kit import (
    MINUTE,
    ApiError,
    Button,
    Host,
    Screen,
    boards,
    dates,
    days,
    language,
    lines,
    links,
    short,
    speaking,
    tr,
)
from bot.store import servers, standings
from bot.store.standings import Board, Standing
from cogs.leaderboard import page, podium, roll_call

log = logging.getLogger(__name__)

LEASE = MINUTE
"""Short enough that a second try falls within the minutes for which Discord remembers a nonce."""
BETWEEN_POSTS = 100
MOST_LINES = 25


async def run(host: Host) -> int | None:
    due, now = await servers.next_weekly(host.db), host.clock.now()
    if due is None or due > now:
        return due
    async with host.db.transaction() as tx:
        claimed = await servers.claim_weekly(tx, now, now + LEASE)
    if claimed:
        await _post(host, *claimed, now)
    return host.clock.now() + BETWEEN_POSTS


async def _post(host: Host, guild_id: int, channel_id: int, now: int) -> None:
    zone = await days.server_zone(host.db, guild_id) or ""
    week, posted = dates.week_at(zone, now) - 1, await servers.posted_week(host.db, guild_id)
    try:
        # After a move to the west, a week that has had its post can end a second time.
        with speaking(await _language(host, guild_id)):
            screen = await _screen(host, guild_id, week) if week > posted else None
        if screen:
            await host.post(channel_id, screen, f"w{week}-{guild_id % 10**18}")
    except ApiError as error:
        log.warning("The weekly post of server %d failed: %s", guild_id, error)
        if not error.passing:
            await servers.end_weekly_lease(host.db, guild_id, now + LEASE, None)
    else:
        posted = max(week, posted)
        async with host.db.transaction() as tx:
            await servers.set_posted_week(tx, guild_id, posted)
            await servers.end_weekly_lease(tx, guild_id, now + LEASE, dates.end_of_week(zone, posted + 1))


async def _language(host: Host, guild_id: int) -> str:
    chosen = await servers.language(host.db, guild_id), await servers.weekly_language(host.db, guild_id)
    return next((code for code in chosen if code and code in language.codes()), language.ENGLISH)


async def _screen(host: Host, guild_id: int, week: int) -> Screen | None:
    """A week in which nobody played gets no post."""
    here: set[int] = set()
    hearts = host.leaderboards[boards.HEARTS]
    leaders = await _top(host, Board(guild_id, hearts.name, "week", week), 3, here)
    winners = [
        f"{leaderboard.icon} {leaderboard.title}: **{short(top.name)}** · {page.score_of(leaderboard, top)}"
        for leaderboard in host.leaderboards.values()
        if leaderboard != hearts
        for top in await _top(host, Board(guild_id, leaderboard.name, "week", week), 1, here)
    ]
    if not leaders and not winners:
        return None
    return Screen(
        "## 🏆 " + tr("Last week's winners"),
        await podium.picture(host, leaders) if leaders else None,
        lines(*(page.row(hearts, leader) for leader in leaders)),
        lines(*winners[:MOST_LINES]),
        f"-# {tr('A new week has begun, and every weekly board is empty again.')}",
        [links.MENU, Button("board", tr("Leaderboard"), "🏆")],
    )


async def _top(host: Host, board: Board, places: int, here: set[int]) -> list[Standing]:
    """Of those who are still in the server. `here` saves asking twice."""
    while True:
        top = await standings.page(host.db, board, 0, places)
        unsure = {standing.user_id for standing in top} - here
        if not unsure:
            return top
        here.update(
            [user_id for user_id in unsure if await roll_call.is_present(host, board.guild_id, user_id)]
        )
