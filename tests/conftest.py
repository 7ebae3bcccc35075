import logging
import os
import sys

import pytest
from discord.http import Route
from hypothesis import HealthCheck, settings

from bot.engine.clock import Clock
from bot.playground import StandIn
from bot.store import location
from tests import luck
from tests.arcade import Arcade, BotProcess
from tests.simulated import simulate

pytest_plugins = ["tests.browser", "tests.postgres", "tests.seeding"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _never_the_real_discord(monkeypatch):
    monkeypatch.setattr(Route, "BASE", "nowhere:///api/v10")


@pytest.fixture
def errors(caplog):
    """The errors logged so far. Any that a test leaves in the list fails it."""
    found = []

    class Collect(logging.Handler):
        def emit(self, record):
            found.append(self.format(record))

    handler = Collect(logging.ERROR)
    logging.getLogger().addHandler(handler)
    yield found
    logging.getLogger().removeHandler(handler)
    assert not found


@pytest.fixture
def database(tmp_path, request):
    if request.config.getoption("--postgres"):
        return request.getfixturevalue("cluster").new_database()
    return tmp_path / "pepita.db"


@pytest.fixture
async def db(database):
    db = await location.connect(database)
    yield db
    await db.aclose()


@pytest.fixture
def cogs():
    """A test module overrides this to run the bot with cogs of its own."""


@pytest.fixture
async def arcade(database, cogs, errors):
    """Fails the test if Discord would have objected to anything; clear `discord.faults` to excuse it."""
    clock = Clock()
    async with StandIn(now=clock.now) as discord:
        arcade = Arcade(discord, clock, database, cogs)
        await arcade.launch()
        yield arcade
        await arcade.stop()
        assert not discord.faults


@pytest.fixture
def stopped_clock(arcade):
    """Time passes only by `arcade.skip`, so a slow machine cannot let a deadline pass."""
    stopped_at = arcade.clock.now()
    arcade.clock.now = arcade.discord.now = lambda: stopped_at + arcade.clock.offset


@pytest.fixture
async def process(tmp_path, database, luck_seed):
    """Not yet launched."""
    async with StandIn() as discord:
        process = BotProcess(discord, tmp_path, (sys.executable, "-P", luck.__file__, luck_seed), database)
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
