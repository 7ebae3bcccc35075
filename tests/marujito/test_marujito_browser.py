import pytest

from cogs.marujito.tips import TIPS
from tests.browser import DESKTOP, PHONE, expect


async def test_a_live_sky_falls_on_the_page_until_the_cat_comes(arcade, tabs):
    ana = await tabs.open("Ana")
    message = await ana.command("/marujito")
    await ana.press("Start", message)
    await ana.press("➡️", message)
    await expect(message).to_contain_text("🔹🔹🔹🔹🐤🔹🔹")
    await expect(message).not_to_contain_text(await ana.text(message), use_inner_text=True)
    await arcade.skip(200_000)
    await expect(message).to_contain_text("Caught by Tesla")
    await expect(ana.button("Play again", message)).to_be_visible()


@pytest.mark.parametrize("display", ["picture", "emoji"])
@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
async def test_the_buttons_stay_put_while_a_flock_plays(arcade, tabs, size, display):
    ana = await tabs.open("Ana", size)
    round = await arcade.start("marujito", arcade.ana, arcade.ben, pace="relaxed", display=display)
    message, heights = ana.message(round), set()
    for face in ("⬅️", "Stay", "➡️", "Stay"):
        await ana.press(face, message)
        await expect(message).to_contain_text("✅ 🐤")
        heights.add((await message.locator(".body").bounding_box())["height"])
        await arcade.press(arcade.ben, round, "Stay")
        await expect(message).not_to_contain_text("✅ 🐤")
        heights.add((await message.locator(".body").bounding_box())["height"])
    assert len(heights) == 1
    await expect(ana.button("➡️", message)).to_be_in_viewport()

    with_each_tip = """(line, tips) => tips.map(tip => {
        line.textContent = tip
        return line.closest(".body").getBoundingClientRect().height
    })"""
    assert len(set(await message.locator("em").evaluate(with_each_tip, list(TIPS)))) == 1
