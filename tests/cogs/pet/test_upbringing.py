"""The rules alone: bedtime, gentle care and forms."""

from collections import Counter
from itertools import product
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from cogs.pet.life import care, day_night, forms, reminding, rules
from cogs.pet.life.day_night import BEDTIMES, DAY, HOUR, MINUTE
from cogs.pet.life.home import Home
from cogs.pet.life.reminding import Urgency
from cogs.pet.life.rules import Pet, advance
from cogs.pet.screens import gentle
from tests.cogs.pet.test_life import START, ZONES, filled, moment, next_time, some_pet
from tests.cogs.pet.test_nights import live
from tests.support.pet.owners import DEEDS, zone_where_it_is

GAMES = ("", *forms.GAMES)
HABITS = {"cosy": ["bed"], "daring": ["rock"], "clever": ["rock", "bed"]}
"""As the hints have them."""


@pytest.mark.parametrize(
    ("zone", "dusk", "dawn", "hours"),
    [
        ("Asia/Kolkata", "2027-06-01 00:00", "09:00", 9),
        ("Asia/Kolkata", "2027-06-01 02:00", "11:00", 9),
        ("Europe/Madrid", "2027-03-28 00:00", "09:00", 8),
        ("Europe/Madrid", "2027-03-28 02:00", "11:00", 8),  # The clocks skip this hour.
        ("Europe/Madrid", "2027-10-31 00:00", "09:00", 10),
        ("Europe/Madrid", "2027-10-31 02:00", "11:00", 10),  # And strike this one twice.
        ("America/New_York", "2027-11-07 02:00", "11:00", 9),
        ("America/Santiago", "2027-09-05 00:00", "09:00", 8),  # It has no midnight.
        ("Australia/Lord_Howe", "2027-10-03 02:00", "11:00", 8.5),
    ],
)
def test_a_late_night_keeps_to_the_owners_clock(zone, dusk, dawn, hours):
    bedtime, begins = int(dusk[-5:-3]), moment(zone, dusk)
    ends = begins + int(hours * HOUR)
    pet = replace(rules.hatch(1, "pig", zone, begins - 5 * HOUR), bedtime=bedtime)
    seen = [advance(pet, at) for at in (begins - 1, begins, ends - 1, ends)]
    assert [(pet.sleep, pet.age) for pet in seen] == [(None, 0), ("night", 0), ("night", 0), (None, 1)]
    assert day_night.clock(zone, ends) == dawn
    assert day_night.post_from(zone, begins - MINUTE, bedtime) == ends


@pytest.mark.parametrize(("bedtime", "evening", "morning"), [(22, 20, 7), (0, 22, 9), (2, 0, 11)])
def test_bed_begins_the_night_from_two_hours_before_bedtime(bedtime, evening, morning):
    pet = next_time(
        replace(rules.hatch(1, "pig", "UTC", START + 12 * HOUR), bedtime=bedtime),
        evening - 1 if evening else 23,
    )
    assert care.give(advance(pet, pet.at + HOUR - 1), "bed")[1] == "nap"
    early, reaction = care.give(advance(pet, pet.at + HOUR), "bed")
    assert (reaction, early.wakes_at) == ("bedtime", START + DAY + morning * HOUR)


def test_a_later_bedtime_wakes_a_pet_that_has_just_dropped_off_and_brings_no_birthday():
    pet = advance(rules.hatch(1, "pig", "UTC", START + 12 * HOUR), START + DAY + 22 * HOUR + 30 * MINUTE)
    woken = rules.move(pet, "UTC", 0)
    assert (pet.sleep, woken.sleep, woken.age) == ("night", None, pet.age)
    assert next_time(woken, 0).wakes_at == START + 2 * DAY + 9 * HOUR


def meddled(pet, rng):
    match rng.randrange(6):
        case 0:
            return rules.move(pet, rng.choice([*ZONES[1:], zone_where_it_is(rng.choice([7, 22]), pet.at)]))
        case 1 | 2:
            return rules.move(pet, pet.zone, rng.choice(BEDTIMES))
        case 3:
            return replace(pet, gentle=not pet.gentle)
        case 4:
            return care.fetch_from_pepita(pet)
    return care.give(pet, rng.choice(["bed", "rock", "feed"]))[0]


def test_one_step_or_many_with_bedtimes_stays_and_outages():
    ends = Counter()
    for number in range(150):
        rng, pet = Random(number), replace(some_pet(number), gentle=True)
        for _ in range(rng.randrange(8)):
            pet = meddled(advance(pet, pet.at + rng.randrange(30 * HOUR)), rng)
        start, hours = pet.at - pet.at % HOUR, rng.choice([5, 12, 40]) * 24
        edges, steps = (sorted(start + HOUR * n for n in rng.sample(range(hours), k)) for k in (4, 25))
        outages, stepped = list(zip(edges[::2], edges[1::2], strict=True))[: number % 3], pet
        for now in [*steps, end := start + hours * HOUR]:
            clipped = [(max(a, stepped.at), min(b, now)) for a, b in outages if a < now and b > stepped.at]
            stepped = msgspec.json.decode(msgspec.json.encode(advance(stepped, now, clipped)), type=Pet)
        assert stepped == advance(pet, end, outages), number
        ends.update(stayed=stepped.with_pepita, waiting=stepped.paused, formed=bool(stepped.form))
    assert min(ends.values()) >= 10


def test_no_changes_of_bedtime_zone_or_gentle_care_freeze_or_age_a_pet():
    for number in range(40):
        rng, pet = Random(number), some_pet(number)
        pace = rng.choice([HOUR, 4 * HOUR, 12 * HOUR])
        while pet.at < pet.born_at + 10 * DAY:
            pet = meddled(filled(advance(pet, pet.at + rng.randrange(pace))), rng)
            days = (pet.at - pet.born_at) / DAY
            assert days - 1.5 < pet.age < days + 1.1, number
            assert pet.awake >= 0.48 * (days - 1) * DAY, number


@pytest.mark.parametrize("aim", ["sleep", "birthdays"])
def test_nor_does_always_choosing_the_bedtime_that_gains_most(aim):
    gain = {
        "sleep": lambda pet: (bool(pet.sleep), pet.wakes_at),
        "birthdays": lambda pet: (pet.age, -pet.wakes_at),
    }
    pet = rules.hatch(1, "pig", "", START)
    for now in range(START, START + 10 * DAY, HOUR):
        pet = filled(advance(pet, now))
        pet = max((care.give(rules.move(pet, "", hour), "bed")[0] for hour in BEDTIMES), key=gain[aim])
    assert 9 <= pet.age <= 11
    assert pet.awake >= 0.48 * 10 * DAY


def test_a_pet_is_ranked_only_while_it_has_lived_as_one_without_gentle_care():
    rescued = 0
    for number in range(100):
        rng = Random(number)
        plain = switched = some_pet(number)
        for now in range(plain.at, plain.at + 6 * DAY, 3 * HOUR):
            plain, switched = advance(plain, now), care.fetch_from_pepita(advance(switched, now))
            switched = gentle.switched(Home(pet=switched), rng.random() < 0.5).pet
            assert not switched.ranked or switched == plain
        rescued += bool(switched.stays)
    assert 20 < rescued < 80


def test_at_pepitas_it_ages_as_anywhere_but_saves_its_last_days_for_home():
    pet = replace(some_pet(3), gentle=True)
    fortnight, year = (advance(pet, pet.at + days * DAY) for days in (15, 365))
    assert (fortnight.with_pepita, fortnight.needs, fortnight.age) == (True, [], 14)
    assert (year.with_pepita, year.age) == (True, year.lifespan - 3)
    assert all(care.give(year, deed)[0] == year for deed in DEEDS)
    assert not care.stays_on_offer(year)
    home, back = care.fetch_from_pepita(year), year.at
    while not home.died_of:
        home = filled(advance(home, home.at + HOUR))
    assert home.died_of == "old-age"
    assert DAY < home.at - back < 4 * DAY + 2 * HOUR


def test_a_fetched_pet_is_awake_at_any_hour_and_lasts_two_days_alone():
    for number in range(100):
        pet = replace(some_pet(number), gentle=True, bedtime=BEDTIMES[number % 3])
        home = care.fetch_from_pepita(advance(pet, pet.at + 9 * DAY))
        assert advance(home, home.at + HOUR - 1).up_and_about
        assert not advance(replace(home, gentle=False), home.at + 48 * HOUR).died_of


def visits(pet, member, rng):
    noon = day_night.next_hour(pet.zone, pet.at, 12)
    for _ in range(60):
        if member == "twice a day":
            yield from (noon - 4 * HOUR, noon + 7 * HOUR)
        elif day_night.local(pet.zone, noon).weekday() < 5:
            yield noon + rng.choice([2 * HOUR, 10 * HOUR + 30 * MINUTE])
        noon = day_night.next_hour(pet.zone, noon, 12)


def looked_after(pet):
    pet = care.fetch_from_pepita(pet)
    for deed in ["feed", "play", "cure"] * 3 + ["clean"]:
        pet = care.give(pet, deed)[0]
    return pet


@pytest.mark.parametrize("bedtime", [0, 2])
def test_a_weekdays_only_owner_always_finds_it_awake_and_loses_it_only_to_old_age(bedtime):
    stays = 0
    for number in range(25):
        pet = replace(some_pet(number), bedtime=bedtime, gentle=True)
        for now in visits(pet, "weekdays", Random(number)):
            if (pet := advance(pet, now)).died_of:
                break
            assert not pet.sleep, number
            pet = looked_after(pet)
        assert pet.died_of == "old-age", number
        stays += pet.stays
    assert stays > 25


def raised(number, member, game, habit=(), scolds=True):
    pet = replace(some_pet(number), bedtime=22 if member == "twice a day" else 0, gentle=member == "weekdays")
    for count, now in enumerate(visits(pet, member, Random(number)), 1):
        if (pet := advance(pet, now)).form:
            break
        pet = replace(looked_after(pet), rounds={game: 3 * count} if game else {})
        for deed in [*["scold"] * (scolds and pet.fussing), *habit]:
            pet = care.give(pet, deed)[0]
    assert pet.stage == "adult"
    return pet


@pytest.mark.parametrize("member", ["twice a day", "weekdays"])
@pytest.mark.parametrize("form", forms.FORMS)
def test_each_form_can_be_had_on_purpose_whatever_the_owner_plays(form, member):
    for number, game in enumerate(GAMES * 4):
        assert raised(number, member, game, HABITS[form], scolds=form == "clever" or number % 2).form == form


def test_ordinary_play_gives_all_three_forms_and_says_why():
    pets = [raised(number, "twice a day", game) for number, game in enumerate(GAMES * 12)]
    assert min(Counter(pet.form for pet in pets)[form] for form in forms.FORMS) >= 8
    assert {forms.why(pet) for pet in pets} == {"care", "discipline", "game"}
    later = [replace(pet, discipline=10, rounds={"match": 999}) for pet in pets]
    assert [(forms.leaning(pet), forms.why(pet)) for pet in later] == [(p.form, p.form_reason) for p in pets]


def test_a_well_taught_pet_fusses_half_as_often():
    fusses = []
    for discipline in (0, 10):
        pet = replace(some_pet(1), discipline=discipline)
        for _ in range(25):
            pet = filled(advance(pet, pet.at + DAY))
        fusses.append(pet.timers["fuss"].count)
    assert 1.7 < fusses[0] / fusses[1] < 2.3


def test_reminders_keep_to_the_bedtime_and_tell_once_of_a_stay():
    for number, bedtime in product(range(30), BEDTIMES):
        pet, sent = replace(some_pet(number), bedtime=bedtime, gentle=True), []
        home = Home(pet=pet, zone=pet.zone, bedtime=bedtime, gentle=True, reminders="on")
        home = live(home, pet.at, pet.at + 60 * DAY, sent)
        kinds = [kind for _, kind, _ in sent]
        assert kinds[-2:] == [Urgency.WARNING, Urgency.DEATH]
        assert (kinds.count(Urgency.DEATH), home.pet.with_pepita) == (1, True)
        assert not any(day_night.is_night(pet.zone, at, bedtime) for at, _, _ in sent)
        assert reminding.next_due(home, home.pet.at) is None


def test_without_reminders_a_pet_is_due_at_its_next_birthday_or_when_it_goes():
    short_cuts = 0
    for number in range(200):
        rng = Random(number)
        pet = replace(some_pet(number), bedtime=rng.choice(BEDTIMES), gentle=number % 2 == 0)
        pet = replace(advance(pet, pet.at + rng.randrange(DAY)), hunger=rng.randint(1, 10))
        pet = care.leave_with_sitter(pet, 3) if number % 5 == 0 else pet
        due = reminding.next_due(Home(pet=pet), pet.at)
        before, after = ((p.age, p.died_of, p.stays) for p in (advance(pet, due - 1), advance(pet, due)))
        assert (pet.age, None, 0) == before != after, number
        short_cuts += bool(rules.safe_birthday(pet))
    assert 40 < short_cuts < 190


@pytest.mark.parametrize("game", ["cards", "another-package"])
def test_the_favourite_game_is_the_most_played_of_all(game):
    pet = replace(rules.hatch(1, "pig", "UTC", START), rounds={"maze": 3, game: 20})
    assert forms.favourite_game(pet) == game
