"""What holds for each of the first four games: its help, its title, its emoji and its shared deals."""

import re
from colorsys import rgb_to_hsv

import pytest

from bot.economy import deals
from bot.engine import dates
from bot.engine.clock import DAY
from bot.kit import FIGURES_ART, sprite
from cogs.marujito.cog import SCENE as MARUJITO
from cogs.marujito.grid import MARKS
from cogs.match.cog import SCENE as MATCH
from cogs.maze import symbols
from cogs.maze.cog import SCENE as MAZE
from cogs.whack.cog import SCENE as WHACK
from tests.support.browser import PHONE

SCENES = (MAZE, MARUJITO, WHACK, MATCH)
PINK, CHICK = (0.87, 0.97), (0.125, 0.145)
"""Ranges of hue."""


def share_in(hues, name):
    """How much of a drawing has a strong colour among these."""
    pixels = sprite(name, 22).tobytes()
    colours = [rgb_to_hsv(*pixels[at : at + 3]) for at in range(0, len(pixels), 4) if pixels[at + 3] > 200]
    return sum(hues[0] < hue < hues[1] and saturation > 0.3 for hue, saturation, _ in colours) / len(colours)


@pytest.mark.parametrize("language", ["English", "Español"])
async def test_the_help_is_short_lines_of_ordinary_type_that_fit_a_phone(arcade, tabs, language):
    ana = await tabs.open("Ana", PHONE)
    await ana.speak(language)
    for scene in SCENES:
        lobby = await arcade.command(arcade.ana, scene.rules.key)
        help = await arcade.press(arcade.ana, lobby, f"how:{scene.rules.key}")
        assert "-#" not in help.text
        assert max(map(len, help.text.splitlines())) <= 100
        assert await ana.misfits(help) == []


@pytest.mark.parametrize("scene", [MAZE, MARUJITO, MATCH], ids=lambda scene: scene.rules.key)
async def test_a_title_has_the_icon_of_the_menu_and_the_board_has_drawings(arcade, emoji_art, scene):
    message = await arcade.start(scene.rules.key, display="emoji")
    assert message.text.startswith(f"### {scene.icon} {scene.title}\n")
    assert re.search(r"(<:\w+:\d+> ?){4}", message.text)


@pytest.mark.parametrize("walker", ["🐥", "👥", *FIGURES_ART])
def test_a_walker_stands_on_a_whole_tile_that_is_no_other_tiles_colour(walker):
    def edge(emoji):
        return sprite(MAZE.emoji_art[emoji], 44).getpixel((1, 22))

    assert edge(walker)[3] == 255
    assert edge(walker) not in map(edge, symbols.TILES.values())


def test_marks_that_stand_for_any_bird_are_not_the_yellow_chick():
    assert share_in(CHICK, MARUJITO.emoji_art["🐤"]) > 0.2
    marks = set(MARKS.values()) - {"🤩", "🎉"}  # A golden heart, and a rosette.
    assert {mark for mark in marks if share_in(CHICK, MARUJITO.emoji_art[mark]) > 0.2} == set()


def test_a_bonk_leaves_no_piggy_to_press():
    assert share_in(PINK, WHACK.emoji_art["🐷"]) > 0.3
    assert share_in(PINK, WHACK.emoji_art["💥"]) == 0


def test_only_modes_that_lag_and_luck_do_not_decide_are_dealt():
    """benchmarks/deals.py measures them."""
    assert [list(deals.variants_of(scene.rules)) for scene in SCENES] == [
        ["errand"],
        ["relaxed feast", "relaxed", "live feast"],
        ["market"],
        ["sharp"],
    ]


@pytest.mark.parametrize(("game", "variant"), [("whack", "level 1"), ("match", "level 2"), ("maze", "night")])
async def test_a_stored_daily_in_another_mode_is_still_played(arcade, game, variant):
    now = arcade.clock.now()
    await deals.offer(arcade.db, "daily", dates.day_at("", now), game, variant, now + DAY)
    round = await arcade.round(await arcade.start("daily"))
    assert (round.game, round.options) == (game, arcade.host.scenes[game].rules.variants[variant])
    assert round.state is not None
