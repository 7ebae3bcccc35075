"""The pictures and the lines."""

from itertools import product

import pytest
from msgspec.structs import replace

from bot.economy.goods import of_kind
from bot.language import speaking, tr
from bot.paint.animals import SPECIES
from bot.store.wardrobe import Outfit
from cogs.pet.life import care, rules
from cogs.pet.life.home import Home
from cogs.pet.screens import picture
from cogs.pet.speech import words
from tests.support.pet.owners import DEEDS

NOON = 1_800_014_400_000
PET = rules.hatch(1, "dragon", "", NOON)


@pytest.fixture(params=["en", "es"])
def language(request):
    with speaking(request.param):
        yield


def test_the_busiest_cards_stay_under_60_kb():
    pet = replace(PET, age=30, waste=10, hunger=3)
    for room, at, hands in product(
        of_kind("room"), (NOON, NOON + 12 * rules.HOUR), ((), ("paper", "scissors"))
    ):
        card = picture.scene(
            replace(pet, at=at), Outfit("crown", room.key), "won" if hands else "cleaned", hands
        )
        assert len(card.draw()) < 60_000
    assert len(picture.memorial([("dragon", "elder")] * 5).draw()) < 60_000


def test_every_deed_has_lines_and_a_picture_unlike_the_card_before_it():
    needy = replace(PET, hunger=5, happiness=5, health=5, waste=1)
    fussy = replace(PET, hunger=10, timers=PET.timers | {"fuss": rules.Timer(1, 1)})
    for pet, deed, luck in product((needy, fussy), DEEDS, range(3)):
        after, reaction = care.give(pet, deed, luck)
        assert len({words.say(Home(pet=after), number, reaction) for number in range(40)}) >= 3
        assert picture.scene(after, Outfit(), reaction).draw() != picture.scene(pet, Outfit()).draw()


def test_each_species_has_its_own_sound_and_plenty_to_say(language):
    sounds = [tr(sound) for species in SPECIES for sound in words.book()["species"][species]["sounds"]]
    assert len(set(sounds)) == len(sounds)
    for species, age in product(SPECIES, (0, 4, 9, 25)):
        home = Home(pet=replace(PET, species=species, age=age), owner="Ana")
        heard = set()
        for luck in range(30):
            line, said = words.speak(home, luck)
            home, heard = replace(home, said=said), heard | {line}
        assert len(heard) == 30


def test_every_mood_and_reaction_has_lines_that_fit_a_row_even_for_a_long_name(language):
    book = words.book()
    roomy = {"hatched", "playdate", "farewell", "farewell-old"}
    for species, reaction in product(SPECIES, (book["moods"] | book["reactions"]).keys() - roomy):
        home = Home(pet=replace(PET, species=species, name="Bartholomew"), owner="Maximiliana")
        said = {words.say_in_a_row(home, luck, reaction).removeprefix("> -# ") for luck in range(12)}
        assert said.isdisjoint(map(tr, book["species"][species]["sounds"])), reaction


def test_every_line_can_be_filled_in():
    book = words.book()
    groups = [group for part in book if part != "species" for group in book[part].values()]
    for line in (line for group in groups for line in group):
        assert "{" not in line.format(sound="", food="", you="", me="", game="")
