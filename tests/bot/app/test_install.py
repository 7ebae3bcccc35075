"""Pepita as pip installs it, away from the checkout."""

import asyncio
import json
import shutil
import signal
import site
import subprocess
import sys
import tomllib
import venv
from contextlib import aclosing
from pathlib import Path
from zipfile import ZipFile

import aiohttp
import pytest

from bot.engine.round_store import decode
from bot.store import location
from bot.testing import labels
from pepita_boxes.rules import Boxes
from tests.bot.playground.playing import playing

CHECKOUT = Path(__file__).parents[3]
EXAMPLE = CHECKOUT / "docs" / "boxes"
REQUIRES = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["build-system"]["requires"]
WHERE = "import assets, bot, cogs; print(assets.__file__, bot.__file__, cogs.__file__, sep='\\n')"


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    """A folder with the build backend, fetched once, so that only this step needs a package index."""
    folder = tmp_path_factory.mktemp("backend")
    fetch = [sys.executable, "-m", "pip", "download", "--retries", "1", "--dest", folder, *REQUIRES]
    if (done := subprocess.run(fetch, capture_output=True, text=True, check=False)).returncode:
        pytest.skip(f"The build backend cannot be fetched: {done.stderr[-300:]}")
    return ["--no-index", "--find-links", folder, "--no-cache-dir"]


def pip(*arguments):
    return run(sys.executable, "-m", "pip", *arguments)


@pytest.fixture(scope="module")
def wheel(backend, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip("wheel", *backend, "--no-deps", "--wheel-dir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


@pytest.fixture
def git_url(tmp_path):
    """A repository of the files as they are now, committed or not, less those that git ignores."""
    if not shutil.which("git"):
        pytest.skip("There is no git on PATH.")
    folder = tmp_path / "source"
    git = ["git", "--git-dir", folder / ".git", "--work-tree", CHECKOUT]
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    run("git", "init", folder)
    run(*git, "add", ".", cwd=CHECKOUT)
    run(*git, *author, "commit", "--no-verify", "--message", "Everything", cwd=CHECKOUT)
    return f"git+{folder.as_uri()}"


@pytest.fixture(params=["wheel", "git_url"])
def installed(request, backend, tmp_path, monkeypatch):
    """A fresh environment's `pepita`. It borrows this one's libraries, but cannot see the checkout."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    python = home / "bin" / "python"
    pip("--python", python, "install", *backend, "--no-deps", request.getfixturevalue(request.param))
    shutil.rmtree(tmp_path / "source", ignore_errors=True)
    # The .pth files in a folder that is added this way are not read, and one of them is the editable install.
    [packages] = home.glob("lib/*/site-packages")
    (packages / "libraries.pth").write_text("\n".join(site.getsitepackages()))
    for package in run(python, "-c", WHERE, cwd=tmp_path).splitlines():
        assert Path(package).is_relative_to(packages)
    assert str(CHECKOUT) not in run(python, "-c", "import sys; print(*sys.path)", cwd=tmp_path).split()
    return home / "bin" / "pepita"


@pytest.mark.slow
async def test_an_installed_copy_runs_and_plays(installed, process):
    process.program = [installed]
    await process.launch()
    message = await process.start("maze")
    assert message.files
    assert not process.discord.faults
    await process.kill()

    async with aiohttp.ClientSession(await playing(process), raise_for_status=True) as http:
        for file in (CHECKOUT / "bot" / "playground" / "web").iterdir():
            assert await (await http.get(file.name)).read() == file.read_bytes()
        for name in ("pepita.svg", "round.ttf"):
            assert await (await http.get(name)).read()
        page = await http.ws_connect("live")
        await page.send_json({"id": 1, "request": {"do": "become", "name": "Ana"}})
        channel = (await heard(page, "world"))["channels"][0]["id"]
        await page.send_json({"id": 2, "request": {"do": "command", "channel": channel, "name": "arcade"}})
        while not (files := (await heard(page, "message"))["files"]):
            pass  # "Thinking…" came first.
        assert len(await (await http.get(files[0]["url"])).read()) == files[0]["size"]
    assert "ERROR" not in process.log


@pytest.mark.parametrize("installed", ["wheel"], indirect=True)
@pytest.mark.slow
async def test_a_game_from_another_package_comes_and_goes(installed, wheel, backend, process, tmp_path):
    python, ana, ben = installed.with_name("python"), process.ana, process.ben
    assert [name for name in ZipFile(wheel).namelist() if "boxes" in name] == []
    copy = shutil.copytree(EXAMPLE, tmp_path / "boxes")
    pip("--python", python, "install", *backend, f"{copy}[test]")
    shutil.rmtree(copy / "src")
    await asyncio.to_thread(run, python, "-m", "pytest", cwd=copy)

    process.program = [installed]
    await process.launch()
    result = await process.start("boxes", ana)
    async with aclosing(await location.connect(process.database, upgrade=False)) as db:
        body = await db.value("SELECT body FROM rounds")
    cat = decode(Boxes(), body).state.cat
    for button in [button for box, button in enumerate(result.buttons[:9]) if box != cat][:4]:
        await process.press(ana, result, button.custom_id)
    await process.press(ana, result, "Stop")
    await process.discord.until(lambda: "Replay" in labels(result), 30)
    assert "Kept 40 points" in result.text
    assert result.files
    process.cam.locale = "es-ES"
    lobby = await process.command(process.cam, "boxes")
    assert ("Cajas de la suerte" in lobby.text, "Empezar" in labels(lobby)) == (True, True)
    unfinished = await process.start("boxes", ben)
    await process.kill()

    pip("--python", python, "uninstall", "--yes", "pepita-boxes")
    await process.launch()
    for message, button in ((result, "Replay"), (result, "Play again"), (unfinished, "Stop")):
        assert "isn't in this arcade any more" in (await process.press(ana, message, button)).text
    assert "Lucky Boxes" not in str((await process.command(ana, "arcade")).components)
    assert "1 heart" in (await process.command(ana, "profile")).text
    [export] = (await process.command(ana, "mydata export")).files.values()
    assert [row["points"] for row in json.loads(export)["boxes_totals"]] == [40]
    code, said = await process.run("doctor")
    assert (code, "is sound" in said) == (0, True), said
    assert not process.discord.faults
    assert "ERROR" not in process.log


@pytest.mark.usefixtures("backend")  # Which skips this where there is no package index.
@pytest.mark.slow
@pytest.mark.sqlite
async def test_a_hosting_panel_installs_the_requirements_and_runs_main(
    git_url, process, tmp_path, monkeypatch
):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.delenv("DATABASE_URL", raising=False)
    process.folder, python = tmp_path / "panel", tmp_path / "venv" / "bin" / "python"
    run("git", "clone", git_url.removeprefix("git+"), process.folder)
    venv.create(tmp_path / "venv", symlinks=True)
    install = [sys.executable, "-m", "pip", "--python", python, "install", "--no-compile"]
    await asyncio.to_thread(run, *install, "-r", "requirements.txt", cwd=process.folder)

    process.program = ["sh", "-c", f"exec {python} main.py"]  # With none of the rig's arguments.
    await process.launch(PEPITA_DATABASE="")
    assert (await process.start("maze")).files
    assert await process.kill(signal.SIGINT) == 0
    assert (process.folder / "data" / "pepita.db").is_file()
    assert "ERROR" not in process.log
    assert run(python, "main.py", "--version", cwd=process.folder).startswith("pepita ")


async def heard(page, kind):
    async with asyncio.timeout(30):
        while kind not in (event := await page.receive_json()):
            pass
    return event[kind]
