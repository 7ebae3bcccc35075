"""No statement's cost may grow with other people's rows. A plan shows that without a stopwatch."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.engine.clock import DAY
from bot.store import members, sqlite, sqlite_writer
from tests.releases.record import explore, play_everything

MAY_BE_SCANNED = {
    "heartbeats",  # It has one row for each shard.
    "blocks",  # A job reads all of it into memory.
}


@pytest.mark.sqlite
async def test_every_statement_finds_its_rows_by_an_index(arcade, monkeypatch):
    statements = {}

    def noting(method):
        async def noted(self, statement, *arguments):
            statements[statement] = arguments
            return await method(self, statement, *arguments)

        return noted

    for owner in (sqlite_writer._Transaction, sqlite.Sqlite):
        for name in ("execute", "rows"):
            monkeypatch.setattr(owner, name, noting(getattr(owner, name)))
    await play_everything(arcade)
    await explore(arcade)
    for _ in ("block", "lift"):
        await arcade.command(arcade.ana, "arcade-admin block", user=arcade.ben)
    arcade.discord.remove_member(arcade.server, arcade.cam)
    await arcade.skip(8 * DAY)
    await members.remove(arcade.db, arcade.server.id, arcade.cam.id)
    await arcade.press(arcade.ben, await arcade.command(arcade.ben, "mydata delete"), "Erase everything")

    big, slow = set(await arcade.db.tables()) - MAY_BE_SCANNED, []
    with closing(sqlite3.connect(arcade.database)) as file:
        for statement, arguments in statements.items():
            for *_, step in file.execute(f"EXPLAIN QUERY PLAN {statement}", arguments):
                found = re.match(r"(SCAN|SEARCH) (\w+)(.*)", step)
                if found and found[2] in big:
                    whole_server = "user_id = ?" in statement and found[3].endswith("(guild_id=?)")
                    slow += [(statement, step)] * (found[1] == "SCAN" or whole_server)
    assert len(statements) > 80
    assert slow == []
