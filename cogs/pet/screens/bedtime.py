"""The hour at which an owner's pets go to sleep."""

from bot.kit import (
    Answer,
    Ask,
    Button,
    Refused,
    Screen,
    Style,
    Update,
    lines,
    links,
    relative,
    tr,
    tr_later,
)
from cogs.pet.life import day_night, rules
from cogs.pet.life.home import Home
from cogs.pet.life.rules import Pet
from cogs.pet.screens import buttons, private
from cogs.pet.store import stays

BUTTON = Button("pet:bedtime", tr_later("Bedtime"), "🌙")
_HOURS = {str(hour): hour for hour in day_night.BEDTIMES}


async def offer(ask: Ask) -> Answer:
    return private.show(ask, _screen(ask, await stays.look_at_own(ask)))


async def choose(ask: Ask, hour: str) -> Answer:
    if hour not in _HOURS:
        raise Refused(tr("Bedtime is 22:00, midnight or 02:00."))
    if _HOURS[hour] == day_night.NIGHT and not await stays.stored(ask.host.db, ask.player.id):
        return Update(_screen(ask, Home()))  # Choosing the default must not create a row.
    async with stays.enter_own(ask, create=True) as stay:
        before = stay.home.living
        if await stay.is_new(ask):
            pet = stay.home.pet
            stay.change(bedtime=_HOURS[hour], pet=pet and rules.move(pet, pet.zone, _HOURS[hour]))
    after = stay.home.living
    return Update(_screen(ask, stay.home, woken=bool(before and before.sleep and after and not after.sleep)))


def hours(home: Home) -> dict[str, str]:
    """The `dusk` and `dawn` placeholders for a translated text."""
    return {"dusk": f"{home.bedtime:02}:00", "dawn": f"{day_night.morning(home.bedtime):02}:00"}


def next_sleep(pet: Pet) -> str:
    """Says when the pet really sleeps next, which can be unusual after a change of zone or bedtime."""
    if pet.with_pepita:
        return tr("It is staying with Pepita.")
    asleep = (
        tr("Asleep until {time}.", time=day_night.clock(pet.zone, pet.wakes_at))
        if pet.mood == "asleep"
        else ""
    )
    if night := rules.next_night(pet):
        begins, ends = (day_night.clock(pet.zone, at) for at in night)
        then = tr(
            "It next sleeps {when}, from {begins} to {ends}.",
            when=relative(night[0]),
            begins=begins,
            ends=ends,
        )
    else:
        then = tr("It is in its last hours.")
    return f"{asleep} {then}".strip()


def _screen(ask: Ask, home: Home, woken: bool = False) -> Screen:
    """What changes with a choice comes below the buttons, so that they stay put."""
    return Screen(
        lines(f"## 🌙 {BUTTON.label}", tr("Your pet sleeps for 9 hours, and no reminder comes then.")),
        [
            Button(
                f"pet:sleep-at:{hour}",
                f"{hour:02}:00",
                style=Style.BLUE if hour == home.bedtime else Style.GREY,
            )
            for hour in day_night.BEDTIMES
        ],
        lines(
            "✅ " + tr("Nights are {dusk} to {dawn}.", **hours(home)),
            "☀️ " + tr("It is up again!") if woken else "",
            f"-# {next_sleep(home.living)}" if home.living else "",
            "" if home.zone else "-# " + tr("UTC is assumed until you set your zone."),
        ),
        None if home.zone else [buttons.zone(ask.player.id)],
        [links.MY_PET, buttons.SETTINGS],
    )
