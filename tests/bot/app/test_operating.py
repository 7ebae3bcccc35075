import asyncio
import configparser
from pathlib import Path

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.app import cli
from bot.ops.errors import SetupError
from bot.playground import Fault, routes
from bot.store import location
from bot.store.shards import Shards
from tests.support.postgres import PASSWORD, free_port


async def test_a_second_process_is_refused_until_the_first_has_died(process):
    await process.launch()
    code, said = await process.run("run")
    assert code == 1
    assert "nother Pepita" in said
    assert "Find Your Hat" in (await process.command(process.ana, "maze")).text
    await process.kill()
    await process.launch()


@pytest.mark.sqlite
async def test_some_shards_only_is_refused_on_sqlite(process):
    assert "needs PostgreSQL" in (await process.run("run", "--shards", "0", "--shard-count", "2"))[1]


@pytest.mark.parametrize(
    ("typed", "ids"), [("0-3", (0, 1, 2, 3)), ("7, 0–1", (0, 1, 7)), ("2", (2,)), (None, tuple(range(8)))]
)
def test_shards_are_read(typed, ids):
    assert cli._shards(typed, 8) == Shards(ids, 8)


@pytest.mark.parametrize(("typed", "total"), [("8", 8), ("3-1", 8), ("a", 8), ("", 8), ("0", None), ("0", 0)])
def test_impossible_shards_are_refused(typed, total):
    with pytest.raises(SetupError, match="--shard"):
        cli._shards(typed, total)


async def test_the_doctor_passes_a_sound_setup_beside_the_running_bot(process):
    await process.launch()
    code, said = await process.run("doctor")
    assert (code, [line.split(":")[0] for line in said.splitlines()]) == (
        0,
        ["ok    Settings", "ok    Database", "ok    Cogs", "ok    Assets", "ok    Token"],
    )
    assert PASSWORD not in said


@pytest.mark.sqlite
async def test_the_doctor_names_every_fault_and_its_cure_and_changes_nothing(process):
    process.database.write_bytes(b"not a database, " * 500)
    code, said = await process.run("doctor", DISCORD_TOKEN="wrong.token")
    assert code == 1
    assert all(
        words in said for words in ("FAIL  Database", "Restore a backup", "FAIL  Token", "Reset Token")
    )
    assert "PEPITA_METRICS must be a port" in (await process.run("doctor", PEPITA_METRICS="yes"))[1]
    process.database.unlink()
    assert (await process.run("doctor"))[0] == 0
    assert not process.database.exists()


@pytest.mark.postgres
@pytest.mark.parametrize(
    ("old", "new", "cure"),
    [
        (PASSWORD, "wrong-word", "refused the user or the password"),
        (PASSWORD, "wrong-word/with#marks", "cannot be read"),
        ("/test", "/missing", "createdb"),
    ],
)
async def test_a_bad_postgresql_address_is_explained_without_its_password(process, old, new, cure):
    code, said = await process.run("run", PEPITA_DATABASE=new.join(process.database.rsplit(old, 1)))
    assert code == 1
    assert cure in said
    assert not any(secret in said for secret in (PASSWORD, "wrong-word"))


@pytest.mark.parametrize(
    "address",
    [
        "postgres://u:p%40ss@db/x",
        "POSTGRESQL://u:p@ss@db/x",
        "postgresql+asyncpg://db/x?user=u&password=p@ss",
    ],
)
def test_a_password_is_found_wherever_it_is_written(address):
    parsed = location.parse(address)
    assert "p@ss" in location.passwords(parsed)
    assert location.shown(parsed) == "postgresql://db/x"


async def test_health_and_metrics_follow_the_bot(process):
    port = free_port()
    await process.launch(PEPITA_METRICS=str(port))
    message = await process.start("maze", field="*░░░^/OOOOO")
    faults = [Fault(status=429, retry_after=0.01), None, Fault(status=404, code=10062)]

    async def intercept(method, path):
        return faults.pop(0) if faults else None

    process.discord.intercept = intercept
    for _ in range(2):
        await process.discord.press(process.ana, message, "➡️")
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
        assert (await session.get("/healthz")).status == 200
        families = text_string_to_metric_families(await (await session.get("/metrics")).text())
        figures = {sample.name: sample.value for family in families for sample in family.samples}
        assert figures["pepita_press_seconds_count"] == 3
        assert (figures["pepita_late_answers_total"], figures["pepita_rate_limited_total"]) == (1, 1)
        assert (figures["pepita_live_rounds"], figures["pepita_reminder_backlog"]) == (1, 0)

        await process.discord.__aexit__()
        async with asyncio.timeout(20):
            while (await session.get("/healthz")).status != 503:  # noqa: ASYNC110
                await asyncio.sleep(0.05)


async def test_it_waits_rather_than_use_up_the_daily_identifies(process, monkeypatch):
    call = routes.Routes.call

    def nearly_spent(self, method, path, *rest):
        answer = call(self, method, path, *rest)
        if path == ["gateway", "bot"]:
            answer["session_start_limit"] |= {"remaining": 5, "reset_after": 3_600_000}
        return answer

    monkeypatch.setattr(routes.Routes, "call", nearly_spent)
    await process.spawn()
    await process.discord.until(lambda: "only 5 more starts today. Waiting 3600 s" in process.log, 60)
    with pytest.raises(TimeoutError):
        await process.discord.ready(1)


def test_the_service_cannot_restart_a_thousand_times_a_day():
    unit = configparser.ConfigParser()
    unit.read(Path(__file__).parents[3] / "deploy/pepita.service")
    assert 24 * 3600 / unit.getint("Service", "RestartSec") < 1000
