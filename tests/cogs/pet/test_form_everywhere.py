"""Wherever a living adult is drawn, it has its form."""

import pytest

from bot.engine.clock import DAY
from bot.store import servers
from tests.cogs.night.nights import PAST_CLOSING, begin, open_night, podiums
from tests.support.maze.walks import win
from tests.support.pet.owners import make, settle_in
from tests.support.rounds import win_a_maze

pytestmark = pytest.mark.usefixtures("steady_time")
GROWN = {"age": 9, "lived": 9 * DAY, "hunger": 10, "happiness": 10}


def picture_of(message):
    [content] = message.files.values()
    return content


@pytest.mark.parametrize("command", ["leaderboard", "profile", "hearts shop", "pet show"])
async def test_a_living_pet(arcade, command):
    await settle_in(arcade.host, arcade.ana, **GROWN)
    await win_a_maze(arcade, arcade.ana)
    await arcade.command(arcade.ana, "pet show")  # Its news is told, and out of the way.
    shown = []
    for form in ("cosy", "daring"):
        await make(arcade, form=form)
        shown.append(picture_of(await arcade.command(arcade.ana, command)))
    assert shown[0] != shown[1]


async def test_on_a_nights_podium(arcade):
    await settle_in(arcade.host, arcade.ana, **GROWN)
    await servers.set_games_off(arcade.db, arcade.server.id, set(arcade.host.scenes) - {"maze"})
    for form in ("cosy", "daring"):
        await make(arcade, form=form)
        card = await open_night(arcade)
        for user in (arcade.ana, arcade.ben):  # With no time passing, they share the first place.
            await win(arcade, user, await begin(arcade, user, card))
        await arcade.skip(PAST_CLOSING)
    assert len(set(map(picture_of, podiums(arcade.channel)))) == 2
