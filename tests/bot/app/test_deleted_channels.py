"""A channel that a server's settings name is deleted, whether or not the bot is there to see it."""

import pytest

from bot.playground.model import Server
from bot.store import servers
from cogs.posts import store as post_settings
from tests.support.managers import post_on_mondays, topic

pytestmark = pytest.mark.usefixtures("quickly_ready")


@pytest.fixture
async def chosen(arcade):
    channel = arcade.discord.add_channel(arcade.server, "games")
    await arcade.press(arcade.ana, await topic(arcade, "channels"), "admin:channels", [channel])
    await post_on_mondays(arcade, channel)
    assert f"<#{channel.id}>" in (await arcade.command(arcade.ben, "maze")).text
    return channel


async def caught_up(arcade):
    await arcade.bot.wait_until_ready()
    await arcade.settle()


@pytest.mark.parametrize("when", ["up", "down", "removed"])
async def test_a_deleted_channel_is_forgotten(arcade, chosen, when):
    if when == "down":
        await arcade.stop()
    elif when == "removed":
        arcade.discord.remove_server(arcade.server)
    arcade.discord.delete_channel(chosen)
    arcade.server.has_bot = True
    if when == "down":
        await arcade.launch()
    elif when == "removed":
        joined = arcade.server.to_json(arcade.discord.bot) | {"unavailable": None}
        arcade.discord._gateway.dispatch(arcade.server, "GUILD_CREATE", joined)
    await caught_up(arcade)
    assert "No posts" in (await arcade.command(arcade.ana, "arcade-admin setup")).text
    assert "Find Your Hat" in (await arcade.command(arcade.ben, "maze")).text


@pytest.mark.parametrize("unavailable", [False, True])
async def test_a_restart_keeps_the_settings_even_in_an_outage(arcade, chosen, monkeypatch, unavailable):
    if unavailable:
        monkeypatch.setattr(
            Server, "to_json", lambda server, bot: {"id": str(server.id), "unavailable": True}
        )
    await arcade.restart()
    await caught_up(arcade)
    assert await servers.game_channels(arcade.db, arcade.server.id) == [chosen.id]
    assert (await post_settings.get(arcade.db, arcade.server.id)).channel_id == chosen.id
