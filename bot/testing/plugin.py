"""Fixtures for pytest. Put `pytest_plugins = ["bot.testing.plugin"]` in conftest.py.

They need pytest-asyncio, which comes with `pepita-arcade[test]`, and its setting `asyncio_mode = "auto"`.
"""

import logging
from collections.abc import AsyncIterator, Iterator, Sequence
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import pytest

from bot.engine.clock import SECOND, Clock
from bot.host.cog import Cog
from bot.paint.emoji import name_of, png
from bot.playground import StandIn
from bot.store.location import Location
from bot.testing.rig import Arcade
from bot.transport import library, proxy

_png = cache(png)


@pytest.fixture(autouse=True)
def never_the_real_discord() -> None:
    library.point_at("nowhere:///api/v10")
    proxy.use({})


@pytest.fixture
def errors(caplog: pytest.LogCaptureFixture) -> Iterator[list[str]]:
    """The errors logged so far. Any that a test leaves in the list fails it."""
    found: list[str] = []

    class Collect(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            found.append(self.format(record))

    handler = Collect(logging.ERROR)
    logging.getLogger().addHandler(handler)
    yield found
    logging.getLogger().removeHandler(handler)
    assert not found, "\n".join(["Errors were logged:", *found])


@pytest.fixture
def database(tmp_path: Path) -> Location:
    """A new SQLite file. Override it with the address of an empty database to test on PostgreSQL."""
    return tmp_path / "pepita.db"


@pytest.fixture
def cogs() -> Sequence[Cog] | None:
    """None is every cog that is installed. Override it to run the bot with others."""
    return None


@pytest.fixture
def begins_at() -> int:
    """A Wednesday at 12:20 UTC, so that no test meets a midnight that it did not ask for."""
    return int(datetime(2027, 2, 10, 12, 20, tzinfo=UTC).timestamp()) * SECOND


@pytest.fixture
async def arcade(
    database: Location, cogs: Sequence[Cog] | None, begins_at: int, errors: list[str]
) -> AsyncIterator[Arcade]:
    """Fails the test if Discord would have objected to anything; clear `discord.faults` to excuse it."""
    clock = Clock()
    clock.offset = begins_at - clock.now()
    async with StandIn(now=clock.now) as discord:
        arcade = Arcade(discord, clock, database, cogs)
        await arcade.launch()
        yield arcade
        await arcade.stop()
        assert not discord.faults, f"Discord would have objected: {discord.faults}"


@pytest.fixture
async def emoji_art(arcade: Arcade) -> None:
    """The games show their own emoji. Press a button that has one by its id."""
    drawings = {pair for scene in arcade.host.scenes.values() for pair in scene.emoji_art.items()}
    for emoji, sprite in sorted(drawings):  # Straight into the stand-in, since uploading takes seconds.
        arcade.discord.emoji.add(name_of(emoji, sprite), _png(sprite))
    arcade.emoji_art = True
    await arcade.restart()


@pytest.fixture
def stopped_clock(arcade: Arcade) -> None:
    """Time passes only by `arcade.skip`, so a slow machine cannot let a deadline pass."""
    stopped_at = arcade.clock.now() - arcade.clock.offset
    arcade.clock.now = arcade.discord.now = lambda: stopped_at + arcade.clock.offset  # type: ignore[method-assign]
