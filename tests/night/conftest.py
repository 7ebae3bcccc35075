import pytest

from tests.night import toy


@pytest.fixture
def cogs():
    return toy.with_only_this_game()
