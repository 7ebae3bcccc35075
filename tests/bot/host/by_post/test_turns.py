"""Turns of two days: who is pinged, where the board is, and how it all ends."""

import pytest

from bot.economy import days
from bot.engine import dates, tempo
from bot.engine.clock import DAY, HOUR, MINUTE, SECOND
from bot.engine.round import Phase
from bot.host.permissions import Permission
from bot.playground import Fault
from bot.store import rounds
from bot.testing import labels
from bot.transport.arrivals import stamp_of
from tests.support.post import AWAY, Game, boards, invite, pings


def place(arcade, kind):
    discord = arcade.discord
    return {
        "channel": lambda: arcade.channel,
        "thread": lambda: discord.add_thread(arcade.channel),
        "hidden channel": lambda: discord.add_channel(arcade.server, "secret", denied=Permission.VIEW),
        "user install": lambda: discord.add_channel(discord.add_server("Far", user_installed=True), "chat"),
    }[kind]()


@pytest.mark.parametrize("kind", ["channel", "thread", "hidden channel", "user install"])
async def test_each_turn_pings_once_on_a_new_message_that_is_the_game(arcade, kind):
    game = await Game.begun(arcade, channel := place(arcade, kind))
    for column in (1, 2, 1, 2, 1, 2):
        _, waiter = await game.turn()
        before = len(pings(channel, waiter))
        await game.move(column, then=3 * HOUR)
        [ping] = pings(channel, waiter)[before:]
        assert ping is game.board
        assert ping.content.startswith(f"<@{waiter.id}> Your turn in Four in a Row.")
        assert f"<t:{tempo.ends_at(await game.round()) // 1000}:f>" in ping.content
        assert len(boards(channel)) == 1
    winner, loser = await game.turn()
    await game.move(1, then=HOUR)
    assert ("has ended" in pings(channel, loser)[-1].text, boards(channel)) == (True, [])
    assert f"{winner.name} wins!" in channel.messages[-1].text
    assert (await arcade.hearts(winner), await arcade.hearts(loser)) == (1, 0)


async def test_when_both_are_there_it_stays_in_one_message_until_one_goes_quiet(arcade):
    lobby = await invite(arcade)
    await arcade.press(arcade.ben, lobby, "Join")
    game = Game(arcade, lobby)
    for column in (1, 2, 3, 4):
        await game.move(column, then=30 * SECOND)
    assert arcade.channel.messages == [lobby]
    mover, _ = await game.turn()
    await arcade.skip(10 * MINUTE)
    assert [message.pinged for message in arcade.channel.messages[1:]] == [{mover.id}]


async def test_a_waiting_round_is_never_written_or_edited_and_takes_no_live_rounds_room(arcade):
    game = await Game.begun(arcade)
    revision, edits = (await game.round()).revision, game.board.revision
    await arcade.skip(10 * HOUR)
    await arcade.restart(down_ms=MINUTE)
    await arcade.skip(10 * HOUR)
    assert ((await game.round()).revision, game.board.revision) == (revision, edits)
    assert await rounds.count_open(arcade.db, arcade.host.shards) == 0
    assert await rounds.count_open_of(arcade.db, arcade.ana.id) == 0
    await game.move(4)
    assert (await game.round()).log.count("\n") == 1, "A restart needs no Resume"


async def test_a_turn_that_runs_out_loses_and_time_that_the_bot_was_down_is_not_counted(arcade):
    game = await Game.begun(arcade)
    await game.move(1, then=AWAY)
    await game.move(2, then=HOUR)
    (late, winner), board = await game.turn(), game.board
    await arcade.restart(down_ms=3 * DAY)
    await arcade.skip(46 * HOUR)
    assert (await game.round()).phase is Phase.PLAYING
    await arcade.skip(2 * HOUR)
    assert f"{winner.name} wins!" in board.text, "The bot's own token edits it"
    assert [await arcade.hearts(user) for user in (winner, late)] == [1, 0]
    told = pings(arcade.channel, winner)[-1]
    assert "Out of time" in (await arcade.press(winner, told, "See")).text


async def test_a_game_in_which_only_one_moved_pays_nobody(arcade):
    game = await Game.begun(arcade)
    await game.move(1, then=3 * DAY)
    assert (await game.round()).phase is Phase.OVER
    assert await arcade.hearts(arcade.ana) + await arcade.hearts(arcade.ben) == 0


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "America/Lima", "Europe/Madrid", "Pacific/Auckland"])
async def test_one_reminder_comes_in_the_daytime_and_its_button_is_the_game(arcade, zone):
    game = await Game.begun(arcade)
    mover, _ = await game.turn()
    async with arcade.db.transaction() as tx:
        await days.set_zone(tx, mover.id, zone, arcade.clock.now())
    before, old = len(pings(arcade.channel, mover)), game.board
    await arcade.skip(47 * HOUR)
    [reminder] = pings(arcade.channel, mover)[before:]
    assert 9 <= dates.local(zone, stamp_of(reminder.id)).hour < 22
    await arcade.press(mover, reminder, "Play")
    assert (boards(arcade.channel), labels(old)) == ([reminder], [])


async def test_with_no_zone_the_reminder_comes_at_the_time_of_day_of_their_last_press(arcade):
    game = await Game.begun(arcade, place(arcade, "user install"))
    mover, _ = await game.turn()
    pressed_at = arcade.clock.now()
    await game.move(1, then=7 * HOUR)
    await game.move(2, then=47 * HOUR)
    [reminder] = arcade.discord.dm(mover).messages
    assert (stamp_of(reminder.id) - pressed_at) % DAY < MINUTE
    assert f"/{game.channel.id}/{game.board.id}" in reminder.text


async def test_no_pings_stops_the_ping_and_the_reminder_and_the_menu_still_tells(arcade):
    game = await Game.begun(arcade)
    first, _ = await game.turn()
    await arcade.press(first, game.board, "No pings")
    await game.move(1, then=AWAY)
    before = len(arcade.channel.messages)
    await game.move(2, then=47 * HOUR)
    assert len(arcade.channel.messages) == before
    assert "Your turn" in (await arcade.command(first, "arcade")).text


async def test_the_menu_brings_back_a_deleted_board_even_from_a_locked_thread(arcade):
    game = await Game.begun(arcade, thread := place(arcade, "thread"))
    mover, waiter = await game.turn()
    arcade.discord.delete_message(game.board)
    await arcade.skip(HOUR)
    await arcade.press(mover, await arcade.command(mover, "arcade", where=thread), f"by-post:show:{game.id}")
    await game.move(1, then=HOUR)

    async def locked(method, path):
        return Fault(status=400, code=50083) if path.startswith(f"/channels/{thread.id}") else None

    arcade.discord.intercept, stale = locked, game.board
    await arcade.skip(40 * HOUR)
    listing = await arcade.press(waiter, await arcade.command(waiter, "arcade"), "by-post:list")
    assert listing.private_to is waiter
    await arcade.press(waiter, listing, "Play")
    game.channel = arcade.channel
    await game.move(2)
    assert game.board.pinged == {mover.id}
    await arcade.press(mover, stale, "3")
    assert (labels(stale), (await game.round()).log.count("\n")) == ([], 2)


async def test_exit_asks_first(arcade):
    game = await Game.begun(arcade)
    await game.move(1, then=AWAY)
    await game.move(2, then=HOUR)
    question = await arcade.press(arcade.ana, game.board, "Exit")
    assert (question.private_to, (await game.round()).phase) == (arcade.ana, Phase.PLAYING)
    await arcade.press(arcade.ana, question, "Give up")
    await arcade.skip(MINUTE)
    assert "Ben wins!" in pings(arcade.channel, arcade.ben)[-1].text
    assert boards(arcade.channel) == []


async def test_an_erasure_ends_it_and_leaves_no_trace_of_them(arcade):
    game = await Game.begun(arcade)
    await game.move(1, then=AWAY)
    await game.move(2, then=30 * HOUR)
    await arcade.host.erase(arcade.ana.id)
    await arcade.skip(HOUR)
    assert ((await game.round()).phase, await arcade.hearts(arcade.ben)) == (Phase.OVER, 1)
    assert str(arcade.ana.id) not in await arcade.db.value("SELECT body FROM rounds")
    assert not any("Ana" in message.text for message in arcade.channel.messages[-2:])


async def test_a_manager_can_end_it(arcade):
    game = await Game.begun(arcade)
    await arcade.skip(HOUR)
    board, stuck = game.board, await arcade.command(arcade.ana, "arcade-admin end")
    await arcade.press(arcade.ana, stuck, "Choose a round to end", [str(game.id)])
    assert "A moderator ended this round" in board.text


@pytest.mark.slow
async def test_a_game_of_two_weeks_has_its_replay_for_a_week_after_its_end(arcade):
    game = await Game.begun(arcade)
    for column in (1, 2, 1, 2, 1, 2, 3, 4):
        await game.move(column, then=42 * HOUR)
        await arcade.restart(down_ms=HOUR)
    await game.move(1, then=6 * DAY)
    result = pings(arcade.channel, (await game.turn())[0])[-1]
    assert (await arcade.press(arcade.cam, result, "Replay")).files
    await arcade.skip(2 * DAY)
    assert "this one has gone" in (await arcade.press(arcade.cam, result, "Replay")).text


async def test_a_ping_whose_answer_is_lost_is_not_sent_again(arcade):
    game = await Game.begun(arcade)
    tries = []

    async def lose(method, path):
        if method == "POST" and path.startswith("/webhooks/"):
            tries.append(path)
            return Fault(status=502)
        return None

    arcade.discord.intercept = lose
    await game.move(1, then=MINUTE)
    await arcade.restart()
    await arcade.skip(HOUR)
    assert (len(tries), await arcade.db.count("SELECT COUNT(*) FROM outbox")) == (1, 0)


async def test_a_ping_that_a_restart_held_up_still_comes_once(arcade):
    game = await Game.begun(arcade)
    _, waiter = await game.turn()
    before = len(pings(arcade.channel, waiter))
    await game.move(1, then=0)
    await arcade.restart(down_ms=HOUR)
    await arcade.skip(HOUR)
    assert len(pings(arcade.channel, waiter)) == before + 1
