"""One outing a day, paid once, whose postcard nothing can lose."""

import json

import pytest
from msgspec.structs import replace

from bot.engine import dates
from bot.engine.clock import DAY, HOUR, MINUTE
from bot.store import wardrobe
from cogs.pet.life import outing_plans, rules
from cogs.pet.life.home import Home
from cogs.pet.life.places import PLACES
from cogs.pet.speech import outing_status
from cogs.pet.store import postcards, stays
from tests.support.pet.outings import bring_a_postcard, collect, set_out
from tests.support.pet.owners import make, pet_of, settle_in, with_a_button
from tests.support.rounds import fund, unbalanced

pytestmark = pytest.mark.usefixtures("steady_time")
NOON = 20_000 * DAY + 12 * HOUR


@pytest.fixture
async def ana(arcade):
    """With ten hearts and a pig, whose favourite place is the market, at 09:20."""
    await fund(arcade.db, arcade.ana.id, 10)
    await settle_in(arcade.host, arcade.ana, name="*Mochi*")
    return arcade.ana


async def outing_of(arcade):
    return (await stays.look(arcade.host, arcade.ana.id)).outing


async def press_go(arcade, place="moon"):
    """On a screen from before whatever has happened since."""
    return await arcade.press(arcade.ana, with_a_button(arcade, arcade.ana, f"pet:go:{place}:new"), "Old")


@pytest.mark.parametrize("seed", range(5))
def test_every_card_comes_once_before_any_comes_again_and_then_the_stalest(seed):
    pet, held, brought = rules.hatch(seed, "pig", "", NOON), {}, []
    for day in range(12):
        postcard = outing_plans.plan(pet, "", PLACES["moon"], held, "", NOON + day * DAY).postcard
        held[postcard.card] = postcard
        brought.append(postcard.card)
    assert sorted(brought[:4]) == [card.key for card in PLACES["moon"].designs]
    assert brought == brought[:4] * 3


@pytest.mark.parametrize(
    ("place", "hour", "minutes"), [("park", 12, 120), ("market", 12, 60), ("park", 20.5, 90)]
)
def test_it_is_back_in_two_hours_or_one_from_its_favourite_and_always_by_bedtime(place, hour, minutes):
    now = NOON + round((hour - 12) * HOUR)
    outing = outing_plans.plan(rules.hatch(1, "pig", "", now), "", PLACES[place], {}, "", now)
    assert outing.back_at == now + minutes * MINUTE


@pytest.mark.parametrize(
    "change", [{"sleep": "nap"}, {"sitter_until": NOON + DAY}, {"died_of": "hunger"}, {"born_at": NOON + 1}]
)
def test_a_pet_that_is_no_longer_out_leaves_its_postcard_on_the_way(change):
    pet = rules.hatch(1, "pig", "", NOON)
    home = Home(pet=pet, outing=outing_plans.plan(pet, "", PLACES["park"], {}, "", NOON))
    assert outing_status.away(home, NOON) == "park"
    home = replace(home, pet=replace(pet, **change))
    assert not outing_status.away(home, NOON)
    assert "is due" in outing_status.status(home, NOON)
    assert not outing_status.step(home, NOON, dates.day_at("", NOON))
    assert outing_status.step(home, NOON + 2 * HOUR, dates.day_at("", NOON)).id == "pet:postcard"


async def test_an_outing_is_paid_once_and_brings_the_pet_as_it_left(arcade, ana):
    await wardrobe.dress(arcade.db, ana.id, wardrobe.Outfit(hat="beret", room=None))
    before, places = await pet_of(arcade), await arcade.command(ana, "pet outing")
    await arcade.at_once(places, (ana, "pet:go:moon:new"), (ana, "pet:go:moon:new"), twice=True)
    await press_go(arcade, "fair")
    assert await arcade.hearts(ana) == 7
    assert "On an outing" in (await arcade.command(ana, "arcade")).text
    assert "On an outing" in (await arcade.press(ana, with_a_button(arcade, ana, "pet:postcard"), "Old")).text

    await wardrobe.dress(arcade.db, ana.id, wardrobe.Outfit(hat="crown", room=None))
    await arcade.skip(2 * HOUR)
    menu = await arcade.command(ana, "arcade")
    await arcade.at_once(menu, (ana, "pet:postcard"), (ana, "pet:postcard"))
    [postcard] = (await postcards.held(arcade.db, ana.id)).values()
    assert (postcard.place, postcard.species, postcard.stage, postcard.hat) == (
        "moon",
        "pig",
        "baby",
        "beret",
    )
    assert await pet_of(arcade) == rules.advance(before, arcade.clock.now()), "The outing changed its life"
    assert "One outing a day" in (await press_go(arcade)).text
    assert "An outing" in (await arcade.command(ana, "hearts show")).text
    ana.locale = "es-ES"
    assert "Un paseo" in (await arcade.command(ana, "hearts show")).text
    assert await arcade.hearts(ana) == 7
    assert not await unbalanced(arcade.db)


async def test_nothing_is_paid_or_used_up_by_an_outing_that_cannot_be(arcade, ana):
    now = arcade.clock.now()
    for change, why in (
        ({"sleep": "nap", "wakes_at": now + HOUR}, "asleep"),
        ({"sleep": None, "sitter_until": now + DAY}, "sitter"),
        ({"sitter_until": 0, "gentle": True, "with_pepita": True}, "Pepita"),
    ):
        await make(arcade, **change)
        assert why in (await press_go(arcade)).text
    await make(arcade, with_pepita=False)
    await collect(arcade, "moon-1", "moon-2", "moon-3", "moon-4")
    warned = await press_go(arcade)
    assert "nothing was paid" in warned.text
    assert "You keep both" in warned.text
    assert await arcade.hearts(ana) == 10

    await arcade.command(ana, "hearts give", user=arcade.ben, amount=8)
    assert "That takes ❤️ 3" in (await arcade.press(ana, warned, "pet:go:moon:fresh")).text
    assert not await outing_of(arcade)
    assert "/pet adopt" in (await arcade.command(arcade.ben, "pet outing")).text


async def test_no_zone_brings_a_second_outing_before_the_day_is_over(arcade, ana):
    await bring_a_postcard(arcade, "market")
    first = await outing_of(arcade)
    await arcade.command(ana, "pet timezone", zone="UTC+14")  # Where it is tomorrow already.
    await make(arcade, sleep=None, up_until=first.again_at + DAY)
    assert "One outing a day" in (await press_go(arcade)).text

    await arcade.skip(first.again_at - arcade.clock.now())
    await arcade.command(ana, "pet timezone", zone="UTC-12")  # Where it is still that day.
    await make(arcade, sleep=None, up_until=first.again_at + DAY)
    assert "One outing a day" in (await press_go(arcade)).text
    await arcade.command(ana, "pet timezone", zone="UTC+14")
    assert "On an outing" in (await press_go(arcade)).text


async def test_a_paid_postcard_outlasts_a_death_an_outage_and_a_new_egg(arcade, ana):
    await set_out(arcade, "moon")
    await make(arcade, hunger=0)
    await arcade.skip(MINUTE)
    assert (await pet_of(arcade)).died_of
    await arcade.restart(down_ms=3 * HOUR)
    assert "A postcard has come" in (await arcade.command(ana, "arcade")).text
    await arcade.press(ana, await arcade.command(ana, "pet adopt"), "Hatch")
    await press_go(arcade)
    assert "Mochi" in (await arcade.command(ana, "pet outing")).text
    assert "One outing a day" in (await arcade.command(ana, "pet outing")).text
    assert await arcade.hearts(ana) == 7


async def test_postcards_are_exported_and_erased_but_the_day_stays_used(arcade, ana):
    await bring_a_postcard(arcade)
    again_at = (await outing_of(arcade)).again_at
    file = (await arcade.command(ana, "mydata export")).files["pepita-data.json"]
    assert json.loads(file)["pet_postcards"][0]["name"] == "*Mochi*"
    for _ in range(2):
        await arcade.press(ana, await arcade.command(ana, "mydata delete"), "Erase everything")
        await settle_in(arcade.host, ana)
        assert "One outing a day" in (await press_go(arcade, "park")).text
    assert not await postcards.held(arcade.db, ana.id)
    await arcade.skip(again_at + 9 * HOUR - arcade.clock.now())
    assert "On an outing" in (await set_out(arcade)).text


async def test_share_posts_the_postcard_for_all_to_see_wherever_it_is_pressed(arcade, ana):
    discord = arcade.discord
    await bring_a_postcard(arcade)
    away = discord.add_channel(discord.add_server("Away", user_installed=True), "chat")
    for where in (discord.add_thread(arcade.channel, "pets"), discord.dm(ana), away):
        own = await arcade.press(ana, with_a_button(arcade, ana, "pet:postcard", where), "Old")
        shared = await arcade.press(ana, own, "Share")
        assert (own.private_to, shared.private_to, shared.channel) == (ana, None, where)
        assert r"From \*Mochi\* to Ana" in shared.text
        assert shared.attachments
        assert "in this channel already" in (await arcade.press(ana, own, "Share")).text
    stolen = with_a_button(arcade, arcade.ben, f"pet:share:{(await outing_of(arcade)).postcard.day}")
    assert "not in your album" in (await arcade.press(arcade.ben, stolen, "Old")).text
