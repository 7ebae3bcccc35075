"""A night that a manager has made weekly."""

import asyncio

import pytest

from bot.engine.clock import DAY, HOUR, MINUTE
from bot.kit import dates, days
from bot.playground import Fault
from bot.store import servers
from bot.testing import labels
from cogs.night import store, weekly
from tests.cogs.night.nights import cards_in, open_night, play, public

pytestmark = pytest.mark.usefixtures("stopped_clock")
WEEK = 7 * DAY


async def repeating(arcade, where=None):
    card = await open_night(arcade, where=where, length="an evening")
    offer = await arcade.press(arcade.ana, card, "Repeat weekly")
    assert "It is on" in (await arcade.press(arcade.ana, offer, "Repeat weekly")).text
    return card


async def until_next(arcade):
    return (await store.weekly(arcade.db, arcade.server.id)).due_at - arcade.clock.now()


async def test_it_comes_at_the_same_local_time_until_a_manager_stops_it(arcade):
    zone, now = "America/New_York", arcade.clock.now()
    async with arcade.db.transaction() as tx:
        await days.set_server_zone(tx, arcade.server.id, zone, now)
    await arcade.skip(dates.end_of(zone, dates.day_at(zone, now)) + 19 * HOUR - now)
    hour = dates.local(zone, arcade.clock.now()).hour
    await repeating(arcade)
    await arcade.skip(await until_next(arcade) - HOUR)
    assert "Game night**\n-# Opens" in (await arcade.command(arcade.ben, "arcade")).text
    await arcade.skip(HOUR + MINUTE)
    assert dates.local(zone, arcade.clock.now()).hour == hour
    _, card = cards_in(arcade.channel)
    await play(arcade, arcade.ben, card, 3)
    assert not labels(await arcade.press(arcade.ben, card, "Weekly: on"))
    settings = await arcade.press(arcade.ana, card, "Weekly: on")
    arcade.ana.admin = False
    assert "Manage Server" in (await arcade.press(arcade.ana, settings, "Stop it")).text
    arcade.ana.admin = True
    await arcade.press(arcade.ana, settings, "Stop it")
    await arcade.skip(2 * WEEK)
    assert len(cards_in(arcade.channel)) == 2


async def test_it_falls_silent_after_three_empty_nights_in_a_row(arcade):
    await repeating(arcade)
    await arcade.skip(2 * WEEK + 2 * HOUR)
    await play(arcade, arcade.ben, cards_in(arcade.channel)[-1], 3)
    await arcade.skip(6 * WEEK)
    assert len(cards_in(arcade.channel)) == 1 + 2 + 3
    assert "weekly night has stopped" in cards_in(arcade.channel)[-1].text


@pytest.mark.parametrize(("late", "posted"), [(HOUR, 1), (3 * HOUR, 0), (2 * WEEK + HOUR, 1)])
async def test_after_an_outage_only_one_that_is_worth_playing_comes(arcade, late, posted):
    await repeating(arcade)
    await arcade.restart(await until_next(arcade) + late)
    await arcade.skip(5 * MINUTE)
    assert len(public(arcade.channel)) == 1 + posted
    assert 6 * DAY < await until_next(arcade) < WEEK


@pytest.mark.parametrize("down", [0, HOUR])
async def test_a_post_whose_answer_was_lost_is_not_repeated(arcade, down):
    await repeating(arcade)
    faults = [Fault(reset=True, after=True)]

    async def lose_the_answer(method, path):
        return faults.pop() if faults and (method, path[-9:]) == ("POST", "/messages") else None

    arcade.discord.intercept = lose_the_answer
    await arcade.skip(await until_next(arcade) + 2000)
    assert not faults
    await arcade.restart(down)
    await arcade.skip(5 * MINUTE)
    _, card = cards_in(arcade.channel)
    await play(arcade, arcade.ben, card, 3)
    await arcade.skip(HOUR)
    assert "Ben" in card.text


async def test_jobs_that_run_side_by_side_post_it_once(arcade):
    await repeating(arcade)
    await arcade.skip(await until_next(arcade) - 1000)
    await arcade.host.scheduler.stop()
    arcade.clock.offset += 1000
    for job in (weekly.run, lambda host: host.sender.run()):
        await asyncio.gather(*(job(arcade.host) for _ in range(3)))
    assert len(cards_in(arcade.channel)) == await arcade.db.count("SELECT COUNT(*) FROM cards") == 2


@pytest.mark.parametrize("trouble", ["deleted", "refused", "no longer for games"])
async def test_a_channel_that_cannot_have_it_stops_it(arcade, trouble):
    channel, posts = arcade.discord.add_channel(arcade.server, "fridays"), []
    await repeating(arcade, channel)
    await arcade.skip(DAY)

    async def watch(method, path):
        posts.extend([path] * (method == "POST" and path.endswith("/messages")))
        return Fault(403, 50001) if posts and trouble == "refused" else None

    arcade.discord.intercept = watch
    if trouble == "deleted":
        arcade.discord.delete_channel(channel)
    if trouble == "no longer for games":
        await servers.set_game_channels(arcade.db, arcade.server.id, [arcade.channel.id])
    await arcade.skip(3 * WEEK)
    arcade.discord.intercept = None
    assert len(posts) == (trouble != "no longer for games")
    assert (
        "could not post" in (await arcade.press(arcade.ana, await open_night(arcade), "Repeat weekly")).text
    )


@pytest.mark.parametrize(("minutes", "posted"), [(4, 1), (5 * 60, 0)])
async def test_it_outlasts_503s_and_counts_as_empty_only_if_it_was_posted(arcade, minutes, posted):
    await repeating(arcade)
    back_at = arcade.clock.now() + await until_next(arcade) + minutes * MINUTE

    async def unavailable(method, path):
        return Fault(503) if path.endswith("/messages") and arcade.clock.now() < back_at else None

    arcade.discord.intercept = unavailable
    await arcade.skip(WEEK + DAY)
    assert len(cards_in(arcade.channel)) == 1 + posted
    assert (await store.weekly(arcade.db, arcade.server.id)).empty_nights == posted
