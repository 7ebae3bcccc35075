"""A night of the real games on a phone, with fifty long names on its table."""

import pytest

from bot.engine.clock import HOUR, MINUTE
from bot.store import deals
from cogs.night import store
from tests.cogs.night.nights import open_night, podiums
from tests.support.browser import PHONE
from tests.support.pet.owners import settle_in

pytestmark = [pytest.mark.sqlite, pytest.mark.usefixtures("stopped_clock")]


@pytest.fixture
def cogs():
    return None


async def fill_the_table(arcade):
    [night] = await store.on_around(arcade.db, arcade.server.id, arcade.channel.id)
    names = {number: f"Maximiliana Wolfeschlegel {number}" for number in range(1, 50)} | {
        arcade.ben.id: "W" * 32
    }
    async with arcade.db.transaction() as tx:
        for deal in (await store.play_of(tx, night)).lineup:
            for rank, (user_id, name) in enumerate(names.items()):
                await deals.begin(tx, deal, deals.Try(user_id, name, rank, 14000 + rank, 1000))


async def test_its_screens_fit_and_no_line_of_a_table_wraps(arcade, tabs):
    ana, ben, faults = arcade.ana, arcade.ben, []
    ana.locale = ben.locale = "es-419"  # Its words are the longer ones.
    tab, bens = await tabs.open("Ana", PHONE), await tabs.open("Ben", PHONE)

    async def look(message, tab=tab, prose=False):
        faults.extend(await tab.misfits(message) + ([] if prose else await tab.wrapped(message)))

    card = await open_night(arcade, length="a day")
    play, place, rules, _ = (button.custom_id for button in card.buttons)
    await look(card, prose=True)
    await look(await arcade.press(ana, card, rules), prose=True)
    await fill_the_table(arcade)
    await settle_in(arcade.host, ben)
    await look(await arcade.press(ana, card, place))
    await look(await arcade.press(ben, card, place), bens)
    await look(card)
    deal = await arcade.press(ana, card, play)
    await look(deal, prose=True)
    for ending in (":start", ":exit", ":quit"):
        await arcade.press(ana, deal, next(b.custom_id for b in deal.buttons if b.custom_id.endswith(ending)))
    await look(await arcade.result(deal), prose=True)
    await arcade.skip(24 * HOUR + MINUTE)
    await look(card)
    await look(podiums(arcade.channel)[0])
    assert not faults
