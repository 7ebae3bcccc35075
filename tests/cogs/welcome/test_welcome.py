"""One welcome for each joining, and none otherwise."""

import asyncio

import discord
import pytest

from bot.engine.clock import HOUR, MINUTE, SECOND
from bot.playground import Fault
from bot.testing import labels
from tests.support.dailies import switch_mornings_on

pytestmark = pytest.mark.usefixtures("quickly_ready")

SENDS = "POST /channels/{id}/messages"


@pytest.fixture
def orchard(arcade):
    """A server that the bot is not in yet."""
    server = arcade.discord.add_server("Orchard", user_installed=True)
    for name in ("rules", "chat"):
        arcade.discord.add_channel(server, name)
    return server


async def caught_up(arcade):
    await arcade.command(arcade.ben, "profile")  # Events arrive in order.
    await arcade.bot.wait_until_ready()
    await arcade.settle()
    await arcade.skip(2 * MINUTE)


async def invite(arcade, server):
    await arcade.skip(5 * SECOND)
    arcade.discord.invite(server)
    await caught_up(arcade)


def welcomes(server):
    return [message for channel in server.channels for message in channel.messages if not message.cause]


async def test_it_comes_once_per_joining_and_its_buttons_leave_it_alone(arcade, orchard):
    orchard.system_channel = orchard.channels[1]
    await invite(arcade, orchard)
    [welcome] = welcomes(orchard)
    assert (welcome.channel.name, labels(welcome), len(welcome.files)) == (
        "chat",
        ["Play", "Hatch", "Set up"],
        1,
    )
    assert (await arcade.press(arcade.ben, welcome, "Play")).accepts(f"play:maze:{arcade.ben.id}")
    egg = await arcade.press(arcade.ben, welcome, "Hatch")
    assert "Name" in labels(await arcade.press(arcade.ben, egg, "Hatch"))
    assert "Manage Server" in (await arcade.press(arcade.ben, welcome, "Set up")).text
    setup = await arcade.press(arcade.ana, welcome, "Set up")
    assert (setup.private_to, "Server setup" in setup.text, welcome.revision) == (arcade.ana, True, 0)

    await arcade.skip(HOUR)  # Past Discord's memory of the nonce.
    whole, send = orchard.to_json(arcade.discord.bot), arcade.discord._gateway.dispatch
    send(orchard, "GUILD_DELETE", {"id": str(orchard.id), "unavailable": True})
    send(orchard, "GUILD_CREATE", whole)
    send(orchard, "GUILD_CREATE", whole | {"unavailable": None})
    await caught_up(arcade)
    assert (len(welcomes(orchard)), welcomes(arcade.server)) == (1, [])

    arcade.discord.remove_server(orchard)
    orchard.locale = "es-419"
    await invite(arcade, orchard)
    assert ["Soy Pepita" in message.text for message in welcomes(orchard)] == [False, True]


async def test_a_joining_while_the_bot_is_down_is_welcomed_at_the_next_start_only(arcade, orchard):
    await arcade.stop()
    arcade.clock.offset += HOUR
    arcade.discord.invite(orchard)
    await arcade.launch()
    await arcade.discord.until(lambda: welcomes(orchard), 60)
    await arcade.skip(MINUTE)
    await arcade.restart(down_ms=HOUR)
    await caught_up(arcade)
    assert len(welcomes(orchard)) == 1


@pytest.mark.sqlite
@pytest.mark.parametrize("other", ["restored", "new"])
async def test_another_database_greets_nobody_again(arcade, orchard, tmp_path, other):
    if other == "restored":
        await arcade.db.back_up(tmp_path / "other.db")
    await invite(arcade, orchard)
    arcade.database = tmp_path / "other.db"
    await arcade.restart(down_ms=HOUR)
    await caught_up(arcade)
    assert len(welcomes(orchard)) == 1


@pytest.mark.parametrize(
    ("denied", "shown"),
    [
        (("send_messages", "view_channel"), []),
        (("send_messages", "attach_files"), [("chat", 0)]),
        (None, []),
    ],
)
async def test_it_asks_for_nothing_that_it_may_not_do(arcade, orchard, denied, shown):
    for channel, permission in zip(orchard.channels, denied or (), strict=False):
        channel.denied = discord.Permissions(**{permission: True}).value
    if not denied:
        orchard.channels.clear()
    await invite(arcade, orchard)
    assert [(message.channel.name, len(message.files)) for message in welcomes(orchard)] == shown
    assert arcade.discord.requests[SENDS] == len(shown)


@pytest.mark.parametrize(
    ("fault", "requests", "arrived"), [(Fault(status=503), 2, 1), (Fault(status=403, code=50001), 1, 0)]
)
async def test_only_a_passing_failure_is_tried_again(arcade, orchard, fault, requests, arrived):
    faults = [fault]

    async def intercept(method, path):
        return faults.pop() if faults and path.endswith("/messages") else None

    arcade.discord.intercept = intercept
    await invite(arcade, orchard)
    await arcade.skip(HOUR)
    assert (arcade.discord.requests[SENDS], len(welcomes(orchard))) == (requests, arrived)


async def test_a_second_welcome_does_not_deny_the_posts_that_are_still_on(arcade):
    news = await switch_mornings_on(arcade)
    arcade.discord.remove_server(arcade.server)
    await arcade.skip(5 * SECOND)
    await invite(arcade, arcade.server)
    [welcome] = [message for message in arcade.channel.messages if not message.cause]
    assert "Managers decide whether I post" in welcome.text
    await arcade.skip(24 * HOUR)
    assert len(news.messages) == 1


@pytest.mark.parametrize("down_ms", [SECOND, HOUR])
async def test_a_death_just_after_sending_does_not_double_it(arcade, orchard, down_ms, monkeypatch):
    monkeypatch.setattr("bot.host.running.STOP_SECONDS", 0.1)
    post = arcade.host.api.send

    async def post_and_hang(*arguments):
        await post(*arguments)
        await asyncio.Event().wait()

    arcade.host.api.send = post_and_hang
    await arcade.skip(5 * SECOND)
    arcade.discord.invite(orchard)
    await arcade.discord.until(lambda: welcomes(orchard), 60)
    await arcade.restart(down_ms)
    await arcade.skip(HOUR)
    assert len(welcomes(orchard)) == 1
    assert not await arcade.db.count("SELECT COUNT(*) FROM outbox")
