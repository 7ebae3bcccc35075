"""The bots that Pepita is held against, as programs: `floor` or `2048`. Each offers `/play`."""

import os
import sys

import discord
import yarl
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import Route

INTENTS = discord.Intents(guilds=True)


def floor() -> discord.Client:
    """No game, no view to dispatch to, no database: only what discord.py costs."""
    client = discord.Client(intents=INTENTS, max_messages=None)
    tree = discord.app_commands.CommandTree(client)

    @tree.command(description="Shows a button")
    async def play(interaction: discord.Interaction) -> None:
        view = discord.ui.View().add_item(discord.ui.Button(label="Press", custom_id="press"))
        view.stop()  # So that the library does not keep it.
        await interaction.response.send_message("Ready", view=view)

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await interaction.response.edit_message(content="Pressed")

    client.setup_hook = tree.sync
    return client


def twenty48() -> discord.Client:
    from discord_games.button_games import BetaTwenty48

    bot = commands.Bot(commands.when_mentioned, intents=INTENTS, max_messages=None)

    @bot.hybrid_command(description="Plays 2048")
    async def play(context: commands.Context) -> None:
        await BetaTwenty48(render_image=True).start(context)

    bot.setup_hook = bot.tree.sync
    return bot


if __name__ == "__main__":
    # Both of the library's built-in addresses are replaced, so it can reach only the stand-in.
    Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(Route.BASE).with_scheme("ws").with_path("/gateway")
    {"floor": floor, "2048": twenty48}[sys.argv[1]]().run(os.environ["DISCORD_TOKEN"])
