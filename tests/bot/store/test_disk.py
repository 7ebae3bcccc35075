"""The real bot on a disk that loses its power or stalls, and on a database that somebody has locked."""

import asyncio
import sqlite3
from contextlib import aclosing, closing

import pytest

from bot.store import location
from tests.support import disk
from tests.support.pet.owners import grant, zone_where_it_is
from tests.support.shopping import shop_at

pytestmark = pytest.mark.real_waits

FIELD = "*░░░░/░░░░░/░░░░^"
NOT_SAVED = "nothing has changed"


@pytest.fixture
async def power(arcade):
    await arcade.stop()
    power = disk.Power(arcade.database)
    with disk.before_each_sync(power.on_sync):
        await arcade.launch()
        yield power


@pytest.mark.sqlite
async def test_whatever_a_player_has_seen_survives_a_power_cut(arcade, power, tmp_path):
    ana, cuts = arcade.ana, []

    async def survives(deed, query):
        """The power goes at the very moment when the answer reaches Discord."""
        before, first = await arcade.db.rows(query), len(cuts)
        stop = arcade.discord.watch(lambda _: cuts.append(power.what_is_left(tmp_path / f"cut {len(cuts)}")))
        await deed
        stop()
        with closing(sqlite3.connect(cuts[first])) as left:
            assert left.execute(query).fetchall() == await arcade.db.rows(query) != before
            assert left.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

    await grant(arcade, ana, 100)
    await survives(arcade.command(ana, "hearts give", user=arcade.ben, amount=2), "SELECT * FROM ledger")
    await arcade.command(ana, "pet timezone", zone=zone_where_it_is(9, arcade.clock.now()))
    egg = await arcade.command(ana, "pet adopt")
    await survives(arcade.press(ana, egg, "Hatch"), "SELECT * FROM pets")
    shop = await shop_at(arcade, "cake")
    await survives(arcade.press(ana, shop, "shop:take"), "SELECT * FROM ledger")
    maze = await arcade.start("maze", field=FIELD)
    await survives(arcade.press(ana, maze, "➡️"), "SELECT body FROM rounds")
    question = await arcade.command(ana, "mydata delete")
    await arcade.press(ana, maze, "Exit")
    await arcade.skip(5000)
    await survives(arcade.press(ana, question, "Erase everything"), "SELECT * FROM players")


@pytest.mark.sqlite
async def test_while_the_disk_stalls_a_move_waits_and_all_else_is_answered(arcade):
    with disk.before_each_sync(syncs := disk.Syncs()):
        await arcade.restart()
        maze = await arcade.start("maze", field=FIELD)
        syncs.allowed.clear()
        try:
            press = await arcade.discord.press(arcade.ana, maze, "➡️")
            assert (press.callback, syncs.waiting.is_set()) == (6, True)
            assert "Erase all your data?" in (await arcade.command(arcade.ben, "mydata delete")).text
            assert "Ben" in (await arcade.command(arcade.ben, "profile")).text
            assert "Steps 0" in maze.text
        finally:
            syncs.allowed.set()
        await arcade.discord.until(lambda: "Steps 1" in maze.text)


async def test_under_another_programs_lock_the_presses_on_a_message_are_refused_together(
    arcade, errors, monkeypatch
):
    monkeypatch.setattr("bot.transport.taps.DOUBLE_TAP", 0)
    maze = await arcade.start("maze", field=FIELD)
    async with aclosing(await location.connect(arcade.database)) as other, other.transaction() as tx:
        await tx.execute("UPDATE rounds SET revision = revision")
        pressing = (arcade.discord.press(arcade.ana, maze, "➡️", device=number) for number in range(10))
        presses = await asyncio.gather(*pressing)
        await arcade.settle()
    assert any(NOT_SAVED in note.text for press in presses for note in press.followups)
    # Only the first waited for the lock, and none is played once it has gone.
    assert len([error for error in errors if "job failed" not in error]) == 1
    errors.clear()
    assert "Steps 1" in (await arcade.press(arcade.ana, maze, "➡️")).text
