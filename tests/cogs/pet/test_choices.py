"""Bedtime, gentle care and the morning's job, through the real bot."""

import pytest

from bot.engine.clock import DAY, HOUR, MINUTE
from bot.kit import Milestone, boards
from bot.playground.model import made_at
from bot.store import members, standings
from cogs.pet import ageing
from cogs.pet.life import day_night, rules
from cogs.pet.store import pets, stays
from tests.support.pet.owners import adopt, dms, make, pet_of, settle_in, skip_to, with_a_button

pytestmark = pytest.mark.usefixtures("steady_time")


async def press(arcade, *controls):
    message = with_a_button(arcade, arcade.ana, controls[0])
    for control in controls:
        message = await arcade.press(arcade.ana, message, control)
    return message


async def oldest(arcade, span="all"):
    board = await boards.current(arcade.db, arcade.server.id, stays.OLDEST, span, arcade.clock.now())
    return {entry.user_id: entry.score for entry in await standings.page(arcade.db, board, 0, 1000)}


async def test_a_later_bedtime_wakes_the_pet_and_both_choices_pass_to_the_next(arcade):
    await adopt(arcade, hour=20, remind=True)
    await arcade.skip(2 * HOUR + 10 * MINUTE)
    assert (await pet_of(arcade)).sleep
    chosen = await press(arcade, "pet:more", "pet:bedtime", "02:00")
    assert "It is up again!" in chosen.text
    assert "none from 02:00 to 11:00" in (await arcade.command(arcade.ana, "pet reminders")).text
    await arcade.skip(5 * DAY)
    zone = (await pet_of(arcade)).zone
    assert len(dms(arcade)) >= 3
    assert not any(2 <= day_night.local(zone, made_at(letter.id)).hour < 11 for letter in dms(arcade))
    assert "has died" in dms(arcade)[-1].content
    await arcade.press(
        arcade.ana, await arcade.press(arcade.ana, dms(arcade)[-1], "Gentle care"), "Switch on"
    )
    assert (await pet_of(arcade)).died_of
    await arcade.press(arcade.ana, await arcade.command(arcade.ana, "pet adopt"), "Hatch")
    pet = await pet_of(arcade)
    assert (pet.died_of, pet.bedtime, pet.gentle) == (None, 2, True)
    assert "22:00, midnight or 02:00" in (await press(arcade, "pet:sleep-at:13")).text


async def test_under_gentle_care_no_dm_speaks_of_death_and_the_board_is_not_fooled(arcade):
    await adopt(arcade, remind=True)
    await arcade.skip(DAY)
    await press(arcade, "pet:more", "pet:gentle", "Switch on")
    await arcade.skip(14 * DAY)
    *_, warning, notice = (letter.content for letter in dms(arcade))
    assert "may go to Pepita's" in warning
    assert "Mochi has gone to stay with Pepita" in notice
    assert not any(" die" in letter.content for letter in dms(arcade))
    assert "needs no sitter" in (await arcade.command(arcade.ana, "pet sitter")).text
    await press(arcade, "pet:be-gentle:off")
    await press(arcade, f"pet:fetch:{arcade.ana.id}")
    assert (await pet_of(arcade)).up_and_about
    await arcade.skip(DAY)
    assert (await pet_of(arcade)).age >= 15
    assert await oldest(arcade) == {arcade.ana.id: 1}
    assert not await pets.remembered_count(arcade.db, arcade.ana.id)


async def test_switching_gentle_care_off_brings_the_true_last_warning(arcade):
    await adopt(arcade, remind=True)
    await press(arcade, "pet:be-gentle:on")
    await make(arcade, hunger=2)
    await arcade.skip(MINUTE)
    assert "may die without care" in (await press(arcade, "pet:be-gentle:off")).text
    await arcade.skip(MINUTE)
    assert [("Pepita's" in dm.content, "may die" in dm.content) for dm in dms(arcade)] == [
        (True, False),
        (False, True),
    ]


async def test_old_age_is_announced_once(arcade):
    heard = []

    async def listen(_, milestone):
        heard.extend([(milestone.what, milestone.count)] * milestone.what.endswith("-age"))

    arcade.db.listeners = {**arcade.db.listeners, Milestone: [listen]}
    await adopt(arcade)
    await make(arcade, age=28, lived=28 * DAY, hunger=10, happiness=10)
    for _ in range(3):
        await skip_to(arcade, 8)
        await arcade.command(arcade.ana, "pet memorial")
    assert heard == [("old-age", 1)]
    home = await stays.look(arcade.host, arcade.ana.id)
    assert home.past_looks == {home.pet.born_at: f"{home.pet.form}-prime"}


async def test_a_crowded_morning_ages_and_ranks_each_pet_as_if_alone(arcade):
    crowd = [arcade.discord.add_user(f"Owner {number}") for number in range(ageing.BATCH + 5)]
    for number, owner in enumerate(crowd):
        age = number % 30
        await settle_in(
            arcade.host, owner, age=age, lived=age * DAY, hunger=10, happiness=10, gentle=age == 5
        )
        async with stays.enter(arcade.host, owner.id) as stay:
            stay.change(reminders="off")
            await members.see(stay.tx, arcade.server.id, owner.id, owner.name, stay.now)
    before = {owner.id: await pet_of(arcade, owner) for owner in crowd}
    await arcade.skip(22 * HOUR)  # Their 07:00 has just gone.
    for owner in crowd:
        pet = stays.unpack(await pets.get(arcade.db, owner.id)).pet
        assert rules.advance(before[owner.id], pet.at) == pet
        assert pet.age == before[owner.id].age + 1
    ages = {owner.id: number % 30 + 1 for number, owner in enumerate(crowd) if number % 30 != 5}
    assert await oldest(arcade) == await oldest(arcade, "day") == ages
    assert await arcade.db.count("SELECT COUNT(*) FROM pet_memorial") == 1
