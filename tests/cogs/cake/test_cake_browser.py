import pytest

from tests.support.browser import PHONE, expect
from tests.support.cake import VOTE, party

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stopped_clock")]


@pytest.mark.parametrize("seats", [7, 9, 10])
async def test_a_round_fits_a_phone_and_a_peek_is_one_size_for_all(arcade, tabs, seats):
    game = await party(arcade, [arcade.discord.add_user(f"Guest{n}") for n in range(seats)])
    await game.alibis()
    heights = set()
    for player in (game.innocents[0], game.thief):
        tab = await tabs.open(player, PHONE)
        await tab.press("Peek", tab.message(game.message))
        await expect(tab.last_message).to_contain_text("For your eyes only")
        heights.add((await tab.last_message.bounding_box())["height"])
    assert len(heights) == 1
    for player in game.innocents:
        await game.vote(player, game.thief)
    assert not await tab.misfits(game.message)
    await tab.choose(VOTE, game.innocents[0].name, message=tab.message(game.message))
    assert not await tab.misfits(game.message)
    await game.guess(right=False)
    assert not await tab.misfits(await arcade.result(game.message))
