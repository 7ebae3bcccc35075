"""Names and time zones, as people type them."""

import re

import pytest

from bot.engine.contract import Refused
from bot.store import pets
from cogs.pet import names, nights, storage, zones
from tests.pet.owners import adopt, dms, fill_in, make, pet_of

NAMES = [
    "@everyone", "**x** [a](b)", "http://a.bc", "# big", "<@1>", "ポチ🐶", "بسبوسة", "👨‍👩‍👧‍👦",
    "{you} \\", "🩷", "C#",
]  # fmt: skip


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
    await arcade.skip(5 * nights.DAY)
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
    await arcade.skip(5 * nights.DAY)
    assert "has died" in dms(arcade)[-1].content


async def test_no_heading_ends_in_a_names_sharp_sign(arcade):
    arcade.ana.name = "F#"
    shown = [await arcade.command(arcade.ana, "pet adopt"), await adopt(arcade, name="C#")]
    await adopt(arcade, arcade.ben)
    invitation = await arcade.command(arcade.ben, "pet playdate", user=arcade.ana)
    shown.append(await arcade.press(arcade.ana, invitation, "Accept"))
    await arcade.skip(5 * nights.DAY)
    shown.append(await arcade.command(arcade.ana, "pet show"))
    assert all(message.text.splitlines()[0].endswith("\\#\u200b") for message in shown)


async def test_a_blank_owner_gets_a_stand_in(arcade):
    await adopt(arcade)
    async with storage.enter(arcade.host, arcade.ana.id) as stay:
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
    ("zone", "spellings"),
    [
        (
            "Europe/Madrid",
            ["Europe/Madrid", "madrid", " EUROPE / MADRID ", "`Europe\\Madrid`", "Madrid, Spain"],
        ),
        ("Europe/Madrid", ["Barcelona", "Europe/Madrid, where it is 09:15"]),
        (
            "America/New_York",
            ["new york", "New_York", "newyork", "new-york", "NYC", "est", "america/new york"],
        ),
        ("America/Sao_Paulo", ["São Paulo", "sao paulo"]),
        ("Asia/Tokyo", ["japan", "Ｔｏｋｙｏ", "東京"]),
        ("Asia/Kolkata", ["india", "Mumbai"]),
        ("UTC", ["utc", "GMT"]),
        ("UTC+02:00", ["UTC+2", "utc + 2", "+2", "GMT+0200", "(UTC+02:00)", "UTC＋２"]),
        ("UTC-05:00", ["GMT-5", "UTC−5", "utc –05:00", "-0500"]),
        ("UTC+05:30", ["+05:30", "UTC+5:30", "+530", "GMT+5.5", "utc+5,5", "UTC+5.30"]),
        ("UTC+14:00", ["+14"]),
    ],
)
def test_a_zone_is_found_however_it_is_spelt(zone, spellings):
    assert [typed for typed in spellings if zones.find(typed) != [zone]] == []


@pytest.mark.parametrize("typed", ["", "2", "UTC+15", "GMT-13", "+05:70", "../../etc/passwd", "Narnia", "🌍"])
def test_what_is_no_zone_is_never_guessed(typed):
    assert zones.find(typed) == []


def test_every_zone_on_offer_exists_and_reads_back_as_itself():
    offered = {zone for found in zones._index().values() for zone in found} | set(zones.suggest(""))
    assert len(offered) > 400
    assert all(zones.describe(zone, 0) and zones.find(zone) == [zone] for zone in offered)


def test_an_offset_has_the_sign_that_people_mean():
    assert [f"{nights.local(zones.find(typed)[0], 0):%H:%M}" for typed in ("GMT-5", "+05:30")] == [
        "19:00",
        "05:30",
    ]


@pytest.mark.parametrize(
    ("typed", "meant"), [("IST", "Asia/Jerusalem"), ("CST", "Asia/Shanghai"), ("madird", "Europe/Madrid")]
)
async def test_an_ambiguous_or_misspelt_zone_gets_candidates(arcade, typed, meant):
    card = await arcade.press(arcade.ana, await arcade.command(arcade.ana, "pet adopt"), "Hatch")
    question = await fill_in(arcade, arcade.ana, card, "Time zone", typed)
    assert (await pet_of(arcade)).zone == ""
    await arcade.press(arcade.ana, question, "Choose your time zone", [meant])
    assert (await pet_of(arcade)).zone == meant
    assert "UTC is assumed" not in (await arcade.command(arcade.ana, "pet show")).text


async def test_zones_autocomplete_and_an_unknown_one_gets_examples(arcade):
    for typed, first in (("mad", "Europe/Madrid"), ("new y", "America/New_York"), ("utc+2", "UTC+02:00")):
        offer = await arcade.discord.autocomplete(arcade.ana, arcade.channel, "pet timezone", zone=typed)
        assert offer.choices[0]["value"] == first
    assert "`UTC+2`" in (await arcade.command(arcade.ana, "pet timezone", zone="qqqq")).text
