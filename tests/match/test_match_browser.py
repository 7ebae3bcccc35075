import pytest

from tests.browser import DESKTOP, PHONE, expect
from tests.match.deals import solution, strangers


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize("display", ["picture", "emoji"])
@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
async def test_the_largest_level_fits_and_no_card_moves(arcade, tabs, tmp_path, size, display):
    ana = await tabs.open("Ana", size)
    message = await ana.command(f"/match level:3 display:{display}")
    await ana.press("Start", message)
    cards = message.locator("button.button").filter(has_not_text="Exit").filter(has_not_text="view")
    await expect(cards).to_have_count(20)
    state = (await arcade.round(arcade.channel.messages[-1])).state

    async def places():
        return await cards.evaluate_all("all => all.map(card => card.getBoundingClientRect().toJSON())")

    await ana.screenshot(tmp_path / "start.png")
    start = await places()
    assert len({place["top"] for place in start}) == 4
    assert max(place["right"] for place in start) <= size["width"]
    for card in strangers(state)[:2]:
        await ana.press(str(card + 1), message)
    await expect(message).to_contain_text("No match")
    await arcade.skip(2000)
    await expect(message).to_contain_text("Pick a card")
    for pressed, card in enumerate(solution(state)):
        await ana.press(str(card + 1), message)
        await expect(ana.button(str(card + 1), message)).to_have_count(0)
        assert await places() == start
        if pressed == 8:
            await ana.screenshot(tmp_path / "play.png")

    await arcade.skip(2000)
    await expect(message).to_contain_text("Level completed")
    await expect(message).to_contain_text("+1 heart")
    await ana.screenshot(tmp_path / "result.png")
