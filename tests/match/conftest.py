import pytest


@pytest.fixture
def stopped_clock(arcade):
    """Time passes only by `arcade.skip`, so a slow machine cannot turn a mismatch back."""
    stopped_at = arcade.clock.now()
    arcade.clock.now = arcade.discord.now = lambda: stopped_at + arcade.clock.offset
