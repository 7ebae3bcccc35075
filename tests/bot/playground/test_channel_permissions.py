"""The stand-in's permissions, as a client with the bot's token meets them."""

import aiohttp
import pytest

from bot.playground.model import ATTACH_FILES, SEND_IN_THREADS, SEND_MESSAGES, VIEW_CHANNEL


async def code_of(discord, method, path, with_file=False):
    form = aiohttp.FormData(default_to_multipart=True)
    form.add_field("payload_json", '{"content": "Hello"}')
    if with_file:
        form.add_field("files[0]", b"text", filename="note.txt")
    headers = {"Authorization": f"Bot {discord.token}"}
    async with aiohttp.request(method, discord.api_url + path, data=form, headers=headers) as response:
        return (await response.json()).get("code", 0)


@pytest.mark.parametrize(
    ("denied", "in_thread", "codes"),
    [
        (0, False, [0, 0, 0, 0]),
        (VIEW_CHANNEL, False, [50001] * 4),
        (VIEW_CHANNEL, True, [50001] * 4),
        (SEND_MESSAGES, False, [50013, 50013, 0, 0]),
        (SEND_MESSAGES, True, [0, 0, 0, 0]),
        (SEND_IN_THREADS, True, [50013, 50013, 0, 0]),
        (ATTACH_FILES, False, [0, 50013, 0, 50013]),
    ],
)
async def test_posts_and_edits_need_permissions_and_replies_need_none(arcade, denied, in_thread, codes):
    discord, channel = arcade.discord, arcade.discord.add_channel(arcade.server, "strict", denied)
    where = discord.add_thread(channel) if in_thread else channel
    reply = await arcade.command(arcade.ana, "maze", where=where)
    assert not reply.private_to
    posts = f"/channels/{where.id}/messages"
    own = discord.create_message(where, {"content": "Old"}, {})
    requests = [("POST", posts), ("PATCH", f"{posts}/{own.id}")]
    assert [await code_of(discord, *each, file) for each in requests for file in (False, True)] == codes


async def test_a_hidden_channel_arrives_without_its_name_or_its_threads(arcade):
    arcade.discord.add_thread(arcade.discord.add_channel(arcade.server, "staff", VIEW_CHANNEL))
    server = arcade.server.to_json(arcade.discord.bot)
    assert ([each["name"] for each in server["channels"]], server["threads"]) == (
        ["arcade", "___hidden___"],
        [],
    )
