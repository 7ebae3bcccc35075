"""When Discord, the database or a game misbehaves."""

import asyncio

import pytest

from bot.app import client
from bot.host import router, server_keeper
from bot.playground import Fault
from bot.store import facts, servers
from bot.store.database import StoreError
from bot.testing import labels, round_id
from bot.transport.arrivals import Arrivals
from bot.ui.screen import Screen
from cogs.maze.rules import Maze
from cogs.maze.scene import MazeScene

FIELD = "*░░░░/░░░░░/░░░░^"


def once(arcade, fault, path_holds="callback"):
    async def intercept(method, path):
        if path_holds in path:
            arcade.discord.intercept = None
            return fault
        return None

    arcade.discord.intercept = intercept


@pytest.mark.parametrize("fault", [Fault(reset=True), Fault(reset=True, after=True), Fault(status=502)])
async def test_a_frame_survives_a_failed_answer(arcade, fault):
    message = await arcade.start("maze", field=FIELD)
    once(arcade, fault)
    await arcade.press(arcade.ana, message, "➡️")
    assert "Steps 1" in message.text
    # A bot cannot know that an answer arrived when the response to it is lost, so it asks again.
    assert len(arcade.discord.faults) == fault.after
    arcade.discord.faults.clear()


async def test_an_answer_that_came_too_late_is_shown_with_an_older_token(arcade):
    message = await arcade.start("maze", field=FIELD)
    once(arcade, Fault(status=404, code=10062))
    await arcade.discord.press(arcade.ana, message, "➡️")
    assert "Steps 1" in message.text
    arcade.discord.faults.clear()


@pytest.mark.parametrize("bad", [False, True])
async def test_a_slow_command_says_thinking_and_keeps_its_privacy(arcade, monkeypatch, bad):
    monkeypatch.setattr(router, "PATIENCE", 0)
    monkeypatch.setattr(router.Router, "_answer", slowed(router.Router._answer))
    interaction = await arcade.discord.command(
        arcade.ana, arcade.channel, "maze", field="*" if bad else FIELD
    )
    assert interaction.callback == 5
    await arcade.discord.until(lambda: not interaction.message.loading)
    await arcade.settle()
    [message] = arcade.channel.messages
    assert (message.private_to is arcade.ana) == bad


async def test_a_slow_press_is_acknowledged_and_then_shown(arcade, monkeypatch):
    message = await arcade.start("maze", field=FIELD)
    monkeypatch.setattr(router, "PATIENCE", 0)
    monkeypatch.setattr(router.Router, "_answer", slowed(router.Router._answer))
    assert (await arcade.discord.press(arcade.ana, message, "➡️")).callback == 6
    await arcade.discord.until(lambda: "Steps 1" in message.text)


def slowed(answer):
    async def slow(*args):
        await asyncio.sleep(0.1)
        return await answer(*args)

    return slow


async def test_a_move_that_cannot_be_saved_is_not_shown(arcade, monkeypatch, errors):
    message = await arcade.start("maze", field=FIELD)

    async def full(*_):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as broken:
        broken.setattr(arcade.db, "execute", full)
        assert "nothing has changed" in (await arcade.press(arcade.ana, message, "➡️")).text
    assert "Steps 0" in message.text
    assert errors.pop() == "The disk is full."
    assert "Steps 1" in (await arcade.press(arcade.ana, message, "➡️")).text


@pytest.mark.parametrize("fault", ["rules", "scene", "stored", "stored, at a timer"])
async def test_a_broken_round_ends_alone_with_a_reference(arcade, monkeypatch, errors, fault):
    message = await arcade.start("maze", field=FIELD)
    other = await arcade.start("maze", arcade.ben, field=FIELD)
    with monkeypatch.context() as broken:
        if fault.startswith("stored"):
            await arcade.db.execute(
                "UPDATE rounds SET body = '{', due_at = 1, revision = revision + 1 WHERE id = ?",
                round_id(message),
            )
        else:
            broken.setattr(*{"rules": (Maze, "play"), "scene": (MazeScene, "status")}[fault], None)
        await (arcade.skip(61_000) if "timer" in fault else arcade.press(arcade.ana, message, "➡️"))
    assert "Sorry" in message.text
    assert message.text.split("`")[1] in errors.pop()
    assert labels(message) == ["Play", "Menu"]
    assert "Steps 1" in (await arcade.press(arcade.ben, other, "➡️")).text


async def test_a_deleted_message_is_not_written_to_again(arcade):
    message = await arcade.start("maze", field=FIELD)
    arcade.discord.delete_message(message)
    for _ in range(3):
        arcade.host.writer.edit(message.id, Screen("Anybody there?"), "")
        await arcade.settle()
        arcade.host.writer.hurry()
    assert sum(n for route, n in arcade.discord.requests.items() if route.startswith("PATCH")) == 1


async def test_downtime_is_not_counted_as_time_taken_or_as_idleness(arcade):
    message = await arcade.start("maze", field="*^/░░")
    await arcade.restart(down_ms=3_600_000)
    await arcade.press(arcade.ana, message, "➡️")
    assert "You found your hat" in message.text
    assert await arcade.db.count("SELECT ms FROM results") < 60_000


async def test_a_clock_that_is_set_back_pauses_a_timed_round_and_flatters_no_time(arcade):
    timed, walk = await arcade.start("whack"), await arcade.start("maze", arcade.ben, field="*░^/OOO")
    await arcade.skip(4000)
    await arcade.press(arcade.ben, walk, "➡️")
    arcade.clock.offset -= 3_600_000
    assert "Resume" in labels(await arcade.press(arcade.ana, timed, timed.buttons[0].custom_id))
    await arcade.press(arcade.ben, walk, "➡️")
    assert 3900 < await arcade.db.count("SELECT ms FROM results") < 60_000


async def test_a_database_that_fails_at_connecting_does_not_leave_the_bot_offline(
    arcade, monkeypatch, errors
):
    faults, join = [StoreError("The disk is full.")], servers.join

    async def join_at_last(*arguments):
        if faults:
            raise faults.pop()
        await join(*arguments)

    await arcade.db.execute("DELETE FROM servers")
    monkeypatch.setattr(server_keeper, "RETRY_SECONDS", 0)
    monkeypatch.setattr(servers, "join", join_at_last)
    await arcade.bot.on_shard_connect(0)
    await arcade.settle()
    assert errors.pop() == "The disk is full."
    assert arcade.host.online
    assert await servers.has_bot(arcade.db, arcade.server.id)


@pytest.mark.parametrize("work", ["a gateway event", "a command"])
async def test_a_stop_lets_work_finish_before_the_database_closes(arcade, monkeypatch, work):
    begun = asyncio.Event()

    async def slowly(db, *_):
        begun.set()
        await asyncio.sleep(0.2)
        await facts.put(db, "finished", "yes")
        return 0

    if work == "a command":
        monkeypatch.setattr("bot.economy.hearts.balance", slowly)
        asking = asyncio.create_task(arcade.discord.command(arcade.ana, arcade.channel, "hearts show"))
    else:
        monkeypatch.setattr(servers, "join", slowly)
        arcade.discord.add_server("Orchard")
        asking = asyncio.sleep(0)
    await begun.wait()
    await arcade.stop()
    await asking
    await arcade.launch()
    assert await facts.get(arcade.db, "finished") == "yes"


async def test_no_round_is_idle_while_its_presses_cannot_arrive(arcade):
    message = await arcade.start("maze", field=FIELD)
    arcade.host.set_online(False)
    await arcade.skip(39 * 60_000)
    arcade.host.set_online(True)
    await arcade.skip(9 * 60_000)
    assert "Steps 1" in (await arcade.press(arcade.ana, message, "➡️")).text


@pytest.mark.parametrize("command", ["arcade", "profile", "mydata export", "maze"])
async def test_a_server_that_allows_no_uploads_gets_words(arcade, command):
    once(arcade, Fault(status=400, code=400001))
    message = await arcade.command(arcade.ana, command)
    assert message.text
    assert not message.files


@pytest.mark.parametrize("slow", [False, True])
@pytest.mark.parametrize("pressed", [False, True])
async def test_a_message_that_automod_blocks_gets_an_explanation(arcade, monkeypatch, pressed, slow):
    message = await arcade.start("maze", field=FIELD)
    if slow:
        monkeypatch.setattr(router, "PATIENCE", 0)
        monkeypatch.setattr(router.Router, "_answer", slowed(router.Router._answer))
    once(arcade, Fault(status=400, code=200000), "@original" if slow else "callback")
    await (
        arcade.press(arcade.ana, message, "➡️")
        if pressed
        else arcade.discord.command(arcade.ana, arcade.channel, "arcade")
    )
    await arcade.discord.until(lambda: "AutoMod" in arcade.channel.messages[-1].text)
    await arcade.settle()
    assert arcade.channel.messages[-1].private_to is arcade.ana
    assert "Steps 0" in message.text


async def test_no_token_is_used_after_it_has_expired(arcade):
    await arcade.start("whack")
    await arcade.stop()
    before = arcade.discord.requests.copy()
    arcade.clock.offset += 3_600_000
    await arcade.launch()
    await arcade.skip(11 * 60_000)
    assert await arcade.db.count("SELECT COUNT(*) FROM results") == 1
    assert not [route for route in arcade.discord.requests - before if route.startswith("PATCH")]


async def test_a_timed_round_pauses_while_its_presses_cannot_arrive(arcade, monkeypatch):
    monkeypatch.setattr(client, "RESUME_SECONDS", 0)
    message = await arcade.start("whack")
    await arcade.bot.on_shard_disconnect(0)
    await arcade.discord.until(lambda: "Resume" in labels(message))


@pytest.mark.parametrize("skew", [-3_600_000, -5000, 5000, 3_600_000])
def test_presses_are_timed_by_discord_even_if_our_clock_is_wrong(skew):
    def made_at(stamp, trip):
        arrivals.event(stamp, stamp + trip + skew)
        return stamp - arrivals.ahead - skew

    arrivals, start = Arrivals(), 1_800_000_000_000
    assert made_at(start, trip=50) == start + 50
    assert made_at(start + 1000, trip=700) == start + 1050
