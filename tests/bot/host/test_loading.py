"""A cog with a fault is named and left out, the rest run, and one that is removed leaves no harm."""

import sys
import textwrap

import pytest

import cogs as cogs_package
from bot.engine.contract import Refused
from bot.engine.round import Phase
from bot.host import loading
from bot.host.by_post.cog import BY_POST
from bot.host.mistakes import HOSTS_OWN
from bot.host.pings import PINGS
from bot.kit import MINUTE
from bot.testing import labels, round_id
from cogs.maze.rules import Maze
from tests.support.installed import COGS
from tests.support.rounds import win_a_maze

PREAMBLE = """
from pathlib import Path
from bot.kit import *
from cogs.maze.cog import maze
from cogs.maze.rules import Maze
from cogs.maze.scene import MazeScene

async def nothing(ask): ...

def refuse(*_):
    raise Refused("Stay!")

def game(scene={}, **rules):
    rules = type("Mine", (Maze,), {"key": "mine"} | rules)()
    return Cog(scene=type("MyScene", (MazeScene,), {"rules": rules} | scene)())

def tables(name, script):
    (Path(__file__).parent / name).write_text(script)
    return Cog(migrations=Path(__file__).parent)
"""


@pytest.fixture
def package(tmp_path, monkeypatch):
    """Installs a package whose `COG` is this expression."""

    def install(expression):
        (tmp_path / "site/my_game-1.0.dist-info").mkdir(parents=True)
        (tmp_path / "site/my_game-1.0.dist-info/METADATA").write_text("Name: my-game\nVersion: 1.0\n")
        (tmp_path / "site/my_game-1.0.dist-info/entry_points.txt").write_text(
            "[pepita.cogs]\nmine = my_game:COG\n"
        )
        (tmp_path / "site/my_game.py").write_text(textwrap.dedent(PREAMBLE) + f"\nCOG = {expression}\n")
        monkeypatch.syspath_prepend(tmp_path / "site")
        return tmp_path / "site"

    yield install
    sys.modules.pop("my_game", None)


def test_a_sound_package_is_found_under_its_entry_points_name(package):
    package("game()")
    found = loading.find()
    assert (found.faults, found.cogs[-1].name, found.cogs[-1].scene.rules.key) == ({}, "mine", "mine")


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("Cog(jobs={'rounds': nothing})", "job 'rounds' has a name that the host uses"),
        ("Cog(jobs={'pets': nothing})", "job 'pets' has a name that the cog 'pet' uses"),
        ("Cog(routes={'play': nothing})", "route 'play' has a name that the host uses"),
        ("Cog(routes={'shop': nothing})", "route 'shop' has a name that the cog 'hearts' uses"),
        ("Cog(routes={'a:b': nothing})", "route 'a:b' must be one word"),
        ("Cog(commands=[maze])", "command 'maze' has a name that the cog 'maze' uses"),
        ("Cog(commands=[nothing])", "is no command"),
        ("Cog(listeners={'on_message': nothing})", "listens for 'on_message'"),
        ("game(key='whack')", "game 'whack' has a name that the cog 'whack' uses"),
        (
            "Cog(name='night', migrations=Path('cogs/night'))",
            f"'night' uses. Run `{sys.executable} -m pip uninstall my-game`",
        ),
        ("game(variants={})", "variants are empty"),
        ("game(variants={'3:00': Maze.variants['classic']})", "variant '3:00' must be"),
        ("game(moves=lambda *_: ['c:0'])", "move 'c:0' must be one word"),
        ("game({'controls': lambda *_: [[Button('go left', 'Left')]]})", "move 'go left' must be one word"),
        ("game(moves=lambda *_: ['x' * 80])", "too long for a button's id"),
        ("game(leave=refuse)", "leave raises Refused"),
        ("game(leave=lambda self, state, *_: state)", "no outcome when every seat has left"),
        ("game(fewest_seats=9)", "fewest_seats is 9"),
        ("game(ranks_by='wins')", "a win needs a loser"),
        ("tables('001_a.sql', 'CREATE TABLE players (n INTEGER);')", "table players already exists"),
        ("tables('002_a.sql', 'CREATE TABLE a (n INTEGER);')", "begins with 001"),
        (
            "tables('001_a.sql', 'CREATE TABLE a (shiny BOOLEAN);')",
            "a.shiny must be BIGINT or INTEGER or TEXT",
        ),
        ("tables('001_a.sql', 'CREATE TABLE a (user_id INTEGER);')", "a.user_id must be BIGINT, not INTEGER"),
        ("tables('001_a.sql', 'CREATE TABLE Big (n TEXT);')", "Big.n must be in lower case"),
        ("tables('001_a.sql', 'CREATE TABLE a (n INTEGER PRIMARY KEY AUTOINCREMENT);')", "for SQLite only"),
        ("Cog(commands=[slash('twin', 'A')(nothing), slash('twin', 'B')(nothing)])", "have the same name"),
        ("Cog(commands=[slash('long', 'A' * 120)(nothing)])", "description of its command /long"),
        ("Cog(remarks={'late': nothing})", "not async"),
        ("game({'icon': ':cat:'})", "icon ':cat:' must be one emoji"),
        ("game({'colour': 'blue'})", "colour 'blue' must be a number"),
        ("MazeScene()", "gives a MazeScene, where a Cog is needed"),
        ("1 / 0", "ZeroDivisionError: division by zero (site/my_game.py, line 21)"),
        ("__import__('no_such_library')", "No module named 'no_such_library'"),
    ],
)
def test_a_mistake_is_named_and_the_rest_are_loaded(package, errors, expression, cause):
    package(expression)
    assert [cog.name for cog in loading.discover()] == [cog.name for cog in COGS]
    [line] = errors
    assert line.startswith("The cog mine (of my-game) was left out. ")
    assert cause in line
    errors.clear()


def test_a_stray_file_or_an_empty_folder_among_the_cogs_is_named(tmp_path, monkeypatch):
    (tmp_path / "notes.py").write_text("raise SystemExit")
    for folder in ("draft", "loose"):
        (tmp_path / folder).mkdir()
    (tmp_path / "loose/cog.py").touch()
    (tmp_path / "draft/__init__.py").touch()
    monkeypatch.setattr(cogs_package, "__path__", [*cogs_package.__path__, str(tmp_path)])
    faults = loading.find().faults
    sys.modules.pop("cogs.draft")
    assert "stray file" in faults.pop("cogs/notes.py")
    assert "No module named 'cogs.draft.cog'" in faults.pop("cogs/draft")
    assert "needs an __init__.py" in faults.pop("cogs/loose")
    assert not faults


async def test_the_log_and_the_doctor_name_a_broken_package_and_the_bot_runs(process, package):
    site = str(package("Cog(jobs={'rounds': nothing})"))
    await process.launch(PYTHONPATH=site)
    assert "Start" in labels(await process.command(process.ana, "maze"))
    code, told = await process.run("doctor", PYTHONPATH=site)
    assert code == 1
    assert "FAIL  Cogs: mine (of my-game) is left out. Its job 'rounds'" in told
    assert "mine (of my-game) was left out" in process.log
    assert "Traceback" not in process.log


async def test_a_removed_games_buttons_are_answered_and_its_rounds_wait_for_it(arcade):
    result, race = (
        await win_a_maze(arcade, arcade.ana),
        await arcade.start("maze", arcade.ben, field="*░^/OOO"),
    )
    arcade.cogs = [cog for cog in COGS if cog.name != "maze"]
    await arcade.restart()
    await arcade.skip(11 * MINUTE)
    for user, message, control in ((arcade.ana, result, "Replay"), (arcade.ben, race, "➡️")):
        assert "isn't in this arcade any more" in (await arcade.press(user, message, control)).text
    for command in ("arcade", "profile", "hearts show", "mydata export", "daily", "arcade-admin end"):
        assert "went wrong" not in (await arcade.command(arcade.ana, command)).text
    arcade.cogs = None
    await arcade.restart()
    assert (await arcade.press(arcade.ana, result, "Replay")).files
    assert (await arcade.round(await arcade.press(arcade.ben, race, "➡️"))).phase is Phase.OVER


async def test_a_game_that_refuses_to_be_left_in_mid_round_wedges_nothing(arcade, monkeypatch, errors):
    def refuse(*_):
        raise Refused("Stay!")

    message = await arcade.start("maze")
    number = round_id(message)
    monkeypatch.setattr(Maze, "leave", refuse)
    await arcade.skip(11 * MINUTE)
    assert "Sorry" in message.text
    assert "Stay!" in errors.pop()
    assert await arcade.db.value("SELECT due_at FROM rounds WHERE id = ?", number) is None


async def test_the_names_that_the_host_is_said_to_use_are_those_that_it_does(arcade):
    installed = [cog for cog in arcade.host.cogs if cog is not BY_POST and cog is not PINGS]
    of_cogs = {name for cog in installed for name in (*cog.jobs, *cog.routes)}
    optional = {"backups", "application emoji"}
    assert set(arcade.host.scheduler._timers) - of_cogs | optional == HOSTS_OWN["job"]
    assert set(arcade.host._routes) - of_cogs | {"memo"} == HOSTS_OWN["route"]
    assert set(BY_POST.letters) == HOSTS_OWN["letter"]
