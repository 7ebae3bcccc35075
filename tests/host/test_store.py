import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store import facts, migrate
from bot.store.database import StoreError
from bot.store.sqlite import Sqlite


async def test_a_failed_transaction_leaves_nothing_and_is_never_seen(db):
    async def fail():
        async with db.transaction() as tx:
            await facts.put(tx, "a", "1")
            assert await facts.get(db, "a") is None
            raise KeyError

    with pytest.raises(KeyError):
        await fail()
    assert await facts.get(db, "a") is None


@pytest.mark.parametrize("turns", range(1, 6))
async def test_a_cancelled_transaction_does_not_block_the_next(db, turns):
    async def stuck():
        async with db.transaction() as tx:
            await facts.put(tx, "a", "1")
            await asyncio.Event().wait()

    task = asyncio.create_task(stuck())
    for _ in range(turns):
        await asyncio.sleep(0)
    task.cancel()
    await asyncio.wait([task])
    async with db.transaction() as tx:
        await facts.put(tx, "b", "2")
    assert (await facts.get(db, "a"), await facts.get(db, "b")) == (None, "2")


async def test_a_migration_that_fails_is_rolled_back_whole(db):
    with pytest.raises(Exception, match="nonsense"):
        await migrate.apply(db, {900: "CREATE TABLE half (a INTEGER);\nnonsense;\n"})
    assert "half" not in await db.tables()
    assert await migrate.pending(db) == {}


async def test_an_older_database_is_brought_up_to_date_with_its_rows(tmp_path, monkeypatch):
    first = {1: migrate.scripts()[1]}
    with monkeypatch.context() as older:
        older.setattr(migrate, "scripts", lambda: first)
        db = await Sqlite.open(tmp_path / "old.db")
    await db.execute("INSERT INTO players (user_id, hearts) VALUES (1, 5)")
    await db.aclose()
    db = await Sqlite.open(tmp_path / "old.db")
    assert await db.row("SELECT hearts, hat FROM players") == (5, None)
    await db.aclose()


async def test_another_programs_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    with pytest.raises(StoreError, match="another program"):
        await Sqlite.open(tmp_path / "other.db")


async def test_damage_in_the_middle_of_the_file_is_found_at_start(tmp_path):
    path = tmp_path / "torn.db"
    await (await Sqlite.open(path)).aclose()
    content = path.read_bytes()
    path.write_bytes(content[:12288] + b"\xff" * 4096 + content[16384:])
    with pytest.raises(StoreError, match="damaged"):
        await Sqlite.open(path)
