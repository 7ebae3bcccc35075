"""Every screen of the pet and the shop fits a phone in its tallest state, and care moves no button."""

import pytest

from bot.engine.clock import DAY, HOUR, SECOND
from bot.store import pets, wardrobe
from cogs.pet import storage
from tests.browser import PHONE, expect
from tests.community.rounds import fund, score
from tests.pet.owners import adopt, dms, fill_in, make, settle_in, zone_where_it_is

pytestmark = pytest.mark.usefixtures("steady_time")


class Phone:
    def __init__(self, arcade, tab):
        self.arcade, self.tab, self.faults = arcade, tab, []

    async def see(self, message):
        """Notes how the message, as it is now, does not fit. Returns its height."""
        shown = self.tab.message(message)
        await expect(shown).to_have_attribute("data-revision", str(message.revision))
        self.faults += [f"{fault}: {message.text[:40]}" for fault in await self.tab.misfits(shown)]
        return (await shown.locator(".body").bounding_box())["height"]

    async def command(self, name, **options):
        message = await self.arcade.command(self.arcade.ana, name, **options)
        await self.see(message)
        return message

    async def press(self, message, control, values=None):
        answer = await self.arcade.press(self.arcade.ana, message, control, values)
        await self.see(answer)
        return answer


@pytest.fixture
async def phone(arcade, tabs):
    phone = Phone(arcade, await tabs.open("Ana", PHONE))
    yield phone
    assert phone.faults == []


async def change(arcade, **fields):
    async with storage.enter(arcade.host, arcade.ana.id) as stay:
        stay.change(**fields)


async def test_the_pets_screens_fit(arcade, phone):
    arcade.ana.name = name = "W" * 32  # It takes as many rows as 32 emoji do, or more.
    await fund(arcade.db, arcade.ana.id, 12_345)
    await wardrobe.add(arcade.db, arcade.ana.id, "cake")
    card = await phone.press(await phone.command("pet adopt"), "Hatch")
    await phone.command("pet show")
    await make(
        arcade, species="rooster", name=name, age=24, hunger=2, happiness=4, health=4, waste=10, discipline=10
    )
    await change(arcade, reminders="closed")
    card = await phone.command("pet show")
    await make(arcade, sleep="nap", wakes_at=arcade.clock.now() + HOUR)
    await fill_in(arcade, arcade.ana, card, "Time zone", "America/Argentina/Buenos_Aires")
    await phone.see(card)
    for button in ("More", "Treats", "Remind me"):
        await phone.press(card, button)
    await change(arcade, reminders="off")
    await phone.command("pet timezone", zone=zone_where_it_is(12, arcade.clock.now()))
    await make(arcade, sleep=None)
    await phone.command("pet timezone", zone="CST")
    await adopt(arcade, arcade.ben, name)
    await phone.command("pet show", user=arcade.ben)
    await phone.press(await arcade.command(arcade.ben, "pet show"), "Feed")
    await phone.command("pet playdate", user=arcade.ben)
    await phone.press(await arcade.command(arcade.ben, "pet playdate", user=arcade.ana), "Accept")
    sitter = await phone.press(await phone.command("pet sitter"), "pet:hire:3")
    await phone.press(sitter, "Bring home")
    for born in range(6):
        await pets.remember(
            arcade.db, arcade.ana.id, pets.Keepsake(born, 9, name, "ox", "elder", 40, "sadness")
        )
    await phone.command("pet memorial")
    await change(arcade, reminders="on")
    await arcade.skip(4 * DAY)
    await phone.command("pet show")
    await phone.tab.go("Pepita")
    assert "has died" in dms(arcade)[-1].content
    for letter in dms(arcade):
        await phone.see(letter)


async def test_the_shop_fits_and_keeps_its_height(arcade, phone):
    await fund(arcade.db, arcade.ana.id, 12_345)
    shop, heights = await phone.command("hearts shop"), set()
    for key in ("snack", "cake", "propeller-cap", "space"):
        for control, values in (("shop:pick", [key]), ("shop:take", None)):
            heights.add(await phone.see(await arcade.press(arcade.ana, shop, control, values)))
    assert len(heights) == 1
    for points in range(8):
        await score(arcade, arcade.ana, points, "marujito/relaxed")
    await phone.command("hearts show")
    await phone.command("hearts give", user=arcade.ben, amount=10_000)


@pytest.mark.parametrize("where", ["card", "reminder"])
async def test_care_never_moves_a_button(arcade, phone, where):
    arcade.ana.name = "Maximiliana Montgomery"
    await settle_in(
        arcade.host,
        arcade.ana,
        species="rooster",
        name="Bartholomew the Bold",
        hunger=2,
        happiness=1,
        health=3,
        waste=9,
    )
    await arcade.skip(SECOND)
    if where == "card":
        message = await arcade.command(arcade.ana, "pet show")
    else:
        await phone.tab.go("Pepita")
        (message,) = dms(arcade)
    heights = {await phone.see(message)}
    games = ["✊", "✋", "Scold"] * (where == "card")
    for button in [
        *["Feed"] * 4,
        "Cure",
        "Clean",
        *["Play"] * 6,
        *games,
        *["Cure"] * 3,
        "Bed",
        "Clean",
        "Bed",
    ]:
        heights.add(await phone.see(await arcade.press(arcade.ana, message, button)))
    assert len(heights) == 1
