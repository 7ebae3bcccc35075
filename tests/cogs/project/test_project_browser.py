"""The project and the shop's shelves on a phone, with the longest names."""

import pytest

from tests.cogs.project.building import begin, visit
from tests.support.browser import PHONE
from tests.support.pet.owners import settle_in
from tests.support.rounds import fund
from tests.support.shopping import shop_at

pytestmark = [pytest.mark.sqlite, pytest.mark.usefixtures("stopped_clock")]


async def test_it_fits_in_both_languages_and_no_status_line_wraps(arcade, tabs):
    ana, tab, faults = arcade.ana, await tabs.open("Ana", PHONE), []
    crowd = [arcade.discord.add_user(f"Maximiliana Wolfeschlegelstein{number}") for number in range(8)]
    await settle_in(arcade.host, ana, species="tiger", age=10)
    await fund(arcade.db, ana.id, 1234)

    async def look(message, *may_wrap):
        faults.extend(await tab.misfits(message))
        wrapped = await tab.wrapped(message)
        faults.extend(line for line in wrapped if not any(words in line for words in may_wrap))
        await arcade.skip(1000)

    for ana.locale in ("en-US", "es-ES"):
        for table in ("projects", "belongings"):
            await arcade.db.execute(f"DELETE FROM {table}")
        await begin(arcade, 50 + 120 + 110, crowd)
        site = await visit(arcade, ana)
        await arcade.press(ana, site, "project:next")
        await look(site, "💛", "Coral reef", "Arrecife")
        await look(await arcade.press(ana, site, "project:next"), "💛")
        await look(await arcade.press(ana, site, "project:give:25"), "💛")
        await look(await shop_at(arcade, "sleepy-cat"))
    assert not faults
