from importlib.resources import files
from typing import Literal

from bot.kit import (
    Answer,
    Ask,
    Button,
    Cog,
    Erasing,
    Leaderboard,
    Refused,
    Reply,
    RoundEnded,
    Section,
    Sql,
    Update,
    boards,
    leaderboards,
    lines,
    short,
    slash,
    speaking,
    tr,
    tr_later,
)
from cogs.leaderboard import page
from cogs.leaderboard.champion import job as champion_job
from cogs.leaderboard.champion import store as champion
from cogs.leaderboard.champion.topic import TOPIC as CHAMPION
from cogs.leaderboard.league import menu, table, trophies
from cogs.leaderboard.news import morning, streak
from cogs.leaderboard.page import Place

HEARTS = Leaderboard(boards.HEARTS, tr_later("Hearts earned"), "❤️", "heart")
_SPANS = {"today": "day", "this week": "week", "this month": "month", "all time": "all"}


@slash(
    "leaderboard",
    "See who leads in this server",
    game="Which board (hearts earned, unless you say)",
    period="All time, unless you say",
)
async def show(
    ask: Ask,
    game: str = HEARTS.name,
    period: Literal["today", "this week", "this month", "all time"] = "all time",
) -> Answer:
    _check_server(ask)
    place = Place(leaderboards.find(ask.host.leaderboards.values(), game), _SPANS[period])
    with speaking(await ask.shared_language()):
        return Reply(await page.screen(ask, place))


show.autocomplete("game")(leaderboards.suggest)


async def _press(ask: Ask, control: str = "", *arguments: str) -> Answer:
    _check_server(ask)
    if control in ("game", "period", "previous", "next"):
        return await _browse(ask, control, *arguments)
    week, name = arguments if control == "week" else (0, control)
    place = await page.opening_place(ask, ask.host.leaderboards.get(name, HEARTS), int(week))
    return Reply(await page.screen(ask, place), private=True)


async def _browse(ask: Ask, control: str, owner: str) -> Answer:
    """Somebody else's board is left as it is: whoever presses it gets a copy of their own."""
    number = None
    if ":" in ask.value:
        name, span = ask.value.split(":")
    elif ask.value:  # On a message from 0.2.0 or before, the memo has the other half.
        name, span = (ask.value, ask.memo[1]) if control == "game" else (ask.memo[0], ask.value)
    else:
        name, span, shown = ask.memo
        number = int(shown) + (1 if control == "next" else -1)
    place = Place(ask.host.leaderboards.get(name, HEARTS), span, number)
    if owner != str(ask.player.id):
        return Reply(await page.screen(ask, place), private=True)
    with speaking(ask.message_language):
        return Update(await page.screen(ask, place))


def _check_server(ask: Ask) -> None:
    if not ask.guild_id:
        raise Refused(tr("Leaderboards belong to servers, so try this in one. `/profile` works anywhere."))


async def _menu_line(ask: Ask) -> Section | None:
    if not ask.guild_id:
        return None
    board = await boards.current(ask.host.db, ask.guild_id, HEARTS.name, "week", ask.at)
    news = tr("Be this week's first winner!")
    for leader in await boards.page(ask.host.db, board, 0, 1):
        news = tr("{name} leads this week.", name=short(leader.name))
    return Section(lines(f"**🏆 {tr('Leaderboard')}**", f"-# {news}"), Button("board", tr("See")))


async def _on_round_ended(tx: Sql, ended: RoundEnded) -> None:
    if ended.guild_id and ended.counts and (origin := ended.round.origin) and origin.kind == boards.DAILY:
        await streak.extend(tx, ended.guild_id, origin.number)
        await table.record(tx, ended, origin.number)


async def _on_wiping(tx: Sql, wiping: boards.Wiping) -> None:
    await table.wipe(tx, wiping)
    await champion.check_soon(tx, wiping.guild_id)


async def _on_blocking(tx: Sql, blocking: boards.Blocking) -> None:
    await table.on_blocking(tx, blocking)
    await champion.check_soon(tx, blocking.guild_id)


async def _on_erasing(tx: Sql, erasing: Erasing) -> None:
    await table.erase(tx, erasing)
    await champion.follow_erasure(tx, erasing.user_id)


COG = Cog(
    commands=[show],
    routes={"board": _press},
    jobs={
        "league weeks": trophies.close_due,
        "old league weeks": trophies.forget_old_weeks,
        champion_job.NAME: champion_job.run,
        "old server days": streak.forget_old_days,
    },
    setup_topics=[CHAMPION],
    listeners={
        RoundEnded: _on_round_ended,
        boards.Wiping: _on_wiping,
        boards.Blocking: _on_blocking,
        Erasing: _on_erasing,
    },
    post_part=morning.part,
    waiting=menu.waiting,
    profile_line=trophies.profile_line,
    migrations=files(__package__),
    menu_line=_menu_line,
    leaderboards=[HEARTS, table.LEAGUE],
    order=20,
)
