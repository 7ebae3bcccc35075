"""Outside the game channels every answer is private, and one member causes only a few public messages."""

import asyncio
import io

import discord
import pytest
from discord import app_commands

from bot.engine.clock import MINUTE, SECOND
from bot.host import router
from bot.host.quiet import PER_MINUTE
from bot.kit import Cog, Reply, Screen, Update, slash
from tests.cogs.night.nights import public
from tests.support.installed import COGS
from tests.support.pet.owners import adopt, grant, with_a_button


class Again(discord.ui.View):
    @discord.ui.button(label="Again")
    async def again(self, interaction, button):
        await interaction.response.send_message("Again")


@app_commands.command(description="An ordinary command")
async def shout(interaction: discord.Interaction, defer: bool = False, more: int = 0, file: bool = False):
    files = [discord.File(io.BytesIO(b"Hello"), "hello.txt")] * file
    if defer:
        await interaction.response.defer()
        await interaction.followup.send("Hello", files=files)
    else:
        await interaction.response.send_message("Hello", files=files, view=Again())
    for _ in range(more):
        await interaction.followup.send("More")


@app_commands.command(description="An ordinary command that edits its answer")
async def ponder(interaction: discord.Interaction):
    await interaction.response.defer()
    await interaction.edit_original_response(content="Hmm")
    await interaction.followup.send("More")


@slash("slow", "Takes its time")
async def slow(ask):
    await asyncio.sleep(0.3)
    return Reply(Screen("At last"))


async def follow(ask):
    return Reply(Screen("A follow-up"), after=Update(Screen("Pressed")))


@pytest.fixture
def cogs():
    return [*COGS, Cog(name="loud", commands=[shout, ponder, slow], routes={"follow": follow})]


@pytest.fixture
async def lounge(arcade):
    """Any channel but the one for games."""
    screen = await arcade.command(arcade.ana, "arcade-admin channels")
    await arcade.press(arcade.ana, screen, "admin:channels", [arcade.channel])
    return arcade.discord.add_channel(arcade.server, "lounge")


async def run(arcade, name, by=None, where=None, **options):
    """Unlike `arcade.command`, it does not start the member's count again."""
    interaction = await arcade.discord.command(by or arcade.ben, where or arcade.channel, name, **options)
    await arcade.settle()
    return interaction.followups[0] if interaction.followups else interaction.message


async def use_up(arcade):
    arcade.rest()
    for _ in range(PER_MINUTE):
        assert not (await run(arcade, "profile")).private_to


async def test_forty_quick_commands_make_six_public_messages_and_all_are_answered(arcade, stopped_clock):
    names = ["arcade", "profile", "leaderboard", "pet adopt"] * 10
    sent = await asyncio.gather(*(arcade.discord.command(arcade.ben, arcade.channel, name) for name in names))
    await arcade.settle()
    assert len(public(arcade.channel)) == PER_MINUTE == 6
    assert len(arcade.channel.messages) == 40
    assert {each.answers for each in sent} == {1}

    elsewhere = arcade.discord.add_channel(arcade.discord.add_server("Other"), "games")
    assert not (await run(arcade, "profile", by=arcade.cam)).private_to
    assert not (await run(arcade, "profile", where=elsewhere)).private_to
    assert (await run(arcade, "profile", where=arcade.discord.add_channel(arcade.server, "more"))).private_to
    await arcade.skip(55 * SECOND)
    assert (await run(arcade, "profile")).private_to
    await arcade.skip(6 * SECOND)
    assert not (await run(arcade, "profile")).private_to


async def test_refusals_private_answers_and_a_dm_are_not_counted(arcade):
    for _ in range(PER_MINUTE + 1):
        assert "has no pet" in (await run(arcade, "pet show", user=arcade.cam)).text
        assert (await run(arcade, "hearts shop")).private_to
        assert "Start" in [
            b.label for b in (await run(arcade, "maze", where=arcade.discord.dm(arcade.ben))).buttons
        ]
    assert not (await run(arcade, "profile")).private_to


async def test_no_command_posts_outside_the_game_channels(arcade, lounge):
    for user in (arcade.ben, arcade.cam):
        await adopt(arcade, user)
    await grant(arcade, arcade.ben, 5)
    given = {"user": arcade.cam, "amount": 1, "name": "Bun", "zone": "Madrid", "game": "hearts"}
    for command in arcade.bot.tree.walk_commands():
        if isinstance(command, app_commands.Command) and not command.qualified_name.startswith(
            "arcade-admin"
        ):
            options = {option.name: given[option.name] for option in command.parameters if option.required}
            answer = await arcade.command(arcade.ben, command.qualified_name, where=lounge, **options)
            assert answer.private_to is arcade.ben, command.qualified_name
    pressed = with_a_button(arcade, arcade.ben, "follow", where=lounge)
    assert (await arcade.press(arcade.ben, pressed, "follow")).private_to is arcade.ben
    assert set(public(lounge)) <= {pressed}
    thread = arcade.discord.add_thread(arcade.channel, "thread")
    assert not (await arcade.command(arcade.ben, "profile", where=thread)).private_to


async def test_thinking_is_private_too(arcade, lounge, monkeypatch):
    monkeypatch.setattr(router, "PATIENCE", 200)
    thinking = await arcade.discord.command(arcade.ben, lounge, "slow")
    assert (thinking.callback, thinking.message.private_to) == (5, arcade.ben)
    await arcade.settle()
    assert [message.text for message in lounge.messages] == ["At last"]


@pytest.mark.parametrize("name", ["maze", "challenge", "night", "pet playdate"])
async def test_what_needs_an_audience_says_where_or_when_and_leaves_nothing(arcade, lounge, name):
    for user in (arcade.ben, arcade.cam):
        await adopt(arcade, user)
    options = {"user": arcade.cam} if name in ("challenge", "pet playdate") else {}
    assert f"games in <#{arcade.channel.id}>" in (await run(arcade, name, where=lounge, **options)).text
    await use_up(arcade)
    told = await run(arcade, name, **options)
    assert told.private_to is arcade.ben
    assert "only 6 messages a minute for each person. Try again <t:" in told.text
    for table in ("rounds", "cards", "deals", "nights", "challenges"):
        assert not await arcade.db.count(f"SELECT COUNT(*) FROM {table}")
    await arcade.skip(MINUTE)
    posted = await run(arcade, name, **options)
    assert not posted.private_to
    assert posted.pinged == ({arcade.cam.id} if options else set())


async def test_a_share_that_is_refused_is_not_used_up(arcade):
    message = await arcade.start("daily", arcade.ben)
    await arcade.press(arcade.ben, await arcade.press(arcade.ben, message, "Exit"), "Give up")
    await arcade.result(message)
    await use_up(arcade)
    assert "Try again" in (await arcade.discord.press(arcade.ben, message, "Share")).message.text
    await arcade.look()
    assert not (await arcade.press(arcade.ben, message, "Share")).private_to


async def test_a_shared_round_on_an_old_message_never_moves_to_a_private_one(arcade):
    lobby = await arcade.command(arcade.ben, "maze")
    await arcade.press(arcade.cam, lobby, "Join")
    for _ in range(6):
        await arcade.skip(8 * MINUTE)
        await arcade.press(arcade.cam, lobby, "Exit")
        await arcade.press(arcade.cam, lobby, "Join")
    await use_up(arcade)
    started = await arcade.discord.press(arcade.ben, lobby, "Start")
    await arcade.settle()
    assert started.message is lobby
    assert any(":move:" in button.custom_id for button in lobby.buttons)


@pytest.mark.parametrize("defer", [False, True])
@pytest.mark.parametrize("file", [False, True])
async def test_an_ordinary_command_keeps_to_both_rules(arcade, lounge, defer, file):
    for channel, expected in ((lounge, 0), (arcade.channel, PER_MINUTE)):
        before = len(channel.messages)
        await arcade.discord.command(arcade.ben, channel, "shout", defer=defer, file=file, more=9)
        await arcade.discord.until(lambda: len(channel.messages) == before + 10)  # noqa: B023
        assert len(public(channel)) == expected


async def test_a_follow_up_after_an_edit_is_private_too(arcade, lounge):
    await arcade.discord.command(arcade.ben, lounge, "ponder")
    await arcade.discord.until(lambda: len(lounge.messages) == 2)
    assert not public(lounge)


async def test_an_ordinary_view_keeps_to_the_limit(arcade):
    message = await run(arcade, "shout")
    await arcade.discord.until(lambda: arcade.bot._connection._view_store._views)
    for _ in range(10):
        await arcade.discord.press(arcade.ben, message, "Again")
    assert (len(public(arcade.channel)), len(arcade.channel.messages)) == (PER_MINUTE, 11)
