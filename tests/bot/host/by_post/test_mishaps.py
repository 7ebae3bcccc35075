"""Races, outages and managers' decisions in the middle of a game by post."""

import asyncio

import pytest

from bot.economy import days
from bot.engine import dates, tempo
from bot.engine.clock import DAY, HOUR, MINUTE, SECOND
from bot.engine.round import Phase
from bot.playground import Fault
from bot.store import servers
from bot.transport.arrivals import stamp_of
from tests.support.post import AWAY, Game, boards, pings


@pytest.fixture
async def game(arcade):
    return await Game.begun(arcade)


async def while_the_ping_is_on_its_way(arcade, game, meanwhile, *, arrived=False):
    """Whoever is to move does, and `meanwhile` runs before the ping arrives, or before its receipt does."""
    send = arcade.host.follow_up_in_public

    async def slowly(*message):
        token = await send(*message) if arrived else None
        await meanwhile()
        return token or await send(*message)

    arcade.host.follow_up_in_public = slowly
    await game.move(1)
    arcade.host.follow_up_in_public = send


async def test_a_move_that_crosses_its_ping_is_shown_on_the_one_board(arcade, game):
    (first, second), old = await game.turn(), game.board
    await while_the_ping_is_on_its_way(arcade, game, lambda: arcade.press(second, old, "2"))
    [board] = boards(arcade.channel)
    assert (board is old, f"**{first.name}** to play" in board.text) == (False, True)


@pytest.mark.parametrize("arrived", [False, True])
async def test_a_ping_that_crosses_a_board_from_the_menu_leaves_only_the_newer(arcade, game, arrived):
    _, waiter = await game.turn()
    menu = await arcade.command(waiter, "arcade")
    show = f"by-post:show:{game.id}"
    listing = await arcade.press(waiter, menu, "by-post:list")
    await while_the_ping_is_on_its_way(
        arcade, game, lambda: arcade.press(waiter, listing, show), arrived=arrived
    )
    assert boards(arcade.channel) == [arcade.channel.messages[-1]]


async def test_an_old_reminder_shows_its_own_result_and_not_the_rematch(arcade, game):
    await arcade.skip(47 * HOUR)
    reminder = arcade.channel.messages[-1]
    winner, loser = await game.turn()
    await game.win()
    lobby = await arcade.press(loser, arcade.channel.messages[-1], "Play again")
    await arcade.press(winner, lobby, "Join")
    assert "wins!" in (await arcade.press(winner, reminder, "Play")).text
    assert boards(arcade.channel) == [lobby]


async def test_outside_the_game_channels_the_ping_and_the_reminder_are_dms(arcade, game):
    games = arcade.discord.add_channel(arcade.server, "games")
    await servers.set_game_channels(arcade.db, arcade.server.id, [games.id])
    (_, waiter), before = await game.turn(), len(arcade.channel.messages)
    await game.move(1, then=47 * HOUR)
    assert (len(arcade.channel.messages), len(arcade.discord.dm(waiter).messages)) == (before, 2)


async def test_a_queued_reminder_becomes_a_dm_when_its_channel_stops_being_a_game_channel(arcade, game):
    _, waiter = await game.turn()
    await game.move(1, then=23 * HOUR)
    assert await arcade.db.rows("SELECT channel_id FROM outbox") == [(arcade.channel.id,)]
    games, before = arcade.discord.add_channel(arcade.server, "games"), len(arcade.channel.messages)
    await servers.set_game_channels(arcade.db, arcade.server.id, [games.id])
    await arcade.skip(24 * HOUR)
    assert (len(arcade.channel.messages), len(arcade.discord.dm(waiter).messages)) == (before, 1)


async def test_a_thread_of_a_game_channel_gets_its_pings(arcade):
    await servers.set_game_channels(arcade.db, arcade.server.id, [arcade.channel.id])
    game = await Game.begun(arcade, arcade.discord.add_thread(arcade.channel))
    _, waiter = await game.turn()
    await game.move(1)
    assert game.board.pinged == {waiter.id}


def zone_at(hour, moment):
    zones = (f"Etc/GMT{offset:+}" for offset in range(-12, 12))
    return next(zone for zone in zones if dates.local(zone, moment).hour == hour)


async def settle_in(arcade, user, zone):
    async with arcade.db.transaction() as tx:
        await days.set_zone(tx, user.id, zone, arcade.clock.now())


async def test_a_reminder_obeys_a_zone_that_was_set_after_it_was_planned(arcade, game):
    mover, _ = await game.turn()
    before = len(pings(arcade.channel, mover))
    await arcade.skip(23 * HOUR)
    await settle_in(arcade, mover, zone := zone_at(2, arcade.clock.now()))
    await arcade.skip(24 * HOUR)
    [reminder] = pings(arcade.channel, mover)[before:]
    assert 9 <= dates.local(zone, stamp_of(reminder.id)).hour < 22


async def test_a_reminder_that_an_outage_held_up_still_comes_in_the_daytime(arcade, game):
    mover, _ = await game.turn()
    await settle_in(arcade, mover, zone := zone_at(12, arcade.clock.now() + 34 * HOUR))
    before = len(pings(arcade.channel, mover))
    await arcade.skip(33 * HOUR)
    await arcade.restart(down_ms=14 * HOUR)
    await arcade.skip(14 * HOUR)
    [reminder] = pings(arcade.channel, mover)[before:]
    assert 9 <= dates.local(zone, stamp_of(reminder.id)).hour < 22


async def test_a_dm_whose_answer_was_lost_before_an_outage_is_not_sent_again(arcade, game):
    await servers.set_game_channels(arcade.db, arcade.server.id, [1])
    _, waiter = await game.turn()

    async def lose(method, path):
        return Fault(status=503, after=True) if path.endswith("/messages") else None

    arcade.discord.intercept = lose
    await game.move(1)
    arcade.discord.intercept = None
    await arcade.restart(down_ms=30 * MINUTE)
    await arcade.skip(HOUR)
    assert len(arcade.discord.dm(waiter).messages) == 1


async def test_another_processs_outage_at_the_end_of_a_turn_makes_no_busy_loop(arcade, game, monkeypatch):
    began = tempo.ends_at(await game.round()) - SECOND
    await arcade.skip(began - arcade.clock.now())
    monkeypatch.setattr("bot.store.heartbeats.gaps", lambda *_: asyncio.sleep(0, [(began, began + DAY)]))
    revision = (await game.round()).revision
    await arcade.skip(MINUTE)
    round = await game.round()
    assert (round.phase, round.revision) == (Phase.PLAYING, revision + 1)


async def test_a_round_that_breaks_days_later_uses_no_expired_token(arcade, game, errors):
    await arcade.db.execute("UPDATE rounds SET body = '{}'")
    await arcade.skip(DAY)
    assert "broke" in errors.pop()
    assert await arcade.db.count("SELECT COUNT(waits_until) FROM rounds") == 0
    assert not arcade.discord.faults


async def test_a_block_ends_it_and_only_the_other_is_told(arcade, game):
    await game.move(1, then=AWAY)
    await game.move(2, then=HOUR)
    before = len(pings(arcade.channel, arcade.ben))
    await arcade.command(arcade.ana, "arcade-admin block", user=arcade.ben)
    await arcade.skip(2 * DAY)
    assert ((await game.round()).phase, boards(arcade.channel)) == (Phase.OVER, [])
    assert len(pings(arcade.channel, arcade.ben)) == before
    assert "has ended" in pings(arcade.channel, arcade.ana)[-1].text


async def test_the_round_of_an_uninstalled_game_pings_nobody_and_stops_waiting(arcade, game):
    arcade.cogs, before = [cog for cog in arcade.cogs if cog.name != "four"], len(arcade.channel.messages)
    await arcade.restart()
    await arcade.skip(3 * DAY)
    assert len(arcade.channel.messages) == before
    assert await arcade.db.count("SELECT COUNT(waits_until) FROM rounds") == 0


async def test_a_letter_whose_answer_was_lost_is_not_sent_again_after_more_failures(arcade, game):
    mover, _ = await game.turn()
    before = len(pings(arcade.channel, mover))
    faults = [Fault(status=503)] * 6 + [Fault(status=503, after=True)]

    async def fail(method, path):
        return faults.pop() if faults and method == "POST" and path.endswith("/messages") else None

    arcade.discord.intercept = fail
    await arcade.skip(47 * HOUR)
    assert len(pings(arcade.channel, mover)) == before + 1
