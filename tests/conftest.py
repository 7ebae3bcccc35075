import asyncio
import gc
import os
import shutil
from contextlib import aclosing
from functools import cache, partialmethod

import msgspec
import pytest
from discord import AutoShardedClient
from hypothesis import HealthCheck, settings

from bot.host.loading import with_tables
from bot.paint.cache import STORE
from bot.playground import StandIn, limits, routes
from bot.store import location, migrate
from tests.support import short_waits
from tests.support.forks import SeededProcess
from tests.support.installed import COGS
from tests.support.simulated import simulate

pytest_plugins = [
    "bot.testing.plugin",
    "tests.support.browser",
    "tests.support.postgres",
    "tests.support.seeding",
]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
STORE.budget *= 16  # One test after another draws more kinds of things than a bot does.
migrate._shape = cache(migrate._shape.__wrapped__)  # Each search for cogs tries all their migrations.
_command_faults = cache(lambda text: list(limits.command_faults(msgspec.json.decode(text))))
routes.command_faults = lambda command: _command_faults(
    msgspec.json.encode(command)
)  # Each start sends the same.
gc.set_threshold(100_000)


def pytest_collection_finish():
    """Or each full collection of garbage would go through every module and every test."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
async def no_task_outlives_its_test():
    """As if the loop were closed, which all tests share."""
    before = asyncio.all_tasks()
    yield
    left = asyncio.all_tasks() - before - {asyncio.current_task()}
    for task in left:
        task.cancel()
    await asyncio.gather(*left, return_exceptions=True)


@pytest.fixture
def cogs():
    return COGS


@pytest.fixture(scope="session")
async def template(cluster, tmp_path_factory):
    """A database with every table and no rows, which is quicker to copy than to make."""
    where = cluster.new_database() if cluster else tmp_path_factory.mktemp("template") / "pepita.db"
    async with aclosing(await location.connect(where)) as db:
        await with_tables(db, COGS)
    return where


@pytest.fixture
def database(database, template, cluster, request, monkeypatch):
    """A bot in the test's own process finds its tables made. For any other test it is empty."""
    made = {"arcade", "sim"} & set(request.fixturenames)
    if made and not request.node.get_closest_marker("real_waits"):
        short_waits.apply(monkeypatch)
    if cluster:
        return cluster.new_database(like=template if made else "")
    return shutil.copyfile(template, database) if made else database


@pytest.fixture
def stopped_clock(stopped_clock, monkeypatch):
    """Nor can a slow machine make an answer late."""
    monkeypatch.setattr("bot.playground.answers.ANSWER_SECONDS", 30)


@pytest.fixture
def quickly_ready(monkeypatch):
    """discord.py is ready two seconds after the last server has arrived. Ask for this before `arcade`."""
    init = partialmethod(AutoShardedClient.__init__, guild_ready_timeout=0.3)
    monkeypatch.setattr(AutoShardedClient, "__init__", init)


@pytest.fixture
async def db(database):
    db = await location.connect(database)
    yield db
    await db.aclose()


@pytest.fixture
async def process(tmp_path, database, luck_seed):
    """Not yet launched."""
    async with StandIn() as discord:
        process = SeededProcess(discord, tmp_path, database, luck_seed)
        yield process
        await process.kill()


@pytest.fixture
async def sim(database, errors):
    async with simulate(database) as sim:
        yield sim


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("PEPITA_TEST_EVERYTHING"):
        report.outcome, report.longrepr = "failed", f"No test may be skipped here: {report.longrepr}"
    return report
