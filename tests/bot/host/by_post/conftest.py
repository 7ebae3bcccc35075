import pytest

from tests.support.installed import COGS


@pytest.fixture
def cogs():
    """Few cogs have few jobs, so that days pass quickly."""
    return [cog for cog in COGS if cog.name in ("menu", "four", "mydata", "admin")]


@pytest.fixture(autouse=True)
def _time_passes_only_when_skipped(stopped_clock):
    pass
