"""The database and its backups hold live tokens, so only their owner may read them."""

import asyncio
import os
import stat
import sys
import threading
from contextlib import aclosing
from functools import partial
from pathlib import Path

import pytest

from bot.engine.clock import DAY
from bot.ops import backups
from bot.store import location, sqlite_files
from tests.cogs.mydata.test_mydata import erase
from tests.releases.record import RELEASES, newest_database, restore
from tests.support.installed import COGS

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes.")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def open_to_others(folder):
    return [path.name for path in folder.rglob("*") if mode(path) & 0o077]


@pytest.fixture
def no_umask():
    before = os.umask(0)
    yield
    os.umask(before)


@pytest.fixture
def loose(process):
    process.prepare = partial(os.umask, 0)
    return process


@pytest.mark.sqlite
async def test_whatever_the_bot_and_its_commands_make_is_private(loose, tmp_path):
    data = tmp_path / "data"
    loose.database = data / "pepita.db"
    await loose.launch()
    await erase(loose, loose.ana)
    await loose.discord.until(lambda: "Backed up" in loose.log)
    assert (await loose.run("db", "backup", data / "by hand" / "saved.db"))[0] == 0
    names = {path.name for path in data.rglob("*")}
    assert {"pepita.db-wal", "pepita.db-shm", "pepita.db.lock", "pepita-erasures.txt"} <= names
    assert (mode(data), open_to_others(data)) == (0o700, [])
    await loose.kill()

    loose.database.chmod(0o644)
    (data / "by hand" / "saved.db").chmod(0o644)
    assert (await loose.run("db", "restore", data / "by hand" / "saved.db"))[0] == 0
    assert (await loose.run("db", "copy", loose.database, data / "copy.db"))[0] == 0
    assert (await loose.run("db", "new"))[0] == 0
    assert len(list(data.glob("replaced-*/pepita.db"))) == 2
    assert open_to_others(data) == ["saved.db"]


async def test_the_playgrounds_database_is_private(loose, tmp_path):
    await loose.spawn("play", "--port", "0", "--no-browser")
    async with asyncio.timeout(60):
        while "Play at" not in loose.log:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert (tmp_path / "data/playground.db-wal").exists()
    assert open_to_others(tmp_path / "data") == []


async def test_a_start_tightens_its_own_files_and_no_others(process, tmp_path):
    on_sqlite = isinstance(process.database, Path)
    folder = tmp_path if on_sqlite else tmp_path / "data"
    own = [folder / name for name in ("backups/pepita-2026-01-01-120000.db", "replaced-1/pepita.db")]
    foreign = folder / "backups/dpkg.status"
    for file in (*own, foreign):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    if on_sqlite:
        restore(RELEASES[-1], process.database)
        (lock := sqlite_files.lock_of(process.database)).touch()
        own += [process.database, lock]
    for path in (*own, foreign, foreign.parent, folder):
        path.chmod(0o755 if path.is_dir() else 0o644)
    await process.launch()
    own += [*tmp_path.glob("pepita.db-*"), *tmp_path.glob("backups/pepita-before-*")]
    assert {mode(file) for file in own} == {0o600}
    assert [mode(path) for path in (foreign, foreign.parent, folder)] == [0o644, 0o755, 0o755]


async def test_a_backup_is_private_while_it_is_written(db, tmp_path, no_umask, monkeypatch):
    seen, flush = [], sqlite_files._flush
    monkeypatch.setattr(sqlite_files, "_flush", lambda file: (seen.append(mode(file)), flush(file)))
    saved = await backups.back_up(db, tmp_path / "new" / "saved.db")
    assert (seen, mode(saved), mode(saved.parent)) == ([0o600], 0o600, 0o700)


async def test_a_backup_and_a_restore_sync_the_file_and_then_its_new_name(tmp_path, monkeypatch):
    synced, fsync = [], os.fsync

    def noting(descriptor):
        synced.append((os.fstat(descriptor).st_ino, awaited.exists()))
        fsync(descriptor)

    def check():
        assert synced.index((awaited.stat().st_ino, False)) < synced.index(
            (awaited.parent.stat().st_ino, True)
        )
        synced.clear()

    async with aclosing(await location.connect(await newest_database(tmp_path / "old.db"))) as db:
        monkeypatch.setattr(os, "fsync", noting)
        awaited = tmp_path / "shelf" / "saved.db"
        saved = await backups.back_up(db, awaited)
    check()
    awaited = tmp_path / "pepita.db"
    async with backups.opened(saved) as backup:
        await backups.restore(backup, awaited)
    check()


@pytest.mark.sqlite
async def test_the_daily_backup_changes_files_off_the_event_loop(arcade, monkeypatch):
    threads = {}

    def noting(name, function):
        def noted(*arguments, **options):
            if name == "fsync" or "backups" in str(arguments[0]):
                threads.setdefault(name, set()).add(threading.current_thread())
            return function(*arguments, **options)

        return noted

    await arcade.stop()
    async with aclosing(await location.connect(arcade.database)) as db:
        for name in ("unlink", "replace", "mkdir", "fsync"):
            monkeypatch.setattr(os, name, noting(name, getattr(os, name)))
        arcade.cogs = [*COGS, backups.daily(db)]
        await arcade.launch()
        for _ in range(backups.KEPT + 1):
            await arcade.skip(DAY)
        await arcade.restart()
    assert len(threads) == 4
    assert not [name for name, used in threads.items() if threading.current_thread() in used]
