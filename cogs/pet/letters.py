"""The words of a reminder."""

from bot.ui.screen import PEPITA_GOLD, Screen, Section
from bot.ui.text import lines
from cogs.pet import buttons, cards, picture, words
from cogs.pet.home import Home

ALARM = 0xF47C6B


def write(owner_id: int, home: Home, topics: frozenset[str], luck: str) -> Screen:
    pet = home.pet
    assert pet
    if pet.died_of:
        return cards.farewell(home, luck, [buttons.STOP])
    name, fresh = words.name_of(pet), topics - home.told
    warning = "danger" in fresh
    needs = [need for need in words.NEEDS if need in (topics if warning else fresh)]
    last_days = f"**{name}** is very old now, and would love to see you." if "last-days" in fresh else ""
    text = lines(
        f"### ⚠️ Last warning: {name} will die without care" if warning else "",
        f"{words.icon(pet.species)} **{name}** {words.wanting(needs)}." if needs else "",
        last_days,
        words.say(home, luck, "danger" if warning else needs[0] if needs else "last-days"),
    )
    return Screen(
        Section(text, picture.portrait(pet)),
        *buttons.care_rows(owner_id, pet),
        [buttons.STOP],
        colour=ALARM if warning else PEPITA_GOLD,
    )
