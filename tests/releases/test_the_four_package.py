"""Four in a Row was 0.2.0's example package. Whoever installed it, or copied it, loses nothing."""

import pkgutil
import shutil
import sys
from pathlib import Path

import pytest

from bot.kit import MINUTE
from tests.support.four.duels import WIN, beat, drop, in_turn
from tests.support.installed import COGS
from tests.support.packages import check_its_own_tests_pass, install

PACKAGE = Path(__file__).with_name("manual-0.2.0") / "four"
RENAMED = {
    "pepita_four": "my_fruit",
    'name="four"': 'name="fruit"',
    'key = "four"': 'key = "fruit"',
    "four_runs": "fruit_runs",
    "four-run": "fruit-run",
    'start("four"': 'start("fruit"',
    'ana, "four")': 'ana, "fruit")',
}
"""What its README told an author to change in a copy, and the commands in its tests."""


async def test_its_wins_runs_and_open_rounds_carry_over(arcade, stopped_clock, monkeypatch):
    ana, ben = arcade.ana, arcade.ben
    monkeypatch.syspath_prepend(PACKAGE / "src")
    await arcade.db.execute("DROP TABLE four_runs")  # The package must make its own.
    await arcade.db.execute("DELETE FROM cog_migrations WHERE cog = 'four'")
    arcade.cogs = [*(cog for cog in COGS if cog.name != "four"), pkgutil.resolve_name("pepita_four.cog:COG")]
    await arcade.restart()
    assert type(arcade.host.scenes["four"]).__module__ == "pepita_four.scene"
    await arcade.result(await beat(arcade, ana, ben))
    result = await arcade.result(await beat(arcade, ana, ben))
    unfinished = await arcade.start("four", ana, ben)
    wasted = "" if in_turn(unfinished, ana, ben)[0] is ana else "7"
    await drop(arcade, unfinished, wasted + WIN[:-1], ana, ben)

    arcade.cogs = COGS
    await arcade.restart(down_ms=5 * MINUTE)
    assert type(arcade.host.scenes["four"]).__module__ == "cogs.four.scene"
    assert "Ana wins!" in (await arcade.press(ben, result, "Replay")).text
    await arcade.press(ana, unfinished, "Resume")
    await arcade.result(await arcade.press(ana, unfinished, WIN[-1]))
    assert "3 wins in a row" in unfinished.text
    assert "🥇 Ana · 3 wins" in (await arcade.command(ana, "leaderboard", game="four")).text


@pytest.mark.slow
async def test_if_it_is_still_installed_the_built_in_game_runs_and_the_owner_is_told(process, tmp_path):
    path = install(shutil.copytree(PACKAGE, tmp_path / "four"), "pepita_four", "four")
    await process.launch(PYTHONPATH=path)
    process.ana.locale = "es-ES"  # The package calls it "Cuatro en raya".
    assert "Cuatro en línea" in (await process.command(process.ana, "four")).text
    code, told = await process.run("doctor", PYTHONPATH=path)
    assert code == 1
    assert all(f"Run `{sys.executable} -m pip uninstall pepita-four`" in text for text in (told, process.log))


@pytest.mark.slow
def test_a_copy_under_other_names_passes_its_own_tests(tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "fruit", ignore=shutil.ignore_patterns("__pycache__"))
    (copy / "src/pepita_four").rename(copy / "src/my_fruit")
    for file in (*copy.rglob("*.py"), *copy.rglob("*.sql")):
        for old, new in RENAMED.items():
            file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    check_its_own_tests_pass(copy, "my_fruit", "fruit")
