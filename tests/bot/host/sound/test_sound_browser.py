"""Sound in the playground's page."""

import pytest

from tests.support.browser import PHONE, expect
from tests.support.sound import in_voice

COUNT_TONES = """
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        window.tones += 1;
        start.call(this, at);
    };
"""


async def test_only_a_player_who_has_joined_the_channel_hears_a_tone(arcade, stopped_clock, tabs):
    await in_voice(arcade)
    await tabs.context.add_init_script(COUNT_TONES)
    ana, ben = await tabs.open("Ana"), await tabs.open("Ben")
    await ana.page.get_by_role("button", name="Join Den").click()
    await expect(ana.page.get_by_role("button", name="Leave Den")).to_be_visible()
    await ana.command("/whack")
    await ana.press("Sound")
    await expect(ben.page.locator(".members .name")).to_have_text(["Ana", "Pepita"])
    await ana.press("Start")
    await ana.press("🐷")
    await ana.page.wait_for_function("() => window.tones === 1")
    assert await ben.page.evaluate("window.tones") == 0
    await ana.page.get_by_role("button", name="Leave Den").click()
    await expect(ben.page.locator(".members .name")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
@pytest.mark.parametrize("alone", [False, True])
async def test_the_button_makes_no_start_screen_taller_on_a_phone(arcade, tabs, monkeypatch, locale, alone):
    await in_voice(arcade, arcade.ana)
    arcade.ana.locale = arcade.cam.locale = locale
    tab = await tabs.open("Ben", PHONE)
    for game, scene in arcade.host.scenes.items():
        if alone:
            monkeypatch.setattr(scene.rules, "seats", 1)
        heights = []
        for opener in (arcade.cam, arcade.ana):
            shown = await tab.drawn(lobby := await arcade.command(opener, game))
            heights.append((await shown.locator(".container").bounding_box())["height"])
        assert lobby.control("🔇")
        assert heights[1] <= heights[0], game
        assert not await tab.misfits(lobby), game
