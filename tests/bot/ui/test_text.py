"""Names and texts at the limits of Discord and of a phone."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.playground.limits import message_faults
from bot.transport.payloads import render
from bot.ui import limits
from bot.ui.screen import Button, Notice, Screen, Section
from bot.ui.text import named, plain, short
from tests.support.maze.walks import way_home
from tests.support.rounds import score

FAMILY, FLAG, ACCENTED = "👨‍👩‍👧‍👦", "🇪🇸", "e\u0301"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Maximiliana!", r"Maximiliana\!"),
        ("Maximiliana Ruiz", "Maximiliana…"),
        ("Anastasios de Creta", "Anastasios…"),
        ("W" * 12, "W" * 7 + "…"),
        (ACCENTED * 12, ACCENTED * 12),
        (ACCENTED * 13, ACCENTED * 11 + "…"),
        (FAMILY * 6, FAMILY * 6),
        (FAMILY * 7, FAMILY * 5 + "…"),
        (FLAG * 16, FLAG * 5 + "…"),
        ("ポチ" * 4, "ポチポチポ…"),
    ],
)
def test_a_name_is_cut_between_whole_characters(name, shown):
    assert short(name) == shown


@pytest.mark.parametrize("blank", ["", " ", "\u3164", "\u2800" * 20, "\u200b\u200d", "\u0301"])
def test_a_blank_name_gets_a_stand_in(blank):
    assert named(blank) == short(blank) == "Somebody"


async def test_a_blank_display_name_gives_way_to_the_username(arcade):
    nobody = arcade.discord.add_user("\u3164")
    assert f"**{nobody.to_json()['username']}** (host)" in (await arcade.command(nobody, "maze")).text


def test_a_heading_cannot_take_the_last_hash_of_a_name():
    assert plain("C#") == "C\\#\u200b"


@given(st.lists(st.tuples(st.sampled_from([FAMILY, FLAG, "🐷", "a🐷", "\\*", "ab\n"]), st.integers(1, 900))))
def test_whatever_a_screen_holds_its_message_keeps_to_the_limits(runs):
    text, *others = [piece * times for piece, times in runs[:6]] or ["Hello"]
    for screen in (Screen(Section(text, Button("a", "A")), *others), Notice(text, *others)):
        assert not message_faults(render(screen).payload)


def test_what_is_within_the_limits_is_left_as_it_is():
    text = "\n".join(["🕳️" * 11] * 13)
    assert limits.fits_a_phone(text)
    assert limits.thinned(text) == text
    assert limits.shortened([text, "x" * 3000], 4000) == [text, "x" * 3000]


async def test_a_race_too_wide_for_emoji_goes_on_as_a_picture(arcade):
    racers = [arcade.discord.add_user(face * 32) for face in "🐷🐸🐵🐶"]
    message = await arcade.start("maze", *racers, width=13, height=13, display="emoji")
    assert message.files
    revision = message.revision
    await arcade.press(racers[0], message, way_home((await arcade.round(message)).state)[0])
    assert message.revision == revision + 1
    assert "too wide" in (await arcade.press(racers[0], message, "Emoji view")).text


async def test_a_leaderboard_of_names_full_of_emoji_is_shown(arcade):
    for number in range(10):
        await score(arcade, arcade.discord.add_user(f"{number}{FAMILY * 4}"), 100 + number)
    assert (await arcade.command(arcade.ana, "leaderboard", game="maze")).text.count("points") == 7
