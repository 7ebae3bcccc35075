"""The table as one person sees it, with the replays if they have played."""

from bot.kit import (
    MOST_CHOICES,
    Answer,
    Ask,
    Choice,
    Refused,
    Reply,
    Screen,
    Select,
    deals,
    lines,
    relative,
    shows,
    tr,
    tr_later,
)
from cogs.challenge import card, pings
from cogs.challenge.store import KIND

ROWS = 10
_LOCKED = tr_later("Replays are only for those who have played.")


async def show(ask: Ask, deal: deals.Deal, aside: str = "") -> Reply:
    host, table = ask.host, await deals.table(ask.host.db, deal)
    is_open, played = host.clock.now() < deal.closes_at, _has_played(ask, table)
    shown = [each for at, each in enumerate(table) if at < ROWS or each.user_id == ask.player.id]
    state = (
        tr("It closes {when}.", when=relative(deal.closes_at))
        if is_open
        else await card.verdict(host, deal, table)
    )
    onward = (
        card.take_button(deal.number)
        if is_open and not (played or aside)
        else card.again_button(deal.game, deal.variant)
    )
    screen = Screen(
        lines(f"### {tr('⚔️ Challenge')}", f"-# {card.game_of(host, deal)}", aside, state),
        lines(*map(card.row, shown)) or tr("Nobody has played it."),
        Select(f"{KIND}:replay:{deal.number}", tr("Watch a replay"), [*map(_choice, table[:MOST_CHOICES])])
        if played
        else f"-# {_LOCKED}",
        [onward, pings.ALLOW if await pings.is_quiet(host.db, ask.player.id) else pings.STOP],
    )
    return Reply(screen, private=True)


async def replay(ask: Ask, deal: deals.Deal) -> Answer:
    table = await deals.table(ask.host.db, deal)
    if not _has_played(ask, table):
        raise Refused(str(_LOCKED))
    if ask.value not in [str(each.round_id) for each in table]:
        raise Refused(tr("That run has been erased."))
    return await ask.host.route(ask, f"round:{deal.game}:{ask.value}:replay")


def _has_played(ask: Ask, table: list[deals.Placing]) -> bool:
    """A try that is under way is not on the table, and does not count."""
    return any(each.user_id == ask.player.id for each in table)


def _choice(placing: deals.Placing) -> Choice:
    """A choice shows its text as it is, so the name is not escaped."""
    name = placing.name if shows(placing.name) else tr("Somebody")
    return Choice(str(placing.round_id), name, description=tr("Score {score}", score=placing.score))
