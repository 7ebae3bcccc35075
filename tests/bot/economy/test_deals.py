"""A deal that many people share: each gets one private try."""

import pytest

from bot.engine.clock import DAY, HOUR, MINUTE
from bot.kit import Cog, SharedDeal, deals, note, open_try, slash
from tests.support.installed import COGS
from tests.support.maze.walks import win

pytestmark = pytest.mark.usefixtures("stopped_clock")
NUMBER = 2**60


@slash("heat", "Play the heat", private=True)
async def heat(ask):
    deal = await deals.offer(ask.host.db, "heat", NUMBER, "maze", "classic", ask.at + HOUR)
    return await open_try(ask, deal) or note("Done.")


@pytest.fixture
def cogs():
    return [*COGS, Cog(name="heat", commands=[heat], origins={"heat": SharedDeal()})]


async def table(arcade):
    return [
        (row.place, row.name)
        for row in await deals.table(arcade.db, await deals.get(arcade.db, "heat", NUMBER))
    ]


async def test_everybody_gets_one_private_try_at_one_deal_and_it_ranks_on_no_board(arcade):
    tries = [await arcade.start("heat", user) for user in (arcade.cam, arcade.ana, arcade.ben)]
    assert [message.private_to for message in tries] == [arcade.cam, arcade.ana, arcade.ben]
    assert len({(await arcade.round(message)).state for message in tries}) == 1
    await arcade.press(arcade.cam, await arcade.press(arcade.cam, tries[0], "Exit"), "Give up")
    assert await table(arcade) == [(1, "Cam")]
    await win(arcade, arcade.ana, tries[1])
    await win(arcade, arcade.ben, await arcade.command(arcade.ben, "heat"))
    assert [name for _, name in await table(arcade)] == ["Ana", "Ben", "Cam"]
    assert (await arcade.command(arcade.ana, "heat")).text == "Done."
    assert await arcade.hearts(arcade.ana) == 1
    assert not await arcade.db.rows("SELECT * FROM standings WHERE board <> 'hearts'")


async def test_a_second_start_screen_another_server_and_an_erasure_give_no_second_try(arcade):
    elsewhere = arcade.discord.add_channel(arcade.discord.add_server("Other"), "games")
    second = await arcade.command(arcade.ana, "heat", where=elsewhere)
    await win(arcade, arcade.ana, await arcade.start("heat"))
    assert "had your try" in (await arcade.press(arcade.ana, second, "Start")).text
    await arcade.press(arcade.ana, await arcade.command(arcade.ana, "mydata delete"), "Erase everything")
    assert await table(arcade) == []
    assert (await arcade.command(arcade.ana, "heat")).text == "Done."


async def test_no_try_begins_after_it_closes_but_one_can_finish(arcade):
    await arcade.command(arcade.cam, "heat")
    await arcade.skip(HOUR - MINUTE)
    under_way, lobby = await arcade.start("heat"), await arcade.command(arcade.ben, "heat")
    await arcade.skip(2 * MINUTE)
    assert "is up" in (await arcade.press(arcade.ben, lobby, "Start")).text
    assert "is up" in (await arcade.command(arcade.cam, "heat")).text
    await win(arcade, arcade.ana, under_way)
    assert await table(arcade) == [(1, "Ana")]
    await arcade.skip(8 * DAY)
    assert not await arcade.db.rows("SELECT kind FROM deals UNION SELECT kind FROM tries")


def test_ties_share_a_place():
    runs = [(5, 9), (7, 3), (None, None), (5, 9), (7, 2), (5, 10)]
    placings = deals.placings(deals.Try(user, "", user, *run) for user, run in enumerate(runs))
    assert [(row.place, row.user_id) for row in placings] == [(1, 4), (2, 1), (3, 0), (3, 3), (5, 5)]
