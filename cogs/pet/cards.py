"""The pet's main screens: the egg, the card, and the farewell."""

from collections.abc import Sequence

from bot.store import ledger, wardrobe
from bot.ui import doors
from bot.ui.cog import Ask
from bot.ui.screen import Divider, Row, Screen, Style
from bot.ui.text import counted, dotted, lines, plain, relative
from cogs.pet import buttons, picture, words
from cogs.pet.home import Home
from cogs.pet.rules import FULL, Pet

DUSK = 0xC5B3EE
DMS_CLOSED = (
    "🔕 Reminders are off because Discord refused my DM. Allow direct messages in the Privacy Settings"
    " of a server that we share, then press Remind me."
)


async def own(ask: Ask, home: Home, reaction: str = "", hands: Sequence[str] = (), news: str = "") -> Screen:
    """Whatever the asker has now: a card, a farewell or an egg."""
    pet, db, owner_id = home.pet, ask.host.db, ask.player.id
    if not pet:
        return await egg(ask, home)
    if pet.died_of:
        return farewell(home, ask.id)
    everyday, seldom = buttons.care_rows(owner_id, pet)
    return Screen(
        lines(await _heading(ask, owner_id, home, pet), words.say(home, ask.id, reaction, ask.player.name)),
        picture.card(pet, await wardrobe.outfit(db, owner_id), reaction, hands),
        lines(_meters(pet), news or _status(pet), *_notices(home)),
        everyday,
        [*seldom, buttons.scold(owner_id, pet)],
        buttons.hands(owner_id),
        Divider(),
        [doors.SHOP, buttons.MORE],
        buttons.treats(owner_id, await wardrobe.owned(db, owner_id), home.last_deed.name),
        _loose_ends(ask, home, pet),
    )


async def visited(ask: Ask, owner_id: int, home: Home, pet: Pet, reaction: str = "") -> Screen:
    greeting = reaction or ("guest" if pet.mood == "happy" and pet.up_and_about else "")
    return Screen(
        lines(await _heading(ask, owner_id, home, pet), words.say(home, ask.id, greeting, ask.player.name)),
        picture.card(pet, await wardrobe.outfit(ask.host.db, owner_id), reaction),
        _meters(pet),
        buttons.visitor_row(owner_id),
    )


async def egg(ask: Ask, home: Home) -> Screen:
    return Screen(
        lines(f"## An egg for {plain(ask.player.name)}", "It is warm, and something inside is tapping."),
        picture.egg(await wardrobe.outfit(ask.host.db, ask.player.id)),
        "-# One of the twelve zodiac animals. Two short visits a day will keep it well.",
        [buttons.hatch(ask.player.id, home.last_birth, "Hatch", "🐣", Style.GREEN)],
    )


async def hatched(ask: Ask, home: Home, pet: Pet, after: int) -> Screen:
    owner_id = ask.player.id
    return Screen(
        lines(f"## {words.icon(pet.species)} It's a baby {pet.species}!", words.say(home, ask.id, "hatched")),
        picture.card(pet, await wardrobe.outfit(ask.host.db, owner_id), "hatched"),
        lines(
            "🏷️ Give it a **Name**.",
            ""
            if home.zone
            else "🌍 Set your **Time zone**, so it sleeps when you do. Until then UTC is assumed.",
            ""
            if home.reminders == "on"
            else "🔔 **Remind me** sends a DM when it needs you, 3 a day at most.",
        ),
        # The first button keeps Hatch's id, for the second half of a double click.
        [buttons.hatch(owner_id, after, "Say hello", "👋"), *_loose_ends(ask, home, pet)],
        Divider(),
        *buttons.care_rows(owner_id, pet),
    )


def farewell(home: Home, luck: int | str, *more: Row) -> Screen:
    pet = home.pet
    assert pet
    assert pet.died_of
    return Screen(
        lines(
            f"## 🕊️ {words.name_of(pet)}",
            f"Died {words.CAUSES[pet.died_of]} {relative(pet.at)}, aged {counted(pet.age, 'day')}.",
            words.say(home, luck, "farewell-old" if pet.died_of == "old-age" else "farewell"),
        ),
        picture.memorial([(pet.species, pet.stage)]),
        "-# The memorial keeps every pet. A new egg is free, whenever you are ready.",
        [buttons.NEW_EGG, buttons.MEMORIAL],
        *more,
        colour=DUSK,
    )


def condition(pet: Pet) -> str:
    """The end of a sentence that begins with its name."""
    if pet.with_sitter:
        return f"is with the sitter, and comes home {relative(pet.sitter_until)}"
    if pet.sleep:
        return f"is {'napping' if pet.sleep == 'nap' else 'asleep'}, and wakes {relative(pet.wakes_at)}"
    if pet.needs:
        return words.wanting(pet.needs)
    return "is making a fuss about nothing" if pet.fussing else "is doing well"


async def _heading(ask: Ask, owner_id: int, home: Home, pet: Pet) -> str:
    hearts = await ledger.balance(ask.host.db, owner_id)
    about = dotted(f"{plain(home.owner)}’s {pet.stage} {pet.species}", words.age_of(pet), f"❤️ {hearts:,}")
    return lines(f"## {words.icon(pet.species)} {words.name_of(pet)}", f"-# {about}")


def _meters(pet: Pet) -> str:
    """Each with the sign of its gauge in the picture."""
    return lines(
        f"-# 🍚 Hunger {pet.hunger}/{FULL} · 🙂 Happiness {pet.happiness}/{FULL}",
        f"-# 💚 Health {pet.health}/{FULL} · 💩 Waste {pet.waste} · 🎖️ Discipline {pet.discipline}",
    )


def _status(pet: Pet) -> str:
    sign = "⚠️ " if pet.in_danger and pet.up_and_about else ""
    return f"{sign}**{words.name_of(pet)}** {condition(pet)}."


def _notices(home: Home) -> list[str]:
    return [
        "" if home.zone else "-# UTC is assumed until you set your time zone.",
        DMS_CLOSED if home.reminders == "closed" else "",
    ]


def _loose_ends(ask: Ask, home: Home, pet: Pet) -> Row:
    offered = (
        (not pet.name, buttons.name(ask.player.id)),
        (not home.zone, buttons.zone(ask.player.id)),
        (home.reminders in ("unasked", "closed"), buttons.REMIND),
        (home.reminders == "on" and not ask.guild_id, buttons.STOP),
    )
    return [button for wanted, button in offered if wanted]
