"""Setup's "Next post" names the post that really goes out."""

import re
from datetime import UTC, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.engine.clock import DAY, HOUR, MINUTE
from bot.testing import labels
from tests.support.dailies import daily, switch_mornings_on, to_hour, to_monday_noon
from tests.support.managers import topic
from tests.support.rounds import win_a_maze

ZONES = ["Asia/Tokyo", "America/New_York", "Europe/Madrid", "Australia/Lord_Howe", "Pacific/Kiritimati"]
ZONES += ["Pacific/Pago_Pago", "Asia/Kathmandu", "America/Santiago"]
CLOCK_CHANGES = [
    ("America/New_York", 3, 12),
    ("Europe/Madrid", 3, 26),
    ("Australia/Lord_Howe", 4, 2),
    ("America/Santiago", 9, 3),
    ("Europe/Madrid", 10, 29),
    ("America/New_York", 11, 5),
]
"""Sundays in 2028."""


async def setup(arcade):
    return await topic(arcade, "posts")


async def type_zone(arcade, screen, zone):
    for button in ("Back", "Time zone"):
        await arcade.press(arcade.ana, screen, button)
    form = await arcade.discord.press(arcade.ana, screen, "admin:zone")
    await arcade.discord.submit(form, {"text": zone})
    await arcade.look()
    for button in ("Back", "Posts"):
        await arcade.press(arcade.ana, screen, button)


def promised(screen):
    return int(re.search(r"Next post <t:(\d+):R>", screen.text)[1]) * 1000


def next_nine(zone, now, mondays):
    today = datetime.fromtimestamp(now / 1000, ZoneInfo(zone)).date()
    nines = [datetime.combine(today + timedelta(ahead), time(9), ZoneInfo(zone)) for ahead in range(8)]
    times = [int(nine.timestamp()) * 1000 for nine in nines if not (mondays and nine.weekday())]
    return min(at for at in times if at > now)


async def expect_one_post_at(arcade, due, channels):
    before = [len(channel.messages) for channel in channels]
    await arcade.skip(max(0, due - arcade.clock.now() - MINUTE))
    assert [len(channel.messages) for channel in channels] == before
    await arcade.skip(2 * MINUTE)
    assert [len(channel.messages) for channel in channels] == [before[0] + 1, *before[1:]]


@pytest.mark.parametrize("seed", range(12))
async def test_after_any_order_of_settings_the_next_post_is_at_the_next_nine(arcade, stopped_clock, seed):
    rng = Random(seed)
    last_zone, month, day = CLOCK_CHANGES[seed % len(CLOCK_CHANGES)]
    start = int(datetime(2028, month, day, tzinfo=UTC).timestamp()) * 1000 + rng.randrange(-40, 40) * HOUR
    await arcade.restart(down_ms=start + 7 * MINUTE - arcade.clock.now())
    channels = [arcade.discord.add_channel(arcade.server, name) for name in ("news", "chat")]
    steps = ["channel", "channel", "Mondays", "Every morning", "zone", "zone"]
    zones, zone, is_on, mondays = [last_zone, rng.choice(ZONES)], "UTC", False, False
    screen = await setup(arcade)
    for step in rng.sample(steps, len(steps)):
        if step == "channel":
            channels.reverse()
            await arcade.press(arcade.ana, screen, "admin:post-in", [channels[0]])
            is_on = True
        elif step == "zone":
            await type_zone(arcade, screen, zone := zones.pop())
        elif is_on:
            mondays = step == "Mondays"
            await arcade.press(arcade.ana, screen, f"admin:post:{'mondays' if mondays else 'mornings'}")
        if is_on:
            assert promised(screen) == next_nine(zone, arcade.clock.now(), mondays)
    assert not channels[0].messages
    await expect_one_post_at(arcade, promised(screen), channels)


@pytest.mark.parametrize(("frequency", "posts"), [("mornings", 4), ("mondays", 1)])
async def test_every_promised_post_goes_until_setup_says_paused(arcade, stopped_clock, frequency, posts):
    await to_monday_noon(arcade)
    news = await switch_mornings_on(arcade)
    await arcade.press(arcade.ana, await setup(arcade), f"admin:post:{frequency}")
    for _ in range(posts):
        await expect_one_post_at(arcade, promised(await setup(arcade)), [news])
    assert "wins" not in news.messages[-1].text
    await arcade.skip(15 * DAY)
    paused = await setup(arcade)
    assert "Paused until somebody plays" in paused.text
    assert any(label.startswith("✓") for label in labels(paused))
    assert "Paused until" in (await arcade.command(arcade.ana, "arcade-admin setup")).text
    assert len(news.messages) == posts

    await win_a_maze(arcade, arcade.ben)
    due = promised(await setup(arcade))
    assert due == next_nine("UTC", arcade.clock.now(), frequency == "mondays")
    await expect_one_post_at(arcade, due, [news])


async def test_a_move_east_past_monday_morning_loses_no_weeks_winners(arcade, stopped_clock):
    await to_monday_noon(arcade)
    news = await switch_mornings_on(arcade)
    await arcade.press(arcade.ana, await setup(arcade), "admin:post:mondays")
    await daily(arcade, arcade.ben, arcade.cam)
    await arcade.skip(6 * DAY)
    await to_hour(arcade, 5)
    await type_zone(arcade, screen := await setup(arcade), "Asia/Tokyo")
    assert promised(screen) == next_nine("Asia/Tokyo", arcade.clock.now(), mondays=False)
    await arcade.skip(9 * DAY)
    assert sum("**Ben** wins the league" in post.text for post in news.messages) == 1
