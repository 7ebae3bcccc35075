"""The table as one person sees it, with the replays once nobody can play any more."""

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
    is_open,
    lines,
    pings,
    relative,
    shows,
    tr,
    tr_later,
)
from cogs.challenge import card, duel, store
from cogs.challenge.store import KIND

ROWS = 10
_LOCKED = tr_later("Replays open when the challenge is over.")


async def show(ask: Ask, deal: deals.Deal, aside: str = "") -> Reply:
    host, table = ask.host, await deals.table(ask.host.db, deal)
    takes_tries, played = host.clock.now() < deal.closes_at, await deals.try_of(host.db, deal, ask.player.id)
    shown = [each for at, each in enumerate(table) if at < ROWS or each.user_id == ask.player.id]
    state = (
        tr("It closes {when}.", when=relative(deal.closes_at))
        if takes_tries
        else await card.verdict(host, deal, table)
    )
    onward = (
        card.take_button(deal.number)
        if takes_tries and not (played or aside)
        else card.again_button(deal.game, deal.variant)
    )
    standing = duel.of_table(await store.people(host.db, deal.number), table)
    if standing.is_decided and standing.people.other_than(ask.player.id):
        onward = card.return_button(deal.number)
    replays = Select(
        f"{KIND}:replay:{deal.number}", tr("Watch a replay"), [*map(_choice, table[:MOST_CHOICES])]
    )
    screen = Screen(
        lines(
            f"### {tr('⚔️ Challenge')}",
            f"-# {card.game_of(host, deal)}",
            aside,
            standing.outcome() if takes_tries else "",
            state,
        ),
        lines(*map(card.row, shown)) or tr("Nobody has played it."),
        f"-# {_LOCKED}" if await is_open(host, deal) else replays if table else None,
        [onward, await pings.button(host.db, ask.player.id)],
    )
    return Reply(screen, private=True)


async def replay(ask: Ask, deal: deals.Deal) -> Answer:
    table = await deals.table(ask.host.db, deal)
    if await is_open(ask.host, deal):
        raise Refused(str(_LOCKED))
    if ask.value not in [str(each.round_id) for each in table]:
        raise Refused(tr("That run has been erased."))
    return await ask.host.route(ask, f"round:{deal.game}:{ask.value}:replay")


def _choice(placing: deals.Placing) -> Choice:
    """A choice shows its text as it is, so the name is not escaped."""
    name = placing.name if shows(placing.name) else tr("Somebody")
    return Choice(str(placing.round_id), name, description=tr("Score {score}", score=placing.score))
