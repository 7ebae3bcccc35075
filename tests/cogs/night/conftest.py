import pytest

from tests.cogs.night import toy


@pytest.fixture
def cogs():
    return toy.with_only_this_game()
