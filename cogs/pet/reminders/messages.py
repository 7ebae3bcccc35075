"""The words of a reminder, which a lock screen shows, and of the answer to its buttons.

Both have the same rows, each of which fits a phone, so a second tap finds the same button.
"""

from collections.abc import Sequence

from bot.kit import SHORT, Notice, lines, links, listed, speaking, tr, tr_n
from cogs.pet.life.home import Home
from cogs.pet.life.rules import Pet
from cogs.pet.screens import buttons, gentle, pet_screens, picture
from cogs.pet.speech import names, reports, words


def write(owner_id: int, home: Home, topics: frozenset[str], luck: str) -> Notice:
    """Writes in the owner's language. It mentions no command, since a lock screen would show raw markup."""
    pet = home.pet
    assert pet
    with speaking(home.language):
        if pet.with_pepita:
            return _at_pepitas(pet)
        return _farewell(home, pet, luck) if pet.died_of else _call(owner_id, home, pet, topics, luck)


def _call(owner_id: int, home: Home, pet: Pet, topics: frozenset[str], luck: str) -> Notice:
    fresh, name = topics - home.told, words.name_of(pet, SHORT)
    warning, old = "danger" in fresh, "last-days" in fresh
    needs = [need for need in words.NEEDS if need in (topics if warning else fresh)]
    detail = tr("It is {needs}.", needs=words.wanting(needs)) if needs else tr("It would love to see you.")
    line = words.say_in_a_row(home, luck, "danger" if warning else "last-days" if old else needs[0])
    if warning:
        fits = name == words.name_of(pet, 8) and pet.name
        if pet.gentle:
            headline = "🧺 " + tr("Your pet may go to Pepita's soon.")
            line = "> -# " + tr("Come and see me, or I'll wait there.")
        elif fits:
            headline = "⚠️ " + tr("Last warning: {pet} may die!", pet=name)
        else:
            headline = "⚠️ " + tr("Last warning: your pet may die!")
        line = "> -# " + tr("I am very old now, too.") if old else line
    elif old:
        headline = f"{words.icon(pet.species)} " + tr("{pet} is very old now.", pet=name)
    else:
        headline = _wanting(pet, needs)
        if needs[2:]:
            detail = tr("It is {needs} too.", needs=words.wanting(needs[2:]))
        else:
            detail = tr(
                "Press {buttons}.", buttons=listed([buttons.LABELS[buttons.REMEDIES[need]] for need in needs])
            )
    return _letter(owner_id, pet, lines(headline, detail, line))


def answer(owner_id: int, home: Home, pet: Pet, luck: int, reaction: str, news: str) -> Notice:
    """What a reminder becomes when one of its care buttons is pressed."""
    line = words.say_in_a_row(home, luck, reaction)
    return _letter(owner_id, pet, lines(_headline(pet), news or reports.status(pet), line), reaction)


def _headline(pet: Pet) -> str:
    name = words.name_of(pet, SHORT)
    if pet.with_sitter:
        state = tr("{pet} is with the sitter.", pet=name)
    elif pet.with_pepita:
        state = tr("{pet} is with Pepita.", pet=name)
    elif not pet.up_and_about:
        state = tr("{pet} is asleep.", pet=name)
    elif pet.needs:
        return _wanting(pet, pet.needs)
    elif pet.very_old:
        state = tr("{pet} is very old now.", pet=name)
    else:
        state = (
            tr("{pet} is making a fuss.", pet=name) if pet.fussing else tr("{pet} is doing well.", pet=name)
        )
    return f"{words.icon(pet.species)} {state}"


def _wanting(pet: Pet, needs: Sequence[str]) -> str:
    """Two needs leave no room for the icon."""
    state = tr("{pet} is {needs}.", pet=words.name_of(pet, SHORT), needs=words.wanting(needs[:2]))
    return state if needs[1:] else f"{words.icon(pet.species)} {state}"


def _letter(owner_id: int, pet: Pet, text: str, reaction: str = "") -> Notice:
    return Notice(
        lines(text, reports.meters(pet)),
        picture.portrait(pet, reaction),
        *buttons.care_rows(owner_id, pet),
        [links.MY_PET, buttons.STOP],
    )


def _at_pepitas(pet: Pet) -> Notice:
    return Notice(
        lines(
            "🧺 " + tr("{pet} has gone to stay with Pepita.", pet=words.name_of(pet, names.LONGEST)),
            tr("All is well. Come when you like."),
        ),
        picture.portrait(pet),
        [links.MY_PET, buttons.STOP],
    )


def _farewell(home: Home, pet: Pet, luck: str) -> Notice:
    assert pet.died_of
    name, cause = words.name_of(pet, names.LONGEST), words.CAUSES[pet.died_of]
    return Notice(
        lines(
            "🕊️ "
            + tr_n(
                "{pet} has died {cause}, aged {n} day.",
                "{pet} has died {cause}, aged {n} days.",
                pet.age,
                pet=name,
                cause=cause,
            ),
            pet_screens.last_words(home, pet, luck),
            f"-# {pet_screens.FREE_EGG}",
        ),
        picture.memorial([(pet.species, pet.stage, pet.look)]),
        [buttons.NEW_EGG, buttons.MEMORIAL],
        [buttons.STOP] if home.gentle or pet.died_of == "old-age" else [gentle.BUTTON, buttons.STOP],
    )
