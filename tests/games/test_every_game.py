import pytest

from bot.testing import check_scene
from tests.support.installed import COGS


@pytest.mark.parametrize("scene", [cog.scene for cog in COGS if cog.scene], ids=lambda s: s.rules.key)
@pytest.mark.slow
def test_random_play(scene):
    check_scene(scene)
