"""The garden on a phone, at its tallest and with the longest names."""

from random import Random

import pytest

from bot.engine.clock import DAY
from cogs.garden import dealer
from tests.cogs.garden.gardening import add_gardeners, choices, dig, garden_of, pick, plant
from tests.support.browser import PHONE

pytestmark = [pytest.mark.slow, pytest.mark.sqlite, pytest.mark.usefixtures("stopped_clock")]


@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
async def test_it_fits_and_no_status_line_wraps(arcade, tabs, tmp_path, locale):
    ana, tab, faults = arcade.ana, await tabs.open("Ana", PHONE), []
    crowd = [arcade.discord.add_user(f"Maximiliana Wolfeschlegelstein{number}") for number in range(30)]
    ana.locale = locale

    async def look(name, message, *may_wrap):
        faults.extend(f"{name}: {fault}" for fault in await tab.misfits(message))
        wrapped = await tab.wrapped(message)
        faults.extend(line for line in wrapped if not any(words in line for words in may_wrap))
        await tab.screenshot(tmp_path / f"{locale}-{name}.png", tab.message(message))

    await plant(arcade, "p.p.p/oo.oo/ooooo")
    await add_gardeners(arcade, crowd)
    await look("harvest", await dig(arcade, ana, "C2", "B1", "D1"), "💛", "🌱")
    await arcade.skip(2 * DAY)
    await plant(arcade, dealer.deal(dealer.LARGEST, Random(1)).encode(), crowd=15)
    await add_gardeners(arcade, crowd)
    screen = await arcade.command(ana, "garden")
    await look("largest", screen)
    await look("dug", await dig(arcade, ana, pick((await garden_of(arcade)).beds, screen)))
    await look("how", await arcade.press(ana, screen, "garden:how"), "")
    for name, user in (("", arcade.ben), ("woke", ana), ("", arcade.cam)):
        plot, listed = (await garden_of(arcade)).plot, choices(await arcade.command(user, "garden"))
        screen = await dig(arcade, user, min(listed.keys() & map(plot.view().name, plot.piggies)))
        if name:
            await look(name, screen)
    await look("lost", await arcade.command(ana, "garden"), "🌱")
    assert not faults
