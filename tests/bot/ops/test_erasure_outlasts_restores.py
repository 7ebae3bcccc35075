"""No backup brings back somebody who has erased their data."""

import os
import shutil
from contextlib import aclosing
from pathlib import Path

import pytest

from bot.engine.clock import DAY, HOUR, MINUTE
from bot.ops import backups, losses
from bot.store import erasures, location, sqlite_files
from bot.store.database import StoreError
from tests.cogs.mydata.test_mydata import erase
from tests.releases.record import RELEASES, contents, leave_things_going, play_everything, restore
from tests.support.installed import COGS
from tests.support.pet.owners import adopt, dms, pet_of, settle_in
from tests.support.rounds import fund, unbalanced, win_a_maze


@pytest.fixture
async def arcade(arcade, tmp_path, monkeypatch):
    """With a list of erasures, as `pepita run` has."""
    monkeypatch.chdir(tmp_path)
    arcade.erasure_list = backups.erasure_list(arcade.database)
    await arcade.restart()
    return arcade


@pytest.fixture
def lose_and_restore(arcade, cluster):
    async def lose_and_restore(file, by_hand=False):
        await arcade.stop()
        if cluster:
            arcade.database = cluster.new_database()
        else:
            for each in sqlite_files.files_of(arcade.database):
                each.unlink(missing_ok=True)
        if by_hand and not cluster:
            shutil.copy(file, arcade.database)
        else:
            async with backups.opened(file) as backup:
                await backups.restore(backup, arcade.database)
        await arcade.launch()

    return lose_and_restore


async def tables_naming(database, user):
    signs = (str(user.id), f'"{user.name}"', f"'{user.name}'")
    return {
        table for table, rows in (await contents(database)).items() if any(s in repr(rows) for s in signs)
    }


async def test_nothing_of_them_comes_back_in_any_table_and_the_others_lose_nothing(arcade, lose_and_restore):
    await play_everything(arcade)
    await leave_things_going(arcade)
    saved = await backups.back_up(arcade.db, None)
    assert len(await tables_naming(saved, arcade.ben)) >= 10
    await erase(arcade, arcade.ben)
    await lose_and_restore(saved, by_hand=True)
    assert not await tables_naming(arcade.database, arcade.ben)
    before, after = await contents(saved), await contents(arcade.database)
    for table in ("ledger", "results", "belongings", "pet_postcards"):
        assert {row for row in before[table] if row[0] != arcade.ben.id} <= set(after[table])
    await arcade.skip(HOUR)
    assert not await tables_naming(arcade.database, arcade.ben)
    assert not await unbalanced(arcade.db)


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
@pytest.mark.parametrize("by_hand", [False, True])
async def test_nor_does_an_earlier_releases_backup(arcade, lose_and_restore, tmp_path, release, by_hand):
    old = restore(release, tmp_path / "old.db")
    assert "pets" in await tables_naming(old, arcade.ben)
    await erase(arcade, arcade.ben)
    arcade.clock.offset += max(0, (await contents(old))["heartbeats"][0][1] + HOUR - arcade.clock.now())
    await lose_and_restore(old, by_hand)
    assert not await tables_naming(arcade.database, arcade.ben)
    assert "pets" in await tables_naming(arcade.database, arcade.ana)


async def test_nothing_is_sent_to_them_and_their_seat_is_somebodys(arcade, lose_and_restore):
    alone = await arcade.start("maze", field="*░^/OOO")
    race = await arcade.start("maze", arcade.ana, arcade.ben, field="*^/░░")
    for user in (arcade.ana, arcade.ben):
        await settle_in(arcade.host, user)
    saved = await backups.back_up(arcade.db, None)
    await erase(arcade, arcade.ana)
    await arcade.skip(MINUTE)
    written = []
    arcade.discord.watch(written.append)
    await lose_and_restore(saved)
    assert alone not in written
    await arcade.result(await arcade.press(arcade.ben, race, "➡️"))
    assert "Somebody" in (await arcade.press(arcade.ben, race, "Replay")).text
    await arcade.skip(2 * DAY)
    assert dms(arcade, arcade.ben)
    assert not dms(arcade, arcade.ana)


async def test_somebody_who_came_back_keeps_their_new_data_until_they_erase_that(arcade, lose_and_restore):
    await adopt(arcade, name="First")
    first = await backups.back_up(arcade.db, Path("first.db"))
    await erase(arcade, arcade.ana)
    await adopt(arcade, name="Second")
    second = await backups.back_up(arcade.db, Path("second.db"))
    await lose_and_restore(second)
    assert (await pet_of(arcade)).name == "Second"

    await lose_and_restore(first)
    assert await pet_of(arcade) is None
    await adopt(arcade, name="Third")
    await arcade.restart()
    assert (await pet_of(arcade)).name == "Third"

    await erase(arcade, arcade.ana)
    await lose_and_restore(second)
    assert await pet_of(arcade) is None


async def test_the_list_is_synced_before_they_are_told_and_names_nobody(arcade, monkeypatch):
    asked, synced, fsync = await arcade.command(arcade.ana, "mydata delete"), {}, os.fsync

    def noting(descriptor):
        fsync(descriptor)
        synced[os.fstat(descriptor).st_ino] = "has been erased" in asked.text

    monkeypatch.setattr(os, "fsync", noting)
    await arcade.press(arcade.ana, asked, "Erase everything")
    assert "Everything about you has been erased" in asked.text
    assert [synced[path.stat().st_ino] for path in (arcade.erasure_list, arcade.erasure_list.parent)] == [
        False
    ] * 2
    assert str(arcade.ana.id) not in arcade.erasure_list.read_text()


async def test_a_list_that_cannot_be_written_is_admitted_and_written_later(arcade, errors):
    await fund(arcade.db, arcade.ana.id, 3)
    arcade.erasure_list.mkdir(parents=True)
    told = await arcade.press(
        arcade.ana, await arcade.command(arcade.ana, "mydata delete"), "Erase everything"
    )
    assert "keep trying" in told.text
    assert await arcade.hearts(arcade.ana) == 0
    assert "pepita-erasures.txt" in errors[0]
    errors.clear()
    arcade.erasure_list.rmdir()
    await arcade.skip(2 * MINUTE)
    assert len(erasures.read(arcade.erasure_list)) == 1


async def test_an_erasure_that_failed_is_not_carried_out_by_a_later_start(arcade, errors, monkeypatch):
    async def fail(tx, user_id, add=erasures.add):
        await add(tx, user_id)
        raise StoreError("The disk is full.")

    await fund(arcade.db, arcade.ana.id, 3)
    monkeypatch.setattr(erasures, "add", fail)
    await erase(arcade, arcade.ana)
    errors.remove("The disk is full.")
    await arcade.restart()
    assert await arcade.hearts(arcade.ana) == 3


async def test_a_lost_or_torn_list_is_made_whole_from_the_database(arcade):
    await erase(arcade, arcade.ana)
    for left in ("", arcade.erasure_list.read_text()[:-20]):
        arcade.erasure_list.write_text(left)
        await arcade.restart()
        assert erasures.read(arcade.erasure_list) == await erasures.stored(arcade.db) != set()


async def test_the_commands_carry_the_list_to_another_machine(process, tmp_path, cluster):
    await process.launch()
    await adopt(process, remind=True)
    shelf = tmp_path / "shelf"
    assert (await process.run("db", "backup", shelf / "old.db"))[0] == 0
    await erase(process, process.ana)
    assert len(list(tmp_path.rglob("backups/pepita-erasures.txt"))) == 1
    assert (await process.run("db", "backup", shelf / "new.db"))[0] == 0
    await process.kill()

    process.folder = tmp_path / "another machine"
    process.folder.mkdir()
    process.database = cluster.new_database() if cluster else process.folder / "pepita.db"
    assert await (await process.spawn("db", "restore", shelf / "old.db")).wait() == 0
    assert "erased their data: 1." in process.log
    await process.launch()
    assert not await tables_naming(process.database, process.ana)


@pytest.mark.sqlite
@pytest.mark.parametrize("source", ["today", *RELEASES], ids=lambda source: getattr(source, "name", source))
async def test_the_backup_that_is_kept_for_its_players_loses_the_erased_ones(arcade, source):
    kept = arcade.db.backups / "pepita-daily-2026-01-01.db"
    kept.parent.mkdir(exist_ok=True)
    if source == "today":
        await win_a_maze(arcade, arcade.ana)
        await arcade.start("maze", arcade.ana, arcade.ben)
        await arcade.db.back_up(kept)
    else:
        restore(source, kept)
    await arcade.stop()
    await backups.start_afresh(arcade.database)
    async with aclosing(await location.connect(arcade.database)) as db:
        arcade.cogs = [*COGS, backups.daily(db)]
        await arcade.launch()
        assert str(arcade.ben.id).encode() in kept.read_bytes()
        await erase(arcade, arcade.ben)
        for _ in range(backups.KEPT):
            await arcade.skip(DAY)
        await arcade.restart()
    assert not await tables_naming(kept, arcade.ben)
    assert not any(sign in kept.read_bytes() for sign in (b'"Ben"', arcade.ben.id.to_bytes(8)))
    assert "results" in await tables_naming(kept, arcade.ana)
    assert len(losses.beside(arcade.database, "daily.*")) == backups.KEPT + 1


@pytest.mark.sqlite
async def test_that_backup_goes_when_all_its_players_are_erased(arcade):
    await adopt(arcade)
    await arcade.stop()
    async with aclosing(await location.connect(arcade.database)) as db:
        arcade.cogs = [*COGS, backups.daily(db)]
        await arcade.launch()
        await erase(arcade, arcade.ana)
        for _ in range(backups.KEPT):
            await arcade.skip(DAY)
        await arcade.restart()
    dailies = losses.beside(arcade.database, "daily.*")
    assert [await tables_naming(file, arcade.ana) for file in dailies] == [set()] * backups.KEPT
