"""A challenge's public card. It is a Notice, so that its ping can be read on a lock screen."""

from functools import partial

from bot.kit import (
    MEDALS,
    UNFINISHED,
    Button,
    Host,
    Notice,
    Picture,
    Style,
    banner,
    deals,
    dotted,
    duration,
    is_open,
    lines,
    links,
    listed,
    relative,
    short,
    tr,
    tr_n,
    variant_name,
)
from cogs.challenge import duel, store
from cogs.challenge.duel import Duel
from cogs.challenge.store import KIND

ROWS = 5


def take_button(number: int, style: Style = Style.GREEN) -> Button:
    return Button(f"{KIND}:take:{number}", tr("Take it on"), style=style)


def return_button(number: int) -> Button:
    return Button(f"{KIND}:return:{number}", tr("Return match"), style=Style.GREEN)


def table_button(number: int, style: Style = Style.BLUE) -> Button:
    return Button(f"{KIND}:table:{number}", tr("Table"), style=style)


def again_button(game: str, variant: str) -> Button:
    return Button(f"{KIND}:new:{game}:{variant}", tr("Challenge"))


async def draw(host: Host, number: int, ping: int | None = None, aside: str = "") -> Notice:
    deal = await deals.get(host.db, KIND, number)
    if deal is None:
        return Notice(f"⚔️ {tr('This challenge is long over. `/challenge` starts a new one.')}")
    people, table = await store.people(host.db, number), await deals.table(host.db, deal)
    standing = duel.of_table(people, table)
    takes_tries, more = host.clock.now() < deal.closes_at, len(table) - ROWS
    text = lines(
        f"⚔️ {_call(standing) if takes_tries else await verdict(host, deal, table)}",
        game_of(host, deal),
        *map(row, table[:ROWS]),
        f"-# {tr_n('and {n} more', 'and {n} more', more)}" if more > 0 else "",
        f"-# {tr('One private try each. Closes {when}.', when=relative(deal.closes_at))}"
        if takes_tries
        else "",
        f"-# {aside}" if aside else "",
    )
    podium = Picture(tr("Marujito and his ghost at the finish"), partial(banner, "challenge/finish"))
    onward = [return_button(number)] if standing.is_decided else None
    if not takes_tries:
        return Notice(text, podium, [table_button(number), again_button(deal.game, deal.variant)], onward)
    if onward:  # Others can still play, and the first row keeps its places.
        return Notice(
            text, podium, [take_button(number, Style.GREY), table_button(number), links.NO_PINGS], onward
        )
    race = Picture(tr("Marujito races his ghost"), partial(banner, "challenge/race"))
    buttons = [take_button(number), table_button(number), *([links.NO_PINGS] if people.friend_id else [])]
    return Notice(text, race, buttons, ping=ping)


def _call(standing: Duel) -> str:
    people = standing.people
    name = short(people.challenger.name if people.challenger else "")
    if run := standing.friends_run:
        friend = f"**{short(run.name)}**"
        return standing.outcome() or tr("{friend} has played {name}'s challenge.", friend=friend, name=name)
    if people.friend_id:
        return tr("{friend}, {name} challenges you!", friend=f"<@{people.friend_id}>", name=name)
    return tr("{name} challenges everybody!", name=name)


async def verdict(host: Host, deal: deals.Deal, table: list[deals.Placing]) -> str:
    """Who won a challenge that has closed."""
    if await is_open(host, deal):
        return tr("Time is up. The last try is still being played.")
    winners = [f"**{short(each.name)}**" for each in table if each.place == 1 and each.score > 0]
    if not winners:
        return tr("The challenge is over, and nobody scored.")
    if len(winners) == 1:
        return tr("{name} won the challenge!", name=winners[0])
    if len(winners) <= ROWS:
        return tr("{names} share the win!", names=listed(winners))
    return tr_n("{n} winner!", "{n} winners!", len(winners))


def game_of(host: Host, deal: deals.Deal) -> str:
    scene = host.scenes.get(deal.game)
    if scene is None:
        return ""
    variant = variant_name(deal.variant) if len(scene.rules.variants) > 1 else ""
    return dotted(f"{scene.icon} {scene.title}", variant)


def row(placing: deals.Placing) -> str:
    """It shows no step count, which would reveal the length of the best way."""
    if placing.score <= 0:
        return dotted(f"▫️ {short(placing.name)}", f"**{placing.score}**")
    place = MEDALS.get(placing.place, f"`{placing.place}`")
    took = duration(placing.ms) if placing.ms < UNFINISHED else ""
    return dotted(f"{place} {short(placing.name)}", f"**{placing.score}**", took)
