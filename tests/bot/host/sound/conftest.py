import pytest

from tests.support.sound import in_voice


@pytest.fixture
async def den(arcade, stopped_clock):
    """A voice channel, with Ana in it."""
    return await in_voice(arcade, arcade.ana)
