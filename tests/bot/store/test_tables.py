"""A cog's own tables: migrated by the host, and found by export, erasure, clean-up, backup and copy."""

import json
import re
from contextlib import aclosing
from pathlib import Path

import pytest

from bot.kit import DAY, Cog, note, slash
from bot.ops import backups
from bot.ops.copy import copy
from bot.store import location
from tests.releases.record import contents
from tests.support.installed import COGS

FIRST = """-- Who waved; and where.
CREATE TABLE waves (
    user_id BIGINT NOT NULL, -- Found by /mydata.
    guild_id BIGINT NOT NULL
); -- One row a wave.
CREATE TABLE greetings (words TEXT NOT NULL);
INSERT INTO greetings (words) VALUES ('Hello?');
-- The end.
"""
SECOND = "ALTER TABLE waves ADD COLUMN hand TEXT NOT NULL DEFAULT 'left';"


@slash("wave", "Wave")
async def wave(ask):
    await ask.host.db.execute(
        "INSERT INTO waves (user_id, guild_id) VALUES (?, ?)", ask.player.id, ask.guild_id
    )
    return note("👋")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "migrations").mkdir()
    (tmp_path / "migrations/001_waves.sql").write_text(FIRST, encoding="utf-8-sig", newline="\r\n")
    return tmp_path / "migrations"


@pytest.fixture
def cogs(folder):
    return [*COGS, Cog(name="waves", commands=[wave], migrations=folder)]


def offered(arcade):
    return {command["name"] for command in arcade.discord.commands}


async def test_later_migrations_run_once_after_a_backup(arcade, folder):
    await arcade.command(arcade.ana, "wave")
    (folder / "002_hands.sql").write_text(SECOND)
    for _ in range(2):
        await arcade.restart()
    assert list(await arcade.db.rows("SELECT hand FROM waves")) == [("left",)]
    assert await arcade.db.count("SELECT COUNT(*) FROM greetings") == 1
    if isinstance(arcade.database, Path):
        assert (await contents(arcade.db.backups / "pepita-before-waves-2.db"))["waves"]


async def test_a_migration_that_fails_changes_nothing_and_leaves_only_its_cog_out(arcade, folder, errors):
    (folder / "002_hands.sql").write_text(SECOND + "\nDROP TABLE nowhere;")
    await arcade.restart()
    assert "The cog waves was left out" in errors.pop()
    assert await arcade.db.columns("waves") == ["user_id", "guild_id"]
    assert offered(arcade) & {"wave", "maze"} == {"maze"}


async def test_an_older_version_of_a_cog_keeps_off_newer_tables(arcade, folder, errors):
    (folder / "002_hands.sql").write_text(SECOND)
    await arcade.restart()
    (folder / "002_hands.sql").unlink()
    await arcade.restart()
    assert "from a newer version" in errors.pop()
    assert "wave" not in offered(arcade)


@pytest.mark.parametrize("removed", [False, True])
async def test_export_erasure_and_a_servers_clean_up_find_them(arcade, removed):
    orchard = arcade.discord.add_server("Orchard")
    for user, where in (
        (arcade.ana, None),
        (arcade.ben, None),
        (arcade.ben, arcade.discord.add_channel(orchard, "a")),
    ):
        await arcade.command(user, "wave", where=where)
    if removed:
        arcade.cogs = COGS
        await arcade.restart()
    export = await arcade.command(arcade.ana, "mydata export")
    assert len(json.loads(export.files["pepita-data.json"])["waves"]) == 1
    await arcade.press(arcade.ana, await arcade.command(arcade.ana, "mydata delete"), "Erase everything")
    arcade.discord.remove_server(orchard)
    await arcade.discord.until(lambda: not arcade.bot.get_guild(orchard.id))
    await arcade.restart()
    await arcade.restart(down_ms=31 * DAY)
    await arcade.skip(61_000)
    assert list(await arcade.db.rows("SELECT * FROM waves")) == [(arcade.ben.id, arcade.server.id)]


async def test_a_backup_and_a_copy_hold_them_without_the_cog(arcade, folder, tmp_path, request):
    await arcade.command(arcade.ana, "wave")
    (folder / "002_hands.sql").write_text(SECOND)
    await arcade.restart()
    backup = await backups.back_up(arcade.db, tmp_path / "backup.db")
    on_sqlite = isinstance(arcade.database, Path)
    goal = tmp_path / "copy.db" if on_sqlite else request.getfixturevalue("cluster").new_database()
    async with (
        aclosing(await location.connect(backup, upgrade=False)) as source,
        aclosing(await location.connect(goal, upgrade=False)) as target,
    ):
        await copy(source, target, lambda news: None)
    copied = await contents(goal)
    assert (copied["waves"], copied["greetings"]) == (
        [(arcade.ana.id, arcade.server.id, "left")],
        [("Hello?",)],
    )
    arcade.database = goal
    await arcade.restart()
    assert (await arcade.command(arcade.ben, "wave")).text == "👋"


def test_every_insert_names_its_columns_so_that_a_table_can_gain_one():
    root = Path(__file__).parents[3]
    inserts = [
        (file.name, following)
        for folder in ("bot", "cogs")
        for file in (root / folder).rglob("*.py")
        for following in re.findall(r"INSERT INTO \S+ (.)", file.read_text(encoding="utf-8"))
    ]
    assert len(inserts) > 20
    assert [insert for insert in inserts if insert[1] != "("] == []
