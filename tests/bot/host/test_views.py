"""A discord.py developer's ordinary commands, views and modals work in a cog."""

import asyncio
import re
from pathlib import Path

import discord
import pytest
from discord import app_commands

from bot.host import router
from bot.kit import Cog
from tests.support.installed import COGS


class Signature(discord.ui.Modal, title="Sign"):
    name = discord.ui.TextInput(label="Name", custom_id="name")

    async def on_submit(self, interaction):
        await interaction.response.send_message(f"Signed by {self.name.value}", ephemeral=True)


class Counter(discord.ui.View):
    count = 0

    @discord.ui.button(label="More")
    async def more(self, interaction, button):
        self.count += 1
        await interaction.response.edit_message(content=f"Count {self.count}")

    @discord.ui.button(label="Sign", custom_id="help")  # The name of one of the menu's routes.
    async def sign(self, interaction, button):
        await interaction.response.send_modal(Signature())


@app_commands.command(description="Count")
async def count(interaction: discord.Interaction, seconds: float = 0.0):
    await asyncio.sleep(seconds)
    await interaction.response.send_message("Count 0", view=Counter())


@app_commands.command(description="Fail")
async def fail(interaction: discord.Interaction):
    raise RuntimeError("Oops")


@pytest.fixture
def cogs():
    return [*COGS, Cog(name="counter", commands=[count, fail])]


async def test_a_view_and_its_modal_work_until_a_restart(arcade):
    message = await arcade.command(arcade.ana, "count")
    await arcade.discord.until(lambda: arcade.bot._connection._view_store._views)
    for _ in range(2):
        await arcade.discord.press(arcade.ana, message, "More", twice=True)
    assert message.text == "Count 2"
    form = await arcade.discord.press(arcade.ben, message, "Sign")
    await arcade.discord.until(lambda: arcade.bot._connection._view_store._modals)
    assert (await arcade.discord.submit(form, {"name": "Ben"})).message.text == "Signed by Ben"
    assert (
        "How the arcade works"
        in (await arcade.press(arcade.ana, await arcade.command(arcade.ana, "arcade"), "Help")).text
    )
    await arcade.restart()
    assert "isn't here any more" in (await arcade.press(arcade.ana, message, "More")).text


async def test_the_host_does_not_answer_for_an_ordinary_command_that_takes_its_time(arcade, monkeypatch):
    monkeypatch.setattr(router, "PARSING", 0.2)
    assert (await arcade.command(arcade.ana, "count", seconds=0.4)).text == "Count 0"


async def test_an_ordinary_command_that_raises_gets_a_reference(arcade, errors):
    told = await arcade.command(arcade.ana, "fail")
    assert told.private_to is arcade.ana
    assert told.text.split("`")[1] in errors[0]
    assert "Oops" in errors.pop()


def test_one_file_holds_every_use_of_the_librarys_private_parts():
    private = re.compile(r"discord\.(http|gateway)|\.http\b|(client|self|bot)\._connection\b|warn_nacl")
    sources = [
        file for folder in ("bot", "cogs") for file in (Path(__file__).parents[3] / folder).rglob("*.py")
    ]
    assert [file.name for file in sources if private.search(file.read_text(encoding="utf-8"))] == [
        "library.py"
    ]
