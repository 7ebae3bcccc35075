import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.ui.cog import discover
from tests.games.suite import check_game

VARIANTS = [
    pytest.param(cog.scene, options, id=f"{cog.scene.rules.key}-{name}")
    for cog in discover()
    if cog.scene
    for name, options in cog.scene.rules.variants.items()
]


@pytest.mark.parametrize(("scene", "options"), VARIANTS)
@settings(max_examples=12)
@given(data=st.data())
def test_random_play(scene, options, data):
    most = scene.rules.seats
    seats = data.draw(st.sampled_from([1, most]) | st.integers(1, most), "seats")
    display = data.draw(st.sampled_from(scene.displays or [""]), "display")
    check_game(scene, options, seats, display, data.draw(st.integers(0, 2**32), "seed"))
