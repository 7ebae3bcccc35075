import re

import pytest

from cogs.whack.yard import PRIZES
from tests.support.browser import PHONE, expect


@pytest.mark.usefixtures("stopped_clock")
async def test_the_largest_board_fits_and_no_hole_moves(arcade, tabs):
    ana = await tabs.open("Ana", PHONE)
    message = await ana.command("/whack level:5")
    await ana.press("Start", message)
    holes = message.locator("button.button").filter(has_text=re.compile("🕳|🐷|💥|💨"))
    await expect(holes).to_have_count(25)

    async def places():
        return await holes.evaluate_all("all => all.map(hole => hole.getBoundingClientRect().toJSON())")

    start = await places()
    assert len({place["top"] for place in start}) == 5
    assert max(place["right"] for place in start) <= PHONE["width"]
    for hits in range(1, 21):
        await ana.press("🐷", message)
        await expect(message).to_contain_text(f"Score {5 * hits}")
        assert await places() == start
    await arcade.skip(2000)
    await expect(message).to_contain_text("It moved!")
    await ana.press("🐷", message)
    await arcade.skip(1000)
    await ana.press("🕳️", message)
    await expect(message).to_contain_text("Dazed")
    assert (await ana.misfits(message), await ana.wrapped(message)) == ([], [])

    await arcade.skip(30_000)
    await expect(message).to_contain_text("+1 heart")
    await expect(message.get_by_alt_text("You got me!")).to_be_visible()
    assert await ana.misfits(message) == []


@pytest.mark.usefixtures("stopped_clock")
async def test_a_party_sees_live_standings(tabs):
    ana, ben = await tabs.open("Ana"), await tabs.open("Ben", PHONE)
    await ana.command("/whack")
    await ben.press("Join")
    await ana.press("Start")
    await ben.press("🐷")
    await expect(ana.last_message).to_contain_text("Score 5 · Ben")
    await ana.press("🕳️")
    await expect(ben.last_message).to_contain_text("💫 Score 0 · Ana")


@pytest.mark.usefixtures("stopped_clock")
async def test_a_full_party_with_long_names_fits_a_phone(arcade, tabs):
    players = [arcade.discord.add_user(f"MAXIMILIAN WOMBWELL {number}") for number in range(8)]
    message = await arcade.start("whack", *players, level=5)
    for beat in range(20):
        for player in players if beat == 19 else players[:1]:
            await arcade.press(player, message, "🐷")
        await arcade.skip(1400 if beat == 0 else 1200)
    ana = await tabs.open("Ana", PHONE)
    assert (await ana.misfits(message), await ana.wrapped(message)) == ([], [])
    await arcade.skip(32_000)
    assert "+1 heart" in message.text
    assert await ana.misfits(message) == []


@pytest.mark.usefixtures("stopped_clock", "emoji_art")
async def test_the_market_fits_a_phone_in_spanish_and_its_start_screen_is_no_taller(arcade, tabs):
    players = [arcade.discord.add_user(f"MAXIMILIAN WOMBWELL {number}") for number in range(8)]
    players[0].locale = "es-ES"
    message = await arcade.command(players[0], "whack", mode="market")
    for player in players[1:]:
        await arcade.press(player, message, "Unirme")
    await arcade.press(players[0], message, "Empezar")
    await arcade.skip(200)
    prefix = next(button.custom_id for button in message.buttons if ":move:" in button.custom_id)[:-1]
    for _ in range(29):
        holes = (await arcade.round(message)).state.visible().holes
        if prizes := [holes.index(face) for face in PRIZES if face in holes]:
            await arcade.press(players[0], message, f"{prefix}{prizes[-1]}")
        await arcade.skip(1800)
    for hole, player in enumerate(players[1:]):
        await arcade.press(player, message, f"{prefix}{hole}")
    assert "**Puntos 1100** ×4" in message.text
    ana = await tabs.open("Ana", PHONE)
    assert (await ana.misfits(message), await ana.wrapped(message)) == ([], [])
    await arcade.skip(6000)
    assert await ana.misfits(message) == []
    for locale in ("en-US", "es-ES"):
        players[0].locale, heights = locale, []
        for mode in ("classic", "market"):
            message = await arcade.command(players[0], "whack", mode=mode)
            assert await ana.misfits(message) == []
            heights.append((await ana.message(message).locator(".body").bounding_box())["height"])
        assert heights[1] <= heights[0]
