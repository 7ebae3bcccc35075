"""Past its limits the bot refuses quickly, and only the person who is past them."""

import asyncio
from itertools import pairwise

from bot.engine import runner
from bot.testing import labels
from bot.transport import floods, rush
from bot.transport.floods import Floods, Verdict

FIELD = "*░░░^/OOOOO"


async def test_one_player_cannot_open_rounds_without_end(arcade, monkeypatch):
    monkeypatch.setattr(runner, "MOST_PER_PLAYER", 3)
    lobbies = [await arcade.command(arcade.ana, "maze") for _ in range(4)]
    assert "You have 3 rounds open" in lobbies[-1].text
    assert "Start" in labels(await arcade.command(arcade.ben, "maze"))
    await arcade.press(arcade.ben, lobbies[0], "Join")
    await arcade.press(arcade.ana, lobbies[0], "Exit")
    assert "Start" in labels(await arcade.command(arcade.ana, "maze"))


async def test_a_full_process_says_so_and_its_rounds_go_on(arcade, monkeypatch):
    monkeypatch.setattr(runner, "MOST_PER_PROCESS", 1)
    message = await arcade.start("maze", field=FIELD)
    assert "The arcade is full" in (await arcade.command(arcade.ben, "maze")).text
    assert "Steps 1" in (await arcade.press(arcade.ana, message, "➡️")).text


async def test_a_flood_gets_one_warning_and_an_answer_to_every_press(arcade, stopped_clock, monkeypatch):
    monkeypatch.setattr(floods, "BURST", 6)
    lobby, other = (
        await arcade.command(arcade.ana, "maze"),
        await arcade.start("maze", arcade.ben, field=FIELD),
    )
    await arcade.at_once(lobby, *[(arcade.ana, "How to play")] * 30)
    assert "Steps 1" in (await arcade.press(arcade.ben, other, "➡️")).text
    notes = [message.text for message in arcade.channel.messages if message.private_to]
    assert (len(notes), sum("slow down" in note for note in notes)) == (6, 1)
    await arcade.skip(1000)
    assert "Score" in (await arcade.press(arcade.ana, lobby, "Start")).text


def test_the_stated_pace_is_never_refused_even_when_the_clock_steps_back():
    limit = Floods()
    times = [*range(10**9, 10**9 + 60_000, 1000 // floods.PER_SECOND), *[10**8] * floods.BURST]
    assert {limit.judge(1, now) for now in times} == {Verdict.SERVE}
    assert [limit.judge(1, 10**8) for _ in range(2)] == [Verdict.WARN, Verdict.IGNORE]


async def test_in_a_rush_presses_are_acknowledged_first_and_then_played_in_order(arcade, monkeypatch):
    people = [arcade.discord.add_user(f"Player {number}") for number in range(12)]
    rounds = [await arcade.start("maze", user, field="*░░/O░░/O░^") for user in people]
    monkeypatch.setattr(rush, "CROWD", 4)
    presses = await asyncio.gather(
        *(
            arcade.discord.press(user, message, arrow, device=device)
            for device, arrow in enumerate(("➡️", "⬇️"))
            for user, message in zip(people, rounds, strict=True)
        )
    )
    await arcade.settle()
    assert sum(press.callback == 6 for press in presses) > len(people)
    assert all("Steps 2" in message.text for message in rounds)
    assert (await arcade.discord.press(people[0], rounds[0], "⬇️")).callback == 7


async def test_the_end_of_a_rush_leaves_the_event_loop_room_for_its_timers():
    crowd, played, seen = rush.Rush(), [], {0}

    async def press(number):
        crowd.arrived()
        crowd.answered()
        await crowd.passed()
        played.append(number)

    for _ in range(rush.CROWD + 1):
        crowd.arrived()
    for _ in range(rush.CROWD + 1):
        crowd.answered()
    presses = asyncio.gather(*map(press, range(500)))
    while not presses.done():
        await asyncio.sleep(0)
        seen.add(len(played))
    assert played == list(range(500))
    assert max(later - sooner for sooner, later in pairwise(sorted(seen))) <= 50
