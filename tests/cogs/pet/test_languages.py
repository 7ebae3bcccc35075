"""Who reads the pet in which language."""

import json

import pytest
from msgspec.structs import replace

from bot.engine.clock import SECOND
from bot.language import speaking
from bot.paint.animals import SPECIES
from bot.store import servers
from bot.store.wardrobe import Outfit
from bot.testing import labels
from cogs.pet.life import rules
from cogs.pet.life.home import Home
from cogs.pet.screens import picture
from cogs.pet.speech import words
from cogs.pet.store import stays
from tests.support.pet.owners import adopt, dms, make, settle_in

pytestmark = pytest.mark.usefixtures("steady_time")

PET = rules.hatch(1, "rat", "", 1_800_014_400_000)


async def test_a_shared_card_keeps_its_language_and_a_private_answer_is_the_pressers(arcade):
    card = await adopt(arcade)
    arcade.ana.locale = arcade.ben.locale = "es-419"
    assert "Hunger 10/10" in (await arcade.press(arcade.ana, card, "Feed")).text
    assert "It is full already." in (await arcade.press(arcade.ana, card, "Feed")).text
    assert "no es tuya" in (await arcade.press(arcade.ben, card, "Feed")).text
    assert "Alegría +1" in (await arcade.press(arcade.ben, card, "Play")).text
    visit = await arcade.command(arcade.ben, "pet show", user=arcade.ana)
    assert "Un mimo por hora" in (await arcade.press(arcade.cam, visit, "Mimar")).text
    visiting = await arcade.press(arcade.cam, card, "Feed")
    assert "may not take snacks" in (await arcade.press(arcade.cam, visiting, "Snack")).text


async def test_a_servers_language_is_that_of_its_shared_cards(arcade):
    await adopt(arcade)
    await servers.set_language(arcade.db, arcade.server.id, "es")
    for command, options in (("pet show", {}), ("pet adopt", {}), ("pet rename", {"name": "Bao"})):
        assert "Comida 7/10" in (await arcade.command(arcade.ana, command, **options)).text
    assert "Memorial de Ana" in (await arcade.command(arcade.ana, "pet memorial")).text
    egg = await arcade.command(arcade.ben, "pet adopt")
    assert "Ponle un" in (await arcade.press(arcade.ben, egg, "Abrir el huevo")).text
    sitter = await arcade.command(arcade.ana, "pet sitter")
    assert "The sitter" in sitter.text
    assert "Hunger 7/10" in (await arcade.press(arcade.ana, sitter, "My pet")).text


async def test_a_reminder_is_in_the_language_that_its_owners_app_last_showed(arcade):
    card = await adopt(arcade, remind=True)
    await settle_in(arcade.host, arcade.ben)  # As stored before languages were.
    arcade.ana.locale = "es-ES"
    await arcade.press(arcade.ana, card, "More")
    await arcade.restart()
    for owner in (arcade.ana, arcade.ben):
        await make(arcade, owner, hunger=4, species="rat")
    await arcade.skip(SECOND)
    (letter,), (english,) = dms(arcade), dms(arcade, arcade.ben)
    assert letter.content.startswith("🐀 Mochi pide comida.\nPulsa Comer.")
    assert english.content.startswith("🐀 Little Rat is hungry.\nPress Feed.")
    assert "Mochi está bien.\nComida +3" in (await arcade.press(arcade.ana, letter, "Comer")).content
    (export,) = (await arcade.command(arcade.ana, "mydata export")).files.values()
    assert '"language": "es"' in json.dumps(json.loads(export))


async def test_a_visitor_without_a_pet_leaves_no_language_behind(arcade):
    await adopt(arcade)
    arcade.ben.locale = "es-ES"
    await arcade.press(arcade.ben, await arcade.command(arcade.ben, "pet show", user=arcade.ana), "Mimar")
    assert await stays.look(arcade.host, arcade.ben.id) == Home()
    assert (await stays.look(arcade.host, arcade.ana.id)).language == "en"


async def test_a_playdate_speaks_to_both_owners(arcade):
    await adopt(arcade)
    await adopt(arcade, arcade.ben, "Bao")
    arcade.ben.locale = "es-ES"
    await arcade.command(arcade.ben, "pet show")
    invitation = await arcade.command(arcade.ana, "pet playdate", user=arcade.ben)
    assert invitation.content.splitlines()[:2] == [
        f"🎈 <@{arcade.ben.id}>, ¡Ana invita a tu mascota a jugar! Pulsa **Accept**.",
        f"🎈 <@{arcade.ben.id}>, Ana invites you to a playdate!",
    ]
    await arcade.press(arcade.ben, invitation, "Accept")
    assert "Both are as happy as can be!\n-# ¡No pueden estar más felices!" in invitation.text
    assert labels(invitation) == ["My pet"]


def test_articles_and_adjectives_follow_the_species():
    with speaking("es"):
        for species in SPECIES:
            feminine, pet = species in ("rat", "snake", "goat"), replace(PET, species=species, age=30)
            assert words.phrase(species, "the").startswith("la " if feminine else "el ")
            assert words.phrase(species, "newborn").startswith("¡Es una " if feminine else "¡Es un ")
            assert words.kind_of(pet).endswith("anciana" if feminine else "anciano")
        ox = replace(PET, species="ox")
        assert picture.playdate((PET, Outfit()), (ox, Outfit()), True).alt.startswith(
            "La rata y el buey juegan"
        )
        alt = picture.scene(replace(PET, age=9), Outfit("beret", "beach"), "fed").alt
    assert alt == "Rata adulta con boina, comiendo, en la playa, de día."


def test_the_hands_of_a_game_are_lettered_in_each_language():
    def drawn(language):
        with speaking(language):
            return picture.scene(PET, Outfit(), "won", ("rock", "paper")).draw()

    assert drawn("en") != drawn("es")


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_line_is_too_long_to_be_ever_said_or_the_same_as_another(monkeypatch, language):
    book = words.book()
    roomy = {"hatched", "playdate", "farewell", "farewell-old"}
    groups = [
        lines for part in book.keys() - {"species"} for key, lines in book[part].items() if key not in roomy
    ]
    groups += [own[part] for own in book["species"].values() for part in ("lines", "fed", "patted")]
    said = {}
    with speaking(language):
        for line in (line for group in groups for line in group):
            monkeypatch.setattr(words, "_pools", lambda *_, line=line: [[line]])
            said[line] = words.speak(Home(pet=PET, owner="Ana"), 0, game="Parejitas")
    assert [line for line, (_, marks) in said.items() if not marks] == []
    assert len({text for text, _ in said.values()}) == len(said)
