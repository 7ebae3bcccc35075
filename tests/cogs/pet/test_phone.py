"""Every screen of the pet and the shop fits a phone in its tallest state, and care moves no button."""

from itertools import product

import pytest
from msgspec.structs import replace

from bot.engine.clock import DAY, HOUR, SECOND
from bot.language import current, speaking, tr
from bot.paint.animals import SPECIES
from bot.store import wardrobe
from bot.transport.payloads import render
from bot.ui.screen import Notice, Screen
from cogs.pet import handlers
from cogs.pet.life import forms, rules, tricks
from cogs.pet.life.home import Home
from cogs.pet.reminders import messages
from cogs.pet.screens import pet_screens
from cogs.pet.speech import reports, words
from cogs.pet.store import pets, stays
from tests.support.browser import PHONE, expect
from tests.support.pet.owners import adopt, behind, dms, fill_in, make, settle_in, zone_where_it_is
from tests.support.rounds import fund, score
from tests.support.shopping import pick

pytestmark = pytest.mark.usefixtures("steady_time")

WIDEST = "W" * 32  # It takes as many rows as 32 emoji do, or more.
OWNER, PET = "Maximiliana Montgomery", "Bartholomew the Bold"
LOCALES = {"en": "en-US", "es": "es-ES"}


class Phone:
    def __init__(self, arcade, tab, language):
        self.arcade, self.tab, self.language, self.faults = arcade, tab, language, []

    async def see(self, message):
        """Notes how the message, as it is now, does not fit. Returns its height."""
        shown = self.tab.message(message)
        await expect(shown).to_have_attribute("data-revision", str(message.revision))
        self.faults += [f"{fault}: {message.text[:40]!r}" for fault in await self.tab.misfits(shown)]
        return (await shown.locator(".body").bounding_box())["height"]

    async def command(self, name, **options):
        message = await self.arcade.command(self.arcade.ana, name, **options)
        await self.see(message)
        return message

    async def press(self, message, control, values=None):
        answer = await self.arcade.press(self.arcade.ana, message, control, values)
        await self.see(answer)
        return answer


@pytest.fixture(params=["en", "es"])
async def phone(request, arcade, tabs):
    phone = Phone(arcade, await tabs.open("Ana", PHONE), request.param)
    arcade.ana.locale = LOCALES[request.param]
    yield phone
    assert not phone.faults, "\n".join(dict.fromkeys(phone.faults))


async def change(arcade, **fields):
    async with stays.enter(arcade.host, arcade.ana.id) as stay:
        stay.change(**fields)


async def test_the_pets_screens_fit(arcade, phone):
    arcade.ana.name = name = WIDEST
    await fund(arcade.db, arcade.ana.id, 12_345)
    await wardrobe.add(arcade.db, arcade.ana.id, "cake")
    card = await phone.press(await phone.command("pet adopt"), "🐣")
    await phone.command("pet show")
    await make(
        arcade, species="rooster", name=name, age=24, hunger=2, happiness=4, health=4, waste=10, discipline=10
    )
    await change(arcade, reminders="closed")
    card = await phone.command("pet show")
    assert await phone.see(card) < 480
    await make(arcade, sleep="nap", wakes_at=arcade.clock.now() + HOUR)
    await phone.press(card, "pet:remind:on")
    card = await behind(arcade, card, "pet:more")
    await fill_in(arcade, arcade.ana, card, f"pet:zone:{arcade.ana.id}", "America/Argentina/Buenos_Aires")
    await phone.see(card)
    await change(arcade, tricks=1)
    for button in ("pet:more", "pet:treats", "pet:help"):
        await phone.press(await phone.press(card, "pet:extras"), button)
    await change(arcade, reminders="off")
    await phone.command("pet timezone", zone=zone_where_it_is(12, arcade.clock.now()))
    await make(arcade, sleep=None)
    await phone.command("pet timezone", zone="CST")
    await adopt(arcade, arcade.ben, name)
    arcade.ben.locale = LOCALES["en" if phone.language == "es" else "es"]  # A playdate then speaks both.
    await phone.command("pet show", user=arcade.ben)
    await phone.press(await arcade.command(arcade.ben, "pet show"), f"pet:care:{arcade.ben.id}:feed")
    await phone.command("pet playdate", user=arcade.ben)
    await phone.press(await arcade.command(arcade.ben, "pet playdate", user=arcade.ana), "🎈")
    sitter = await phone.press(await phone.command("pet sitter"), "pet:hire:3")
    await phone.press(sitter, "pet:home")
    for born in range(6):
        await pets.remember(
            arcade.db, arcade.ana.id, pets.Keepsake(born, 9, name, "ox", "elder", 40, "sadness")
        )
    await phone.command("pet memorial")
    await change(arcade, reminders="on")
    await arcade.skip(4 * DAY)
    await phone.command("pet show")
    await phone.tab.go("Pepita")
    assert dms(arcade)[-1].content.startswith("🕊️")
    for letter in dms(arcade):
        await phone.see(letter)


async def test_the_shop_fits_and_keeps_its_height(arcade, phone):
    await fund(arcade.db, arcade.ana.id, 12_345)
    shop, heights = await phone.command("hearts shop"), set()
    for key in ("snack", "cake", "propeller-cap", "space"):
        heights.add(await phone.see(await pick(arcade, shop, key)))
        heights.add(await phone.see(await arcade.press(arcade.ana, shop, "shop:take")))
    assert len(heights) == 1
    for points in range(8):
        await score(arcade, arcade.ana, points, "marujito/relaxed")
    await phone.command("hearts show")
    await phone.command("hearts give", user=arcade.ben, amount=10_000)


@pytest.mark.parametrize("where", ["card", "reminder"])
async def test_care_never_moves_a_button(arcade, phone, where):
    arcade.ana.name = OWNER
    await settle_in(
        arcade.host,
        arcade.ana,
        species="rooster",
        name=PET,
        language=phone.language,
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
    deeds = [*["feed"] * 4, "cure", "clean", *["play"] * 6, "cure"]
    deeds += ["game", "rock", "paper", "feed"] if where == "card" else ["cure", "bed", "clean", "bed"]
    for deed in deeds:
        if deed == "game":
            message = await behind(arcade, message, f"pet:game:{arcade.ana.id}")
        else:
            await arcade.press(arcade.ana, message, f"pet:care:{arcade.ana.id}:{deed}")
        heights.add(await phone.see(message))
    assert len(heights) == 1


def every_line(pet, monkeypatch):
    """All that luck could put on a card, with the names that these tests use."""
    book = words.book()
    shared = [line for part in book if part != "species" for group in book[part].values() for line in group]
    for species in SPECIES:
        own = [line for part in ("lines", "fed", "patted") for line in book["species"][species][part]]
        varying = [line for line in shared if "{" in line]
        for line in [*own, *(shared if species == "rooster" else varying)]:
            monkeypatch.setattr(words, "_pools", lambda *_, line=line: [[line]])
            names = [(OWNER, PET), (WIDEST, WIDEST)][: 1 + ("{you}" in line or "{me}" in line)]
            for (owner, name), luck in product(names, range(8 if "{sound}" in line else 1)):
                home = Home(pet=replace(pet, species=species, name=name), owner=owner)
                yield words.say_in_a_row(home, luck)


def every_report(pet):
    """The rows of a card that change with care."""
    for species, age in product(SPECIES, (0, 3, 23, 24)):
        shown = replace(pet, species=species, age=age, name=PET)
        yield pet_screens._heading(Home(pet=shown, owner=OWNER), shown)
        yield pet_screens._heading(Home(pet=shown, owner=WIDEST), replace(shown, name=""))
    for species, form, age in product(SPECIES, forms.FORMS, (8, 24)):
        shown = replace(pet, species=species, age=age, form=form, name=PET)
        yield from (pet_screens._heading(Home(pet=shown, owner=owner), shown) for owner in (OWNER, WIDEST))
        yield reports.new_look(shown)
        yield reports.outlook(replace(shown, age=1, form="", seed=age * len(species)), "")
        yield from (f"👀 {tr(tell)}" for tell in words.book()["species"][species]["tells"])
    yield from map(tricks.news, tricks.NAMES)
    for state in every_state(pet):
        yield reports.status(state)
        yield reports.main_meters(state, 12_345)
    for reaction, heart in product(words.book()["reactions"], (None, True, False)):
        for deed, before in product(
            ("feed", "snack", "cake"), (pet, replace(pet, happiness=10, sleep="nap"))
        ):
            yield handlers._news(before, replace(pet, happiness=10), deed, reaction, heart)


def every_headline(pet):
    for state in every_state(replace(pet, name=PET)):
        home = Home(pet=state, language=current())
        yield messages.answer(1, home, state, 0, "", "").parts[0]
        for signs in ((), ("danger",), ("last-days",)) if state.needs else ():
            for name in (PET, "Mochi Bao", ""):
                named = replace(home, pet=replace(state, name=name))
                yield messages.write(1, named, frozenset([*state.needs, *signs]), "").parts[0]


def every_state(pet):
    for hunger, happiness, health, waste in product((2, 10), (2, 10), (2, 10), (0, 10)):
        yield replace(pet, hunger=hunger, happiness=happiness, health=health, waste=waste, discipline=10)
    for changes in (
        {"sleep": "nap"},
        {"sleep": "night"},
        {"sitter_until": pet.at + DAY},
        {"with_pepita": True},
    ):
        yield replace(pet, **changes)
    yield replace(pet, timers=pet.timers | {"fuss": rules.Timer(1, 1)})


async def test_nothing_that_changes_with_care_or_luck_wraps(arcade, phone, monkeypatch):
    pet = replace(rules.hatch(1, "pig", "", arcade.clock.now()), wakes_at=22 * HOUR)
    with speaking(phone.language):
        kinds = {Notice: [*every_headline(pet)], Screen: [*every_report(pet), *every_line(pet, monkeypatch)]}
    for kind, texts in kinds.items():
        rows = sorted({row for text in texts for row in text.splitlines()})
        for start in range(0, len(rows), 40):
            body = render(kind("\n".join(rows[start : start + 40]))).payload
            phone.faults += await phone.tab.wrapped(arcade.discord.create_message(arcade.channel, body, {}))
