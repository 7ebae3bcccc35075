"""The card's next step, and what the pet has to tell: its lines, news, tricks and tells."""

from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from bot.engine.clock import DAY, HOUR
from bot.kit import Style
from bot.language import speaking, tr
from bot.paint.animals import SPECIES
from bot.testing import labels
from cogs.pet.life import care, forms, rules, temperaments, tricks
from cogs.pet.life.home import Home
from cogs.pet.life.places import PLACES
from cogs.pet.screens import playdates, visits
from cogs.pet.speech import greetings, tells, words
from cogs.pet.store import stays
from tests.support.pet.owners import adopt, alt, behind, make, pet_of, settle_in, skip_to, with_a_button

pytestmark = pytest.mark.usefixtures("steady_time")

PET = rules.hatch(1, "rat", "", 1_800_014_400_000)
WELL = {"hunger": 10, "happiness": 10, "health": 10, "waste": 0}
CALM = PET.timers | {"fuss": rules.Timer(1, 1000 * DAY)}


def green(card):
    return [button.label for button in card.buttons if button.style == Style.GREEN]


def line_of(card):
    return next(row for row in card.text.splitlines() if row.startswith(">")).removeprefix("> -# ")


async def show(arcade):
    return await arcade.command(arcade.ana, "pet show")


async def change(arcade, **fields):
    async with stays.enter(arcade.host, arcade.ana.id) as stay:
        stay.change(**fields)


async def test_one_green_button_leads_through_all_that_there_is_to_do(arcade):
    await settle_in(
        arcade.host, arcade.ana, hunger=3, health=4, waste=6, timers=CALM | {"fuss": rules.Timer(1, HOUR)}
    )
    card = await show(arcade)
    for step in ("Feed", "Cure", "Clean", "Scold", "Cure"):
        assert (green(card), labels(card)[:3], labels(card)[-1]) == (
            [step],
            ["Feed", "Play", "Clean"],
            "More",
        )
        await arcade.press(arcade.ana, card, step)
    assert (green(card), labels(card)[3:]) == (["Name"], ["Name", "Outing", "More"])
    assert green(await arcade.command(arcade.ana, "pet rename", name="Bao")) == ["Outing"]
    await skip_to(arcade, 23)
    assert green(await show(arcade)) == ["Bedtime"]


@pytest.mark.parametrize(("deed", "shows"), [("bed", "napping"), ("scold", "that hurt"), ("rock", "👀")])
async def test_buttons_that_have_left_the_card_work_on_old_ones(arcade, deed, shows):
    await settle_in(arcade.host, arcade.ana)
    old = with_a_button(arcade, arcade.ana, f"pet:care:{arcade.ana.id}:{deed}")
    assert shows in (await arcade.press(arcade.ana, old, "Old")).text


async def test_a_pet_at_pepitas_has_one_button_and_a_death_by_neglect_offers_gentle_care(arcade):
    await settle_in(arcade.host, arcade.ana, gentle=True)
    await settle_in(arcade.host, arcade.ben)
    await arcade.skip(14 * DAY)
    card = await show(arcade)
    assert "staying with Pepita" in card.text
    assert labels(card) == green(card) == ["Bring home"]
    assert "Only its owner" in (await arcade.press(arcade.ben, card, "Bring home")).text
    assert "home again" in (await arcade.press(arcade.ana, card, "Bring home")).text
    assert (await pet_of(arcade)).up_and_about
    assert "Gentle care" in labels(await arcade.command(arcade.ben, "pet show"))


async def test_an_owner_who_has_been_away_is_welcomed_once_and_a_remark_is_made_once(arcade):
    await adopt(arcade)
    for _ in range(3):
        await make(arcade, **WELL)
        await arcade.skip(DAY)
    await change(arcade, remark="beat:tesla")
    book, said = words.book(), [line_of(await show(arcade)) for _ in range(3)]
    assert any(said[0].endswith(line.removeprefix("{sound} ")) for line in book["reactions"]["welcome"])
    remarks = book["remarks"]["beat:tesla"] + book["remarks"]["beat"]
    assert [line in remarks for line in said] == [False, True, False]


async def test_no_line_repeats_in_five_days_of_two_visits(arcade):
    arcade.ana.locale, arcade.ana.name = "es-ES", "Maximiliana Montgomery"
    await settle_in(arcade.host, arcade.ana, species="rooster")
    heard, sounds = [], words.book()["species"]["rooster"]["sounds"]
    for hour in (10, 20) * 5:
        await skip_to(arcade, hour)
        card = await show(arcade)
        heard.append(line_of(card))
        for deed in ("feed", "feed", "play", "play", "clean", "play"):
            heard.append(line_of(await arcade.press(arcade.ana, card, f"pet:care:{arcade.ana.id}:{deed}")))
    with speaking("es"):
        for sound in map(tr, sounds):
            heard = [line.replace(sound, "").strip() for line in heard]
    assert [line for line, times in Counter(heard).items() if times > 1] == []


@pytest.mark.parametrize("language", ["en", "es"])
def test_nor_when_every_visit_is_the_same(language):
    states = ({}, {"hunger": 3}, {"happiness": 3}, {"waste": 9}, {"health": 3})
    topics = ("fed", "full", "patted", "content", "spotless", "lost")
    with speaking(language):
        for number, (state, topic) in enumerate(product(states, topics)):
            pet = replace(PET, species=SPECIES[number % 12], age=number, **state)
            home = Home(pet=pet, owner="Maximiliana Montgomery")
            for luck, spoken in enumerate(["", *[topic] * 6] * 13):
                said = words.speak(home, luck, spoken)[1]
                assert said[-1] not in home.said[-70:], (state, topic)
                home = replace(home, said=said)


async def test_a_young_pet_hints_at_its_form_and_a_grown_one_says_why_it_took_it(arcade):
    await settle_in(arcade.host, arcade.ana, age=4, sparred=(1, 2, 3), timers=CALM)
    card = await show(arcade)
    assert "It leans to **daring**" in card.text
    assert line_of(card) in words.book()["leaning"]["daring"]
    ways = await behind(arcade, card, "Help")
    assert all(f"**{form.title()}**: " in ways.text for form in forms.FORMS)
    for age, news, heading in ((8, "grown up **daring**", "Daring · 8"), (16, "prime", "Daring ★ · 16")):
        await make(arcade, age=age, form="daring", form_reason="play")
        card = await show(arcade)
        assert all(part in card.text for part in (news, heading, "rock-paper-scissors"))
        assert news not in (await show(arcade)).text


@pytest.fixture
def milestones(monkeypatch):
    told, announce = [], greetings.announce

    async def noting(tx, event):
        told.append((event.user_id, event.what, event.count))
        await announce(tx, event)

    for module in (greetings, playdates, visits):
        monkeypatch.setattr(module, "announce", noting)
    return told


async def test_a_playdate_counts_for_both_owners_and_a_visit_for_the_visitor(arcade, milestones):
    ana, ben = arcade.ana, arcade.ben
    for owner in (ana, ben):
        await settle_in(arcade.host, owner)
    await arcade.press(ben, await arcade.command(ana, "pet playdate", user=ben), "Accept")
    visit = await arcade.command(ben, "pet show", user=ana)
    for presser in (ana, ben):
        await arcade.press(presser, visit, "Pat")
    assert milestones == [(ana.id, "playdates", 1), (ben.id, "playdates", 1), (ben.id, "visits", 1)]


async def test_tricks_come_one_at_a_time_and_owner_and_visitors_can_ask(arcade, milestones):
    await settle_in(arcade.host, arcade.ana, age=4, discipline=10, timers=CALM)
    assert "New trick" not in (await show(arcade)).text
    await make(arcade, age=14, form="cosy")
    await change(arcade, look_told="cosy")
    card = await show(arcade)
    assert "New trick: **Sing**" in card.text
    assert "New trick" not in (await show(arcade)).text
    await make(arcade, age=15)
    assert "New trick: **Bow**" in (await arcade.press(arcade.ana, card, "Feed")).text
    assert milestones == [(arcade.ana.id, "tricks", count) for count in (1, 2)]
    bows, menu = words.book()["reactions"]["trick-bow"], "Ask for a trick"
    assert line_of(await behind(arcade, card, menu, ["bow"])) in bows
    visit = await arcade.command(arcade.ben, "pet show", user=arcade.ana)
    assert line_of(await arcade.press(arcade.ben, visit, menu, ["bow"])) in bows
    await arcade.skip(6 * DAY)
    await arcade.press(arcade.ana, await arcade.command(arcade.ana, "pet adopt"), "Hatch")
    assert "not learnt that trick" in (await arcade.press(arcade.ben, visit, menu, ["bow"])).text


async def test_the_tell_comes_before_the_hand_and_is_mostly_true(arcade):
    await settle_in(arcade.host, arcade.ana, seed=1)
    card, wins = await behind(arcade, await show(arcade), "Rock, paper…"), 0
    signs = words.book()["species"]["pig"]["tells"]
    for _ in range(15):
        (its,) = (place for place, sign in enumerate(signs) if sign in card.text)
        await arcade.press(arcade.ana, card, f"pet:care:{arcade.ana.id}:{care.HANDS[(its + 1) % 3]}")
        wins += "You win" in card.text
    assert wins >= 10
    assert "Happiness 10/10" in alt(card)


def test_each_species_has_a_temperament_and_bluffs_one_time_in_five():
    assert len({str(temperaments.of(species).name) for species in SPECIES}) == 12
    for species in SPECIES:
        nature, signs = temperaments.of(species), words.book()["species"][species]["tells"]
        assert (nature.place in PLACES, nature.game in forms.GAMES) == (True, True)
        assert sorted(nature.tricks) == sorted(tricks.NAMES)
        homes = [Home(pet=replace(PET, species=species), hands_played=hand) for hand in range(300)]
        assert 220 < sum(tells.tell(home) == signs[tells.next_hand(home)] for home in homes) < 260


async def test_the_screens_behind_more_say_how_things_stand_and_lead_on(arcade):
    ana, card = arcade.ana, await adopt(arcade)
    assert "**DMs**\n-# None" in (await behind(arcade, card, "Settings")).text
    await arcade.press(ana, card, "Remind me")
    assert "**DMs**\n-# When it needs you" in (await behind(arcade, card, "Settings")).text
    assert "**Scold** it only in a fuss" in (await behind(arcade, card, "Help")).text
    assert (
        "Crunchy snack**\n❤️ 1" in (await arcade.press(ana, await behind(arcade, card, "Treats"), "Shop")).text
    )
