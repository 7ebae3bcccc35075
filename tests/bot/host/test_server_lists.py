"""A server's channels and roles are kept only for a cog that may look at them."""

import asyncio

import discord
import pytest
from discord import app_commands

from bot.kit import Cog, note, slash
from bot.store import servers
from tests.support.installed import COGS


@app_commands.command(description="List")
async def listing(interaction: discord.Interaction):
    names = [each.name for each in (*interaction.guild.channels, *interaction.user.roles)]
    await interaction.response.send_message(" ".join(names))


@slash("where", "Name a channel", channel="Which")
async def where(ask, channel: discord.TextChannel):
    return note(channel.name)


@slash("who", "Name a role", member="Whose")
async def who(ask, member: discord.Member):
    return note(member.top_role.name)


async def caught_up(arcade):
    await arcade.command(arcade.ben, "profile")  # Events arrive in order.
    await arcade.settle()


async def test_none_are_kept_whatever_happens_in_the_server(arcade):
    def cached():
        guild = arcade.bot.get_guild(arcade.server.id)
        return [*guild.channels, *guild.threads, *guild.roles]

    whole, about = arcade.server.to_json(arcade.discord.bot), {"guild_id": str(arcade.server.id)}
    thread = arcade.discord.add_thread(arcade.channel).to_json()
    for name, event in {
        "GUILD_CREATE": whole,
        "GUILD_UPDATE": whole,
        "CHANNEL_CREATE": arcade.channel.to_json(),
        "THREAD_CREATE": thread,
        "THREAD_UPDATE": thread,
        "THREAD_LIST_SYNC": about | {"threads": [thread]},
        "GUILD_ROLE_CREATE": about | {"role": whole["roles"][0]},
        "GUILD_ROLE_DELETE": about | {"role_id": whole["id"]},
    }.items():
        arcade.discord._gateway.dispatch(arcade.server, name, event)
        await caught_up(arcade)
        assert not cached(), name


@pytest.mark.parametrize(
    ("cogs", "name", "options", "answer"),
    [
        ([*COGS, Cog(name="lists", commands=[listing])], "listing", {}, "arcade games @everyone"),
        ([*COGS, Cog(name="lists", commands=[where])], "where", {"channel": "games"}, "games"),
        ([*COGS, Cog(name="lists", commands=[who])], "who", {"member": "Ben"}, "@everyone"),
    ],
)
async def test_a_cog_that_may_look_at_them_finds_them(arcade, name, options, answer):
    arcade.discord.add_channel(arcade.server, "games")
    assert (await arcade.command(arcade.ana, name, **options)).text == answer


async def test_a_channel_that_is_made_and_chosen_while_the_server_waits_its_turn_stays(arcade, monkeypatch):
    its_turn, chosen_channels = asyncio.Event(), servers.chosen_channels

    async def in_turn(*arguments):
        await its_turn.wait()
        return await chosen_channels(*arguments)

    monkeypatch.setattr(servers, "chosen_channels", in_turn)
    arcade.discord.invite(arcade.server)
    channel = arcade.discord.add_channel(arcade.server, "games")
    screen = await arcade.command(arcade.ana, "arcade-admin channels")
    await arcade.discord.press(arcade.ana, screen, "admin:channels", [channel])
    its_turn.set()
    await caught_up(arcade)
    assert await servers.game_channels(arcade.db, arcade.server.id) == [channel.id]
