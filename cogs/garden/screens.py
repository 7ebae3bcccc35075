"""The garden's private screen, its rules, and its line in the menu and the morning post."""

from collections.abc import Collection
from functools import partial

from bot.kit import (
    Ask,
    Button,
    Choice,
    Picture,
    Screen,
    Section,
    Select,
    Sql,
    Style,
    dates,
    dotted,
    hearts,
    lines,
    listed,
    members,
    relative,
    short,
    tr,
    tr_later,
    tr_n,
)
from cogs.garden import digging, picture, seasons, store
from cogs.garden.digging import MOST_WAKINGS, Dig
from cogs.garden.plot import View
from cogs.garden.store import Garden, Gardener

TITLE = tr_later("Pepita's Garden")
TEXT = "text"
"""Ends the ids of a screen that has words in place of its picture."""
NAMES_THANKED = 20


async def garden_screen(
    ask: Ask, garden: Garden, display: str, dig: Dig | None = None, name: str = ""
) -> Screen:
    """`dig` is what has just come of choosing the bed called `name`."""
    db, now = ask.host.db, ask.host.clock.now()
    gardeners, view = await store.gardeners(db, garden), garden.plot.view(over=bool(garden.ended_at))
    wakings = digging.wakings(garden, gardeners.values())
    charged = dig in (Dig.SAFE, Dig.WOKE, Dig.HUSHED)
    latest = next((bed for bed in (*view.numbers, *view.found) if charged and view.name(bed) == name), None)
    drawing = _picture(garden, view, wakings, latest)
    news = _news(dig, name, view, latest) if dig else ""
    if garden.ended_at:
        return await _ended(ask, garden, gardeners.values(), drawing, news)

    me = gardeners.get(ask.player.id, Gardener(ask.player.id))
    left = await digging.digs_left(db, garden, me, now)
    renewal = relative(dates.end_of(garden.zone, digging.today(garden, me, now)))
    others = await _names(db, garden, [each for each in gardeners.values() if each is not me])
    footnote = dotted(_run(garden), tr("{name} dug too", name=others[0]) if others else "")
    choices = [Choice(f"{garden.number}:{view.name(bed)}", view.name(bed)) for bed in view.offered]
    return Screen(
        lines(f"### 🥕 {TITLE}", news or tr("Dig where no piggy sleeps.")),
        _in_words(view) if display else drawing,
        lines(
            dotted(_to_go(view.left), tr("Woken: {count} of {most}", count=wakings, most=MOST_WAKINGS)),
            "⛏️ " + tr_n("You have {n} dig left today.", "You have {n} digs left today.", left)
            if left
            else "🌙 " + tr("You can dig again {when}.", when=renewal),
        ),
        Select(f"garden:dig:{display}", tr("Choose a bed to dig"), choices) if left else None,
        [
            Button("garden:look:", tr("Picture"))
            if display
            else Button(f"garden:look:{TEXT}", tr("In words")),
            Button("garden:how", emoji="❔"),
            *([Button("garden:last", tr("Last garden"))] if garden.number > 1 else []),
        ],
        footnote and f"-# {footnote}",
    )


async def _ended(
    ask: Ask, garden: Garden, gardeners: Collection[Gardener], drawing: Picture, news: str
) -> Screen:
    db, now = ask.host.db, ask.host.clock.now()
    is_paid = await hearts.has_paid(db, ask.player.id, seasons.heart_key(garden), now)
    reader_first = sorted(gardeners, key=lambda each: each.user_id != ask.player.id)
    following = await store.get(db, garden.guild_id, garden.number + 1)
    opens_at = following.opens_at if following else now
    return Screen(
        lines(f"### {_ending(garden)}", news),
        drawing,
        lines(
            await _thanks(db, garden, reader_first),
            "❤️ " + tr("You earned a heart.") if is_paid else "",
            _run(garden),
            "🌱 " + tr("The next garden opens {when}.", when=relative(opens_at)) if opens_at > now else "",
        ),
        [Button("garden:look:", tr("New garden"), style=Style.GREEN)] if opens_at <= now else None,
    )


def _news(dig: Dig, name: str, view: View, bed: int | None) -> str:
    match dig:
        case Dig.SAFE if count := view.numbers.get(-1 if bed is None else bed):
            return "✅ " + tr_n("{bed} touches {n} piggy.", "{bed} touches {n} piggies.", count, bed=name)
        case Dig.SAFE:
            return "✅ " + tr("{bed} touches no piggy!", bed=name)
        case Dig.WOKE:
            return "🐷 " + tr("You woke a piggy at {bed}!", bed=name)
        case Dig.HUSHED:
            return "🤫 " + tr("Pepita hushed a piggy at {bed}.", bed=name)
        case Dig.TOO_LATE:
            return "🍃 " + tr("Too late! That cost you no dig.")
        case Dig.NONE_LEFT:
            return tr("You have no digs left today.")


def _to_go(beds: int) -> str:
    return tr_n("{n} bed to go", "{n} beds to go", beds)


def _ending(garden: Garden) -> str:
    return "🧺 " + tr("The harvest is in!") if garden.is_harvested else "🐷 " + tr("The piggies ate it all!")


def _run(garden: Garden) -> str:
    return "🔥 " + tr_n("{n} harvest in a row", "{n} harvests in a row", garden.run) if garden.run else ""


def _picture(garden: Garden, view: View, wakings: int, latest: int | None) -> Picture:
    if garden.is_harvested:
        return Picture(tr("Pepita cheers rows of vegetables"), partial(picture.harvest, wakings))
    if is_lost := bool(garden.ended_at):
        alt = tr("A garden in which every piggy is awake")
    else:
        alt = tr("The garden's beds. The button In words lists their clues.")
    return Picture(alt, partial(picture.garden, view, wakings, is_lost, latest))


def _in_words(view: View) -> str:
    """What each number says about the covered beds, which is all that reasoning needs."""
    clues = {
        (tuple(sorted(beds - view.shown)), count - len(beds & view.shown))
        for count, beds in view.clues
        if beds - view.shown
    }
    return lines(
        *(
            tr_n("{beds}: {n} piggy", "{beds}: {n} piggies", count, beds=" ".join(map(view.name, beds)))
            for beds, count in sorted(clues)
        )
    )


async def _names(sql: Sql, garden: Garden, gardeners: Collection[Gardener]) -> list[str]:
    """Without those who are blocked, or whose scores were removed."""
    names = await members.names(sql, garden.guild_id, [each.user_id for each in gardeners], away_too=True)
    return [short(name) for each in gardeners if (name := names.get(each.user_id))]


async def _thanks(sql: Sql, garden: Garden, gardeners: Collection[Gardener]) -> str:
    deserving = [each for each in gardeners if each.dug_well and garden.is_harvested]
    thanked = (await _names(sql, garden, deserving))[:NAMES_THANKED]
    if others := len(deserving) - len(thanked):
        thanked.append(tr_n("{n} friend", "{n} friends", others))
    return "💛 " + tr("With thanks to {givers}", givers=listed(thanked)) if thanked else ""


async def summary(sql: Sql, garden: Garden | None) -> Section:
    """The same for everybody, since the menu and the post are shared."""
    if garden is None:
        news = tr("One puzzle for everybody.")
    elif garden.ended_at:
        news = _ending(garden)
    else:
        wakings = digging.wakings(garden, (await store.gardeners(sql, garden)).values())
        news = dotted(_to_go(garden.plot.left), f"🐷 {wakings}/{MOST_WAKINGS}" if wakings else "")
    label = tr("See") if garden and garden.ended_at else tr("Dig")
    return Section(lines(f"**🥕 {TITLE}**", f"-# {news}"), Button("garden", label))


async def last_news(sql: Sql, garden: Garden) -> str:
    """How a garden ended, for the post."""
    if not garden.is_harvested:
        return "🐷 " + tr("The piggies ate the last garden.")
    gardeners = (await store.gardeners(sql, garden)).values()
    return lines(_ending(garden), await _thanks(sql, garden, gardeners), _run(garden))


def how_to_play() -> Screen:
    rules = (
        tr("A number counts the piggies that touch its bed, corners included."),
        tr("A 1 that touches only one covered bed shows where a piggy is."),
        tr("Once you know where a number's piggies are, its other beds are safe."),
        tr("Never guess: the list always has a bed that is sure to be safe."),
        tr(
            "Waking a piggy ends your day, and three wakings lose the harvest."
            " If others dig too, only your first waking counts."
        ),
        tr("A harvest pays a heart to all who dug more safe beds than piggies."),
    )
    aim = tr("Piggies are asleep under some beds. Together, dig all the others.")
    return Screen(lines(f"### 🥕 {TITLE}", aim, *(f"- {rule}" for rule in rules)))
