import re

import pytest

from tests.support.browser import DESKTOP, PHONE, expect
from tests.support.pet.owners import zone_where_it_is


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
async def test_a_newcomer_adopts_is_reminded_and_feeds_from_the_dm(arcade, tabs, size):
    arcade.discord.lag_ms = 300
    ana = await tabs.open("Ana", size)
    card = await ana.command("/pet adopt")
    await ana.press("Hatch", card)
    await expect(card).to_contain_text("It's a baby")
    await ana.press("Name", card)
    await ana.submit("**ポチ** @everyone")
    await ana.press("Time zone", card)
    await ana.submit(zone_where_it_is(9, arcade.clock.now()))
    await expect(card).to_contain_text("**ポチ** @everyone")
    await ana.press("Remind me", card)

    await ana.skip("a day")
    await expect(ana.page.locator(".notification").last).to_contain_text("is hungry")
    await ana.go("Pepita")
    await expect(ana.last_message).to_contain_text("is hungry")
    await ana.press("Feed")
    await expect(ana.last_message).to_contain_text("Hunger +3")
    await expect(ana.last_message).to_contain_text(re.compile("Hunger [67]/10"))

    for _ in range(4):
        await ana.skip("a day")
    await expect(ana.messages.filter(has_text="Last warning")).to_have_count(1)
    await expect(ana.last_message).to_contain_text("has died of")
