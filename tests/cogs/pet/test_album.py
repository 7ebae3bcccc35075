"""The album keeps what every pet was and brought, and eggs fill its gaps."""

from collections import Counter

import pytest

from bot.economy.events import Milestone
from bot.engine.clock import MINUTE
from bot.paint.animals import SPECIES
from cogs.pet.life.home import Home
from cogs.pet.life.places import DESIGNS
from cogs.pet.screens import picture
from cogs.pet.store import pets, raised, stays
from tests.support.browser import PHONE, expect
from tests.support.pet.outings import bring_a_postcard, collect
from tests.support.pet.owners import dms, make, pet_of, settle_in
from tests.support.rounds import fund

pytestmark = pytest.mark.usefixtures("steady_time")


@pytest.fixture
def milestones(arcade, monkeypatch):
    heard = []

    async def hear(tx, milestone):
        if milestone.what in ("forms", "postcards"):
            heard.append((milestone.what, milestone.count))

    monkeypatch.setitem(arcade.db.listeners, Milestone, [hear])
    return heard


async def bury(sql, user_id, born_at, species):
    await pets.remember(sql, user_id, pets.Keepsake(born_at, born_at, "", species, "baby", 0, "hunger"))


async def test_eggs_go_round_all_twelve_and_count_the_repeats_of_an_old_memorial(db):
    hatched = ["rat", "rat", "ox"]
    async with db.transaction() as tx:
        for born_at in range(24):
            if born_at == len(hatched):
                hatched.append(await raised.next_species(tx, 1, Home(), 0))
            await bury(tx, 1, born_at, hatched[born_at])
    assert set(hatched[:13]) == set(SPECIES)
    assert Counter(hatched) == dict.fromkeys(SPECIES, 2)


async def test_species_and_forms_outlast_their_pet_and_a_form_is_announced_once(arcade, milestones):
    ana = arcade.ana
    assert "🐣 0/12 · ✨ 0/36 · 💌 0/24" in (await arcade.command(ana, "pet album")).text
    assert not await pets.get(arcade.db, ana.id), "Looking stored something"
    for born_at, species in enumerate(SPECIES[:10]):
        await bury(arcade.db, ana.id, born_at, species)
    await settle_in(arcade.host, ana)  # A pig, which leaves the dog.
    await make(arcade, age=8, form="clever")
    await make(arcade, age=16, hunger=0)
    await arcade.skip(MINUTE)
    await arcade.press(ana, await arcade.command(ana, "pet adopt"), "Hatch")
    assert (await pet_of(arcade)).species == "dog"
    await make(arcade, species="pig", age=8, form="clever")
    assert await raised.forms(arcade.db, ana.id) == {("pig", "clever"): "clever-prime"}
    assert milestones == [("forms", 1)]


async def test_a_new_card_is_announced_and_a_fresh_copy_keeps_the_old_one(arcade, milestones):
    ana = arcade.ana
    await settle_in(arcade.host, ana, name="Mochi")
    await collect(arcade, "park-1", "park-2", "park-3", "park-4")
    fresh = await bring_a_postcard(arcade, "park")
    album = await arcade.press(ana, fresh, "Album")
    assert "💌 4/24" in album.text
    assert "Mochi" in (await arcade.press(ana, album, "1")).text
    assert "Old" in (await arcade.press(ana, album, "Copy 2 of 2")).text
    assert "From Old" in (await arcade.press(ana, album, "Share")).text

    await arcade.skip(22 * 60 * MINUTE)
    await bring_a_postcard(arcade, "seaside")
    assert milestones == [("postcards", 5)]


@pytest.mark.sqlite
async def test_the_outings_and_the_albums_screens_fit_a_phone(arcade, tabs):
    ana, tab = arcade.ana, await tabs.open("Ana", PHONE)
    ana.name = "W" * 32

    async def fits(message, wrapping):
        shown = tab.message(message)
        await expect(shown).to_have_attribute("data-revision", str(message.revision))
        assert not await tab.misfits(shown)
        assert len(await tab.wrapped(shown)) <= wrapping, await tab.wrapped(shown)
        return message

    await fund(arcade.db, ana.id, 12_345)
    await settle_in(arcade.host, ana, name=ana.name)
    await collect(arcade, *DESIGNS, "moon-1", name=ana.name)
    for ana.locale in ("en-US", "es-ES"):
        places = await fits(await arcade.command(ana, "pet outing"), 1)
        album = await fits(await arcade.command(ana, "pet album"), 0)
        for page in ("forms-3", "moon"):
            await fits(await arcade.press(ana, album, "pet:album-page", [page]), 0)
        await fits(await arcade.press(ana, album, "1"), 2)
    await fits(await arcade.press(ana, places, "pet:go:moon:fresh"), 0)
    assert (await stays.look(arcade.host, ana.id)).outing


async def test_a_form_shows_wherever_its_pet_is_mourned(arcade):
    shown = []
    for user, form in ((arcade.ana, "cosy"), (arcade.ben, "daring")):
        await settle_in(arcade.host, user, age=9, form=form)
        await make(arcade, user, hunger=0)
        await arcade.skip(MINUTE)
        farewell = await arcade.command(user, "pet show")
        mourning = dms(arcade, user)[-1], farewell, await arcade.command(user, "pet memorial")
        shown.append({file for message in mourning for file in message.files.values()})
    assert shown == [{picture.memorial([("pig", "adult", form)]).draw()} for form in ("cosy", "daring")]
