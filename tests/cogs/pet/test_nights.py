"""No DM falls in the owner's night, wherever they move."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from bot.playground.model import made_at
from cogs.pet.life import care, day_night, reminding, rules
from cogs.pet.life.day_night import DAY, HOUR
from cogs.pet.life.home import Home
from tests.cogs.pet.test_life import ZONES, filled, some_pet
from tests.support.pet.owners import (
    DEEDS,
    adopt,
    dms,
    fill_in,
    make,
    next_hunger_in,
    pet_of,
    zone_where_it_is,
)

pytestmark = pytest.mark.usefixtures("steady_time")


def live(home, now, until, sent):
    """Looks at the home only at its due times, as the job does, and notes each DM in `sent`."""
    while now is not None and now <= until:
        home = replace(home, pet=rules.advance(home.pet, now))
        while urgency := reminding.owed(home, now):
            sent.append((now, urgency, home))
            home = reminding.record(home, reminding.topics(home.pet), now)
        now = reminding.next_due(home, now)
    return replace(home, pet=rules.advance(home.pet, until))


def moved(home, zone):
    return replace(home, zone=zone, pet=rules.move(home.pet, zone))


def hatchling(number, **meters):
    pet = replace(some_pet(number), **meters)
    return Home(pet=pet, zone=pet.zone, reminders="on")


def test_no_dm_falls_in_the_night_whatever_the_owner_does():
    for number in range(300):
        rng, sent = Random(number), []
        home = hatchling(number, hunger=rng.choice([4, 7]))
        now = home.pet.at
        for _ in range(8):
            then, now = now, now + rng.randrange(20 * HOUR)
            home = live(home, then, now, sent)
            if not home.living or rng.random() < 0.6:
                home = moved(home, rng.choice([*ZONES[1:], f"UTC{rng.randint(-12, 14):+03}:00"]))
            elif home.pet.with_sitter:
                home = replace(home, pet=care.bring_home(home.pet))
            else:
                cared_for = care.give(home.pet, rng.choice(DEEDS))[0]
                home = replace(home, pet=rng.choice([cared_for, care.leave_with_sitter(home.pet, 3)]))
            home = reminding.forget_what_is_met(home)
        live(home, now, now + 12 * DAY, sent)
        assert sent[-1][1] is reminding.Urgency.DEATH, number
        assert not [at for at, _, then in sent if day_night.is_night(then.zone, at)], number


@pytest.mark.parametrize("meters", [{"hunger": 4}, {"happiness": 4}, {"health": 4, "waste": 5}], ids=str)
def test_the_last_warning_leaves_eight_waking_hours_after_any_change_of_zone(meters):
    held_back = 0
    for number in range(300):
        rng, sent = Random(number), []
        home = hatchling(number)
        morning = day_night.next_hour(home.zone, home.pet.at + HOUR, day_night.MORNING)
        pet = replace(filled(rules.advance(home.pet, morning)), **meters)
        now = morning + rng.randrange(DAY)
        home = live(replace(home, pet=pet), morning, now, sent)
        home = live(moved(home, f"UTC{rng.randint(-12, 14):+03}:00"), now, now + 6 * DAY, sent)
        at, warned = next((at, then) for at, kind, then in sent if kind is reminding.Urgency.WARNING)
        assert home.pet.awake - warned.pet.awake >= 8 * HOUR, number
        held_back += day_night.clock(warned.zone, at) == "07:00"
    assert held_back > 10


def test_an_owner_who_hops_from_night_to_night_cannot_keep_a_pet_alive():
    pet = some_pet(1)
    for now in range(pet.at, pet.at + 7 * DAY, HOUR):
        pet = rules.move(rules.advance(pet, now), zone_where_it_is(23, now))
    assert pet.died_of


@pytest.mark.parametrize(("waited", "hour"), [(23, 23), (23, 17), (17, 23), (26, 12)])
async def test_the_reply_to_a_change_of_zone_says_when_the_pet_really_sleeps(arcade, waited, hour):
    await adopt(arcade, remind=True)
    await arcade.skip(waited * HOUR)
    await make(arcade, hunger=5, happiness=10, waste=0)
    await next_hunger_in(arcade, 4 * HOUR)  # So that it lives to see the latest of these nights.
    zone, since = zone_where_it_is(hour, arcade.clock.now()), arcade.clock.now()
    reply = await arcade.command(arcade.ana, "pet timezone", zone=zone)
    pet = await pet_of(arcade)
    assert (f"Asleep until {day_night.clock(zone, pet.wakes_at)}" in reply.text) == bool(pet.sleep)
    seconds, begins, ends = re.search(r"sleeps <t:(\d+):R>, from (\S+) to (\S+)\.", reply.text).groups()
    await arcade.skip(int(seconds) * 1000 - 5000 - arcade.clock.now())
    assert not (await pet_of(arcade)).sleep
    await arcade.skip(10_000)
    pet = await pet_of(arcade)
    assert pet.sleep == "night"
    assert (day_night.clock(zone, pet.asleep_since), day_night.clock(zone, pet.wakes_at)) == (begins, ends)
    await arcade.skip(4 * DAY)
    times = [made_at(letter.id) for letter in dms(arcade) if made_at(letter.id) > since]
    assert len(times) >= 2
    assert not any(day_night.is_night(zone, at) for at in times)


async def test_the_form_says_when_the_pet_sleeps_too(arcade):
    card = await arcade.press(arcade.ana, await arcade.command(arcade.ana, "pet adopt"), "Hatch")
    await fill_in(arcade, arcade.ana, card, "Time zone", zone_where_it_is(9, arcade.clock.now()))
    assert "from 22:00 to 07:00" in card.text
