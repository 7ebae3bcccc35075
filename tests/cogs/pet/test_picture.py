"""Where the card's picture puts the pet, and what it says of it."""

import io

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.paint.animals import FORMS
from bot.store.wardrobe import Outfit
from cogs.pet.life import rules
from cogs.pet.life.places import PLACES
from cogs.pet.screens import picture

NOON = 1_800_014_400_000
PET = replace(rules.hatch(1, "dragon", "", NOON), age=17, form="daring")
DRESSED = Outfit("wizard-hat")


def test_every_scene_is_its_own_short_picture_under_60_kb():
    cards = [
        *(picture.scene(PET, DRESSED, reaction) for reaction in picture.REACTIONS if "trick" in reaction),
        *(picture.scene(PET, DRESSED, reaction) for reaction in ("", "grown", "welcome")),
        *(picture.scene(PET, DRESSED, away=place) for place in PLACES),
        *(picture.scene(replace(PET, sleep="night", form=form), DRESSED) for form in ("", *FORMS)),
        picture.scene(replace(PET, sleep="night"), DRESSED, away="moon"),
        picture.scene(replace(PET, with_pepita=True), DRESSED),
    ]
    drawn = [card.draw() for card in cards]
    assert len(set(drawn)) == len(cards)
    assert max(map(len, drawn)) < 60_000
    assert {Image.open(io.BytesIO(each)).size for each in drawn} == {(640, 384)}


@pytest.mark.parametrize(
    ("card", "told"),
    [
        (lambda: picture.scene(PET, Outfit(), away="park"), "whistling, on the road with a rucksack"),
        (lambda: picture.scene(replace(PET, hunger=2), Outfit(), away="park"), "hungry, on the road"),
        (lambda: picture.scene(replace(PET, with_pepita=True), Outfit()), "happy, in Pepita's kitchen"),
        (lambda: picture.scene(PET, Outfit(), "trick-juggle"), "juggling, on a little stage"),
    ],
)
def test_the_alt_text_tells_the_scene(card, told):
    assert told in card().alt


def test_the_form_shows_in_the_portrait_and_the_playdate():
    pets = [replace(PET, form=form) for form in FORMS]
    assert len({picture.portrait(pet).draw() for pet in pets}) == 3
    assert len({picture.playdate((PET, Outfit()), (pet, Outfit()), False).draw() for pet in pets}) == 3
