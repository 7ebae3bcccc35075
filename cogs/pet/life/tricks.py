"""Tricks, which discipline teaches over the weeks of a life."""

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
"""The age and the discipline that each takes. None falls on a day when the pet changes its look."""


def known(home: Home) -> tuple[str, ...]:
    return temperaments.of(home.living.species).tricks[: home.tricks] if home.living else ()


def is_due(home: Home) -> bool:
    """One a day at most, so that a late learner's tricks are each news."""
    pet = home.living
    if not pet or home.tricks == len(LESSONS):
        return False
    age, discipline = LESSONS[home.tricks]
    return pet.age >= age and pet.discipline >= discipline and pet.age > home.trick_age


def perform(home: Home, trick: str) -> str:
    """The reaction of a living pet. An old menu can name a trick of the pet before."""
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
