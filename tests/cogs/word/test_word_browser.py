import pytest

from tests.support.browser import PHONE
from tests.support.word import find_words

pytestmark = [pytest.mark.slow, pytest.mark.sqlite, pytest.mark.usefixtures("stopped_clock")]


@pytest.mark.parametrize("seats", [3, 4, 10])
async def test_a_teams_result_details_and_replay_fit_a_phone_in_spanish(arcade, tabs, seats):
    people = [arcade.discord.add_user(f"Maximiliana{number}") for number in range(seats)]
    people[0].locale = "es-ES"
    shared = await arcade.command(people[0], "word")
    for guest in people[1:]:
        await arcade.press(guest, shared, "Unirme")
    await arcade.press(people[0], shared, "Empezar")
    await find_words(arcade, shared, people, max(7, seats))
    tab = await tabs.open(people[0], PHONE)
    assert not await tab.misfits(shared)
    for button in ("Detalles", "Repetición"):
        assert not await tab.misfits(await arcade.press(people[0], shared, button))
