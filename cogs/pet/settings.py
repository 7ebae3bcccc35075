"""An owner's choices: the name, the time zone, reminders, and what visitors may do."""

from msgspec.structs import replace

from bot.kit import (
    SHORT,
    Answer,
    Ask,
    Button,
    Choice,
    Divider,
    Form,
    Refused,
    Reply,
    Screen,
    Section,
    Select,
    Update,
    lines,
    links,
    note,
    plain,
    relative,
)
from cogs.pet import buttons, cards, names, nights, rules, storage, visits, words, zones
from cogs.pet.home import Home
from cogs.pet.rules import Pet

_ZONE_EXAMPLES = "a city (`Madrid`, `New York`), a name (`Europe/Madrid`) or an offset (`UTC+2`, `+05:30`)"
_DMS_CLOSED = (
    "🔕 Reminders are off because Discord refused my DM. Allow direct messages in the Privacy Settings"
    " of a server that we share, then press Remind me."
)
_NIGHT = f"{nights.NIGHT}:00 to {nights.MORNING:02}:00"


async def ask_name(ask: Ask, owner: str) -> Answer:
    if int(owner) != ask.player.id:
        return visits.not_yours(int(owner))
    pet = (await storage.look_at_own(ask)).living
    if not pet:
        raise storage.NoPet
    return Form("pet:named", f"Name your {pet.species}", "What am I called?", names.LONGEST_TYPED, pet.name)


async def named(ask: Ask) -> Answer:
    return Update(await rename(ask, ask.value))


async def rename(ask: Ask, typed: str) -> Screen:
    name = names.read(typed)
    async with storage.enter_own(ask) as stay:
        if await stay.is_new(ask):
            stay.change(pet=replace(stay.pet, name=name))
    return await cards.own(ask, stay.home, "named" if stay.pet.up_and_about else "")


async def ask_zone(ask: Ask, owner: str) -> Answer:
    if int(owner) != ask.player.id:
        return visits.not_yours(int(owner))
    zone = (await storage.look_at_own(ask)).zone
    return Form("pet:zoned", "Your time zone", "A big city near you, or an offset like UTC+2", 100, zone)


async def zoned(ask: Ask) -> Answer:
    """From the form, which a card opened."""
    found = zones.find(ask.value)
    if len(found) != 1:
        return _which_zone(ask, ask.value, found)
    home = await _move(ask, found[0])
    if not home.living:
        return _moved(ask, home)
    news = f"🌍 It is {nights.clock(home.zone, ask.host.clock.now())} for you."
    return Update(await cards.own(ask, home, news=news, aside=f"-# {_next_sleep(home.living)}"))


async def set_zone(ask: Ask, typed: str = "") -> Answer:
    """From the command, or from the list of candidates."""
    typed = typed or ask.value
    found = zones.find(typed)
    if len(found) != 1:
        return _which_zone(ask, typed, found)
    return _moved(ask, await _move(ask, found[0]))


def _moved(ask: Ask, home: Home) -> Answer:
    pet = home.living
    text = lines(
        f"🌍 Your time zone is {zones.describe(home.zone, ask.host.clock.now())}.",
        _next_sleep(pet) if pet else "",
        f"⚠️ **{words.name_of(pet, SHORT)}** may die without care." if pet and pet.in_danger else "",
        f"-# {'Later nights are' if pet else 'A pet sleeps'} from {_NIGHT}, when no reminder comes.",
    )
    return note(text, links.MY_PET)


def _next_sleep(pet: Pet) -> str:
    """A change of zone never lengthens a night or shortens a day, so the first night can be an odd one."""
    now = f"Asleep until {nights.clock(pet.zone, pet.wakes_at)}. " if pet.mood == "asleep" else ""
    if not (night := rules.next_night(pet)):
        return f"{now}It is in its last hours."
    begins, ends = (nights.clock(pet.zone, at) for at in night)
    return f"{now}It next sleeps {relative(night[0])}, from {begins} to {ends}."


async def _move(ask: Ask, zone: str) -> Home:
    async with storage.enter_own(ask, create=True) as stay:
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
    async with storage.enter_own(ask, create=True) as stay:
        if await stay.is_new(ask):
            stay.change(reminders="on" if switch == "on" else "off")
    return _reminders(stay.home)


async def reminders(ask: Ask) -> Answer:
    return _reminders(await storage.look_at_own(ask))


def _reminders(home: Home) -> Answer:
    state = {"on": "🔔 Reminders are **on**.", "closed": _DMS_CLOSED}
    text = lines(
        state.get(home.reminders, "🔕 Reminders are **off**."),
        f"-# A DM when your pet needs you: at most 3 a day, and none from {_NIGHT}"
        f" {'your time' if home.zone else 'UTC, until you set your time zone'}.",
    )
    return note(text, buttons.STOP if home.reminders == "on" else buttons.REMIND)


async def more(ask: Ask) -> Answer:
    return Reply(_more(ask, await storage.look_at_own(ask)), private=True)


async def snacks(ask: Ask, switch: str) -> Answer:
    async with storage.enter_own(ask) as stay:
        if await stay.is_new(ask):
            stay.change(snacks_allowed=switch == "on")
    return Update(_more(ask, stay.home))


async def pings(ask: Ask, switch: str) -> Answer:
    async with storage.enter_own(ask) as stay:
        if await stay.is_new(ask):
            stay.change(pings_allowed=switch == "on")
    return Update(_more(ask, stay.home))


def _more(ask: Ask, home: Home) -> Screen:
    zone = zones.describe(home.zone, ask.host.clock.now()) if home.zone else "UTC is assumed"
    feeding = (
        Button("pet:snacks:off", "No snacks")
        if home.snacks_allowed
        else Button("pet:snacks:on", "Allow snacks")
    )
    pinging = (
        Button("pet:pings:off", "No pings") if home.pings_allowed else Button("pet:pings:on", "Allow pings")
    )
    return Screen(
        lines(
            "## Looking after your pet",
            "-# **Feed**, **Play** and **Clean** twice a day.",
            "-# Full meters earn a heart a day.",
            "-# ✊ ✋ ✌️ play a game with it.",
            "-# Mess makes it sick: then use **Cure**.",
            "-# **Scold** only when it fusses over nothing.",
            "-# It dies if hunger, happiness or health is 0.",
        ),
        Divider(),
        Section(f"**Your clock**\n-# {zone}", buttons.zone(ask.player.id)),
        Section("**DMs**\n-# When it needs you", buttons.REMINDERS),
        Section(f"**Visitors' snacks**\n-# {_allowed(home.snacks_allowed)}", feeding),
        Section(f"**Playdate pings**\n-# {_allowed(home.pings_allowed)}", pinging),
        Divider(),
        [buttons.name(ask.player.id), buttons.SITTER],
        [buttons.MEMORIAL, links.SHOP],
    )


def _allowed(allowed: bool) -> str:
    return "Allowed" if allowed else "Not allowed"
