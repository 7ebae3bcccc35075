"""`pepita run` as an operator meets it."""

import asyncio
import signal
import sqlite3
from contextlib import closing

import pytest

from bot.playground import Fault, StandIn
from bot.playground.routes import Routes
from bot.store import location
from bot.testing import BotProcess
from tests.support.postgres import PASSWORD


async def test_a_round_goes_on_from_the_same_message_after_kill_9(process):
    await process.launch()
    message = await process.start("maze", field="*░░░^/OOOOO", display="emoji")
    for _ in range(2):
        await process.press(process.ana, message, "➡️")
    await process.kill(signal.SIGKILL)
    await process.launch()
    await process.press(process.ana, message, "➡️")
    assert "🟨🟨🟨🐥🎩" in message.text
    await process.press(process.ana, message, "➡️")
    await process.discord.until(lambda: "in 4 steps" in message.text)
    assert not process.discord.faults
    assert process.discord.requests["PUT /applications/{id}/commands"] == 1


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
async def test_it_says_where_things_are_and_stops_cleanly(process, how):
    await process.launch()
    await process.start("maze")
    assert await process.kill(how) == 0
    assert location.shown(process.database) in process.log
    assert PASSWORD not in process.log
    assert f"oauth2/authorize?client_id={process.discord.bot.id}" in process.log
    assert process.log.endswith("Stopped.\n")
    assert not any(noise in process.log for noise in ("Traceback", "WARNING", "ERROR", process.discord.token))


async def test_it_opens_as_many_shards_as_discord_asks_for(tmp_path):
    async with StandIn(shards=2) as discord:
        process = BotProcess(discord, tmp_path)
        try:
            await process.launch()
            assert "Find Your Hat" in (await process.command(process.ana, "maze")).text
        finally:
            await process.kill()


async def refusal(process, **settings):
    assert await asyncio.wait_for((await process.spawn(**settings)).wait(), 60) == 1
    assert "Traceback" not in process.log
    assert (settings.get("DISCORD_TOKEN") or process.discord.token) not in process.log
    return process.log.splitlines()[-1]


async def test_a_missing_token(process):
    assert "DISCORD_TOKEN is not set" in await refusal(process, DISCORD_TOKEN="")


async def test_a_rejected_token(process):
    assert "Reset Token" in await refusal(process, DISCORD_TOKEN="wrong.token.altogether")


async def test_no_network(process):
    async with StandIn() as stopped:
        address = stopped.api_url
    assert "cannot be reached" in await refusal(process, DISCORD_API_URL=address)


async def test_an_unwritable_database(process):
    (process.folder / "file").touch()
    assert "cannot be written" in await refusal(process, PEPITA_DATABASE="file/pepita.db")


@pytest.mark.sqlite
async def test_a_damaged_database(process):
    process.database.write_bytes(b"not a database, " * 500)
    assert "is damaged" in await refusal(process)
    assert process.database.read_bytes() == b"not a database, " * 500


@pytest.mark.sqlite
async def test_a_database_from_a_newer_release_is_left_untouched(process):
    with closing(sqlite3.connect(process.database)) as newer:
        newer.executescript(
            "CREATE TABLE schema_versions (version); INSERT INTO schema_versions VALUES (999)"
        )
    before = process.database.read_bytes()
    assert "newer Pepita" in await refusal(process)
    assert process.database.read_bytes() == before


async def test_a_move_that_was_saved_but_never_shown_is_shown_after_the_restart(process):
    await process.launch()
    message = await process.start("maze", field="*░░░^/OOOOO", display="emoji")

    async def die_first(method, path):
        await process.kill()
        return Fault(reset=True)

    process.discord.intercept = die_first
    await process.discord.press(process.ana, message, "➡️")
    process.discord.intercept = None
    assert "Steps 0" in message.text
    await process.launch()
    await process.discord.until(lambda: "Steps 1" in message.text, 20)


async def test_a_refusal_at_the_start_quotes_discord(process):
    async def refuse(method, path):
        return Fault(status=400, code=50035) if method == "PUT" else None

    process.discord.intercept = refuse
    assert "commands to Discord (HTTP status 400, error code 50035)" in await refusal(process)


async def test_only_the_installs_that_the_application_allows_are_registered(process, monkeypatch):
    usual = Routes._application
    settings = {"integration_types_config": {"0": {}}, "interactions_endpoint_url": "https://a.example"}
    monkeypatch.setattr(Routes, "_application", lambda routes: usual(routes) | settings)
    await process.launch()
    assert {tuple(command["integration_types"]) for command in process.discord.commands} == {(0,)}
    assert "Interactions Endpoint URL" in process.log
    assert "FAIL  Token: The application has an Interactions" in (await process.run("doctor"))[1]
