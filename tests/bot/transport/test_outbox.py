"""Any cog's letters: written just before they go, sent once, within the pace, and answered with a receipt."""

import asyncio
import errno
import time

import aiohttp
import pytest

from bot import kit
from bot.kit import DAY, HOUR, MINUTE, SECOND, outbox
from bot.playground import Fault
from bot.store.shards import Shards
from bot.transport import pace, proxy
from bot.transport.api import ApiError
from bot.transport.pace import Pace
from tests.support.crier import Crier, failing, put
from tests.support.dailies import switch_mornings_on, to_hour
from tests.support.installed import COGS

pytestmark = pytest.mark.usefixtures("stopped_clock")
Fate = outbox.Fate


@pytest.fixture
def crier():
    return Crier()


@pytest.fixture
def cogs(crier):
    return [*COGS, crier.cog]


async def test_it_is_written_when_it_is_due_and_the_cog_gets_its_id(arcade, crier):
    await put(arcade, after=DAY)
    await put(arcade, after=HOUR)
    await arcade.restart(30 * MINUTE)
    crier.text = "The latest news"
    await arcade.skip(2 * DAY)
    [message], [receipt] = arcade.channel.messages, crier.receipts
    assert (message.text, receipt.fate, receipt.message_id) == (crier.text, Fate.ARRIVED, message.id)


@pytest.mark.parametrize("minutes", [4, 45])
@pytest.mark.parametrize("restart", [False, True])
async def test_it_outlasts_an_outage_of_discords(arcade, crier, minutes, restart):
    back_at = arcade.clock.now() + minutes * MINUTE
    failing(arcade, lambda: Fault(503) if arcade.clock.now() < back_at else None)
    await put(arcade)
    await arcade.skip(3 * MINUTE)
    if restart:
        await arcade.restart(5 * MINUTE)
    await arcade.skip(HOUR)
    assert (len(arcade.channel.messages), crier.fates) == (1, [Fate.ARRIVED])


async def test_a_reset_on_macos_is_left_for_the_outbox_to_retry(arcade, crier, monkeypatch):
    """There, and on Windows, discord.py would try again by itself."""
    tries = []

    async def reset(*_, **__):
        tries.append(arcade.clock.now())
        raise aiohttp.ClientOSError(54, "Connection reset by peer")

    with monkeypatch.context() as macos:
        macos.setattr(errno, "ECONNRESET", 54)
        macos.setattr(proxy.Connector, "connect", reset)
        await put(arcade)
        await arcade.skip(SECOND)
    await arcade.skip(MINUTE)
    assert (len(tries), len(arcade.channel.messages), crier.fates) == (1, 1, [Fate.ARRIVED])


@pytest.mark.parametrize(
    "fate", [Fate.TOO_LATE, Fate.REFUSED, Fate.BOT_LEFT, Fate.WITHDRAWN, Fate.DMS_CLOSED]
)
async def test_the_cog_is_told_why_it_will_never_arrive(arcade, crier, fate):
    faults = {Fate.TOO_LATE: Fault(503), Fate.REFUSED: Fault(403, 50001), Fate.DMS_CLOSED: Fault(403, 50007)}
    failing(arcade, lambda: faults.get(fate))
    crier.text *= fate is not Fate.WITHDRAWN
    to_ben = {"user_id": arcade.ben.id, "guild_id": 0, "channel_id": 0} if fate is Fate.DMS_CLOSED else {}
    await put(arcade, after=MINUTE, late_at=arcade.clock.now() + HOUR, **to_ben)
    if fate is Fate.BOT_LEFT:
        arcade.discord.remove_server(arcade.server)
        await arcade.discord.until(lambda: not arcade.bot.guilds)
        await arcade.settle()
    await arcade.skip(DAY)
    assert (arcade.channel.messages, crier.fates) == ([], [fate])


async def test_without_attach_files_it_goes_without_its_picture(arcade, crier):
    faults = [Fault(403, 50013)]
    failing(arcade, lambda: faults.pop() if faults else None)
    await put(arcade, note="with a picture")
    await arcade.skip(SECOND)
    [message] = arcade.channel.messages
    assert (message.files, "Hear ye" in message.text, crier.fates) == ({}, True, [Fate.ARRIVED])


@pytest.mark.parametrize("bug", ["write", "settle"])
async def test_a_cogs_bug_is_logged_and_its_letter_still_goes_once(arcade, crier, errors, bug):
    crier.bugs = {bug}
    await put(arcade)
    await arcade.skip(5 * MINUTE)
    crier.bugs = {"settle"} & crier.bugs
    await arcade.skip(HOUR)
    assert (len(arcade.channel.messages), await arcade.db.rows("SELECT * FROM outbox")) == (1, [])
    assert errors
    errors.clear()


async def test_a_letter_whose_cog_is_missing_waits_for_it(arcade, crier):
    installed, arcade.cogs = arcade.cogs, COGS
    await arcade.restart()
    await put(arcade)
    await arcade.skip(3 * HOUR)
    arcade.cogs = installed
    await arcade.restart()
    await arcade.skip(2 * HOUR)
    assert (len(arcade.channel.messages), crier.fates) == (1, [Fate.ARRIVED])


async def test_senders_side_by_side_send_each_once(arcade, crier):
    await arcade.host.scheduler.stop()
    channels = [arcade.discord.add_channel(arcade.server, f"room-{number}") for number in range(35)]
    for channel in channels:
        await put(arcade, channel.id, channel_id=channel.id)
    await asyncio.gather(*(arcade.host.sender.run() for _ in range(3)))
    await arcade.settle()
    assert [len(channel.messages) for channel in channels] == [1] * 35
    assert arcade.discord.requests["POST /channels/{id}/messages"] == 35


async def test_any_cog_can_give_a_part_of_the_morning_post(arcade):
    news = await switch_mornings_on(arcade)
    await to_hour(arcade, 9.1)
    [post] = news.messages
    assert post.text.startswith("### ☀️ Good morning!")
    assert post.text.endswith(f"The bell rang on day {kit.day_of(arcade.clock.now())}.")
    assert [button.label for button in post.buttons] == ["Play", "Ring"]


@pytest.mark.real_waits
async def test_three_processes_together_keep_to_the_pace_with_every_kind_of_request(arcade):
    """Three shares of the pace serve this one bot. A stall can only make it slower."""
    await put(arcade)
    await arcade.skip(SECOND)
    api, [message] = arcade.host.api, arcade.channel.messages
    frame = await arcade.host.painter.render(kit.Screen("Edited"))
    shares = [Pace(Shards(ids, 8)) for ids in ((0, 1, 2), (3, 4, 5), (6, 7))]
    assert sum(1 / share._gap for share in shares) == pytest.approx(pace.PER_SECOND)
    api.pace, began = shares[2], time.monotonic()
    await asyncio.gather(
        *(api.edit_as_bot(arcade.channel.id, message.id, frame) for _ in range(2)),
        *(kit.roll_call.is_present(arcade.host, arcade.server.id, arcade.ben.id) for _ in range(2)),
        *(arcade.host.post(arcade.channel.id, kit.Screen("More"), str(number)) for number in range(2)),
    )
    assert time.monotonic() - began > 4.9 * shares[2]._gap


async def test_a_follow_up_is_not_repeated_after_a_5xx(arcade):
    command = await arcade.discord.command(arcade.ana, arcade.channel, "profile")

    async def intercept(method, path):
        return Fault(502, after=True) if method == "POST" and path.startswith("/webhooks") else None

    arcade.discord.intercept = intercept
    with pytest.raises(ApiError):
        await arcade.host.api.follow_up(command.token, await arcade.host.painter.render(kit.Screen("Once")))
    assert [message.text for message in command.followups] == ["Once"]
