import asyncio
from contextlib import suppress
from random import Random

import pytest

from bot.economy import goods, hearts
from bot.engine.clock import DAY, HOUR
from bot.engine.contract import Refused
from bot.kit import MOST_CHOICES, days
from bot.paint.animals import HATS
from bot.store import ledger, wardrobe
from bot.testing import labels
from cogs.hearts import finds, window
from cogs.maze.rules import Maze
from tests.support.pet.owners import double_tap, settle_in
from tests.support.rounds import fund, unbalanced, win_a_maze
from tests.support.shopping import pick, shop_at
from tests.support.simulated import text


@pytest.mark.parametrize("seed", range(5))
async def test_simultaneous_gifts_purchases_and_rewards_keep_every_ledger_true(db, seed):
    rng, people = Random(seed), [1, 2, 3, 4]
    for user_id in people:
        await fund(db, user_id, 6)

    async def one(user_id, other, number, amount, good, now):
        with suppress(Refused):
            async with db.transaction() as tx:
                if number % 3 == 0:
                    await hearts.give(tx, user_id, other, amount, f"gift:{user_id}:{number}", now)
                elif number % 3 == 1:
                    await hearts.buy(tx, user_id, good, f"shop:{number}", now)
                else:
                    await hearts.earn(tx, user_id, 0, f"round:{number}", "A win", now)

    stock = list(goods.GOODS.values())[:6]
    deeds = [
        (
            rng.choice(people),
            rng.choice(people),
            n,
            rng.choice([-1, 0, 1, 2, 5, 2**53]),
            rng.choice(stock),
            DAY,
        )
        for n in range(150)
    ]
    await asyncio.gather(*(one(*deed) for deed in rng.sample(deeds * 2, 300)))

    assert not await unbalanced(db)
    assert await db.count("SELECT COUNT(*) FROM ledger WHERE key LIKE 'gift:%'")
    assert await db.count("SELECT SUM(amount) FROM ledger WHERE key LIKE 'gift:%'") == 0
    for user_id in people:
        owned = await wardrobe.owned(db, user_id)
        spent = await db.count(
            "SELECT SUM(amount) FROM ledger WHERE user_id = ? AND key LIKE 'shop:%'", user_id
        )
        assert -spent == sum(goods.GOODS[key].price * count for key, count in owned.items())
        assert all(count == 1 for key, count in owned.items() if key in HATS)


async def test_the_daily_cap_stops_earning_until_midnight_but_not_gifts(db):
    await fund(db, 2, 50)
    async with db.transaction() as tx:
        await hearts.give(tx, 2, 1, 50, "gift", DAY)
        paid = [await hearts.earn(tx, 1, 0, str(n), "A win", 2 * DAY - 1) for n in range(32)]
        assert paid == [True] * 30 + [False] * 2
        assert await hearts.earn(tx, 1, 0, "tomorrow", "A win", 2 * DAY)
    assert await ledger.balance(db, 1) == 81


@pytest.mark.parametrize(
    ("to", "amount", "reason"),
    [
        ("Ben", 0, "one heart or more"),
        ("Ben", -3, "one heart or more"),
        ("Ben", 6, "you have ❤️ 5"),
        ("Ben", 2**53 - 1, "you have ❤️ 5"),
        ("Ana", 1, "yours already"),
        ("Pepita", 1, "bots have no use"),
    ],
)
async def test_a_bad_gift_is_refused_with_the_reason(arcade, to, amount, reason):
    await fund(arcade.db, arcade.ana.id, 5)
    answer = await arcade.command(arcade.ana, "hearts give", user=to, amount=amount)
    assert reason in answer.text
    assert answer.private_to is arcade.ana
    assert (await arcade.hearts(arcade.ana), await arcade.hearts(arcade.ben)) == (5, 0)


async def test_a_gift_shows_in_both_ledgers(sim):
    await fund(sim.db, sim.ana.id, 5)
    assert "gave **Ben** ❤️ 2 hearts" in text(
        await sim.command(sim.ana, "hearts give", user=sim.ben, amount=2)
    )
    for user, told in ((sim.ana, ["3 hearts", "-2` A gift to"]), (sim.ben, ["2 hearts", "+2` A gift from"])):
        shown = text(await sim.command(user, "hearts show"))
        assert all(words in shown for words in told)


@pytest.mark.parametrize(("key", "price"), [("cake", 2), ("beret", 8), ("garden", 15)])
async def test_a_double_click_buys_once(arcade, key, price):
    await fund(arcade.db, arcade.ana.id, 40)
    shop = await shop_at(arcade, key)
    await arcade.at_once(shop, *[(arcade.ana, "shop:take")] * 2)
    assert await arcade.hearts(arcade.ana) == 40 - price
    assert await wardrobe.owned(arcade.db, arcade.ana.id) == {key: 1}
    assert f"You have ❤️ {40 - price}" in labels(shop)


@pytest.mark.parametrize(("key", "price", "hat"), [("cake", 2, None), ("beret", 8, "beret")])
async def test_a_second_tap_after_the_answer_buys_and_undoes_nothing(arcade, key, price, hat):
    await fund(arcade.db, arcade.ana.id, 40)
    await double_tap(arcade, arcade.ana, await shop_at(arcade, key), "shop:take")
    assert await arcade.hearts(arcade.ana) == 40 - price
    assert (await wardrobe.outfit(arcade.db, arcade.ana.id)).hat == hat


async def test_the_shop_says_what_treats_do(arcade):
    assert "Fills hunger and happiness" in (await shop_at(arcade, "cake")).text
    assert "Fills hunger, and adds 2 happiness" in (await shop_at(arcade, "snack")).text


async def test_an_old_showing_takes_off_only_its_own_hat(arcade):
    await fund(arcade.db, arcade.ana.id, 40)
    shops = [await shop_at(arcade, key) for key in ("beret", "beanie")]
    for shop in shops:
        await arcade.press(arcade.ana, shop, "shop:take")
    await arcade.press(arcade.ana, shops[0], "Take it off")
    assert (await wardrobe.outfit(arcade.db, arcade.ana.id)).hat == "beanie"


async def test_treats_can_be_bought_again_until_the_hearts_run_out(arcade):
    await fund(arcade.db, arcade.ana.id, 5)
    shop = await shop_at(arcade, "cake")
    answers = [await arcade.press(arcade.ana, shop, "Buy for ❤️ 2") for _ in range(3)]
    assert "That takes ❤️ 2, and you have ❤️ 1" in answers[-1].text
    assert "You have 2" in shop.text


async def test_a_hat_comes_off_and_goes_on_again_for_nothing(arcade):
    await fund(arcade.db, arcade.ana.id, 9)
    shop = await shop_at(arcade, "beret")
    for deed, worn in (("Buy for ❤️ 8", "beret"), ("Take it off", None), ("Wear it", "beret")):
        await arcade.press(arcade.ana, shop, deed)
        assert (await wardrobe.outfit(arcade.db, arcade.ana.id)).hat == worn
    assert await arcade.hearts(arcade.ana) == 1


async def test_every_good_has_a_picture_of_its_own(arcade):
    shop, pictures = await shop_at(arcade, "cake"), set()
    for key in goods.GOODS:
        await pick(arcade, shop, key)
        await arcade.skip(400)  # Or it would be a flood.
        pictures.update(shop.files.values())
    assert len(pictures) == len(goods.GOODS)
    assert max(map(len, pictures)) < 60_000
    assert {good.key for good in goods.of_kind("hat")} == set(HATS)


async def test_a_shelf_opens_at_the_cheapest_thing_still_to_be_had(arcade):
    await fund(arcade.db, arcade.ana.id, 3)
    await arcade.press(arcade.ana, await shop_at(arcade, "party-hat"), "shop:take")
    shop = await arcade.command(arcade.ana, "hearts shop")
    assert "**Beanie**" in shop.text
    assert "**Garden**" in (await arcade.press(arcade.ana, shop, "Rooms")).text
    assert max(len(goods.of_kind(kind)) for kind in ("treat", "hat", "room")) <= MOST_CHOICES


async def test_the_window_shows_the_pets_form(arcade):
    await settle_in(arcade.host, arcade.ana, species="dog", age=10, form="daring")
    [picture] = (await shop_at(arcade, "beret")).files.values()
    assert picture == window.draw("dog", "adult", "daring", "beret", "cottage", None)


def days_of_purchases(hearts_a_day):
    """For somebody who buys the cheapest thing first, and finds every hat that can be found."""
    for_sale = [good for good in goods.GOODS.values() if good.kind != "treat" and not good.pooled]
    prices = sorted(good.price for good in for_sale if good.price > finds.DEAREST)
    return [sum(prices[: count + 1]) / hearts_a_day for count in range(len(prices))]


def test_the_shop_lasts():
    assert days_of_purchases(hearts.DAILY_CAP + 4)[-1] > 45  # Stamps pay a few on top.
    for hearts_a_day in (4, 5, 6):
        bought_on = days_of_purchases(hearts_a_day)
        assert len({day // 7 for day in bought_on if day < 91}) >= 8
        assert bought_on[-1] > 90


async def test_a_ranked_win_finds_one_cheap_hat_a_week_which_a_bare_pet_wears(arcade, monkeypatch):
    monkeypatch.setattr(Maze, "hat_chance", 1)
    ana = arcade.ana
    assert "Found for your pet" in (await win_a_maze(arcade, ana)).text
    [first] = await wardrobe.owned(arcade.db, ana.id)
    await arcade.skip(7 * DAY - HOUR)
    async with arcade.db.transaction() as tx:
        await days.set_zone(tx, ana.id, "Pacific/Kiritimati", arcade.clock.now())
    assert "Found for your pet" not in (await win_a_maze(arcade, ana)).text
    await arcade.skip(HOUR)
    result = await win_a_maze(arcade, ana)
    [second] = (await wardrobe.owned(arcade.db, ana.id)).keys() - {first}
    assert f"Found for your pet: **{goods.GOODS[second].name}**" in result.text
    assert (await wardrobe.outfit(arcade.db, ana.id)).hat == first


async def test_a_dear_hat_is_never_found(arcade, monkeypatch):
    monkeypatch.setattr(Maze, "hat_chance", 1)
    for hat in goods.of_kind("hat")[:7]:
        await wardrobe.add(arcade.db, arcade.ana.id, hat.key)
    assert "Found for your pet" not in (await win_a_maze(arcade, arcade.ana)).text


@pytest.mark.parametrize(("key", "label"), [("beret", "Wear it"), ("garden", "Move in")])
async def test_an_old_screen_never_charges_for_what_it_showed_as_owned(arcade, key, label):
    await fund(arcade.db, arcade.ana.id, 40)
    await wardrobe.add(arcade.db, arcade.ana.id, key)
    shop = await shop_at(arcade, key)
    await arcade.db.execute("DELETE FROM belongings")  # As erasing her data does.
    await arcade.press(arcade.ana, shop, label)
    assert (await arcade.hearts(arcade.ana), await wardrobe.owned(arcade.db, arcade.ana.id)) == (40, {})
    assert "nothing was changed or paid" in shop.text
    await arcade.press(arcade.ana, shop, f"Buy for ❤️ {goods.GOODS[key].price}")
    assert await wardrobe.owned(arcade.db, arcade.ana.id) == {key: 1}


async def test_see_the_project_on_an_old_screen_moves_nobody(arcade):
    room = next(good.key for good in goods.GOODS.values() if good.pooled)
    shop = await shop_at(arcade, room)
    await wardrobe.add(arcade.db, arcade.ana.id, room)
    await arcade.press(arcade.ana, shop, "See the project")
    assert (await wardrobe.outfit(arcade.db, arcade.ana.id)).room != room
