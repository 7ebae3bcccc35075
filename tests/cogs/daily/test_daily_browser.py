"""The daily's screens on a phone."""

import pytest

from bot.store import deals
from tests.support import dailies
from tests.support.browser import PHONE
from tests.support.installed import COGS
from tests.support.maze.walks import win

pytestmark = [pytest.mark.sqlite, pytest.mark.usefixtures("stopped_clock")]


@pytest.fixture
def cogs():
    return [cog for cog in COGS if not cog.scene or cog.scene.rules.key == "maze"]


@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
async def test_a_result_and_full_boards_fit(arcade, tabs, locale):
    ana, tab, faults = arcade.ana, await tabs.open("Ana", PHONE), []
    ana.locale = locale

    async def look(name, message):
        faults.extend((name, fault) for fault in await tab.misfits(message))

    lobby = await arcade.command(ana, "daily")
    result = await win(arcade, ana, await arcade.press(ana, lobby, lobby.buttons[0].custom_id))
    await look("result", result)
    await look("done", await arcade.command(ana, "daily"))
    deal = await deals.get(arcade.db, "daily", (await arcade.round(result)).origin.number)
    for number in range(1, 13):
        await deals.begin(
            arcade.db, deal, deals.Try(number, "Maximiliana Wolf", number, 0, 0, arcade.server.id)
        )
    await dailies.daily(arcade, *(arcade.discord.add_user(f"Player {number}") for number in range(10)))
    for board in ("daily", "league"):
        await look(board, await arcade.command(ana, "leaderboard", game=board))
    await look("remove", await arcade.command(ana, "arcade-admin remove", user=arcade.ben))
    assert not faults
