"""Pepita as pip installs it, away from the checkout."""

import asyncio
import shutil
import site
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import aiohttp
import pytest

from tests.playground.playing import playing

CHECKOUT = Path(__file__).parents[2]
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
    return ["--no-index", "--find-links", folder, "--no-deps", "--no-cache-dir"]


def wheel(folder, backend):
    run(sys.executable, "-m", "pip", "wheel", *backend, "--wheel-dir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def git_url(folder, _backend):
    """A repository of the files as they are now, committed or not, less those that git ignores."""
    if not shutil.which("git"):
        pytest.skip("There is no git on PATH.")
    git = ["git", "--git-dir", folder / ".git", "--work-tree", CHECKOUT]
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    run("git", "init", folder)
    run(*git, "add", ".", cwd=CHECKOUT)
    run(*git, *author, "commit", "--no-verify", "--message", "Everything", cwd=CHECKOUT)
    return f"git+{folder.as_uri()}"


@pytest.fixture(params=[wheel, git_url])
def installed(request, backend, tmp_path, monkeypatch):
    """A fresh environment's `pepita`. It borrows this one's libraries, but cannot see the checkout."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    home, source = tmp_path / "venv", tmp_path / "source"
    venv.create(home, symlinks=True)
    python = home / "bin" / "python"
    run(sys.executable, "-m", "pip", "--python", python, "install", *backend, request.param(source, backend))
    shutil.rmtree(source)
    # The .pth files in a folder that is added this way are not read, and one of them is the editable install.
    [packages] = home.glob("lib/*/site-packages")
    (packages / "libraries.pth").write_text("\n".join(site.getsitepackages()))
    for package in run(python, "-c", WHERE, cwd=tmp_path).splitlines():
        assert Path(package).is_relative_to(packages)
    assert str(CHECKOUT) not in run(python, "-c", "import sys; print(*sys.path)", cwd=tmp_path).split()
    return home / "bin" / "pepita"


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


async def heard(page, kind):
    async with asyncio.timeout(30):
        while kind not in (event := await page.receive_json()):
            pass
    return event[kind]
