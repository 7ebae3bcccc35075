"""Writes that wait together share a sync, and each is still whole or not at all."""

import asyncio
import sqlite3
from contextlib import aclosing, closing, suppress
from random import Random

import pytest

from bot.store import facts, location
from bot.store.database import Locked, StoreError
from tests.support import disk

pytestmark = pytest.mark.sqlite


@pytest.fixture
def syncs():
    with disk.before_each_sync(syncs := disk.Syncs()):
        yield syncs


@pytest.fixture
async def db(database, syncs):
    async with aclosing(await location.connect(database)) as db:
        syncs.count = 0
        yield db
        syncs.allowed.set()


async def put_both(db, name, then=None, brief=False):
    async with db.transaction(brief=brief) as tx:
        await facts.put(tx, f"{name} first", "")
        await facts.put(tx, f"{name} second", "")
        if then:
            await then(tx)


async def names(db):
    return {name for (name,) in await db.rows("SELECT name FROM facts")}


async def refuse(tx):
    raise KeyError


async def test_a_write_alone_is_synced_and_a_hundred_behind_it_share_one_sync(db, syncs):
    await facts.put(db, "alone", "")
    assert syncs.count == 1
    behind = (put_both(db, n) if n % 2 else facts.put(db, str(n), "") for n in range(100))
    await asyncio.gather(facts.put(db, "first", ""), *behind)
    assert (syncs.count, len(await names(db))) == (3, 152)


@pytest.mark.parametrize("seed", range(5))
async def test_failures_and_cancellations_in_a_group_harm_nobody_else(db, seed):
    rng = Random(seed)
    await facts.put(db, "taken", "")
    clash = "INSERT INTO facts (name, value) VALUES (?, ''), ('taken', '')"
    kinds = {
        "statement": lambda n: facts.put(db, f"{n} first", ""),
        "transaction": lambda n: put_both(db, n),
        "bad statement": lambda n: db.execute(clash, f"{n} first"),
        "bad transaction": lambda n: put_both(db, n, lambda tx: tx.execute(clash, f"{n} third")),
        "refused": lambda n: put_both(db, n, refuse),
        "cancelled": lambda n: put_both(db, n, brief=n % 2),
        "brief": lambda n: put_both(db, n, brief=True),
        "bad brief": lambda n: put_both(db, n, lambda tx: tx.execute(clash, f"{n} third"), brief=True),
    }
    chosen, tasks = [rng.choice(list(kinds)) for _ in range(150)], []
    for number, kind in enumerate(chosen):
        tasks.append(asyncio.create_task(kinds[kind](number)))
        if kind == "cancelled":
            asyncio.get_running_loop().call_later(rng.uniform(0, 0.005), tasks[-1].cancel)
        await asyncio.sleep(rng.choice([0, 0, 0, 0.001]))
    outcomes = await asyncio.gather(*tasks, return_exceptions=True)

    stored = await names(db)
    expected = {
        "statement": [(1, type(None))],
        "transaction": [(2, type(None))],
        "bad statement": [(0, sqlite3.IntegrityError)],
        "bad transaction": [(0, sqlite3.IntegrityError)],
        "brief": [(2, type(None))],
        "bad brief": [(0, sqlite3.IntegrityError)],
        "refused": [(0, KeyError)],
        "cancelled": [(0, asyncio.CancelledError), (2, asyncio.CancelledError), (2, type(None))],
    }
    for number, (kind, outcome) in enumerate(zip(chosen, outcomes, strict=True)):
        assert (sum(name.startswith(f"{number} ") for name in stored), type(outcome)) in expected[kind]


async def test_nobody_learns_of_a_write_before_it_is_synced(db, syncs):
    """Not its author, not a reader, and not somebody who is refused because of it."""

    async def refuse_if_there():
        async with db.transaction() as tx:
            if await facts.get(tx, "a") is not None:
                raise KeyError

    syncs.allowed.clear()
    writing, refused = asyncio.create_task(facts.put(db, "a", "1")), asyncio.create_task(refuse_if_there())
    assert await asyncio.to_thread(syncs.waiting.wait, 20)
    assert (await facts.get(db, "a"), writing.done(), refused.done()) == (None, False, False)
    syncs.allowed.set()
    with pytest.raises(KeyError):
        await refused
    await writing
    assert await facts.get(db, "a") == "1"


async def test_the_event_loop_runs_on_while_a_brief_transaction_waits_for_a_lock_and_for_its_sync(
    db, database, syncs
):
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        syncs.allowed.clear()
        writing = asyncio.create_task(put_both(db, "a", brief=True))
        await asyncio.sleep(0.05)
    assert await asyncio.to_thread(syncs.waiting.wait, 20)
    assert (await names(db), writing.done()) == (set(), False)
    syncs.allowed.set()
    await writing
    assert await names(db) == {"a first", "a second"}


async def test_a_failed_sync_fails_its_whole_group_and_no_later_one(db, syncs):
    syncs.failing = True
    group = facts.put(db, "a", ""), put_both(db, "b"), put_both(db, "c", refuse)
    assert [type(error) for error in await asyncio.gather(*group, return_exceptions=True)] == [StoreError] * 3
    syncs.failing = False
    await facts.put(db, "d", "")
    assert await names(db) == {"d"}


@pytest.mark.parametrize("ending", ["", "RETURNING name"])
async def test_a_statement_alone_reports_a_failed_sync(db, syncs, ending):
    syncs.failing = True
    with pytest.raises(StoreError):
        await db.execute(f"INSERT INTO facts (name, value) VALUES ('a', ''), ('b', '') {ending}")
    syncs.failing = False
    assert await names(db) == set()


@pytest.mark.parametrize("brief", [False, True])
async def test_when_sqlite_rolls_a_group_back_nothing_of_it_commits_alone(db, brief):
    async def go_on_after_a_rollback(tx):
        with suppress(sqlite3.IntegrityError):
            await tx.execute("INSERT OR ROLLBACK INTO facts (name, value) VALUES ('b first', '')")
        await facts.put(tx, "b third", "")

    group = put_both(db, "a"), put_both(db, "b", go_on_after_a_rollback, brief), put_both(db, "c")
    assert [type(error) for error in await asyncio.gather(*group, return_exceptions=True)] == [StoreError] * 3
    assert await names(db) == set()


async def test_all_who_wait_for_another_programs_lock_are_refused_together(db, database):
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        first = asyncio.create_task(put_both(db, "a"))
        await asyncio.sleep(0.05)
        later = [asyncio.create_task(put_both(db, number)) for number in range(20)]
        with pytest.raises(Locked):
            await first
    assert {type(error) for error in await asyncio.gather(*later, return_exceptions=True)} == {Locked}
    await put_both(db, "b")
    assert await names(db) == {"b first", "b second"}
