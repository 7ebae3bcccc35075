"""One person's private view of a night: their five deals, and the table around their place."""

from bot.kit import (
    Answer,
    Ask,
    Button,
    Divider,
    Reply,
    Row,
    Screen,
    Update,
    deals,
    dotted,
    lines,
    memo,
    tr,
    under_way,
    variant_name,
)
from cogs.night import words
from cogs.night.store import Play
from cogs.night.table import Standing

PAGE = 6


async def deals_left(ask: Ask, play: Play) -> list[deals.Deal]:
    """The deals that they can play now, in order, without games that are gone or switched off."""
    host, user_id, left = ask.host, ask.player.id, []
    scenes, is_open = await host.games_on(play.night.guild_id), play.night.takes_tries(host.clock.now())
    for deal, tries in zip(play.lineup, play.tries, strict=True):
        if attempt := next((each for each in tries if each.user_id == user_id), None):
            can_play = attempt.score is None and bool(await under_way(host, attempt.round_id))
        else:
            is_there = deal.game in scenes and deal.variant in scenes[deal.game].rules.variants
            can_play = is_open and is_there and not await deals.was_erased(host.db, deal, user_id)
        if can_play:
            left.append(deal)
    return left


async def show(ask: Ask, play: Play, news: str = "") -> Answer:
    screen = await _screen(ask, play, news, None)
    return Update(screen) if ask.on_private_message else Reply(screen, private=True)


async def turn(ask: Ask, play: Play, pages: int) -> Answer:
    return Update(await _screen(ask, play, "", int(ask.memo[0]) + pages if ask.memo else None))


async def _screen(ask: Ask, play: Play, news: str, page: int | None) -> Screen:
    night, table, own = play.night, play.standings, play.standing_of(ask.player.id)
    pages = max(1, -(-len(table) // PAGE))
    page = (table.index(own) // PAGE if own else 0) if page is None else page % pages
    shown = table[page * PAGE :][:PAGE]
    heading = tr("You are #{place} of {all}", place=own.place, all=len(table)) if own else ""
    onward = words.play_button(night.id, tr("Next deal") if own else tr("Play"))
    return Screen(
        lines(
            f"### 🌙 {heading}" if own else f"### {words.TITLE}",
            news,
            f"-# {words.time_left(night, ask.host.clock.now())}",
        ),
        lines(*(_deal(ask, deal, index, own) for index, deal in enumerate(play.lineup))),
        Divider() if shown else None,
        lines(*(words.row(person, progress=not night.is_over, own=person is own) for person in shown)),
        _pager(night.id, page, pages),
        [onward] if await deals_left(ask, play) else None,
        colour=words.COLOUR,
    )


def _deal(ask: Ask, deal: deals.Deal, index: int, own: Standing | None) -> str:
    scene = ask.host.scenes.get(deal.game)
    icon, result = scene.icon if scene else "🎲", own.results.get(index) if own else None
    if result is None:
        return f"{icon} {scene.title if scene else variant_name(deal.variant)}"
    score, place = tr("Score {score}", score=result.score), f"#{result.place}" if result.place else ""
    return f"{icon} {dotted(score, place, f'**{words.points(result.points)}**')}"


def _pager(night_id: int, page: int, pages: int) -> Row:
    """It wraps around, so that no button becomes disabled just as it is pressed."""
    if pages == 1:
        return []
    return [
        Button(f"night:back:{night_id}", emoji="⬅️"),
        memo(f"{page + 1}/{pages}", page),
        Button(f"night:forward:{night_id}", emoji="➡️"),
    ]
