import asyncio
import sqlite3
import threading
from contextlib import aclosing, closing
from pathlib import Path

import pytest

from bot.store import facts, location, migrate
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


async def test_an_older_database_is_backed_up_and_brought_up_to_date(database, monkeypatch):
    async with aclosing(await location.connect(database)) as db:
        await db.execute("INSERT INTO players (user_id, hearts) VALUES (1, 5)")
    later = migrate.scripts() | {900: "ALTER TABLE players ADD COLUMN shoe INTEGER;\n"}
    monkeypatch.setattr(migrate, "scripts", lambda: later)
    async with aclosing(await location.connect(database)) as db:
        assert await db.row("SELECT hearts, shoe FROM players") == (5, None)
    if isinstance(database, Path):
        backup = database.parent / "backups" / "pepita-before-schema-900.db"
        async with aclosing(await location.connect(backup, upgrade=False)) as before:
            assert "shoe" not in await before.columns("players")
            assert await before.value("SELECT hearts FROM players") == 5


async def test_another_programs_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    with pytest.raises(StoreError, match="another program"):
        await location.connect(tmp_path / "other.db")


async def test_damage_in_the_middle_of_the_file_is_found_at_start(tmp_path):
    path = tmp_path / "torn.db"
    await (await location.connect(path)).aclose()
    content = path.read_bytes()
    path.write_bytes(content[:12288] + b"\xff" * 4096 + content[16384:])
    with pytest.raises(StoreError, match="damaged"):
        await location.connect(path)


@pytest.mark.sqlite
async def test_single_rows_wait_for_a_lock_and_their_log_is_checkpointed(db, database):
    await facts.put(db, "a", "")
    change = "UPDATE facts SET value = ? WHERE name = 'a'"
    for number in range(2000):
        await db.execute(change, str(number))
    assert database.with_name("pepita.db-wal").stat().st_size < 1500 * 4096

    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        waiting = asyncio.create_task(db.execute(change, "last"))
        assert await facts.get(db, "a") == "1999"
        other.execute("ROLLBACK")
    assert await waiting == 1
    assert await db.row("SELECT value FROM facts WHERE name = 'a'") == ("last",)


async def test_a_closed_file_is_whole_by_itself_even_if_something_else_has_it_open(tmp_path):
    db = await location.connect(tmp_path / "live.db")
    with closing(sqlite3.connect(tmp_path / "live.db")) as other:
        other.execute("SELECT * FROM facts").fetchall()
        await facts.put(db, "a", "1")
        await db.aclose()
        (tmp_path / "copy.db").write_bytes((tmp_path / "live.db").read_bytes())
    async with aclosing(await location.connect(tmp_path / "copy.db")) as copy:
        assert await facts.get(copy, "a") == "1"


@pytest.mark.parametrize("turns", range(1, 4))
async def test_no_thread_is_left_behind_when_an_opening_is_cancelled(tmp_path, turns):
    before = set(threading.enumerate())
    async with aclosing(Sqlite(tmp_path / "new.db")) as db:
        opening = asyncio.create_task(db.connect())
        for _ in range(turns):
            await asyncio.sleep(0)
        opening.cancel()
        await asyncio.wait([opening])
    assert not [thread for thread in set(threading.enumerate()) - before if "sqlite" in thread.name]
