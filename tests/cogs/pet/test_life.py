"""The rules alone: time, sleep, age and death."""

from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cogs.pet.life import care, day_night, reminding, rules
from cogs.pet.life.day_night import DAY, HOUR, MINUTE
from cogs.pet.life.home import Home
from cogs.pet.life.rules import FULL, Pet, advance
from tests.support.pet.owners import DEEDS

ZONES = [
    "", "Europe/Madrid", "America/New_York", "Asia/Kolkata", "Australia/Lord_Howe", "Pacific/Kiritimati",
    "Pacific/Pago_Pago", "UTC+05:45", "UTC-03:30",
]  # fmt: skip


def moment(zone, text):
    return int(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()) * 1000


START = moment("UTC", "2027-03-01 00:00")


def meters(pet):
    return pet.hunger, pet.happiness, pet.waste, pet.health, pet.discipline


def filled(pet):
    return replace(pet, hunger=FULL, happiness=FULL, health=FULL, waste=0)


def some_pet(number):
    rng = Random(number)
    return rules.hatch(number, "pig", rng.choice(ZONES), START + rng.randrange(365 * DAY))


def next_time(pet, hour):
    return advance(pet, day_night.next_hour(pet.zone, pet.at, hour))


@st.composite
def lives(draw):
    """A pet with some history of care, travel and the sitter."""
    pet = some_pet(draw(st.integers(0, 10**6)))
    for wait, deed in draw(
        st.lists(
            st.tuples(st.integers(0, 9 * HOUR), st.sampled_from([*DEEDS, "move", "sitter"])), max_size=12
        )
    ):
        pet = advance(pet, pet.at + wait)
        if pet.died_of:
            break
        if deed == "move":
            pet = rules.move(pet, draw(st.sampled_from(ZONES)))
        else:
            pet = care.leave_with_sitter(pet, 1) if deed == "sitter" else care.give(pet, deed)[0]
    return pet


moments = st.lists(
    st.integers(0, 6 * 24).map(lambda hours: hours * HOUR) | st.integers(0, 6 * DAY), max_size=30
)


@given(lives(), moments, moments)
def test_one_step_or_many_give_the_same_pet(pet, steps, edges):
    start = pet.at - pet.at % HOUR  # So that steps also land on the very moments of dusk and dawn.
    edges = sorted({start + edge for edge in edges[:6]})
    outages = list(zip(edges[::2], edges[1::2], strict=False))
    end, stepped = start + 6 * DAY + 1, pet
    for now in sorted(start + step for step in steps):
        clipped = [(max(a, stepped.at), min(b, now)) for a, b in outages if a < now and b > stepped.at]
        stepped = msgspec.json.decode(msgspec.json.encode(advance(stepped, now, clipped)), type=Pet)
    assert advance(stepped, end, outages) == advance(pet, end, outages)


@given(lives())
def test_meters_stay_in_range_sleep_changes_nothing_and_the_dead_stay_dead(pet):
    while not pet.died_of:
        after = advance(pet, min(pet.at + 2 * HOUR, rules.next_change(pet)))
        assert all(0 <= meter <= FULL for meter in meters(after))
        if pet.sleep or pet.with_sitter:
            assert meters(after) == meters(pet)
        if pet.sleep == "night":
            assert all(care.give(pet, deed)[0] == pet for deed in DEEDS)
        pet = after
    assert advance(pet, pet.at + 100 * DAY, [(pet.at, pet.at + DAY)]) == pet
    assert rules.move(pet, "Asia/Tokyo") == pet
    assert all(care.give(pet, deed)[0] == pet for deed in DEEDS)


@given(lives(), st.integers(0, 30 * DAY))
def test_an_earlier_time_changes_nothing(pet, back):
    assert advance(pet, pet.at - back) == pet


def visit(pet):
    for deed in ["scold"] * pet.fussing + ["feed", "play", "clean"]:
        pet = care.give(pet, deed)[0]
    return pet


@pytest.mark.parametrize("number", range(20))
def test_two_visits_a_day_of_one_press_each_reach_old_age(number):
    pet, stages = some_pet(number), []
    while not pet.died_of:
        pet = visit(next_time(visit(next_time(pet, 8)), 19))
        stages.append(pet.stage)
    assert (pet.died_of, pet.age) == ("old-age", 40)
    assert list(dict.fromkeys(stages)) == ["baby", "child", "adult", "elder"]
    assert pet.discipline


def test_a_pet_that_is_barely_kept_has_a_shorter_life():
    pet = some_pet(1)
    while not pet.died_of:
        pet = next_time(pet, 12)
        pet = pet if pet.died_of else replace(filled(pet), hunger=5, waste=5)
    assert (pet.died_of, pet.age) == ("old-age", 30)


def test_a_full_pet_left_alone_lives_48_hours_and_then_dies():
    for number in range(500):
        pet = some_pet(number)
        pet = filled(advance(pet, pet.at + number % 2 * Random(number).randrange(DAY)))
        dead = advance(pet, pet.at + 6 * DAY)
        assert dead.died_of in ("hunger", "sadness", "sickness")
        assert dead.at - pet.at > 48 * HOUR


def test_so_does_a_hatchling_that_is_never_fed():
    assert not any(advance(pet, pet.at + 48 * HOUR).died_of for pet in map(some_pet, range(500)))


def test_the_worst_luck_still_gives_48_hours(monkeypatch):
    monkeypatch.setattr(rules, "roll", lambda *_: 0)
    for hour in range(48):
        pet = filled(rules.hatch(0, "pig", "Europe/Madrid", moment("UTC", "2027-03-26 00:00") + hour * HOUR))
        pet = replace(pet, timers={name: rules.Timer(1, 1) for name in pet.timers})
        assert not advance(pet, pet.at + 48 * HOUR).died_of


@pytest.mark.parametrize("number", range(150))
def test_a_careless_owner_is_warned_in_time_and_never_pestered(number):
    """Looks at the pet only at its due times, as the job does. The owner sometimes presses one button."""
    rng, sent = Random(number), []
    home = Home(pet=some_pet(number), reminders="on")
    now = home.pet.at
    while (now := reminding.next_due(home, now)) is not None:
        home = replace(home, pet=advance(home.pet, now))
        while urgency := reminding.owed(home, now):
            assert home.pet.died_of or (home.pet.up_and_about and not day_night.is_night(home.pet.zone, now))
            sent.append((now, urgency, home.pet.awake))
            home = reminding.record(home, reminding.topics(home.pet), now)
            if rng.random() < number % 4 / 4:
                pet = care.give(home.pet, rng.choice(["feed", "play", "clean", "cure", "scold", "bed"]))[0]
                home = reminding.forget_what_is_met(replace(home, pet=pet))
    times, kinds, awake = zip(*sent, strict=True)
    assert all(later - earlier >= DAY for earlier, later in zip(times, times[3:], strict=False))
    assert (kinds[0], kinds[-1], kinds.count(reminding.Urgency.DEATH)) == (
        reminding.Urgency.NEED,
        reminding.Urgency.DEATH,
        1,
    )
    warnings = [at for at, kind in zip(awake, kinds, strict=True) if kind is reminding.Urgency.WARNING]
    assert any(6 * HOUR <= home.pet.awake - at <= 20 * HOUR for at in warnings)
    assert number % 4 or len(warnings) == 1


@pytest.mark.parametrize(
    ("zone", "evening", "hours"),
    [
        ("Europe/Madrid", "2027-03-27", 8),
        ("Europe/Madrid", "2027-10-30", 10),
        ("America/New_York", "2027-03-13", 8),
        ("America/New_York", "2027-11-06", 10),
        ("America/Santiago", "2027-04-03", 10),  # Its clocks change at midnight.
        ("Australia/Lord_Howe", "2027-10-02", 8.5),
        ("Australia/Lord_Howe", "2027-04-03", 9.5),
        ("Asia/Kolkata", "2027-06-01", 9),
        ("Asia/Kathmandu", "2027-06-01", 9),
        ("Pacific/Kiritimati", "2027-12-31", 9),
        ("Pacific/Pago_Pago", "2027-12-31", 9),
        ("Pacific/Apia", "2011-12-29", 9),  # Samoa crossed the date line that night.
    ],
)
def test_a_night_is_from_22_to_7_on_the_owners_clock(zone, evening, hours):
    dusk = moment(zone, f"{evening} 22:00")
    dawn = dusk + int(hours * HOUR)
    pet = rules.hatch(1, "pig", zone, dusk - 5 * HOUR)
    seen = [advance(pet, at) for at in (dusk - 1, dusk, dawn - 1, dawn)]
    assert [(pet.sleep, pet.age) for pet in seen] == [(None, 0), ("night", 0), ("night", 0), (None, 1)]


@pytest.mark.parametrize("born", ["06:59", "07:00", "21:30"])
@pytest.mark.parametrize("day", ["2027-03-25", "2027-10-28"])
def test_age_goes_up_once_each_morning_across_daylight_saving(day, born):
    pet = rules.hatch(1, "pig", "Europe/Madrid", moment("Europe/Madrid", f"{day} {born}"))
    pet = next_time(next_time(pet, 23), 7)
    for age in range(pet.age, pet.age + 6):
        assert (pet.age, pet.sleep) == (age, None)
        pet = next_time(filled(pet), 7)


def test_bed_is_one_nap_by_day_and_an_early_night_in_the_evening():
    pet = rules.hatch(1, "pig", "UTC", moment("UTC", "2027-01-01 12:00"))
    napping, reaction = care.give(pet, "bed")
    assert (reaction, napping.wakes_at - pet.at) == ("nap", HOUR)
    assert care.give(napping, "feed")[1] == "fed"
    assert care.give(next_time(napping, 14), "bed")[1] == "wide-awake"
    early = care.give(next_time(napping, 20), "bed")[0]
    assert early.wakes_at == moment("UTC", "2027-01-02 07:00")
    assert rules.move(early, "UTC") == early


@pytest.mark.parametrize("hour", [22, 6, 7, 12])
def test_hopping_zones_and_napping_neither_freezes_nor_ages_a_pet(hour):
    """Every ten minutes, the owner moves to where it is this hour and presses Bed."""
    pet = rules.hatch(1, "pig", "UTC", START)
    for now in range(START, START + 10 * DAY, 10 * MINUTE):
        offset = (hour - now // HOUR + 11) % 24 - 11
        pet = care.give(rules.move(filled(advance(pet, now)), f"UTC{offset:+03}:00"), "bed")[0]
    assert 9 <= pet.age <= 11
    assert pet.awake >= 0.48 * 10 * DAY


def test_the_first_zone_takes_effect_at_once():
    pet = advance(
        rules.hatch(1, "pig", "", moment("UTC", "2027-01-01 21:00")), moment("UTC", "2027-01-01 23:00")
    )
    assert pet.sleep
    woken = rules.move(pet, "America/New_York")
    assert not woken.sleep
    assert next_time(woken, 22).sleep


def test_discipline_makes_less_mess():
    wild = filled(some_pet(1))
    later = [advance(pet, pet.at + 2 * DAY) for pet in (wild, replace(wild, discipline=FULL))]
    assert later[1].waste < later[0].waste
