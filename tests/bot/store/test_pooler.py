"""Behind a real PgBouncer."""

from contextlib import aclosing

import asyncpg
import pytest

from bot.store import location
from bot.store.database import StoreError
from tests.support.postgres import PASSWORD

pytestmark = pytest.mark.postgres


async def test_it_runs_behind_a_default_pgbouncer(process, cluster, tmp_path):
    with cluster.pgbouncer(process.database) as process.database:
        assert (await process.run("doctor"))[0] == 0
        await process.launch()
        message = await process.start("maze", field="*░░░^/OOOOO", display="emoji")
        assert "Steps 1" in (await process.press(process.ana, message, "➡️")).text
        assert (await process.run("doctor"))[0] == 0
        assert (await process.run("db", "backup", str(tmp_path / "saved.db")))[0] == 0
        assert "Another Pepita is already running" in (await process.run("run"))[1]
        await process.kill()
        await process.launch()
        assert "Steps 2" in (await process.press(process.ana, message, "➡️")).text
        assert "ERROR" not in process.log
        await process.kill()


@pytest.mark.parametrize("mode", ["transaction", "statement"])
async def test_a_pooler_that_shares_sessions_is_refused_by_every_command(process, cluster, mode):
    with cluster.pgbouncer(process.database, pool_mode=mode) as address:
        for command in ("run", "doctor", "db backup"):
            code, said = await process.run(*command.split(), PEPITA_DATABASE=address)
            assert (code, "pool_mode = session" in said, PASSWORD in said) == (1, True, False), said
    async with aclosing(await location.connect(process.database, upgrade=False)) as db:
        assert await db.tables() == []


@pytest.mark.parametrize("round_robin", [0, 1])
@pytest.mark.parametrize("idle", [1, 2, 3, 5])
async def test_transaction_mode_is_found_in_any_pool_and_left_as_it_was(database, cluster, idle, round_robin):
    with cluster.pgbouncer(database, pool_mode="transaction", server_round_robin=round_robin) as address:
        others = [await asyncpg.connect(address, statement_cache_size=0) for _ in range(idle)]
        for statement in ("BEGIN", "COMMIT"):
            for other in others:
                await other.execute(statement)
        with pytest.raises(StoreError, match="transaction or statement mode"):
            await location.connect(address)
        for other in others:
            await other.execute("BEGIN")
            assert await other.fetchval("SHOW lock_timeout") == "0"
        for other in others:
            await other.close()


async def test_what_a_pooler_refuses_is_explained(database, cluster, monkeypatch):
    monkeypatch.setattr("bot.store.postgres_session.POOLER_SECONDS", 1)
    with cluster.pgbouncer(database, default_pool_size=1) as address:
        for wrong, cause in (
            (address.replace(PASSWORD, "wrong-word"), "authentication failed"),
            (f"{address}?search_path=games", "unsupported startup parameter"),
            (address, "10 connections free"),
        ):
            with pytest.raises(StoreError, match=cause) as error:
                await location.connect(wrong)
            assert "-word" not in str(error.value)
