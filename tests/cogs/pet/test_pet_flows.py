import asyncio

import pytest

from bot.economy import hearts
from bot.engine.clock import DAY, HOUR, SECOND
from bot.kit import outbox
from bot.store import wardrobe
from bot.testing import labels
from cogs.pet.life import rules
from cogs.pet.store import stays
from tests.support.pet.owners import (
    adopt,
    alt,
    behind,
    double_tap,
    fill_in,
    make,
    pet_of,
    skip_to,
    with_a_button,
)
from tests.support.rounds import to_tomorrow
from tests.support.simulated import buttons, text

pytestmark = pytest.mark.usefixtures("steady_time")


async def test_from_egg_to_first_meal_under_simcord(sim):
    card = await sim.command(sim.ana, "pet adopt")
    await sim.press(sim.ana, card, "Hatch")
    assert "It's a baby" in text(card)
    assert "Ana" in text(card)
    form = await sim.ana.click(card, custom_id=buttons(card)["Name"])
    await sim.ana.submit_modal(form, {"text": "Mochi"})
    assert "Mochi" in text(card)
    assert "UTC is assumed" in text(card)
    assert "are **on**" in text(await sim.press(sim.ana, card, "Remind me"))
    await sim.press(sim.ana, card, "Feed")
    assert "Hunger 10/10" in text(card)
    assert len(card.attachments) == 1
    assert "Mochi" in text(await sim.command(sim.ben, "pet show", user=sim.ana))


async def test_the_menu_offers_an_egg_and_then_says_what_the_pet_needs(arcade):
    egg = await arcade.press(arcade.ana, await arcade.command(arcade.ana, "arcade"), "Adopt")
    assert labels(egg) == ["Hatch"]
    await adopt(arcade)
    await make(arcade, hunger=3, waste=6)
    menu = await arcade.command(arcade.ana, "arcade")
    assert "is hungry and dirty" in menu.text
    assert "Hunger 3/10" in (await arcade.press(arcade.ana, menu, "pet:mine")).text
    assert (await arcade.host.companion(arcade.ana.id)).mood == "hungry"
    assert await arcade.host.companion(arcade.ben.id) is None


async def test_a_double_click_hatches_one_pet_and_an_egg_is_its_owners(arcade):
    egg = await arcade.command(arcade.ana, "pet adopt")
    spare = await arcade.command(arcade.ana, "pet adopt")
    assert (await arcade.press(arcade.ben, egg, "Hatch")).private_to is arcade.ben
    await arcade.press(arcade.ana, egg, "Hatch")
    first = await pet_of(arcade)
    assert "hatched already" in (await arcade.press(arcade.ana, spare, "Hatch")).text
    assert (await pet_of(arcade)).seed == first.seed
    assert await pet_of(arcade, arcade.ben) is None
    assert "a pet already" in (await arcade.command(arcade.ana, "pet adopt")).text


@pytest.mark.parametrize(
    ("button", "shows"),
    [
        ("Feed", "Hunger 6/"),
        ("Play", "Happiness 5/"),
        ("Clean", "Waste 0"),
        ("Cure", "Health 6/"),
    ],
)
async def test_each_kind_of_care_shows_in_the_words_and_the_picture(arcade, button, shows):
    await adopt(arcade)
    await make(arcade, hunger=3, happiness=3, waste=6, health=3)
    card = await arcade.command(arcade.ana, "pet show")
    before = card.snapshot()
    await arcade.press(arcade.ana, card, button)
    assert shows in alt(card)
    assert shows not in alt(before)
    assert card.files != before.files
    assert [b.custom_id for b in card.buttons] == [b.custom_id for b in before.buttons]


async def test_rock_paper_scissors_is_judged_by_the_usual_rules(arcade):
    card = await adopt(arcade)
    verdicts = {"rock": "A tie", "paper": "You lose", "scissors": "You win"}
    await make(arcade, happiness=3, waste=1)
    card = await behind(arcade, card, "Rock, paper…")
    for _ in range(6):
        await arcade.press(arcade.ana, card, "✊")
        assert any(
            f"its {hand}." in str(card.components) and verdicts[hand] in card.text for hand in verdicts
        )
    assert "Happiness 10/" in alt(card)
    assert "Happiness was full" in card.text


async def test_a_scolding_teaches_only_during_a_fuss_and_a_double_click_is_one(arcade):
    await adopt(arcade)
    pet = await pet_of(arcade)
    await make(arcade, timers=pet.timers | {"fuss": rules.Timer(1, HOUR)})
    card = await arcade.command(arcade.ana, "pet show")
    assert "making a fuss" in card.text
    await double_tap(arcade, arcade.ana, card, "Scold", "Feed")
    assert all(meter in alt(card) for meter in ("Hunger 7/10", "Happiness 8/10", "Discipline 2"))
    await arcade.skip(5 * SECOND)
    card = await behind(arcade, card, "Scold")
    assert all(meter in alt(card) for meter in ("Happiness 7/10", "Discipline 2"))
    assert "that hurt" in card.text


async def give(arcade, treat):
    cupboard = await behind(arcade, await arcade.command(arcade.ana, "pet show"), "Treats")
    return await arcade.press(arcade.ana, cupboard, f"pet:care:{arcade.ana.id}:{treat}")


@pytest.mark.parametrize(
    ("treat", "effect", "happiness"), [("snack", "adds 2 happiness", 5), ("cake", "hunger and happiness", 10)]
)
async def test_a_treat_does_what_it_says_and_is_kept_if_it_would_do_nothing(arcade, treat, effect, happiness):
    card = await adopt(arcade)
    for _ in range(3):
        await wardrobe.add(arcade.db, arcade.ana.id, treat)
    await make(arcade, hunger=3, happiness=3, waste=1)
    cupboard = await behind(arcade, await behind(arcade, card, "Bed"), "Treats")
    assert effect in cupboard.text
    await double_tap(arcade, arcade.ana, cupboard, f"pet:care:{arcade.ana.id}:{treat}", "Play")
    assert f"Hunger 10/10 · Happiness {happiness}/10" in cupboard.text
    await make(arcade, happiness=10)
    assert f"You keep the {treat}" in (await give(arcade, treat)).text
    await skip_to(arcade, 23)
    assert "must wait" in (await give(arcade, treat)).text
    assert await wardrobe.owned(arcade.db, arcade.ana.id) == {treat: 2}
    assert "You have no" in (await give(arcade, "cake" if treat == "snack" else "snack")).text


@pytest.mark.parametrize(
    ("state", "button", "said"),
    [
        ({"hunger": 10}, "Feed", "full already"),
        ({"happiness": 10}, "Play", "as happy as can be already"),
        ({}, "Clean", "nothing to clean"),
        ({}, "Cure", "needs no medicine"),
        ({"napped_at_age": 0}, "Bed", "had today's nap"),
        ({"sleep": "nap"}, "Feed", "woke it"),
    ],
)
async def test_care_that_does_nothing_or_something_else_says_so(arcade, state, button, said):
    card = await adopt(arcade)
    await make(arcade, wakes_at=arcade.clock.now() + HOUR, **state)
    card = card if button in labels(card) else await arcade.press(arcade.ana, card, "More")
    assert said in (await arcade.press(arcade.ana, card, button)).text


async def test_a_care_heart_that_the_cap_refuses_is_said_to_be(arcade):
    await to_tomorrow(arcade)
    card = await adopt(arcade)
    async with arcade.db.transaction() as tx:
        for number in range(hearts.DAILY_CAP):
            await hearts.earn(tx, arcade.ana.id, 0, f"round:{number}", "A win", arcade.clock.now())
    await arcade.press(arcade.ana, card, "Feed")
    assert "No heart: you have today's 30" in (await arcade.press(arcade.ana, card, "Play")).text
    assert await arcade.hearts(arcade.ana) == hearts.DAILY_CAP


@pytest.mark.parametrize("in_dm", [False, True])
async def test_the_care_heart_counts_once_in_every_server_of_its_owner(arcade, in_dm):
    await to_tomorrow(arcade)
    await adopt(arcade)
    orchard = arcade.discord.add_channel(arcade.discord.add_server("Orchard"), "games")
    await arcade.press(arcade.ana, await arcade.command(arcade.ana, "pet show", where=orchard), "Feed")
    card = await arcade.command(
        arcade.ana, "pet show", where=arcade.discord.dm(arcade.ana) if in_dm else None
    )
    assert "+1 heart" in (await arcade.press(arcade.ana, card, "Play")).text
    assert "heart" not in (await arcade.press(arcade.ana, card, "Play")).text.splitlines()[-1]
    for where in (arcade.channel, orchard):
        board = await arcade.command(arcade.ben, "leaderboard", where=where, game="hearts")
        assert "Ana · 1 heart" in board.text
    assert await arcade.hearts(arcade.ana) == 1


async def test_a_renamed_owner_is_called_by_the_name_that_discord_gives(arcade):
    await adopt(arcade)
    arcade.ana.name = "Anita"
    assert "Anita’s baby" in (await arcade.command(arcade.ana, "pet show")).text
    arcade.ana.name = "Annie"
    visit = await arcade.command(arcade.ben, "pet show", user=arcade.ana)
    assert "Annie’s baby" in visit.text
    assert "Annie’s baby" in (await arcade.press(arcade.ben, visit, "Pat")).text
    arcade.ana.name = "Nan"
    assert "Nan’s baby" in (await arcade.command(arcade.ana, "pet rename", name="Bao")).text


async def test_good_care_pays_one_heart_a_day(arcade):
    arcade.clock.offset += DAY - arcade.clock.now() % DAY + HOUR
    await arcade.skip(0)
    card = await adopt(arcade)
    for day in (1, 2):
        for button in ("Feed", "Feed", "Play", "Play", "Play", "Clean", "Play"):
            await arcade.press(arcade.ana, card, button)
        assert await arcade.hearts(arcade.ana) == day
        await arcade.skip(DAY)


async def test_an_interaction_delivered_again_after_a_restart_changes_nothing(arcade, monkeypatch):
    card = await adopt(arcade)
    await make(arcade, hunger=3)
    first = await arcade.discord.press(arcade.ana, card, "Feed")
    await arcade.restart()
    ids, fresh = [first.id], arcade.discord.snowflake
    monkeypatch.setattr(arcade.discord, "snowflake", lambda: ids.pop() if ids else fresh())
    again = await arcade.discord.press(arcade.ana, card, "Feed")
    assert again.id == first.id
    assert (await pet_of(arcade)).hunger == 6


async def test_care_from_a_server_and_a_dm_at_once_both_count(arcade):
    in_server = await adopt(arcade)
    in_dm = await arcade.command(arcade.ana, "pet show", where=arcade.discord.dm(arcade.ana))
    await make(arcade, hunger=3)
    await asyncio.gather(*(arcade.press(arcade.ana, card, "Feed") for card in (in_server, in_dm)))
    assert (await pet_of(arcade)).hunger == 9


async def test_a_week_old_card_works_on_the_pet_as_it_is_now(arcade):
    old = await adopt(arcade)
    for _ in range(7):
        await make(arcade, hunger=10, happiness=10, waste=0)
        await arcade.skip(DAY)
    await make(arcade, hunger=5)
    assert "hatched today" in old.text
    await arcade.press(arcade.ana, old, "Feed")
    assert "7 days old" in old.text
    assert "Hunger 8/" in old.text
    assert "7 days" in (await arcade.command(arcade.ben, "leaderboard", game="oldest-pet")).text


async def test_nobody_but_the_owner_can_rename_or_scold(arcade):
    welcome = await arcade.press(arcade.ana, await arcade.command(arcade.ana, "pet adopt"), "Hatch")
    await make(arcade, timers=(await pet_of(arcade)).timers | {"fuss": rules.Timer(1, HOUR)})
    card = await arcade.command(arcade.ana, "pet show")
    before = await pet_of(arcade)
    for message, button in ((welcome, "Name"), (card, "Scold"), (card, "Feed"), (welcome, "Time zone")):
        answer = await arcade.press(arcade.ben, message, button)
        assert answer.private_to is arcade.ben
        assert "Only its owner" in answer.text
    assert "no pet" in (await arcade.command(arcade.ben, "pet rename", name="Mine")).text
    after = await pet_of(arcade)
    assert (after.name, after.happiness, after.hunger) == ("", before.happiness, before.hunger)


async def test_the_memorial_keeps_every_pet_and_a_new_egg_is_free(arcade):
    card = await adopt(arcade, name="Pet 0")
    for number in range(1, 7):
        await arcade.skip(5 * DAY)
        farewell = await arcade.press(arcade.ana, card, "Feed")
        assert "Died of" in farewell.text
        card = await arcade.press(arcade.ana, await arcade.press(arcade.ana, farewell, "New egg"), "Hatch")
        await fill_in(arcade, arcade.ana, card, "Name", f"Pet {number}")
    memorial = await arcade.command(arcade.ana, "pet memorial")
    assert [f"Pet {number}" in memorial.text for number in range(7)] == [*[False] * 3, *[True] * 3, False]
    assert "Pet 0" in (await arcade.press(arcade.ana, memorial, "Page", ["1"])).text


async def test_a_clock_that_steps_back_does_no_harm(arcade):
    card = await adopt(arcade)
    await arcade.skip(2 * HOUR)
    await arcade.press(arcade.ana, card, "Clean")
    arcade.clock.offset -= 3 * DAY
    await arcade.skip(HOUR)
    assert "Hunger 10/" in (await arcade.press(arcade.ana, card, "Feed")).text
    assert (await pet_of(arcade)).age == 0


async def test_every_button_copes_with_an_owner_whose_rows_have_gone(arcade):
    card = await adopt(arcade, remind=True)
    await adopt(arcade, arcade.ben)
    invitation = await arcade.command(arcade.ana, "pet playdate", user=arcade.ben)
    visit = await arcade.command(arcade.ben, "pet show", user=arcade.ana)
    own = [card, await arcade.press(arcade.ana, card, "More"), await behind(arcade, card, "Settings")]
    own.append(await arcade.command(arcade.ana, "pet sitter"))
    await outbox.put(arcade.db, outbox.Letter("reminder", arcade.ana.id, 0, user_id=arcade.ana.id))
    for table in ("pets", "pet_presses", "players"):
        await arcade.db.execute(f"DELETE FROM {table} WHERE user_id = ?", arcade.ana.id)
    await arcade.skip(2 * 60 * SECOND)
    assert f"<@{arcade.ana.id}> has no pet" in (await arcade.press(arcade.ben, invitation, "Accept")).text
    for message, button in ((visit, "Pat"), (card, "Play")):
        assert "no pet here" in (await arcade.press(arcade.ben, message, button)).text
    for table in ("players", "outbox"):
        assert not await arcade.db.count(f"SELECT COUNT(*) FROM {table} WHERE user_id = ?", arcade.ana.id)
    for button_id in [button.custom_id for message in own for button in message.buttons]:
        old = with_a_button(arcade, arcade.ana, button_id)  # A message each, since some presses replace it.
        assert (await arcade.discord.press(arcade.ana, old, button_id)).callback
        await arcade.look()
    assert await pet_of(arcade) is None


async def test_an_unreadable_pet_is_kept_and_holds_up_no_other(arcade, errors):
    await adopt(arcade)
    await adopt(arcade, arcade.ben)
    await arcade.db.execute("UPDATE pets SET format = 99 WHERE user_id = ?", arcade.ana.id)
    await arcade.skip(5 * DAY)
    assert await arcade.db.value("SELECT user_id FROM pet_memorial") == arcade.ben.id
    assert await arcade.db.value("SELECT format FROM pets WHERE user_id = ?", arcade.ana.id) == 99
    assert "format 99" in errors[0]
    errors.clear()
    assert (await stays.look(arcade.host, arcade.ben.id)).pet.died_of


async def test_pets_are_exported_without_their_seed_or_anybody_else(arcade):
    await adopt(arcade, arcade.ben, "Bao")
    await adopt(arcade)
    await arcade.press(arcade.ben, await arcade.command(arcade.ben, "pet show", user=arcade.ana), "Pat")
    await arcade.press(
        arcade.ben, await arcade.command(arcade.ana, "pet playdate", user=arcade.ben), "Accept"
    )
    (export,) = (await arcade.command(arcade.ana, "mydata export")).files.values()
    assert b"Mochi" in export
    for secret in ((await pet_of(arcade)).seed, arcade.ben.id, "Ben", "Bao"):
        assert str(secret).encode() not in export


async def test_an_egg_hatches_once_even_after_its_pet_has_died(arcade):
    eggs = [await arcade.command(arcade.ana, "pet adopt") for _ in range(2)]
    await arcade.press(arcade.ana, eggs[0], "Hatch")
    await arcade.skip(6 * 24 * 3_600_000)
    farewell = await arcade.press(arcade.ana, eggs[1], "Hatch")
    assert "Died" in farewell.text
    egg = await arcade.press(arcade.ana, farewell, "New egg")
    assert "It's a baby" in (await arcade.press(arcade.ana, egg, "Hatch")).text


async def test_a_pet_that_cannot_be_aged_holds_up_no_other(arcade, errors):
    for owner in (arcade.ana, arcade.ben):
        await adopt(arcade, owner, remind=True)
    spoil = "UPDATE pets SET due_at = 1, body = REPLACE(body, '\"UTC', '\"Nowhere') WHERE user_id = ?"
    await arcade.db.execute(spoil, arcade.ana.id)
    await arcade.skip(40 * 3_600_000)
    assert arcade.discord.dm(arcade.ben).messages
    assert 0 < len(errors) < 5
    errors.clear()
