"""Names and time zones, as people type them."""

import re

import pytest

from bot.engine.contract import Refused
from bot.zones import reading
from cogs.pet.life import day_night
from cogs.pet.speech import names
from cogs.pet.store import pets, stays
from tests.support.pet.owners import adopt, behind, dms, fill_in, make, pet_of

NAMES = [
    "@everyone", "**x** [a](b)", "http://a.bc", "# big", "<@1>", "ポチ🐶", "بسبوسة", "👨‍👩‍👧‍👦",
    "{you} \\", "🩷", "C#",
]  # fmt: skip


@pytest.fixture(scope="module", autouse=True)
def index_is_built():
    """So that a slow machine does not spend an interaction's three seconds on it."""
    reading.read("Narnia", 0)


def as_shown(text):
    """What Discord makes of it. Punctuation that is not escaped could be syntax, so it is left out."""
    return re.sub(r"\\(.)|[*@<>\[\]#\u2068\u2069]", lambda found: found[1] or "", text)


@pytest.mark.parametrize("name", NAMES)
async def test_a_name_shows_as_typed_everywhere_and_pings_nobody(arcade, name):
    card = await adopt(arcade, name=name, remind=True)
    await make(arcade, hunger=3)
    await arcade.skip(1000)
    shown = [card, *dms(arcade), await arcade.command(arcade.ana, "arcade")]
    shown.append(await arcade.command(arcade.ben, "pet show", user=arcade.ana))
    await arcade.skip(5 * day_night.DAY)
    shown += [dms(arcade)[-1], await arcade.command(arcade.ana, "pet memorial")]
    assert [name in as_shown(message.text) for message in shown] == [True] * 6
    # The `arcade` fixture fails a test in which an @ is sent with mentions open.


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        (" ", "blank"),
        ("\u00a0\u3000\n", "blank"),
        ("\u200b\u200d", "invisible"),
        ("\u3164", "invisible"),
        ("\u2800 \ufe0f\u202e\U000e0041", "invisible"),
        ("x" * 33, "33 characters"),
        ("🇪🇸" * 33, "33 characters"),
        ("a" + "\u0301" * 10, "too many accents"),
    ],
)
def test_a_bad_name_is_refused_with_the_reason(name, reason):
    with pytest.raises(Refused, match=reason):
        names.read(name)


@pytest.mark.parametrize(
    "letter", ["👨‍👩‍👧‍👦", "🇪🇸", "👩🏻‍❤️‍💋‍👨🏿", "e\u0301", "*", "𝐀" + "\U0001d185" * 9], ids=ascii
)
async def test_32_characters_of_any_kind_fit_every_screen(arcade, letter):
    """The `arcade` fixture fails a test in which a message passes one of Discord's limits."""
    name = letter * 32
    card = await adopt(arcade, name=name, remind=True)
    await adopt(arcade, arcade.ben)
    await arcade.command(arcade.ben, "pet rename", name=name)
    assert [(await pet_of(arcade, user)).name for user in (arcade.ana, arcade.ben)] == [name] * 2
    thinned = "💋" in letter  # The host cuts a text that has this many parts of emoji.
    assert (letter * 3 if thinned else name) in as_shown(card.text)
    assert len(name.encode("utf-16-le")) // 2 <= names.LONGEST_TYPED
    invitation = await arcade.command(arcade.ana, "pet playdate", user=arcade.ben)
    assert "as happy" in (await arcade.press(arcade.ben, invitation, "Accept")).text
    for born in range(5):
        await pets.remember(
            arcade.db, arcade.ana.id, pets.Keepsake(born, 9, name, "ox", "elder", 40, "sadness")
        )
    for command in ("arcade", "profile", "pet sitter", "pet memorial"):
        assert letter in as_shown((await arcade.command(arcade.ana, command)).text)
    await arcade.skip(5 * day_night.DAY)
    assert "has died" in dms(arcade)[-1].content


async def test_no_heading_ends_in_a_names_sharp_sign(arcade):
    arcade.ana.name = "F#"
    shown = [await arcade.command(arcade.ana, "pet adopt"), await adopt(arcade, name="C#")]
    await adopt(arcade, arcade.ben)
    invitation = await arcade.command(arcade.ben, "pet playdate", user=arcade.ana)
    shown.append(await arcade.press(arcade.ana, invitation, "Accept"))
    await arcade.skip(5 * day_night.DAY)
    shown.append(await arcade.command(arcade.ana, "pet show"))
    assert all(message.text.splitlines()[0].endswith("\\#\u200b") for message in shown)


async def test_a_blank_owner_gets_a_stand_in(arcade):
    await adopt(arcade)
    async with stays.enter(arcade.host, arcade.ana.id) as stay:
        stay.change(owner="\u3164")
    arcade.ana.name = "\u3164"
    assert "Somebody’s baby" in (await arcade.command(arcade.ben, "pet show", user=arcade.ana)).text
    arcade.cam.name = "\u2800"
    assert "Somebody has no pet" in (await arcade.command(arcade.ben, "pet show", user=arcade.cam)).text


async def test_a_refused_name_is_private_and_changes_nothing(arcade):
    await adopt(arcade)
    answer = await arcade.command(arcade.ana, "pet rename", name="\u200b")
    assert (answer.private_to, "invisible" in answer.text) == (arcade.ana, True)
    assert (await pet_of(arcade)).name == "Mochi"
    assert "Sir Oink" in (await arcade.command(arcade.ana, "pet rename", name="  Sir\n Oink ")).text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("IST", "Asia/Jerusalem"), ("London, Ontario", "America/Toronto"), ("madird", "Europe/Madrid")],
)
async def test_an_ambiguous_or_misspelt_zone_gets_candidates(arcade, typed, meant):
    card = await arcade.press(arcade.ana, await arcade.command(arcade.ana, "pet adopt"), "Hatch")
    question = await fill_in(arcade, arcade.ana, card, "Time zone", typed)
    assert (await pet_of(arcade)).zone == ""
    await arcade.press(arcade.ana, question, "Choose your time zone", [meant])
    assert (await pet_of(arcade)).zone == meant
    assert "UTC is assumed" not in (await arcade.command(arcade.ana, "pet show")).text


@pytest.mark.parametrize(
    ("locale", "typed", "zone", "name"),
    [
        ("en-US", "mad", "Europe/Madrid", "Madrid, Spain"),
        ("en-US", "nueva y", "America/New_York", "New York, United States"),
        ("es-419", "new y", "America/New_York", "Nueva York, Estados Unidos"),
        ("es-ES", "utc+2", "UTC+02:00", "UTC+02:00"),
    ],
)
async def test_zones_autocomplete_in_the_persons_language(arcade, stopped_clock, locale, typed, zone, name):
    arcade.ana.locale = locale
    offer = await arcade.discord.autocomplete(arcade.ana, arcade.channel, "pet timezone", zone=typed)
    assert offer.choices[0]["value"] == zone
    assert offer.choices[0]["name"] == f"{name} · {day_night.clock(zone, arcade.clock.now())}"


async def test_an_unknown_place_leads_to_the_zone_by_way_of_the_time(arcade, stopped_clock):
    await adopt(arcade)
    before = (await pet_of(arcade)).zone
    unknown = await arcade.command(arcade.ana, "pet timezone", zone="**Narnia** @everyone")
    assert "“**Narnia** @everyone”" in as_shown(unknown.text)
    assert ("`14:30`" in unknown.text, unknown.private_to) == (True, arcade.ana)
    time = day_night.clock("America/Bogota", arcade.clock.now())
    places = await fill_in(arcade, arcade.ana, unknown, "Type again", time)
    assert (await pet_of(arcade)).zone == before
    answer = await arcade.press(arcade.ana, places, "Choose your time zone", [f"Bogotá · {time}"])
    assert f"Bogotá, where it is {time}" in answer.text
    assert (await pet_of(arcade)).zone == "America/Bogota"


async def test_a_shared_card_keeps_its_language_when_its_zone_or_name_changes(arcade):
    card = await arcade.press(arcade.ana, await arcade.command(arcade.ana, "pet adopt"), "Hatch")
    arcade.ana.locale = "es-ES"
    await fill_in(arcade, arcade.ana, card, "Name", "Bola")
    assert ("Bola" in card.text, "Hunger" in card.text) == (True, True)
    await fill_in(arcade, arcade.ana, card, "Time zone", "Tokio")
    assert "for you." in card.text
    more = await behind(arcade, card, "Ajustes")
    await fill_in(arcade, arcade.ana, more, "Zona horaria", "Londres")
    assert "Tu hora:" in more.text
    assert "Londres · " in (await behind(arcade, card, "Ajustes")).text
