"""The pet's main screens: the egg, the card, and the farewell."""

from collections.abc import Sequence

from bot.kit import (
    SHORT,
    Ask,
    Divider,
    Row,
    Screen,
    lines,
    links,
    named,
    number,
    relative,
    tr,
    tr_later,
    tr_n,
)
from bot.store import ledger, wardrobe
from cogs.pet import buttons, care, picture, reports, words
from cogs.pet.home import Home
from cogs.pet.rules import Pet

DUSK = 0xC5B3EE
FREE_EGG = tr_later("The memorial keeps every pet. A new egg is free, whenever you are ready.")


async def own(
    ask: Ask, home: Home, reaction: str = "", hands: Sequence[str] = (), news: str = "", aside: str = ""
) -> Screen:
    """Whatever the asker has now: a card, a farewell or an egg.

    A phone has room for one row of `news`, and two of an `aside` in small type.
    """
    pet, db, owner_id = home.pet, ask.host.db, ask.player.id
    if not pet:
        return await egg(ask, home)
    if pet.died_of:
        return farewell(home, ask.id)
    everyday, seldom = buttons.care_rows(owner_id, pet)
    return Screen(
        lines(_heading(home, pet), words.say_in_a_row(home, ask.id, reaction)),
        picture.card(pet, await wardrobe.outfit(db, owner_id), reaction, hands),
        lines(await _meters(ask, owner_id, pet), news or reports.status(pet), aside or _notice(home)),
        buttons.snug(everyday),
        buttons.snug([*seldom, buttons.scold(owner_id, pet)]),
        [*buttons.hands(owner_id), buttons.MORE],
        await _last_row(ask, home, pet),
    )


async def visited(
    ask: Ask, owner_id: int, home: Home, pet: Pet, reaction: str = "", news: str = ""
) -> Screen:
    greeting = reaction or ("guest" if pet.mood == "happy" and pet.up_and_about else "")
    return Screen(
        lines(
            _heading(home, pet),
            words.say_in_a_row(home, ask.id, greeting, ask.player.name),
        ),
        picture.card(pet, await wardrobe.outfit(ask.host.db, owner_id), reaction),
        lines(await _meters(ask, owner_id, pet), news or reports.status(pet)),
        buttons.narrow(buttons.visitor_row(owner_id)),
    )


async def egg(ask: Ask, home: Home) -> Screen:
    return Screen(
        lines(
            "## " + tr("An egg for {name}", name=named(ask.player.name)),
            tr("It is warm, and something inside is tapping."),
        ),
        picture.egg(await wardrobe.outfit(ask.host.db, ask.player.id)),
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
        picture.card(pet, await wardrobe.outfit(ask.host.db, owner_id), "hatched"),
        lines(
            "🏷️ " + tr("Give it a **Name**."),
            ""
            if home.zone
            else "🌍 " + tr("Set your **Time zone**, so it sleeps when you do. UTC is assumed."),
            "🔔 " + tr("**Remind me** sends a DM when it needs you, 3 a day at most.")
            if _unasked(home)
            else "",
        ),
        buttons.narrow(_loose_ends(ask, home, pet)),
        Divider(),
        buttons.snug(buttons.care_rows(owner_id, pet)[0]),
    )


def farewell(home: Home, luck: int | str) -> Screen:
    pet = home.pet
    assert pet
    assert pet.died_of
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
        picture.memorial([(pet.species, pet.stage)]),
        f"-# {FREE_EGG}",
        [buttons.NEW_EGG, buttons.MEMORIAL],
        colour=DUSK,
    )


def last_words(home: Home, pet: Pet, luck: int | str) -> str:
    return words.say(home, luck, "farewell-old" if pet.died_of == "old-age" else "farewell")


def _heading(home: Home, pet: Pet) -> str:
    name = words.name_of(pet)
    size = "##" if name == words.name_of(pet, SHORT + 4) else "###"  # A long name takes smaller type.
    return lines(f"{size} {words.icon(pet.species)} {name}", f"-# {words.about(home.owner, pet)}")


async def _meters(ask: Ask, owner_id: int, pet: Pet) -> str:
    return reports.meters(pet, beside=f"❤️ {number(await ledger.balance(ask.host.db, owner_id))}")


def _notice(home: Home) -> str:
    if home.reminders == "closed":
        return "-# 🔕 " + tr("Discord refused my DM. Allow direct messages, then press Remind me.")
    return "" if home.zone else "-# " + tr("UTC is assumed until you set your zone.")


def _unasked(home: Home) -> bool:
    return home.reminders in ("unasked", "closed")


async def _last_row(ask: Ask, home: Home, pet: Pet) -> Row:
    """One row, whatever there is to offer. More has all that is left out."""
    owned = await wardrobe.owned(ask.host.db, ask.player.id)
    goods = [buttons.TREATS, links.SHOP] if owned.keys() & care.TREATS else [links.SHOP]
    loose_ends = _loose_ends(ask, home, pet)
    if not loose_ends and home.reminders == "on" and ask.in_bot_dm:
        loose_ends = [buttons.STOP]
    if not loose_ends:
        return goods
    shown = loose_ends[-2:] if home.reminders == "closed" else loose_ends[:2]
    return buttons.narrow([goods[0], *shown])


def _loose_ends(ask: Ask, home: Home, pet: Pet) -> Row:
    offered = (
        (not pet.name, buttons.name(ask.player.id)),
        (not home.zone, buttons.zone(ask.player.id)),
        (_unasked(home), buttons.REMIND),
    )
    return [button for wanted, button in offered if wanted]
