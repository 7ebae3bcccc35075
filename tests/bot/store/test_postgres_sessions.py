"""PostgreSQL while another program holds a lock, and with defaults that are not Pepita's."""

import asyncio
from contextlib import aclosing

import asyncpg
import pytest

from bot.store import cog_tables, facts, ledger, location, postgres, postgres_session
from bot.store.database import Locked
from tests.support.rounds import fund

pytestmark = pytest.mark.postgres

LOCKS = ["LOCK TABLE players", "SELECT * FROM players FOR UPDATE"]


@pytest.fixture
async def other(database):
    """Another program's connection."""
    connection = await asyncpg.connect(database)
    yield connection
    await connection.close()


@pytest.mark.parametrize("lock", LOCKS)
async def test_a_crowd_is_refused_after_one_wait_for_a_lock(db, other, lock):
    crowd = range(1, 5 * postgres.CONNECTIONS)
    for user_id in crowd:
        await fund(db, user_id, 1)
    await other.execute(f"BEGIN; {lock}")
    writes = [
        fund(db, user_id, 1) if user_id % 2 else db.execute("DELETE FROM players WHERE user_id = ?", user_id)
        for user_id in crowd
    ]
    errors = await asyncio.gather(*writes, return_exceptions=True)
    assert {type(error) for error in errors} == {Locked}
    waited = [error for error in errors if isinstance(error.__cause__, asyncpg.LockNotAvailableError)]
    assert len(waited) <= postgres.CONNECTIONS
    await other.execute("ROLLBACK")
    assert [await ledger.balance(db, user_id) for user_id in crowd] == [1] * len(crowd)


@pytest.mark.parametrize("lock", LOCKS)
async def test_every_player_is_told_of_a_lock_and_nothing_is_played_late(arcade, other, lock, errors):
    givers = [arcade.discord.add_user(f"Giver {number}") for number in range(3 * postgres.CONNECTIONS)]
    for user in (*givers, arcade.ben):
        await fund(arcade.db, user.id, 5)

    def refused(command):
        return any(
            "nothing has changed" in each.text for each in (command.message, *command.followups) if each
        )

    gift = {"user": arcade.ben, "amount": 2}
    await other.execute(f"BEGIN; {lock}")
    sent = (arcade.discord.command(user, arcade.channel, "hearts give", **gift) for user in givers)
    commands = await asyncio.gather(*sent)
    await arcade.discord.until(lambda: all(map(refused, commands)), 30)
    assert all("a lock that another program holds" in error for error in errors)
    errors.clear()
    await other.execute("ROLLBACK")
    assert "A gift!" in (await arcade.command(givers[0], "hearts give", **gift)).text
    assert await arcade.hearts(arcade.ben) == 7
    assert await arcade.db.count("SELECT COUNT(*) FROM players WHERE hearts = 5") == len(givers) - 1


async def test_a_start_and_a_migration_wait_for_their_locks(database, other, monkeypatch):
    await (await location.connect(database)).aclose()
    monkeypatch.setattr(postgres_session, "LOCK_WAIT_SECONDS", 0.01)
    impatient = f"{database}?lock_timeout=10&statement_timeout=200"
    async with aclosing(await location.connect(impatient, upgrade=False)) as db:
        await other.execute(f"SELECT pg_advisory_lock({postgres.LOCKS}, 0); BEGIN; LOCK TABLE facts")
        script = "CREATE TABLE copied AS SELECT name FROM facts;"
        upgrade = asyncio.create_task(cog_tables.upgrade(db, "toy", {1: script}))
        for release in ("SELECT pg_advisory_unlock_all()", "COMMIT"):
            assert not (await asyncio.wait([upgrade], timeout=0.5))[0]
            await other.execute(release)
        await upgrade
        assert "copied" in await db.tables()


@pytest.mark.parametrize(("default", "used"), [("off", "on"), ("local", "local"), ("remote_apply",) * 2])
async def test_commits_are_synced_whatever_the_default(database, other, default, used):
    name = database.rpartition("/")[2]
    await other.execute(f"ALTER ROLE tester IN DATABASE {name} SET synchronous_commit = {default}")
    async with aclosing(await location.connect(database)) as db:
        await facts.put(db, "a", "1")
        shown = await asyncio.gather(*(db.value("SHOW synchronous_commit") for _ in range(20)))
        async with db.alone(), db.transaction() as tx:
            shown.append(await tx.value("SHOW synchronous_commit"))
    assert set(shown) == {used}
