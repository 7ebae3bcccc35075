"""Backing up, restoring and copying, as the manual tells it."""

from contextlib import aclosing
from pathlib import Path

import pytest

from bot.engine.clock import DAY
from bot.ops import backups, copy
from bot.store import location
from bot.store.database import StoreError
from bot.store.sqlite import Sqlite
from tests.releases.record import contents, newest_database
from tests.support.installed import COGS
from tests.support.postgres import PASSWORD


async def test_a_backup_taken_in_mid_round_restores(process, tmp_path, request):
    await process.launch()
    message = await process.start("maze", field="*░░░^/OOOOO", display="emoji")
    await process.press(process.ana, message, "➡️")
    code, said = await process.run("db", "backup", str(tmp_path / "saved.db"))
    assert (code, said) == (0, f"Backed up to {tmp_path / 'saved.db'}\n")
    assert [file.name for file in tmp_path.glob("saved*")] == ["saved.db"]
    assert "exists already" in (await process.run("db", "backup", str(tmp_path / "saved.db")))[1]
    await process.press(process.ana, message, "➡️")
    await process.kill()

    if not isinstance(process.database, Path):
        assert "not empty" in (await process.run("db", "restore", str(tmp_path / "saved.db")))[1]
        process.database = request.getfixturevalue("cluster").new_database()
    assert (await process.run("db", "restore", str(tmp_path / "saved.db")))[0] == 0
    await process.launch()
    await process.discord.until(lambda: "Steps 1" in message.text, 20)
    assert "Steps 2" in (await process.press(process.ana, message, "➡️")).text


@pytest.mark.sqlite
async def test_a_restore_overwrites_nothing_and_refuses_what_is_no_backup(process, tmp_path):
    backup = str(await newest_database(tmp_path / "saved.db"))
    await process.launch()
    assert "in use by another Pepita" in (await process.run("db", "restore", backup))[1]
    await process.kill()
    process.database.write_bytes(b"damaged " * 999)
    for content, cause in ((b"", "not a backup"), (b"junk" * 999, "is damaged")):
        (tmp_path / "junk.db").write_bytes(content)
        assert cause in (await process.run("db", "restore", str(tmp_path / "junk.db")))[1]
    for _ in range(2):
        assert (await process.run("db", "restore", backup))[0] == 0
    assert await contents(process.database) == await contents(Path(backup))
    assert b"damaged " * 999 in [file.read_bytes() for file in tmp_path.glob("replaced-*/pepita.db")]


@pytest.mark.sqlite
async def test_a_few_daily_backups_are_kept_and_no_other_is_removed(arcade, tmp_path):
    await arcade.stop()
    async with aclosing(await location.connect(arcade.database)) as db:
        by_hand = await backups.back_up(db, None)
        arcade.cogs = [*COGS, backups.daily(db)]
        await arcade.launch()
        for _ in range(8):
            await arcade.skip(DAY)
        await arcade.restart()
    kept = sorted(set((tmp_path / "backups").iterdir()) - {by_hand})
    assert by_hand.exists()
    assert len(kept) == backups.KEPT
    async with aclosing(await location.connect(kept[-1])) as newest:
        assert await newest.value("SELECT at FROM heartbeats") >= arcade.clock.now() - DAY


async def test_a_copy_there_and_back_is_whole(process, tmp_path):
    source = await newest_database(tmp_path / "source.db")
    for origin, goal in ((source, process.database), (process.database, tmp_path / "back.db")):
        code, said = await process.run("db", "copy", str(origin), str(goal))
        assert code == 0
        assert "pets: " in said
        assert "Copied and verified" in said
        assert PASSWORD not in said
    assert await contents(tmp_path / "back.db") == await contents(source)

    code, said = await process.run("db", "copy", str(source), str(process.database))
    assert code == 1
    assert "The target is not empty" in said
    assert await contents(process.database) == await contents(source)


async def test_a_copy_refuses_a_missing_source_and_one_in_use(process, tmp_path):
    assert "There is no database at" in (await process.run("db", "copy", "nothing.db", "new.db"))[1]
    await process.launch()
    code, said = await process.run("db", "copy", str(process.database), str(tmp_path / "new.db"))
    assert code == 1
    assert "nother Pepita" in said


@pytest.mark.parametrize("trouble", ["cut short", "a row is changed"])
async def test_a_copy_that_goes_wrong_says_so(db, tmp_path, monkeypatch, trouble):
    dump = Sqlite.dump

    async def troubled(self, tables):
        async for table, rows in dump(self, tables):
            if table == "players" and trouble == "cut short":
                raise StoreError("The disk is gone.")
            yield table, rows

    async def meddle(tables, dump=db.dump):
        await db.execute("UPDATE players SET hearts = hearts + 1")
        async for batch in dump(tables):
            yield batch

    async with aclosing(await location.connect(await newest_database(tmp_path / "source.db"))) as source:
        monkeypatch.setattr(Sqlite, "dump", troubled)
        monkeypatch.setattr(db, "dump", meddle)
        with pytest.raises(StoreError, match="disk is gone" if trouble == "cut short" else "players differs"):
            await copy.copy(source, db, lambda news: None)
    assert bool(await db.count("SELECT COUNT(*) FROM ledger")) == (trouble != "cut short")
