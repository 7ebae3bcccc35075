import asyncio
import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from bot.playground import StandIn
from bot.store import location
from tests.forks import SeededProcess
from tests.installed import COGS
from tests.simulated import simulate

pytest_plugins = ["bot.testing.plugin", "tests.browser", "tests.postgres", "tests.seeding"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or each full collection of garbage would go through every module and every test."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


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


@pytest.fixture
def database(database, request):
    if request.config.getoption("--postgres"):
        return request.getfixturevalue("cluster").new_database()
    return database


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
