"""The screen of settings, and the name, time zone, reminders and what visitors may do."""

from contextlib import suppress

from msgspec.structs import replace

from bot.kit import (
    SHORT,
    Answer,
    Ask,
    Button,
    Divider,
    Form,
    Screen,
    Section,
    Update,
    lines,
    links,
    speaking,
    tr,
    tr_as,
    tr_later,
    zones,
)
from cogs.pet.life import day_night, rules
from cogs.pet.life.home import Home
from cogs.pet.screens import bedtime, buttons, gentle, pet_screens, private, visits
from cogs.pet.speech import names, words
from cogs.pet.store import stays

_DMS_CLOSED = tr_later(
    "Reminders are off because Discord refused my DM. Allow direct messages in the Privacy Settings"
    " of a server that we share, then press Remind me."
)
BEDTIME, GENTLE = bedtime.BUTTON, gentle.BUTTON


async def ask_name(ask: Ask, owner: str) -> Answer:
    if int(owner) != ask.player.id:
        return visits.not_yours(int(owner))
    pet = (await stays.look_at_own(ask)).living
    if not pet:
        raise stays.NoPet
    title = tr("Name {your_pet}", your_pet=words.phrase(pet.species, "yours"))
    return Form("pet:named", title, tr("What am I called?"), names.LONGEST_TYPED, pet.name)


async def named(ask: Ask) -> Answer:
    return Update(await rename(ask, ask.value))


async def rename(ask: Ask, typed: str) -> Screen:
    name = names.read(typed)
    async with stays.enter_own(ask) as stay:
        if await stay.is_new(ask):
            stay.change(pet=replace(stay.pet, name=name))
    with speaking(ask.message_language if ask.message_id else await ask.shared_language()):
        return await pet_screens.own(ask, stay.home, "named" if stay.pet.up_and_about else "")


async def ask_zone(ask: Ask, owner: str) -> Answer:
    if int(owner) != ask.player.id:
        return visits.not_yours(int(owner))
    zone = (await stays.look_at_own(ask)).zone
    return zones.form("pet:zoned", tr("Your time zone"), zone)


async def zoned(ask: Ask) -> Answer:
    """Handles the time zone form."""
    found = await zones.read(ask.value, ask.host.clock.now())
    if not found.zone:
        return _which_zone(ask, found)
    home = await _move(ask, found.zone)
    if not home.living:
        return _moved(ask, home)
    with speaking(ask.message_language):
        news = "🌍 " + tr("It is {time} for you.", time=day_night.clock(home.zone, ask.host.clock.now()))
        return Update(
            await pet_screens.own(ask, home, news=news, aside=f"-# {bedtime.next_sleep(home.living)}")
        )


async def set_zone(ask: Ask, typed: str = "") -> Answer:
    """Handles /pet timezone, and a choice from the list of matching zones."""
    found = await zones.read(typed or ask.value, ask.host.clock.now())
    return _moved(ask, await _move(ask, found.zone)) if found.zone else _which_zone(ask, found)


def _moved(ask: Ask, home: Home) -> Answer:
    pet = home.living
    if pet:
        hours = tr("Later nights are from {dusk} to {dawn}, when no reminder comes.", **bedtime.hours(home))
    else:
        hours = tr("A pet sleeps from {dusk} to {dawn}, when no reminder comes.", **bedtime.hours(home))
    text = lines(
        "🌍 " + tr("Your time zone is {zone}.", zone=zones.describe(home.zone, ask.host.clock.now())),
        bedtime.next_sleep(pet) if pet else "",
        "⚠️ " + tr("**{pet}** may die without care.", pet=words.name_of(pet, SHORT))
        if pet and pet.in_danger and not pet.gentle
        else "",
        f"-# {hours}",
    )
    return private.show(ask, Screen(text, [links.MY_PET, buttons.SETTINGS]))


async def _move(ask: Ask, zone: str) -> Home:
    async with stays.enter_own(ask, create=True) as stay:
        if await stay.is_new(ask):
            stay.change(zone=zone, pet=stay.home.pet and rules.move(stay.home.pet, zone))
    return stay.home


def _which_zone(ask: Ask, found: zones.Reading) -> Answer:
    again = buttons.zone(ask.player.id).id
    return private.show(ask, zones.question(found, ask.host.clock.now(), "pet:zone-chosen", again))


async def remind(ask: Ask, switch: str) -> Answer:
    home = Home()
    with suppress(stays.NoPet):  # Somebody with nothing stored gets no reminders as it is.
        async with stays.enter_own(ask, create=switch == "on") as stay:
            if await stay.is_new(ask):
                stay.change(reminders="on" if switch == "on" else "off")
        home = stay.home
    return private.show(ask, _reminders(home, next_step=links.MY_PET))


async def reminders(ask: Ask) -> Answer:
    return private.show(ask, _reminders(await stays.look_at_own(ask), next_step=buttons.REMIND))


def _reminders(home: Home, next_step: Button) -> Screen:
    state = {"on": "🔔 " + tr("Reminders are **on**."), "closed": f"🔕 {_DMS_CLOSED}"}
    if home.zone:
        when = tr(
            "A DM when your pet needs you: at most 3 a day, and none from {dusk} to {dawn} your time.",
            **bedtime.hours(home),
        )
    else:
        when = tr(
            "A DM when your pet needs you: at most 3 a day, and none from {dusk} to {dawn} UTC,"
            " until you set your time zone.",
            **bedtime.hours(home),
        )
    text = lines(state.get(home.reminders, "🔕 " + tr("Reminders are **off**.")), f"-# {when}")
    rows = [links.MY_PET, buttons.SETTINGS], [buttons.STOP if home.reminders == "on" else buttons.REMIND]
    return Screen(text, *(buttons.lit(row, next_step.id) for row in rows))


async def more(ask: Ask) -> Answer:
    return private.show(ask, _more(ask, await stays.look_at_own(ask)))


async def snacks(ask: Ask, switch: str) -> Answer:
    async with stays.enter_own(ask) as stay:
        if await stay.is_new(ask):
            stay.change(snacks_allowed=switch == "on")
    return Update(_more(ask, stay.home))


async def pings(ask: Ask, switch: str) -> Answer:
    async with stays.enter_own(ask) as stay:
        if await stay.is_new(ask):
            stay.change(pings_allowed=switch == "on")
    return Update(_more(ask, stay.home))


def _more(ask: Ask, home: Home) -> Screen:
    zone = zones.label(home.zone, ask.host.clock.now()) if home.zone else tr("UTC is assumed")
    feeding = (
        Button("pet:snacks:off", tr("No snacks"))
        if home.snacks_allowed
        else Button("pet:snacks:on", tr("Allow snacks"))
    )
    pinging = (
        Button("pet:pings:off", tr("No pings"))
        if home.pings_allowed
        else Button("pet:pings:on", tr("Allow pings"))
    )
    return Screen(
        "## ⚙️ " + tr("Settings"),
        _setting(tr("Nights"), tr("{dusk} to {dawn}", **bedtime.hours(home)), BEDTIME),
        _setting(tr("Left alone"), tr("Goes to Pepita") if home.gentle else tr("It can die"), GENTLE),
        _setting(tr("Your clock"), zone, buttons.zone(ask.player.id)),
        _setting(
            tr("DMs"),
            tr("When it needs you") if home.reminders == "on" else tr_as("DMs", "None"),
            buttons.REMINDERS,
        ),
        _setting(tr("Visitors' snacks"), _allowed(home.snacks_allowed), feeding),
        _setting(tr("Playdate pings"), _allowed(home.pings_allowed), pinging),
        Divider(),
        [buttons.name(ask.player.id), buttons.SITTER],
        [links.MY_PET],
    )


def _setting(title: str, state: str, button: Button) -> Section:
    return Section(f"**{title}**\n-# {state}", button)


def _allowed(allowed: bool) -> str:
    return tr_as("setting", "Allowed") if allowed else tr_as("setting", "Not allowed")
