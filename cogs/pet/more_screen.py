"""The More screen: the pet's temperament and form, and the less common actions."""

from msgspec.structs import replace

from bot.kit import SHORT, Answer, Ask, Divider, Reply, Screen, animals, lines, links, tr, tr_later
from cogs.pet.life import forms, temperaments, tricks
from cogs.pet.life.home import Home
from cogs.pet.life.places import PLACES
from cogs.pet.life.rules import PRIME, STAGES, Pet
from cogs.pet.outings.mail import ALBUM
from cogs.pet.screens import button_rows, buttons, pet_screens
from cogs.pet.speech import reports, words
from cogs.pet.speech.outing_status import OUTING
from cogs.pet.store import stays

_WAYS = {
    "cosy": tr_later("**Cosy**: put it to Bed every day."),
    "daring": tr_later("**Daring**: rock-paper-scissors every day."),
    "clever": tr_later("**Clever**: both, on the same day."),
}


async def show(ask: Ask) -> Answer:
    home, owner_id = await stays.look_at_own(ask), ask.player.id
    pet = home.living
    if not pet:
        return Reply(await pet_screens.own(ask, home), private=True)
    # These ids are not in QUICK: each replaces this screen, so a second tap must be ignored.
    deeds = [
        replace(buttons.care(owner_id, deed), id=f"pet:do:{owner_id}:{deed}")
        for deed in ("cure", "bed", "scold")
    ]
    screen = Screen(
        lines(f"### {words.icon(pet.species)} {words.name_of(pet, SHORT)}", _about(ask, pet)),
        Divider(),
        buttons.snug(deeds),
        [buttons.game(owner_id), buttons.TREATS],
        button_rows.trick_menu(owner_id, home),
        buttons.narrow([OUTING, ALBUM, links.SHOP]),
        [buttons.SETTINGS, buttons.HELP],
    )
    return Reply(screen, private=True)


def _about(ask: Ask, pet: Pet) -> str:
    """One fact to a line, all in the same type."""
    nature = temperaments.of(pet.species)
    place, scene = PLACES[nature.place], ask.host.scenes.get(nature.game)
    return lines(
        "✨ " + tr("It has grown up **{form}**.", form=animals.FORM_NAMES[pet.form])
        if pet.form
        else reports.leaning(pet),
        "💛 " + tr("It is {nature} by nature.", nature=nature.name),
        f"{place.icon} " + tr("Favourite place: {place}", place=place.name),
        "🎮 " + tr("It loves {game}.", game=scene.title) if scene else "",
    )


def _growing_up(home: Home, pet: Pet) -> str:
    if pet.form:
        form = lines(
            "> " + tr(words.book()["reasons"][forms.why(pet)][0]),
            tr("It reaches its prime at {age} days.", age=PRIME) if pet.age < PRIME else "",
        )
    else:
        form = lines(
            tr("At {age} days it takes one of three forms:", age=STAGES["adult"]),
            *(f"- {way}" for way in _WAYS.values()),
        )
    grown = tr("It has grown up **{form}**.", form=animals.FORM_NAMES[pet.form]) if pet.form else ""
    return lines("### 🌱 " + tr("Growing up"), grown, form, tricks.progress(home))


async def explain(ask: Ask) -> Answer:
    """Explains the five unlabelled gauges in the pet's picture, in the same order, and how it grows up."""
    home = await stays.look_at_own(ask)
    screen = Screen(
        "### 📋 " + tr("The five meters"),
        lines(
            "🍚 " + tr("**Hunger**: 10 is full. **Feed** it."),
            "🙂 " + tr("**Happiness**: **Play** with it."),
            "💚 " + tr("**Health**: mess lowers it. **Cure** it."),
            "💩 " + tr("**Waste**: **Clean** it up."),
            "🏅 " + tr("**Discipline**: **Scold** it only in a fuss."),
        ),
        lines(
            "-# " + tr("Full meters earn a heart a day."),
            "" if home.gentle else "-# " + tr("It dies if hunger, happiness or health is 0."),
        ),
        _growing_up(home, home.living) if home.living else None,
        [links.MY_PET],
    )
    return Reply(screen, private=True)
