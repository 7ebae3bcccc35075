"""An erased name leaves SQLite's files, and not only its tables."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.engine.clock import MINUTE
from bot.store import facts, sqlite_files
from tests.cogs.mydata.test_mydata import erase
from tests.support.pet.owners import adopt
from tests.support.rounds import win_a_maze

pytestmark = pytest.mark.sqlite
NAMES = [b"Wolfeschlegelstein", b"Mochiquita"]


def on_disk(database):
    return b"".join(file.read_bytes() for file in sqlite_files.files_of(database)[:2] if file.exists())


@pytest.fixture
async def player(arcade):
    player = arcade.discord.add_user(NAMES[0].decode())
    await win_a_maze(arcade, player)
    await adopt(arcade, player, NAMES[1].decode())
    await arcade.start("maze", arcade.ana, player)
    assert all(name in on_disk(arcade.database) for name in NAMES)
    return player


async def test_it_goes_straight_after_the_erasure(arcade, player):
    await erase(arcade, player)
    await arcade.skip(0)
    assert [name for name in NAMES if name in on_disk(arcade.database)] == []


@pytest.mark.parametrize("restart", [False, True])
async def test_it_goes_after_a_long_read_that_was_in_the_way(arcade, player, restart):
    with closing(sqlite3.connect(arcade.database, isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT * FROM players")
        await erase(arcade, player)
        await arcade.skip(0)
        assert NAMES[0] in on_disk(arcade.database)
        if restart:
            await arcade.restart()
    await arcade.skip(MINUTE)
    assert [name for name in NAMES if name in on_disk(arcade.database)] == []


async def test_no_copy_stays_in_the_gaps_of_pages_whose_rows_have_moved(db, database):
    rng, names = Random(1), [f"Name number {number}." for number in range(1000)]
    async with db.transaction() as tx:
        for name in rng.choices(names, k=4000):
            await facts.put(tx, name, name + "x" * rng.randrange(900))
    gone = rng.sample(names, 100)
    for name in gone:
        await db.execute("DELETE FROM facts WHERE name = ?", name)
    await db.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    assert any(name.encode() in on_disk(database) for name in gone), "secure_delete alone is now enough"
    assert await db.scrub()
    assert not any(name.encode() in on_disk(database) for name in gone)
