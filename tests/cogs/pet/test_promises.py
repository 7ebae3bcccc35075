"""What a pet's screens and DMs say, the rules then do."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.engine.clock import DAY, HOUR, MINUTE, SECOND
from bot.playground.model import made_at
from bot.testing import labels
from cogs.pet.life import care, day_night, forms, reminding, rules
from cogs.pet.life.day_night import BEDTIMES
from cogs.pet.life.home import Home
from cogs.pet.life.reminding import Urgency
from tests.cogs.pet.test_life import START, ZONES, some_pet
from tests.cogs.pet.test_nights import live
from tests.cogs.pet.test_upbringing import looked_after
from tests.support.pet.owners import adopt, behind, dms, fill_in, make, pet_of, settle_in, skip_to
from tests.support.rounds import fund, win_a_maze

pytestmark = pytest.mark.usefixtures("steady_time")

TIME_TO_ACT = 8 * HOUR - day_night.LAST_POST


def careless_life(number, sitter):
    """The dead pet, its DMs, and when its owner last saw it out of danger or with the sitter."""
    rng, sent = Random(number), []
    meters = {meter: rng.randint(3, 7) for meter in ("hunger", "happiness", "health")}
    pet = replace(some_pet(number), bedtime=rng.choice(BEDTIMES), waste=rng.randrange(7), **meters)
    home, reassured = Home(pet=pet, zone=pet.zone, bedtime=pet.bedtime, reminders="on"), 0
    for _ in range(rng.randrange(12)):
        now = home.pet.at
        home = live(home, now, now + rng.randrange(9 * HOUR), sent)
        if not (pet := home.living):
            return live(home, home.pet.at, home.pet.at + 2 * DAY, sent).pet, sent, reassured
        if sitter and not pet.with_sitter and rng.random() < 0.2:
            pet = care.leave_with_sitter(pet, 3)
        elif pet.with_sitter and rng.random() < 0.2:
            pet = care.bring_home(pet)
        elif pet.in_danger:
            pet = care.give(pet, {"sick": "cure", "hungry": "feed", "sad": "play"}[pet.needs[0]])[0]
        reassured = pet.at if pet.with_sitter or not pet.in_danger else reassured
        home = reminding.forget_what_is_met(replace(home, pet=pet))
    return live(home, home.pet.at, home.pet.at + 12 * DAY, sent).pet, sent, reassured


@pytest.mark.parametrize("sitter", [False, True], ids=["at home", "with the sitter"])
def test_a_fresh_last_warning_precedes_every_death_by_neglect_with_time_to_act(sitter):
    late = []
    for number in range(400):
        pet, sent, reassured = careless_life(number, sitter)
        assert pet.died_of in ("hunger", "sadness", "sickness")
        warned = [then.pet.awake for at, kind, then in sent if kind is Urgency.WARNING and at >= reassured]
        late += [number] * (not warned or pet.awake - warned[-1] < TIME_TO_ACT)
        times = [at for at, _, _ in sent]
        assert all(later - earlier >= DAY for earlier, later in zip(times, times[3:], strict=False))
    assert not late


async def test_a_pet_sent_to_the_sitter_after_its_warning_asks_and_warns_again_at_home(arcade):
    await fund(arcade.db, arcade.ana.id, 2)
    await settle_in(arcade.host, arcade.ana, hunger=1)
    await arcade.skip(3 * HOUR)
    assert ["Last warning" in dm.content for dm in dms(arcade)] == [True]
    await arcade.press(arcade.ana, await arcade.command(arcade.ana, "pet sitter"), "pet:hire:3")
    home_at = (await pet_of(arcade)).sitter_until
    await arcade.skip(6 * DAY)
    _, asking, *_, warning, death = dms(arcade)
    assert "is hungry" in asking.content
    assert made_at(asking.id) - home_at < MINUTE
    assert ("Last warning" in warning.content, "has died" in death.content) == (True, True)
    assert (await pet_of(arcade)).at - made_at(warning.id) >= TIME_TO_ACT


def test_the_last_evenings_hint_is_the_form_that_it_takes():
    wrong, taken = [], set()
    for number in range(300):
        rng = Random(number)
        pet, habits = replace(some_pet(number), bedtime=rng.choice(BEDTIMES)), rng.choice([0, 0, 0.05])
        while not pet.form:
            if pet.up_and_about:
                pet = looked_after(pet) if rng.random() < 0.5 or pet.in_danger else pet
                deeds = [deed for deed in ("rock", "bed") if rng.random() < habits]
                for deed in ["scold"] * (pet.fussing and rng.random() < 0.5) + deeds:
                    pet = care.give(pet, deed)[0]
                hint = forms.leaning(pet)
            pet = rules.advance(pet, pet.at + 3 * HOUR)
        wrong += [number] * (pet.form != hint)
        taken.add(pet.form)
    assert (wrong, taken) == ([], set(forms.FORMS))


async def test_the_hint_follows_the_last_evenings_bed_and_no_round_changes_it_overnight(arcade):
    await settle_in(arcade.host, arcade.ana, seed=1, age=7, lived=7 * DAY, hunger=10, happiness=10)
    await skip_to(arcade, 21)
    await make(arcade, rounds={"maze": 2})
    screen = await arcade.press(arcade.ana, await arcade.command(arcade.ana, "pet show"), "More")
    assert "It leans to **cosy**" in (await arcade.press(arcade.ana, screen, "Bed")).text
    await win_a_maze(arcade, arcade.ana)
    await skip_to(arcade, 8)
    assert (await pet_of(arcade)).form == "cosy"


@pytest.mark.parametrize("state", [{}, {"hunger": 3}, {"sleep": "nap"}], ids=str)
async def test_on_its_last_day_its_screens_say_that_it_is_very_old(arcade, state):
    await settle_in(arcade.host, arcade.ana, age=28, wakes_at=arcade.clock.now() + HOUR, **state)
    for age in (28, 29):
        await make(arcade, age=age)
        screens = [await arcade.command(who, "pet show", user=arcade.ana) for who in (arcade.ana, arcade.ben)]
        screens += [] if state else [await arcade.command(arcade.ana, "arcade")]
        assert {"is very old now" in screen.text for screen in screens} == {age == 29}


@pytest.mark.parametrize("whose", ["Mochi", "Bao"])
async def test_an_old_invitation_or_visit_names_the_pet_that_has_died(arcade, whose):
    ana, ben = arcade.ana, arcade.ben
    await adopt(arcade, ana, "Mochi")
    await adopt(arcade, ben, "Bao")
    owner, friend = (ana, ben) if whose == "Mochi" else (ben, ana)
    invitation = await arcade.command(ana, "pet playdate", user=ben)
    visit = await arcade.command(friend, "pet show", user=owner)
    await make(arcade, owner, hunger=0)
    await arcade.skip(SECOND)
    assert f"**{whose}** has died" in (await arcade.press(ben, invitation, "Accept")).text
    assert f"**{whose}** has died" in (await arcade.press(friend, visit, "Pat")).text


async def test_a_playdate_with_a_pet_at_pepitas_promises_no_time_of_return(arcade):
    await settle_in(arcade.host, arcade.ana)
    await settle_in(arcade.host, arcade.ben, with_pepita=True)
    refusal = await arcade.command(arcade.ana, "pet playdate", user=arcade.ben)
    assert refusal.text.endswith("is staying with Pepita.")


@pytest.mark.parametrize(
    ("door", "choice", "shown"),
    [
        ("Bedtime", "00:00", "00:00 to 09:00"),
        ("Gentle care", "Switch on", "Goes to Pepita"),
        ("Reminders", "Remind me", "When it needs you"),
    ],
)
async def test_no_settings_screen_is_left_behind_with_the_old_choice(arcade, door, choice, shown):
    settings = await behind(arcade, await adopt(arcade), "Settings")
    for control in (door, choice, "Settings"):
        assert await arcade.press(arcade.ana, settings, control) is settings
    assert shown in settings.text


async def test_nor_with_the_old_zone_when_a_question_comes_between(arcade):
    settings = await behind(arcade, await adopt(arcade), "Settings")
    await fill_in(arcade, arcade.ana, settings, "Time zone", "CST")
    assert "Your clock" not in settings.text


async def test_switching_reminders_leads_on_to_the_pet(arcade):
    answer = await arcade.press(arcade.ana, await adopt(arcade), "Remind me")
    assert labels(answer) == ["My pet", "Settings", "Stop reminders"]
    answer = await arcade.press(arcade.ana, answer, "Stop reminders")
    assert labels(answer) == ["My pet", "Settings", "Remind me"]


@pytest.mark.parametrize("bedtime", BEDTIMES)
def test_no_night_begins_just_before_the_morning(bedtime):
    for minutes in range(0, 24 * 60, 11):
        born = rules.hatch(minutes, "pig", ZONES[minutes % len(ZONES)], START + minutes * MINUTE)
        born = rules.move(born, born.zone, bedtime)
        back = replace(born, with_pepita=True, up_until=0)
        for pet in (born, care.leave_with_sitter(born, 3), care.fetch_from_pepita(back)):
            begins, ends = rules.next_night(pet)
            assert ends - begins >= HOUR
            assert [rules.advance(pet, at).sleep for at in (begins - 1, begins)] == [None, "night"]
