"""The words of a reminder, which a lock screen shows, and of the answer to its buttons.

Both have the same rows, each of which fits a phone, so a second tap finds the same button.
"""

from bot.kit import SHORT, Notice, counted, lines, links
from cogs.pet import buttons, cards, names, picture, reports, words
from cogs.pet.home import Home
from cogs.pet.rules import Pet

_REMEDIES = {"sick": "Cure", "hungry": "Feed", "sad": "Play", "dirty": "Clean"}


def write(owner_id: int, home: Home, topics: frozenset[str], luck: str) -> Notice:
    pet = home.pet
    assert pet
    if pet.died_of:
        return _farewell(home, pet, luck)
    fresh, name = topics - home.told, words.name_of(pet, SHORT)
    warning, old = "danger" in fresh, "last-days" in fresh
    needs = [need for need in words.NEEDS if need in (topics if warning else fresh)]
    detail = f"It is {words.wanting(needs)}." if needs else "It would love to see you."
    line = words.say_in_a_row(home, luck, "danger" if warning else "last-days" if old else needs[0])
    if warning:
        fits = name == words.name_of(pet, 8) and pet.name
        headline = f"⚠️ Last warning: {name if fits else 'your pet'} may die!"
        line = "> -# I am very old now, too." if old else line
    elif old:
        headline = f"{words.icon(pet.species)} {name} is very old now."
    else:
        headline = _headline(pet, f"is {words.wanting(needs[:2])}")
        remedies = f"Press {words.listed([_REMEDIES[need] for need in needs])}."
        detail = f"It is {words.wanting(needs[2:])} too." if needs[2:] else remedies
    return _letter(owner_id, pet, lines(headline, detail, line))


def answer(owner_id: int, home: Home, pet: Pet, luck: int, reaction: str, news: str) -> Notice:
    """What a reminder becomes when one of its care buttons is pressed."""
    if not pet.up_and_about:
        state = "is with the sitter" if pet.with_sitter else "is asleep"
    elif pet.needs:
        state = f"is {words.wanting(pet.needs[:2])}"
    else:
        state = "is making a fuss" if pet.fussing else "is doing well"
    line = words.say_in_a_row(home, luck, reaction)
    return _letter(owner_id, pet, lines(_headline(pet, state), news or reports.status(pet), line), reaction)


def _headline(pet: Pet, state: str) -> str:
    """Two needs leave no room for the icon."""
    both = " and " in state
    return f"{'' if both else words.icon(pet.species)} {words.name_of(pet, SHORT)} {state}.".lstrip()


def _letter(owner_id: int, pet: Pet, text: str, reaction: str = "") -> Notice:
    return Notice(
        lines(text, reports.meters(pet)),
        picture.portrait(pet, reaction),
        *buttons.care_rows(owner_id, pet),
        [links.MY_PET, buttons.STOP],
    )


def _farewell(home: Home, pet: Pet, luck: str) -> Notice:
    assert pet.died_of
    name, cause = words.name_of(pet, names.LONGEST), words.CAUSES[pet.died_of]
    return Notice(
        lines(
            f"🕊️ {name} has died {cause}, aged {counted(pet.age, 'day')}.",
            cards.last_words(home, pet, luck),
            cards.FREE_EGG,
        ),
        picture.memorial([(pet.species, pet.stage)]),
        [buttons.NEW_EGG, buttons.MEMORIAL],
        [buttons.STOP],
    )
