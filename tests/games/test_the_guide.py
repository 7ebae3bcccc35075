"""The game in docs/adding-a-game.md, exactly as printed."""

import copy
import re
import sys
from pathlib import Path

import pytest

import cogs as cogs_package
from bot.testing import check_scene
from bot.ui.cog import discover
from cogs.menu import cog as menu

GUIDE = (Path(__file__).parents[2] / "docs/adding-a-game.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^`cogs/(boxes/\w+\.py)`\n\n```python\n(.*?)^```", GUIDE, re.M | re.S))


@pytest.fixture
def cogs(tmp_path, monkeypatch):
    """What discovery finds once the reader has saved the files."""
    (tmp_path / "added/boxes").mkdir(parents=True)
    for name, code in FILES.items():
        (tmp_path / "added" / name).write_text(code, encoding="utf-8")
    monkeypatch.setattr(cogs_package, "__path__", [*cogs_package.__path__, str(tmp_path / "added")])
    yield discover()
    for name in [name for name in sys.modules if name.startswith("cogs.boxes")]:
        del sys.modules[name]


def test_it_is_short():
    assert len(FILES) == 3
    assert sum(code.count("\n") for code in FILES.values()) < 120


def test_it_passes_the_shared_suite(cogs):
    [scene] = [cog.scene for cog in cogs if cog.scene and cog.scene.rules.key == "boxes"]
    check_scene(scene, rounds=24)


async def test_it_appears_everywhere_with_no_other_edit(arcade):
    message = await arcade.command(arcade.ana, "boxes")
    assert message.files
    await arcade.press(arcade.ana, message, "Start")
    cat = (await arcade.round(message)).state.cat
    for button in [button for box, button in enumerate(message.buttons[:9]) if box != cat][:4]:
        await arcade.press(arcade.ana, message, button.custom_id)
    assert "+1 heart" in (await arcade.result(await arcade.press(arcade.ana, message, "Stop"))).text
    assert (await arcade.press(arcade.ben, message, "Replay")).files
    assert "Lucky Boxes" in (await arcade.command(arcade.ana, "arcade")).text
    assert "🥇 Ana · 40 points" in (await arcade.command(arcade.ana, "leaderboard", game="lucky")).text
    assert "Lucky Boxes** · 1 played, 1 won" in (await arcade.command(arcade.ana, "profile")).text


async def test_the_menu_holds_more_games_than_it_can_list(arcade, monkeypatch):
    maze = arcade.host.scenes["maze"]
    with monkeypatch.context() as crowded:
        others = {f"game{n}": copy.copy(maze) for n in range(menu.GAMES_LISTED)}
        for key, scene in others.items():
            scene.rules = copy.copy(maze.rules)
            scene.rules.key = key
        crowded.setattr(arcade.host, "scenes", others | arcade.host.scenes)
        shown = await arcade.command(arcade.ana, "arcade")
    assert "Open as many boxes" in (await arcade.press(arcade.ana, shown, "More games", ["boxes"])).text
