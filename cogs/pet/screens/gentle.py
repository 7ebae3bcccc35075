"""The switch for gentle care, under which a pet that is left alone goes to stay with Pepita."""

from contextlib import suppress

from msgspec.structs import replace

from bot.kit import SHORT, Answer, Ask, Button, Screen, Style, Update, lines, links, tr, tr_later
from cogs.pet.life.home import Home
from cogs.pet.screens import buttons, private
from cogs.pet.speech import words
from cogs.pet.store import stays

BUTTON = Button("pet:gentle", tr_later("Gentle care"), "🧺")


async def offer(ask: Ask) -> Answer:
    return private.show(ask, _screen(await stays.look_at_own(ask)))


async def choose(ask: Ask, switch: str) -> Answer:
    with suppress(stays.NoPet):  # Off is the default, so it must not create a row.
        async with stays.enter_own(ask, create=switch == "on") as stay:
            if await stay.is_new(ask):
                stay.home = switched(stay.home, switch == "on")
        return Update(_screen(stay.home))
    return Update(_screen(Home()))


def switched(home: Home, on: bool) -> Home:
    # A warning under gentle care did not speak of death, so another is owed.
    told = home.told - {"danger"} if home.gentle and not on else home.told
    pet = replace(home.living, gentle=on) if home.living else home.pet
    return replace(home, gentle=on, pet=pet, told=told)


def _screen(home: Home) -> Screen:
    pet = home.living
    if home.gentle:
        state = "✅ " + tr("Gentle care is **on**.")
        switch = Button("pet:be-gentle:off", tr("Switch off"))
    else:
        state = tr("It is **off**: a pet left alone can die.")
        switch = Button("pet:be-gentle:on", tr("Switch on"), style=Style.GREEN)
    return Screen(
        lines(
            f"## 🧺 {BUTTON.label}",
            tr(
                "If life keeps you away, your pet goes to stay with Pepita and waits for you there."
                " Fetching it is free."
            ),
            "-# "
            + tr(
                "It still grows old. It is off the oldest-pet board while this is on,"
                " and for good once it has stayed with her."
            ),
        ),
        [switch],
        lines(
            state,
            "⚠️ " + tr("**{pet}** may die without care.", pet=words.name_of(pet, SHORT))
            if pet and pet.in_danger and not pet.gentle
            else "",
        ),
        [links.MY_PET, buttons.SETTINGS],
    )
