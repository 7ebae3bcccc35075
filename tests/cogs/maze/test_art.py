from itertools import combinations
from random import Random

import pytest
import regex
from PIL import Image, ImageChops, ImageStat

from bot.kit import sprite
from bot.testing.random_play import played_at_random
from cogs.maze.cog import SCENE
from cogs.maze.rules import Options
from tests.support.maze.players import RULES, deal
from tests.support.maze.walks import MOVES, way_home


@pytest.mark.parametrize("mode", RULES.variants)
def test_everything_on_a_board_and_its_buttons_has_a_drawing(mode):
    for seed in range(8):
        for round in played_at_random(SCENE, Options(mode), 4, "emoji", seed)[1:]:
            view = RULES.visible(round.state)
            shown = regex.findall(r"\X", SCENE.emoji(view).replace("\n", ""))
            assert {*shown, *(button.emoji for button in SCENE.controls(view)[0])} <= set(SCENE.emoji_art)


@pytest.mark.parametrize("theme", ["#FFFFFF", "#2B2D31"])
def test_the_drawings_differ_in_grey_at_the_size_that_they_are_seen(theme):
    page = Image.new("RGBA", (22, 22), theme)
    grey = {
        name: Image.alpha_composite(page, sprite(name, 22)).convert("L") for name in SCENE.emoji_art.values()
    }
    for one, other in combinations(grey, 2):
        assert ImageStat.Stat(ImageChops.difference(grey[one], grey[other])).mean[0] > 20, (one, other)


def test_a_new_hole_shows_on_the_emoji_board_for_one_step():
    state, boards = deal(1, "hard"), []
    for _ in range(4):
        state = RULES.play(state, 0, MOVES[way_home(state)[0]], 0, Random(0))
        boards.append(SCENE.emoji(RULES.visible(state)))
    assert [board.count("💥") for board in boards] == [0, 0, 1, 0]
