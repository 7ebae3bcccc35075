"""Databases that are lost, cut short, old or read-only, and backups that are interrupted."""

import asyncio
import os
import re
import resource
import shlex
import shutil
import signal
import sqlite3
from contextlib import aclosing, closing

import aiohttp
import pytest

from bot.engine.clock import DAY
from bot.ops import backups, losses
from bot.store import facts, location, migrate
from bot.store.database import StoreError
from tests.releases.record import RELEASES, contents, newest_database, restore
from tests.support.installed import COGS
from tests.support.postgres import PASSWORD, free_port


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.db*") if path.suffix != ".lock"}


def change(path, script):
    with closing(sqlite3.connect(path)) as file:
        file.executescript(script)


@pytest.fixture
async def newest_backup(tmp_path):
    """The newest that is of use. Beside it are an older one, an empty one and a damaged one."""
    (tmp_path / "backups").mkdir()
    older, wanted, empty, torn = (tmp_path / f"backups/pepita-daily-2026-01-0{day}.db" for day in range(1, 5))
    restore(RELEASES[0], wanted)
    change(restore(RELEASES[0], older), f"UPDATE heartbeats SET at = at - {DAY}")
    await (await location.connect(empty)).aclose()
    torn.write_bytes(wanted.read_bytes()[:-100])
    return wanted


@pytest.mark.sqlite
@pytest.mark.parametrize("loss", ["missing", "empty", "no tables", "cut short", "only a log"])
async def test_a_lost_database_is_refused_and_the_way_back_works(process, newest_backup, tmp_path, loss):
    if loss == "no tables":
        change(process.database, "VACUUM")
    elif loss != "missing":
        process.database.write_bytes(newest_backup.read_bytes()[:-100] if loss == "cut short" else b"")
    if loss == "only a log":
        (tmp_path / "pepita.db-wal").write_bytes(b"the last hour's play")
    before = files(tmp_path)
    (code, said), (doctors_code, doctor_said) = await process.run("run"), await process.run("doctor")
    refusal = said.splitlines()[-1].removeprefix("pepita: ")
    assert (code, doctors_code) == (1, 1)
    assert f"FAIL  Database: {refusal}\n" in doctor_said
    assert await process.run("db", "backup") == (1, f"pepita: {refusal}\n")
    assert files(tmp_path) == before

    way_back, afresh = (shlex.split(command) for command in re.findall("`pepita (.*?)`", refusal))
    assert (way_back, afresh) == (["db", "restore", str(newest_backup)], ["db", "new"])
    assert (await process.run(*way_back))[0] == 0
    assert await contents(process.database) == await contents(newest_backup)


@pytest.mark.parametrize("upgrade", ["schema-14", "my_game-2"])
async def test_the_backup_from_before_any_upgrade_is_a_way_back(tmp_path, upgrade):
    async with aclosing(await location.connect(restore(RELEASES[0], tmp_path / "old.db"))) as db:
        shutil.rmtree(db.backups)
        await db.back_up_before(upgrade)
    (tmp_path / "old.db").unlink()
    with pytest.raises(StoreError, match=f"db restore .*old-before-{upgrade}.db"):
        await losses.connect(tmp_path / "old.db")


@pytest.mark.sqlite
async def test_a_fresh_start_on_purpose_keeps_what_was_there(process, newest_backup, tmp_path):
    shutil.copy(newest_backup, process.database)
    assert (await process.run("db", "new"))[0] == 0
    assert not any((await contents(process.database)).values())
    assert [file.read_bytes() for file in tmp_path.glob("replaced-*/*")] == [newest_backup.read_bytes()]
    await process.launch()
    assert "in use by another Pepita" in (await process.run("db", "new"))[1]


@pytest.mark.sqlite
async def test_rotation_keeps_the_last_backup_that_has_data(arcade, newest_backup):
    leftover = newest_backup.with_name("pepita-daily-2026-01-05.db.partial")
    leftover.touch()
    await arcade.stop()
    async with aclosing(await location.connect(arcade.database)) as db:
        arcade.cogs = [*COGS, backups.daily(db)]
        await arcade.launch()
        for _ in range(backups.KEPT + 1):
            await arcade.skip(DAY)
        kept = sorted(newest_backup.parent.iterdir())
        assert (kept[0], len(kept)) == (newest_backup, backups.KEPT + 1)
        await arcade.restart()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.write_bytes(file.read_bytes()[:-1]), "cut short"),
        (lambda file: file.write_bytes(file.read_bytes()[:-100]), "cut short"),
        (lambda file: file.write_bytes(file.read_bytes()[:-4096]), "cut short"),
        (lambda file: change(file, "UPDATE pets SET body = CAST(x'ff' AS TEXT)"), "damaged"),
        (lambda file: change(file, "DROP TABLE pets"), "table pets is missing"),
        (lambda file: change(file, "ALTER TABLE schema_versions RENAME version TO id"), "another program"),
        (lambda file: change(file, "INSERT INTO schema_versions VALUES (20240101)"), "another program"),
        (
            lambda file: (
                file.unlink()
                or change(
                    file,
                    "CREATE TABLE schema_versions (version); INSERT INTO schema_versions VALUES (1);"
                    "CREATE TABLE players (name)",
                )
            ),
            "another program",
        ),
    ],
)
async def test_a_spoilt_backup_is_refused_with_nothing_changed(process, db, tmp_path, spoil, cause):
    await facts.put(db, "mine", "kept")
    spoil(restore(RELEASES[0], tmp_path / "saved.db"))
    code, said = await process.run("db", "restore", str(tmp_path / "saved.db"))
    assert (code, said.count("\n")) == (1, 1)
    assert cause in said
    assert {table for table, rows in (await contents(process.database)).items() if rows} == {"facts"}
    assert not list(tmp_path.glob("replaced-*"))


@pytest.mark.parametrize("command", ["restore", "copy"])
@pytest.mark.parametrize("left", [("", ".lock"), ("", "-wal"), ("", "-wal", "-shm")], ids=" ".join)
async def test_a_stopped_or_killed_bots_file_is_read_from_a_read_only_folder(
    unprivileged, tmp_path, command, left
):
    old, shelf = await newest_database(tmp_path / "old.db"), tmp_path / "read only?"
    shelf.mkdir()
    (tmp_path / "old.db.lock").touch()
    async with aclosing(await location.connect(old)) as db:
        await facts.put(db, "last", "words")
        if "-wal" not in left:
            await db.rows("PRAGMA wal_checkpoint")
        for end in left:
            shutil.copy(f"{old}{end}", shelf)
    for path in (*shelf.iterdir(), shelf):
        path.chmod(0o555)
    before = files(shelf)
    target = [str(unprivileged.database)] if command == "copy" else []
    code, said = await unprivileged.run("db", command, str(shelf / "old.db"), *target)
    assert code == 0, said
    assert await contents(unprivileged.database) == await contents(old)
    assert files(shelf) == before


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
@pytest.mark.parametrize("command", ["restore", "copy"])
async def test_a_releases_backup_is_restored_or_copied_and_left_as_it_is(process, tmp_path, release, command):
    old = restore(release, tmp_path / "old.db")
    before = old.read_bytes()
    code, said = await process.run("db", command, str(old), *[str(process.database)] * (command == "copy"))
    assert code == 0, said
    assert old.read_bytes() == before
    for database in (process.database, old):
        await (await location.connect(database)).aclose()
    assert await contents(process.database) == await contents(old)


async def test_an_older_database_is_backed_up_as_it_is_and_copied_upgraded(db, tmp_path, monkeypatch):
    await db.execute("INSERT INTO players (user_id, hearts) VALUES (1, 5)")
    later = migrate.scripts() | {900: "ALTER TABLE players ADD shoe INTEGER;\nUPDATE players SET shoe = 9;\n"}
    monkeypatch.setattr(migrate, "scripts", lambda: later)
    saved = await backups.back_up(db, tmp_path / "saved.db")
    assert (await contents(saved))["players"] == list(await db.rows("SELECT * FROM players"))
    async with aclosing(await location.connect(tmp_path / "target.db")) as target:
        await backups.copy(db, target, lambda news: None)
        assert await target.row("SELECT hearts, shoe FROM players") == (5, 9)
    assert list(await migrate.pending(db)) == [900]


async def test_a_second_upgrade_keeps_the_backup_of_the_first(tmp_path, monkeypatch):
    later = migrate.scripts() | {900: "CREATE TABLE shoes (size INTEGER);\n"}
    monkeypatch.setattr(migrate, "scripts", lambda: later)
    for hearts in (1, 2, 2):
        (tmp_path / "pepita.db").unlink(missing_ok=True)
        change(restore(RELEASES[0], tmp_path / "pepita.db"), f"UPDATE players SET hearts = {hearts}")
        await (await location.connect(tmp_path / "pepita.db")).aclose()
    kept = [(await contents(file))["players"][0][1] for file in (tmp_path / "backups").iterdir()]
    assert sorted(kept) == [1, 2]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
async def test_an_interrupted_backup_leaves_nothing(process, db, tmp_path, how):
    async with db.transaction() as tx:
        await tx.load("facts", ["name", "value"], [(str(number), "x" * 1000) for number in range(60_000)])
    folder = tmp_path / "saved"
    folder.mkdir()
    running = await process.spawn("db", "backup", str(folder))
    async with asyncio.timeout(60):
        while not os.listdir(folder):  # noqa: ASYNC110, PTH208
            await asyncio.sleep(0.001)
    running.send_signal(how)
    assert (await running.wait(), process.log) == (1, "pepita: Stopped before the end.\n")
    assert not list(folder.iterdir())


@pytest.mark.sqlite
@pytest.mark.parametrize("name", ["", "pepita.db", "pepita.db-wal", "pepita.db-shm", "pepita.db.lock"])
async def test_what_cannot_be_written_is_named(unprivileged, tmp_path, name):
    process, folder = unprivileged, tmp_path / "data"
    process.database = folder / "pepita.db"
    await (await location.connect(process.database)).aclose()
    (folder / name).touch()
    (folder / name).chmod(0o555)
    before = files(folder)
    code, said = await process.run("run")
    assert (code, said.count("\n")) == (1, 2)
    assert f"may not write to {folder / name}. " in said
    assert said.partition("pepita: ")[2] in (await process.run("doctor"))[1]
    assert files(folder) == before


@pytest.mark.parametrize(("name", "cause"), [("", "is a folder"), ("x" * 300, "cannot be written|too long")])
async def test_a_path_that_cannot_be_a_file_is_one_line(process, tmp_path, name, cause):
    code, said = await process.run("run", PEPITA_DATABASE=str(tmp_path / name))
    assert (code, said.count("\n")) == (1, 2)
    assert re.search(cause, said)


async def health(port, status):
    async with aiohttp.ClientSession() as session, asyncio.timeout(20):
        while (await session.get(f"http://127.0.0.1:{port}/healthz")).status != status:  # noqa: ASYNC110
            await asyncio.sleep(0.05)


@pytest.mark.sqlite
@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It fills the disk in a way that needs Linux.")
async def test_health_follows_whether_the_file_can_be_written(unprivileged):
    process, port = unprivileged, free_port()
    await process.launch(PEPITA_METRICS=str(port))
    await health(port, 200)
    file, away = process.database, process.database.with_name("away")

    def limit(size):
        resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    for spoil, mend in (
        (lambda: limit(1), lambda: limit(resource.RLIM_INFINITY)),
        (lambda: file.chmod(0o444), lambda: file.chmod(0o644)),
        (lambda: file.rename(away), lambda: away.rename(file)),
    ):
        spoil()
        await health(port, 503)
        mend()
        await health(port, 200)
    assert "has been moved" in process.log
    assert "Find Your Hat" in (await process.command(process.ana, "maze")).text


@pytest.mark.postgres
async def test_a_read_only_postgresql_is_noticed_and_can_still_be_backed_up(process, db, tmp_path):
    port, name = free_port(), process.database.rpartition("/")[2]

    async def read_only(state):
        """As a failover does it: the old connections are cut."""
        await db.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {state}")
        others = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
        if state == "on":
            await db.rows(f"{others} AND datname = ?", name)

    await read_only("on")
    for command in ("run", "doctor"):
        code, said = await process.run(command)
        assert code == 1
        assert "PostgreSQL is read-only" in said
    assert (await process.run("db", "backup", str(tmp_path / "saved.db")))[0] == 0
    await read_only("off")
    await process.launch(PEPITA_METRICS=str(port))
    await health(port, 200)
    await read_only("on")
    async with asyncio.timeout(20):
        while "is read-only" not in process.log:
            await health(port, 503)
    await read_only("off")
    await health(port, 200)


@pytest.mark.postgres
async def test_a_postgresql_user_who_may_only_read_is_refused(process, db):
    await db.execute(f"CREATE USER onlooker PASSWORD '{PASSWORD}'")
    await db.execute("GRANT SELECT ON ALL TABLES IN SCHEMA public TO onlooker")
    await db.execute("GRANT CREATE ON SCHEMA public TO onlooker")
    for command in ("run", "doctor"):
        code, said = await process.run(
            command, PEPITA_DATABASE=process.database.replace("tester", "onlooker")
        )
        assert code == 1
        assert "does not let this user write" in said


async def test_an_old_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 26, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.26.0")
    with pytest.raises(StoreError, match=r"has SQLite 3\.26\.0, and Pepita needs 3\.27"):
        await location.connect(tmp_path / "pepita.db")
    assert not list(tmp_path.iterdir())
