"""The pet's screen, and the egg and the farewell that are shown when there is no living pet."""

from collections.abc import Sequence
from dataclasses import replace

from bot.kit import (
    SHORT,
    Ask,
    Divider,
    Outfit,
    Picture,
    Screen,
    goods,
    lines,
    named,
    relative,
    tr,
    tr_later,
    tr_n,
)
from cogs.pet.life.home import Home
from cogs.pet.life.rules import Pet
from cogs.pet.screens import button_rows, buttons, gentle, picture
from cogs.pet.speech import greetings, outing_status, reports, tells, words
from cogs.pet.store.stays import Stay

IN_A_GAME = ("game", "won", "lost", "tied")
"""The reactions after which the screen offers the three hands."""
DUSK = 0xC5B3EE
FREE_EGG = tr_later("The memorial keeps every pet. A new egg is free, whenever you are ready.")


async def own(
    ask: Ask,
    home: Home,
    reaction: str = "",
    hands: Sequence[str] = (),
    news: str = "",
    aside: str = "",
    line: str = "",
    outfit_and_hearts: tuple[Outfit, int] | None = None,
) -> Screen:
    """The asker's pet screen, or a farewell if the pet has died, or an egg if there is none.

    A phone has room for one row of `news`, and two of an `aside` in small type.
    """
    pet, owner_id, now = home.pet, ask.player.id, ask.host.clock.now()
    if not pet:
        return await egg(ask, home)
    if pet.died_of:
        return farewell(home, ask.id, welcome=greetings.was_away(home, now))
    top = lines(_heading(home, pet), line or words.say_in_a_row(home, ask.id, reaction))
    outfit, balance = outfit_and_hearts or await goods.outfit_and_hearts(ask.host.db, owner_id)
    shown = _picture(home, pet, outfit, now, reaction, hands)
    if pet.with_pepita:
        comfort = tr("Safe, well fed and a little spoilt. It can come home whenever you like.")
        return Screen(top, shown, lines(reports.status(pet), f"-# {comfort}"), [buttons.fetch(owner_id)])
    if playing := reaction in IN_A_GAME:
        report = lines(f"-# {news or tr('Watch it closely: it has a tell.')}", f"👀 {tells.tell(home)}")
    else:
        outlook = reports.outlook(pet, outing_status.status(home, now))
        report = lines(reports.main_meters(pet, balance), news or outlook)
    text = lines(report, reports.tomorrow(pet), aside or _notice(home))
    return Screen(top, shown, text, *await button_rows.rows(ask, home, pet, playing))


async def reacting(
    ask: Ask, stay: Stay, reaction: str, news: str, line: str, hands: Sequence[str] = ()
) -> Screen:
    """Like `own`, just after a change, and with no query."""
    return await own(ask, stay.home, reaction, hands, news, "", line, stay.outfit_and_hearts)


async def visited(
    ask: Ask, owner_id: int, home: Home, pet: Pet, reaction: str = "", news: str = ""
) -> Screen:
    now = ask.host.clock.now()
    status = outing_status.status(home, now) if outing_status.away(home, now) else reports.status(pet)
    greeting = reaction or ("guest" if pet.mood == "happy" and pet.up_and_about else "")
    outfit, balance = await goods.outfit_and_hearts(ask.host.db, owner_id)
    return Screen(
        lines(
            _heading(home, pet),
            words.say_in_a_row(home, ask.id, greeting, ask.player.name),
        ),
        _picture(home, pet, outfit, now, reaction),
        lines(reports.main_meters(pet, balance), news or status, reports.tomorrow(pet)),
        buttons.narrow(buttons.visitor_row(owner_id, home.snacks_allowed)),
        button_rows.trick_menu(owner_id, home),
    )


async def egg(ask: Ask, home: Home) -> Screen:
    return Screen(
        lines(
            "## " + tr("An egg for {name}", name=named(ask.player.name)),
            tr("It is warm, and something inside is tapping."),
        ),
        picture.egg(await goods.outfit(ask.host.db, ask.player.id)),
        "-# " + tr("One of the twelve zodiac animals. Two short visits a day will keep it well."),
        [buttons.hatch(ask.player.id, home.last_birth)],
    )


async def hatched(ask: Ask, home: Home, pet: Pet) -> Screen:
    owner_id = ask.player.id
    return Screen(
        lines(
            f"## {words.icon(pet.species)} {words.phrase(pet.species, 'newborn')}",
            words.say(home, ask.id, "hatched"),
        ),
        _picture(home, pet, await goods.outfit(ask.host.db, owner_id), ask.host.clock.now(), "hatched"),
        lines(
            "🏷️ " + tr("Give it a **Name**."),
            ""
            if home.zone
            else "🌍 " + tr("Set your **Time zone**, so it sleeps when you do. UTC is assumed."),
            "🔔 " + tr("**Remind me** sends a DM when it needs you, 3 a day at most.")
            if home.reminders in ("unasked", "closed")
            else "",
        ),
        buttons.narrow(buttons.lit(button_rows.loose_ends(owner_id, home, pet), buttons.name(owner_id).id)),
        Divider(),
        buttons.snug(buttons.everyday(owner_id)),
    )


def farewell(home: Home, luck: int | str, welcome: bool = False) -> Screen:
    pet = home.pet
    assert pet
    assert pet.died_of
    offer = pet.died_of != "old-age" and not home.gentle
    gently = tr("Life gets busy. With gentle care, a pet left alone goes to stay with Pepita instead.")
    return Screen(
        lines(
            f"## 🕊️ {words.name_of(pet)}",
            tr_n(
                "Died {cause} {when}, aged {n} day.",
                "Died {cause} {when}, aged {n} days.",
                pet.age,
                cause=words.CAUSES[pet.died_of],
                when=relative(pet.at),
            ),
            last_words(home, pet, luck),
        ),
        picture.memorial([(pet.species, pet.stage, pet.look)]),
        lines(
            "👋 " + tr("Good to see you again!") if welcome else "",
            f"-# {FREE_EGG}",
            f"-# {gently}" if offer else "",
        ),
        [buttons.NEW_EGG, buttons.MEMORIAL],
        [gentle.BUTTON] if offer else None,
        colour=DUSK,
    )


def last_words(home: Home, pet: Pet, luck: int | str) -> str:
    return words.say(home, luck, "farewell-old" if pet.died_of == "old-age" else "farewell")


def _heading(home: Home, pet: Pet) -> str:
    name = words.name_of(pet)
    size = "##" if name == words.name_of(pet, SHORT + 4) else "###"  # A long name takes smaller type.
    return lines(f"{size} {words.icon(pet.species)} {name}", f"-# {words.about(home.owner, pet)}")


def _picture(
    home: Home, pet: Pet, outfit: Outfit, now: int, reaction: str, hands: Sequence[str] = ()
) -> Picture:
    """The picture shows the gauges, so its alt text lists every meter."""
    shown = picture.scene(pet, outfit, reaction, hands, away=outing_status.away(home, now))
    return replace(shown, alt=f"{shown.alt} {', '.join(reports.readings(pet))}.")


def _notice(home: Home) -> str:
    if home.reminders == "closed":
        return "-# 🔕 " + tr("Discord refused my DM. Allow direct messages, then press Remind me.")
    return "" if home.zone else "-# " + tr("UTC is assumed until you set your zone.")
