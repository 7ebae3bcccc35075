"""What hosts put in the environment, and how they start and watch the bot."""

import re
import sys
from pathlib import Path

import pytest

from bot.app import settings
from bot.store import location
from tests.support.postgres import PASSWORD, free_port

ROOT = Path(__file__).parents[3]


def files(folder):
    return [file for file in folder.rglob("*") if file.is_file() and file.name != "log"]


@pytest.mark.postgres
async def test_it_runs_on_the_database_that_a_variable_names(process, db):
    await process.launch(PEPITA_DATABASE="$DATABASE_URL", DATABASE_URL=process.database)
    await process.start("maze")
    assert await db.count("SELECT COUNT(*) FROM rounds") == 1
    assert (PASSWORD in process.log, files(process.folder)) == (False, [])


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "set PEPITA_DATABASE=$DATABASE_URL"),
        ("$DATABASE_URI", "names the variable DATABASE_URI"),
        (f"host=127.0.0.1 dbname=app password={PASSWORD}", "begin with postgresql://"),
    ],
)
async def test_no_command_falls_back_on_a_new_file(process, text, cause):
    address = f"postgres://u:{PASSWORD}@127.0.0.1:{free_port()}/app"
    for command in ("run", "doctor", "db backup", "db new"):
        code, said = await process.run(*command.split(), PEPITA_DATABASE=text, DATABASE_URL=address)
        assert (code, cause in said, PASSWORD in said) == (1, True, False), said
    assert files(process.folder) == []


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["copy", "a.db", f"host=db password={PASSWORD}"], "TARGET must be the path"),
        (["copy", f"Host=db;Password={PASSWORD}", "a.db"], "SOURCE must be the path"),
        (["copy", "a.db", "%NOT_SET%"], "TARGET names the variable NOT_SET"),
        (["copy", "a.db", ""], "TARGET is empty"),
        (["copy", "a.db", "host=db", f"password={PASSWORD}"], "unrecognized arguments"),
        ([f"postgres://u:{PASSWORD}@db/x"], "invalid choice"),
        (["backup", f"postgres://u:{PASSWORD}@db/x"], "must be a file"),
        (["restore", f"postgres://u:{PASSWORD}@db/x"], "must be a file"),
    ],
)
async def test_an_argument_that_is_an_address_is_neither_a_file_nor_repeated(process, arguments, cause):
    code, said = await process.run("db", *arguments)
    assert (code > 0, cause in said, PASSWORD in said) == (True, True, False), said
    assert files(process.folder) == []


@pytest.mark.parametrize(
    "rest",
    [
        "u:hunter2",
        "u:hunter2?a=b@db/x",
        "u:hunter2/a?b=c@db/x",
        "db/x password=hunter2",
        "db/x;Password=hunter2",
        "db/x&password=a@hunter2",
        "db?password=a@hunter2",
        "db/x?sslpassword=hunter2",
    ],
)
def test_no_password_is_shown_of_a_malformed_address(rest):
    assert "hunter2" not in location.shown(location.parse(f"postgres://{rest}"))


@pytest.mark.postgres
@pytest.mark.parametrize("ending", ["?sslmode", ";password=hunter2", "?work_mem=1;pwd=hunter2"])
async def test_a_malformed_address_is_one_line_without_its_password(process, ending):
    code, said = await process.run("run", PEPITA_DATABASE=process.database + ending)
    assert (code, "hunter2" in said, PASSWORD in said) == (1, False, False), said


@pytest.mark.sqlite
@pytest.mark.parametrize(("mode", "code"), [(0o644, 1), (0o640, 1), (0o600, 0)])
async def test_the_doctor_names_a_settings_file_that_others_can_read(process, mode, code):
    file = process.folder / ".env"
    file.write_text("PEPITA_METRICS=off")
    file.chmod(mode)
    assert await (await process.spawn("doctor")).wait() == code
    assert (f"chmod 600 {file}" in process.log) == bool(code)


@pytest.mark.sqlite
async def test_the_images_health_check_follows_the_setting_and_ignores_proxies(process):
    port, unused = free_port(), str(free_port())
    await process.launch(PEPITA_METRICS=str(port))
    process.program = [sys.executable, "-m"]
    module = re.search(r'HEALTHCHECK .*"-m", "(.*)"', (ROOT / "Dockerfile").read_text())[1]
    proxy = {"http_proxy": f"http://127.0.0.1:{unused}", "no_proxy": ""}
    for metrics, code in ((f"0.0.0.0:{port}", 0), ("off", 0), (unused, 1)):
        assert (await process.run(module, PEPITA_METRICS=metrics, **proxy))[0] == code


def test_compose_passes_on_every_setting():
    assert set(re.findall(r"(?m)^ {6}(\w+):", (ROOT / "compose.yaml").read_text())) >= set(settings.NAMES)
