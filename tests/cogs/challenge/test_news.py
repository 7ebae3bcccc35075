"""The challenger hears that the named friend has played, and either can ask for a return match."""

import discord
import pytest

from bot.economy import days
from bot.engine import dates
from bot.engine.clock import DAY, HOUR, MINUTE
from bot.playground import Fault
from bot.store import servers
from bot.testing import labels
from tests.cogs.challenge.playing import begin, erase, finish, give_up, post
from tests.support.maze.walks import win

pytestmark = pytest.mark.usefixtures("stopped_clock")


def pings(arcade, user=None):
    return [
        message for message in arcade.discord.messages.values() if (user or arcade.ana).id in message.pinged
    ]


async def play(arcade, user, card):
    """The quickest try: it scores 0."""
    return await give_up(arcade, user, await begin(arcade, user, card))


async def both_play(arcade, where=None):
    """Ana plays, and an hour later Ben beats her."""
    card = await post(arcade, friend=arcade.ben, where=where)
    await play(arcade, arcade.ana, card)
    await arcade.skip(HOUR)
    await finish(arcade, arcade.ben, card)
    return card


async def menu_line(arcade, user, where=None):
    return (await arcade.command(user, "arcade", where=where)).text.partition("🎩\n-# ")[2].partition("\n")[0]


async def test_one_ping_gives_the_outcome_through_a_restart_and_a_failed_send(arcade):
    card = await both_play(arcade)
    await arcade.restart(down_ms=MINUTE)
    failures = [Fault(status=400, code=40003)]

    async def fail_once(method, path):
        return failures.pop() if failures and path.endswith("/messages") else None

    arcade.discord.intercept = fail_once
    await arcade.skip(10 * MINUTE)
    await arcade.restart()
    await play(arcade, arcade.cam, card)
    await arcade.skip(3 * DAY)
    [ping] = pings(arcade)
    assert ping.content.startswith(
        f"⚔️ <@{arcade.ana.id}>, Ben has played your challenge.\n**Ben** beat **Ana**!"
    )
    assert (labels(ping), failures) == (["Return match", "Table", "No pings"], [])
    assert await menu_line(arcade, arcade.ana) == "Ben won"
    assert await menu_line(arcade, arcade.ana) == ""


async def test_a_challenger_who_has_not_played_is_offered_their_try_and_the_friend_reads_the_outcome(arcade):
    card = await post(arcade, friend=arcade.ben)
    await play(arcade, arcade.ben, card)
    await arcade.skip(3 * MINUTE)
    [ping] = pings(arcade)
    assert card.text.startswith("⚔️ **Ben** has played Ana's challenge.")
    assert [await menu_line(arcade, user) for user in (arcade.ana, arcade.ben)] == ["Ben has played", ""]
    await play(arcade, arcade.ana, ping)
    await arcade.skip(3 * MINUTE)
    assert card.text.splitlines()[0].endswith("** drew!")
    assert [await menu_line(arcade, user) for user in (arcade.ana, arcade.ben)] == ["", "A draw with Ana"]
    assert (pings(arcade), pings(arcade, arcade.ben)) == ([ping], [card])


async def test_the_menus_news_replaces_the_ping_and_stays_until_it_is_pressed(arcade):
    await both_play(arcade)
    assert await menu_line(arcade, arcade.ana) == "Ben won"
    await arcade.skip(HOUR)
    table = await arcade.press(arcade.ana, await arcade.command(arcade.ana, "arcade"), "Table")
    assert ("**Ben** beat **Ana**!" in table.text, labels(table)[0]) == (True, "Return match")
    assert (await menu_line(arcade, arcade.ana), pings(arcade)) == ("", [])


SILENCERS = {
    "she looks": lambda arcade, card: arcade.press(arcade.ana, card, "Table"),
    "no pings": lambda arcade, card: arcade.press(arcade.ana, card, "No pings"),
    "she erases": lambda arcade, card: erase(arcade, arcade.ana),
    "he erases": lambda arcade, card: erase(arcade, arcade.ben),
    "he is blocked": lambda arcade, card: arcade.command(arcade.ana, "arcade-admin block", user=arcade.ben),
    "she is blocked": lambda arcade, card: arcade.host.blocks.block(arcade.server.id, arcade.ana.id),
}


@pytest.mark.parametrize("reason", SILENCERS)
async def test_nothing_is_posted_if(arcade, reason):
    card = await both_play(arcade)
    await SILENCERS[reason](arcade, card)
    await arcade.skip(HOUR)
    assert [message for message in arcade.channel.messages if not message.private_to] == [card]
    assert not await arcade.db.rows("SELECT * FROM outbox")


async def test_only_the_named_friends_try_pings(arcade):
    for friend in (None, arcade.ben):
        await play(arcade, arcade.cam, await post(arcade, friend=friend))
    await arcade.skip(HOUR)
    assert not pings(arcade)


@pytest.mark.parametrize("order", ["just before", "just after"])
async def test_a_challenger_who_is_playing_too_is_not_pinged(arcade, order):
    card = await post(arcade, friend=arcade.ben)
    hers = await begin(arcade, arcade.ana, card)
    if order == "just before":
        await win(arcade, arcade.ana, hers)
    else:
        await arcade.skip(6 * MINUTE)
    await play(arcade, arcade.ben, card)
    await arcade.skip(3 * MINUTE)
    if order == "just after":
        await win(arcade, arcade.ana, hers)
    await arcade.skip(HOUR)
    assert not pings(arcade)
    told = arcade.ana if order == "just before" else arcade.ben
    assert await menu_line(arcade, told) == ("You beat Ben!" if told is arcade.ana else "Ana won")


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "Pacific/Auckland"], ids=["22:20", "02:20"])
async def test_a_ping_waits_for_the_challengers_morning(arcade, zone):
    async with arcade.db.transaction() as tx:
        await days.set_zone(tx, arcade.ana.id, zone, arcade.clock.now())
    await both_play(arcade)
    now = arcade.clock.now()
    await arcade.skip(dates.end_of(zone, dates.day_at(zone, now - 9 * HOUR)) + 9 * HOUR - now - MINUTE)
    assert not pings(arcade)
    await arcade.skip(2 * MINUTE)
    assert len(pings(arcade)) == 1


@pytest.mark.parametrize("place", ["user install", "no permission", "thread"])
async def test_the_menu_tells_anywhere_and_the_ping_only_where_the_bot_can_post(arcade, place):
    if place == "user install":
        where = arcade.discord.add_channel(arcade.discord.add_server("Away", user_installed=True), "chat")
    elif place == "thread":
        where = arcade.discord.add_thread(arcade.channel, "races")
    else:
        where = arcade.channel
        where.denied = discord.Permissions(send_messages=True).value
    card = await both_play(arcade, where)
    await arcade.skip(HOUR)
    assert len(pings(arcade)) == (place == "thread")
    assert await menu_line(arcade, arcade.ana, where) == "Ben won"
    assert "Ana challenges you!" in (await arcade.press(arcade.ana, card, "Return match")).text


async def test_a_challenge_has_one_return_match_which_only_its_two_can_post(arcade):
    ana, ben = arcade.ana, arcade.ben
    card = await both_play(arcade)
    await arcade.skip(MINUTE)
    assert "for the two" in (await arcade.press(arcade.cam, card, "Return match")).text
    await arcade.at_once(card, (ana, "Return match"), (ben, "Return match"), (ana, "Return match"))
    [_, again] = [message for message in arcade.channel.messages if not message.private_to]
    assert ("challenges you!\n🎩 Find Your Hat · Classic" in again.text, len(again.pinged)) == (True, 1)
    pointer = await arcade.press(ben, card, "Return match")
    assert (pointer.private_to, pointer.buttons[0].custom_id) == (ben, again.buttons[0].custom_id)
    await play(arcade, ana, again)
    await arcade.skip(3 * DAY)
    assert "Return match" not in labels(again) + labels(await arcade.press(ana, again, "Table"))


async def test_a_return_match_obeys_no_pings(arcade):
    card = await both_play(arcade)
    await arcade.press(arcade.ben, card, "No pings")
    await arcade.skip(MINUTE)
    assert "turned those off" in (await arcade.press(arcade.ana, card, "Return match")).text
    assert pings(arcade, arcade.ben) == [card]


@pytest.mark.parametrize("stays_a_game_channel", [True, False])
async def test_the_ping_goes_only_to_a_game_channel_or_its_thread(arcade, stays_a_game_channel):
    await both_play(arcade, arcade.discord.add_thread(arcade.channel))
    games = arcade.channel if stays_a_game_channel else arcade.discord.add_channel(arcade.server, "games")
    await servers.set_game_channels(arcade.db, arcade.server.id, [games.id])
    await arcade.skip(HOUR)
    assert len(pings(arcade)) == stays_a_game_channel
