"""The examples of the guides, exactly as printed, today and in each released manual."""

import re
import sys
from pathlib import Path

import pytest

import cogs as cogs_package
from bot.engine.contract import Skill
from bot.host.loading import discover
from bot.kit import DAY
from bot.ops import catalogues
from bot.testing import check_game, check_scene, played_at_random
from bot.transport.payloads import render
from bot.ui.rounds.screens import screen_of
from pepita_boxes.cog import COG as PACKAGE
from tests.support.rounds import win_a_maze

ROOT = Path(__file__).parents[2]
TODAY = "docs"
GAME, FEATURE = "adding-a-game.md", "adding-a-feature.md"


def files_of(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    return dict(re.findall(r"^`cogs/(\w+/[\w.]+)`\n\n```\w+\n(.*?)^```", text, re.M | re.S))


def examples_of(manual):
    return files_of(f"{manual}/{GAME}") | files_of(f"{manual}/{FEATURE}")


RELEASED = [f"tests/releases/{each.name}" for each in sorted(ROOT.glob("tests/releases/manual-*"))]


@pytest.fixture(params=[TODAY, *(each for each in RELEASED if examples_of(each) != examples_of(TODAY))])
def cogs(request, tmp_path, monkeypatch):
    """What discovery finds once the reader has saved the files."""
    for name, code in examples_of(request.param).items():
        (tmp_path / "added" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "added" / name).write_text(code, encoding="utf-8")
    monkeypatch.setattr(cogs_package, "__path__", [*cogs_package.__path__, str(tmp_path / "added")])
    monkeypatch.setattr("bot.host.loading.entry_points", lambda group: [])  # Such as docs/boxes.
    yield discover()
    for name in [name for name in sys.modules if name.startswith(("cogs.boxes", "cogs.stickers"))]:
        del sys.modules[name]


def test_it_imports_only_the_kit_and_the_contract():
    today = "".join(files_of(f"{TODAY}/{GAME}").values())
    assert set(re.findall(r"^from (bot\S*)", today, re.M)) == {"bot.kit", "bot.engine.contract"}


async def test_the_example_feature_does_what_its_page_says(arcade):
    for number in (1, 2):
        assert f"⭐ Sticker number {number}!" in (await win_a_maze(arcade, arcade.ana)).text
    assert "Ana · 2 stickers" in (await arcade.command(arcade.ben, "leaderboard", game="stickers")).text
    album = await arcade.command(arcade.ana, "stickers")
    assert (await arcade.press(arcade.ana, album, "Peel")).text == "Ana has 1 sticker."
    await arcade.restart(down_ms=31 * DAY)
    assert "none left" in (await arcade.press(arcade.ana, album, "Peel")).text


def test_it_passes_the_shared_suite(cogs):
    [scene] = [cog.scene for cog in cogs if cog.scene and cog.scene.rules.key == "boxes"]
    check_scene(scene, rounds=24)


@pytest.mark.parametrize("cogs", [TODAY], indirect=True)
def test_the_example_package_is_the_same_game(cogs):
    def shown(scene):
        games = (played_at_random(scene, None, 1 + seed % 4, "", seed) for seed in range(8))
        rounds = [round for game in games for round in game]
        return [scene.help, *(render(screen_of(scene, round)).payload for round in rounds)]

    [printed] = [cog.scene for cog in cogs if cog.name == "boxes"]
    for packaged, in_the_guide in zip(shown(PACKAGE.scene), shown(printed), strict=True):
        assert packaged == in_the_guide


def test_the_example_packages_spanish_is_complete_and_current():
    english = catalogues.template(["pepita_boxes"], [PACKAGE])
    assert not list(catalogues.faults(english, PACKAGE.languages / "es" / "pepita.po", complete=True))


async def test_it_appears_everywhere_with_no_other_edit(arcade):
    message = await arcade.command(arcade.ana, "boxes")
    assert message.files
    await arcade.press(arcade.ana, message, "Start")
    cat = (await arcade.round(message)).state.cat
    for button in [button for box, button in enumerate(message.buttons[:9]) if box != cat][:4]:
        await arcade.press(arcade.ana, message, button.custom_id)
    assert "+1 heart" in (await arcade.result(await arcade.press(arcade.ana, message, "Stop"))).text
    assert (await arcade.press(arcade.ben, message, "Replay")).files
    assert "Lucky Boxes" in str((await arcade.command(arcade.ana, "arcade")).components)
    assert "🥇 Ana · 40 points" in (await arcade.command(arcade.ana, "leaderboard", game="lucky")).text
    assert (
        "Lucky Boxes**\n**40**\xa0(classic)\n-# 1 played, 1 won"
        in (await arcade.command(arcade.ana, "profile")).text
    )


@pytest.mark.parametrize(("cogs", "manual"), [(each, each) for each in (TODAY, *RELEASED)], indirect=["cogs"])
def test_its_rival_passes_the_shared_suite(cogs, manual, monkeypatch):
    [scene] = [cog.scene for cog in cogs if cog.scene and cog.scene.rules.key == "boxes"]
    [method] = re.findall(
        r"^def rival.*?(?=^```)", (ROOT / manual / GAME).read_text(encoding="utf-8"), re.M | re.S
    )
    names = vars(sys.modules["cogs.boxes.rules"]) | {"Skill": Skill}
    exec(method, names)
    monkeypatch.setattr(type(scene.rules), "rival", names["rival"])
    for skill in Skill:
        check_game(scene, None, 2, "", skill, rival=skill)
