"""Where discord.py hangs or dawdles. Delays are counted in tries, so a slow machine changes nothing."""

import asyncio
from collections import Counter
from contextlib import suppress

from bot.playground import Fault
from bot.playground.rates import RateLimit
from bot.transport import payloads, webhook_pool
from bot.transport.api import ApiError
from bot.ui.screen import Screen

FIELD = "*░░░░/░░░░░/░░░░^"
LIBRARY_TRIES = 5
"""At a 5xx it tries this often, over 25 s."""
PATIENCE = 60


def saying(text):
    return payloads.render(Screen(text))


async def cancel(task):
    task.cancel()
    await asyncio.wait([task])


async def test_an_edit_that_empties_a_tokens_bucket_waits_for_it_to_fill(arcade, monkeypatch):
    message = await arcade.start("maze", field=FIELD)
    monkeypatch.setattr(arcade.discord._rest, "_per_token", RateLimit("token", 1, 0.5))
    for text in "First", "Second":
        await arcade.host.api.edit(message.newest_token, saying(text))
    assert message.text == "Second"
    assert not arcade.discord.faults  # No 429.


async def test_cancelling_in_the_global_wait_leaves_later_requests_working(arcade, monkeypatch, caplog):
    api = arcade.host.api
    with monkeypatch.context() as strict:
        strict.setattr(arcade.discord._rest, "_global", RateLimit("global", 0, 1))
        sleeper = asyncio.create_task(api.open_dm(arcade.ana.id))
        await arcade.discord.until(lambda: "Global rate limit has been hit" in caplog.text, PATIENCE)
        await cancel(sleeper)
    async with asyncio.timeout(PATIENCE):
        assert await api.open_dm(arcade.ben.id) == arcade.discord.dm(arcade.ben).id
    assert all("over the global limit" in fault for fault in arcade.discord.faults)
    arcade.discord.faults.clear()


def fail_with_5xx(arcade, *marks):
    """Fails each request whose path holds one of the marks, and counts the tries."""
    tries = Counter()

    async def intercept(method, path):
        mark = next((mark for mark in marks if mark in path), None)
        tries.update([mark] if mark else [])
        return Fault(status=502) if mark else None

    arcade.discord.intercept = intercept
    return tries


async def test_retries_of_an_old_frame_do_not_hold_up_a_newer_one(arcade, monkeypatch):
    monkeypatch.setattr(webhook_pool, "RETRY_AFTER", (10 * PATIENCE, None))
    message = await arcade.start("maze", field=FIELD)
    token = message.newest_token
    tries = fail_with_5xx(arcade, token)
    arcade.host.writer.edit(message.id, Screen("An old frame"), token)
    await arcade.discord.until(lambda: tries, PATIENCE)
    assert (await arcade.discord.press(arcade.ana, message, "➡️")).callback
    await arcade.discord.until(lambda: "Steps 1" in message.text, PATIENCE)
    arcade.discord.intercept = None
    await arcade.settle()
    assert "Steps 1" in message.text


async def test_retries_do_not_hold_up_a_stop(arcade):
    message = await arcade.start("maze", field=FIELD)
    host, token = arcade.host, message.newest_token
    tries = fail_with_5xx(arcade, token, "/channels")
    host.writer.edit(message.id, Screen("A frame"), token)

    async def send_a_dm():
        with suppress(ApiError):
            await host.api.send(arcade.discord.dm(arcade.ana).id, saying("A DM"), "nonce")

    sending = host.tasks.spawn(send_a_dm())
    await arcade.discord.until(lambda: len(tries) == 2, PATIENCE)
    await arcade.stop()
    assert tries["/channels"] < LIBRARY_TRIES
    assert sending.done()
    assert not len(host.tasks)
    arcade.discord.intercept = None
    await arcade.launch()
    assert "Steps 1" in (await arcade.press(arcade.ana, message, "➡️")).text


async def test_a_timer_that_fires_after_a_stop_sends_nothing(arcade):
    sent, tasks = [], arcade.host.tasks

    async def send():
        sent.append("a frame")

    await arcade.restart()
    await asyncio.wait([tasks.spawn(send())])
    assert not sent
