"""Tricks, which a pet learns as its age and discipline grow."""

from bot.engine.contract import Refused
from bot.language import tr, tr_later_as
from cogs.pet.life import care, temperaments
from cogs.pet.life.home import Home

NAMES = {
    "bow": tr_later_as("trick", "Bow"),
    "spin": tr_later_as("trick", "Spin"),
    "juggle": tr_later_as("trick", "Juggle"),
    "balance": tr_later_as("trick", "Balance"),
    "sing": tr_later_as("trick", "Sing"),
    "magic": tr_later_as("trick", "Magic"),
}
FACES = {"bow": "🙇", "spin": "🌀", "juggle": "🤹", "balance": "⚖️", "sing": "🎵", "magic": "🎩"}
LESSONS = ((5, 2), (10, 4), (14, 6), (19, 8), (22, 10), (27, 10))
"""The age and discipline that each trick requires. None falls on a day when the pet's look changes."""


def known(home: Home) -> tuple[str, ...]:
    return temperaments.of(home.living.species).tricks[: home.tricks] if home.living else ()


def is_due(home: Home) -> bool:
    """Whether it can learn a trick now. The limit of one a day lets each be announced separately."""
    pet = home.living
    if not pet or home.tricks == len(LESSONS):
        return False
    age, discipline = LESSONS[home.tricks]
    return pet.age >= age and pet.discipline >= discipline and pet.age > home.trick_age


def perform(home: Home, trick: str) -> str:
    """Returns the pet's reaction. An old menu can name a trick that only the previous pet knew."""
    assert home.pet
    if trick not in known(home):
        raise Refused(tr("This pet has not learnt that trick yet."))
    return f"trick-{trick}" if home.pet.up_and_about else care.excuse(home.pet)


def progress(home: Home) -> str:
    if home.tricks == len(LESSONS):
        return tr("It knows all six tricks!")
    age, discipline = LESSONS[home.tricks]
    return tr("Next trick: age {age}, discipline {discipline}.", age=age, discipline=discipline)


def news(trick: str) -> str:
    return "🎓 " + tr("New trick: **{trick}**!", trick=NAMES[trick])
