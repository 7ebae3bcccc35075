"""An owner's choices: the name, the time zone, reminders and visitors' snacks."""

from msgspec.structs import replace

from bot.engine.contract import Refused
from bot.ui import doors
from bot.ui.cog import Ask
from bot.ui.screen import Answer, Button, Choice, Divider, Form, Reply, Screen, Section, Select, Update, note
from bot.ui.text import lines, plain
from cogs.pet import buttons, cards, keeping, names, rules, visits, zones
from cogs.pet.home import Home

_ZONE_EXAMPLES = "a city (`Madrid`, `New York`), a name (`Europe/Madrid`) or an offset (`UTC+2`, `+05:30`)"


async def ask_name(ask: Ask, owner: str) -> Answer:
    if int(owner) != ask.player.id:
        return visits.not_yours(int(owner))
    pet = (await keeping.look(ask.host, ask.player.id)).living
    if not pet:
        raise keeping.NoPet
    return Form("pet:named", f"Name your {pet.species}", "What am I called?", names.LONGEST, pet.name)


async def named(ask: Ask) -> Answer:
    return Update(await rename(ask, ask.value))


async def rename(ask: Ask, typed: str) -> Screen:
    name = names.read(typed)
    async with keeping.enter(ask.host, ask.player.id) as stay:
        if await stay.is_new(ask):
            stay.change(pet=replace(stay.pet, name=name))
    return await cards.own(ask, stay.home, "named" if stay.pet.up_and_about else "")


async def ask_zone(ask: Ask, owner: str) -> Answer:
    if int(owner) != ask.player.id:
        return visits.not_yours(int(owner))
    zone = (await keeping.look(ask.host, ask.player.id)).zone
    return Form("pet:zoned", "Your time zone", "A big city near you, or an offset like UTC+2", 100, zone)


async def zoned(ask: Ask) -> Answer:
    """From the form, which a card opened."""
    found = zones.find(ask.value)
    if len(found) != 1:
        return _which_zone(ask, ask.value, found)
    home = await _move(ask, found[0])
    return Update(await cards.own(ask, home, news=f"🌍 {zones.describe(home.zone, ask.host.clock.now())}."))


async def set_zone(ask: Ask, typed: str = "") -> Answer:
    """From the command, or from the list of candidates."""
    typed = typed or ask.value
    found = zones.find(typed)
    if len(found) != 1:
        return _which_zone(ask, typed, found)
    home = await _move(ask, found[0])
    where = zones.describe(home.zone, ask.host.clock.now())
    return note(f"🌍 Your time zone is {where}. Your pet sleeps from 22:00 to 07:00.", doors.MY_PET)


async def _move(ask: Ask, zone: str) -> Home:
    async with keeping.enter(ask.host, ask.player.id, create=True) as stay:
        if await stay.is_new(ask):
            stay.change(zone=zone, pet=stay.home.pet and rules.move(stay.home.pet, zone))
    return stay.home


def _which_zone(ask: Ask, typed: str, found: list[str]) -> Answer:
    now, quoted = ask.host.clock.now(), f"“{plain(typed)}”"
    candidates = found or zones.suggest(typed)
    unknown = f"I don't know the time zone {quoted}. Type {_ZONE_EXAMPLES}."
    if not candidates:
        raise Refused(unknown)
    text = (
        f"{quoted} can mean several zones: {plain(', '.join(found[:6]))}. Which is yours?"
        if found
        else unknown
    )
    choices = [Choice(zone, zones.describe(zone, now)) for zone in candidates]
    return Reply(Screen(text, Select("pet:zone-chosen", "Choose your time zone", choices)), private=True)


async def remind(ask: Ask, switch: str) -> Answer:
    """Answers beside the message that was pressed, which may be a card, a reminder or an earlier answer."""
    async with keeping.enter(ask.host, ask.player.id, create=True) as stay:
        if await stay.is_new(ask):
            stay.change(reminders="on" if switch == "on" else "off")
    return _reminders(stay.home)


async def reminders(ask: Ask) -> Answer:
    return _reminders(await keeping.look(ask.host, ask.player.id))


def _reminders(home: Home) -> Answer:
    state = {"on": "🔔 Reminders are **on**.", "closed": cards.DMS_CLOSED}
    text = lines(
        state.get(home.reminders, "🔕 Reminders are **off**."),
        "-# A DM when your pet needs you: at most 3 a day, and none while it sleeps.",
    )
    return note(text, buttons.STOP if home.reminders == "on" else buttons.REMIND)


async def more(ask: Ask) -> Answer:
    return Reply(_more(ask, await keeping.look(ask.host, ask.player.id)), private=True)


async def snacks(ask: Ask, switch: str) -> Answer:
    async with keeping.enter(ask.host, ask.player.id) as stay:
        if await stay.is_new(ask):
            stay.change(snacks_allowed=switch == "on")
    return Update(_more(ask, stay.home))


def _more(ask: Ask, home: Home) -> Screen:
    zone = zones.describe(home.zone, ask.host.clock.now()) if home.zone else "UTC is assumed"
    return Screen(
        lines(
            "## Looking after your pet",
            "- **Feed**, **Play** and **Clean** twice a day. Full meters earn a heart a day.",
            "- Mess makes it sick, and then it needs a **Cure**.",
            "- **Rock**, **Paper** or **Scissors** plays a game with it.",
            "- **Scold** only when it fusses about nothing.",
            "- It dies if hunger, happiness or health reaches 0.",
        ),
        Divider(),
        Section(f"**Time zone**\n-# {zone}", buttons.zone(ask.player.id)),
        Section("**Reminders**\n-# A DM when it needs you", buttons.REMINDERS),
        f"**Snacks from visitors**\n-# {'Allowed' if home.snacks_allowed else 'Not allowed'}",
        [Button("pet:snacks:on", "Allow snacks", "🍎"), Button("pet:snacks:off", "No snacks")],
        Divider(),
        [buttons.name(ask.player.id), buttons.SITTER, buttons.MEMORIAL],
    )
