import pytest

from bot.loading import discover
from bot.testing import check_scene


@pytest.mark.parametrize("scene", [cog.scene for cog in discover() if cog.scene], ids=lambda s: s.rules.key)
def test_random_play(scene):
    check_scene(scene)
