"""Fifty players, with latecomers, quitters, dead heats and a kill in the middle."""

import asyncio
import re
import sys
from random import Random

import pytest

from bot.engine.clock import MINUTE, SECOND
from bot.testing import BotProcess
from tests.cogs.night import toy
from tests.cogs.night.nights import begin, open_night, podiums, public, trophies

pytestmark = pytest.mark.usefixtures("stopped_clock")
QUITS, WALKS_OFF = "Give up", "walks off"
"""The first keeps one point, and ranks after a 1 that was played out. The second makes no move."""


def worth(deed):
    return {QUITS: 0.5, WALKS_OFF: 0}.get(deed, deed)


def recount(scripts):
    """Each player's place and points, by the rules as players read them."""
    totals = {}
    for name, script in scripts.items():
        points = beaten = 0
        for deal, own in enumerate(map(worth, script)):
            others = [worth(other[deal]) for other in scripts.values() if deal < len(other)]
            if own:
                points += {0: 10, 1: 7, 2: 5, 3: 3, 4: 1}.get(sum(other > own for other in others), 0)
                beaten += sum(other < own for other in others)
        totals[name] = points, beaten
    return {name: (1 + sum(other > own for other in totals.values()), own[0]) for name, own in totals.items()}


def rows_of(message):
    found = re.findall(r"^(🥇|🥈|🥉|#\d+) \*\*(\w+)\*\* · (\d+) pt", message.text, re.MULTILINE)
    return {name: ("🥇🥈🥉".find(mark) + 1 or int(mark[1:]), int(points)) for mark, name, points in found}


async def do(arcade, user, message, deed):
    if deed == QUITS:
        for control in ("nibble", "Exit", QUITS):
            await arcade.press(user, message, control)
    elif deed != WALKS_OFF:
        await arcade.press(user, message, str(deed))


async def play_in_step(arcade, card, scripts, users, first=0):
    """Everybody plays a deal, and then goes on from its result."""
    screens = dict.fromkeys(users, card)
    for deal in range(first, 5):
        for user in (user for user in users if deal < len(scripts[user.name])):
            label = "Play" if screens[user] is card else "Next deal"
            screens[user] = await begin(arcade, user, screens[user], label)
            await do(arcade, user, screens[user], scripts[user.name][deal])
        await arcade.skip(20 * SECOND)


async def kill_in_mid_press(arcade, folder, presses):
    """Another process takes over, answers one of these presses, and is killed with the rest in the air."""
    await arcade.stop()
    process = BotProcess(arcade.discord, folder, (sys.executable, "-P", toy.__file__), arcade.database)
    await process.spawn("run", str(arcade.clock.now()))
    try:
        await arcade.discord.ready(120)
        sent = [asyncio.create_task(arcade.discord.press(*press)) for press in presses]
        await asyncio.wait(sent, return_when=asyncio.FIRST_COMPLETED)
    finally:
        await process.kill()
    for press in sent:
        press.cancel()
    await asyncio.gather(*sent, return_exceptions=True)
    assert "Traceback" not in process.log, process.log
    await arcade.launch()
    # A kill leaves presses unanswered, but it excuses no 429.
    arcade.discord.faults[:] = [fault for fault in arcade.discord.faults if "429" in fault]


@pytest.mark.slow
@pytest.mark.real_waits
async def test_the_table_agrees_with_a_recount_and_there_is_one_podium(arcade, tmp_path, luck_seed):
    rng, users = Random(luck_seed), [arcade.discord.add_user(f"Player{number}") for number in range(50)]
    early, caught, late = users[:20], users[20:35], users[35:]
    scripts = {user.name: rng.choices(toy.SCORES, k=rng.choice([1, 2, 3, 5])) for user in users}
    for user in early[::4] + late[::4]:
        scripts[user.name][-1] = QUITS
    for user in early[1::7]:
        scripts[user.name][-1] = WALKS_OFF
    scripts[early[2].name] = scripts[late[2].name] = [9] * 5  # A dead heat for the trophy.

    card = await open_night(arcade)
    await play_in_step(arcade, card, scripts, early)
    going = {user: await begin(arcade, user, card) for user in caught}
    await kill_in_mid_press(
        arcade, tmp_path, [(user, going[user], str(scripts[user.name][0])) for user in caught]
    )
    for user in caught:
        if not (await arcade.round(going[user])).decided:
            await do(arcade, user, await arcade.press(user, card, "Play"), scripts[user.name][0])
    await play_in_step(arcade, card, scripts, caught, first=1)
    await arcade.skip(30 * MINUTE)
    await play_in_step(arcade, card, scripts, late)
    await arcade.skip(15 * MINUTE)
    await arcade.restart()
    await arcade.skip(5 * MINUTE)

    expected, sheet = recount(scripts), await arcade.press(late[-1], card, "My place")
    assert f"You are #{expected[late[-1].name][0]} of 50" in sheet.text
    assert late[-1].name in rows_of(sheet)
    shown = {}
    for _ in range(9):
        shown |= rows_of(await arcade.press(late[-1], sheet, "➡️"))
    assert shown == expected
    assert rows_of(card).items() <= expected.items()
    assert [place for place, _ in rows_of(card).values()] == sorted(place for place, _ in expected.values())[
        :8
    ]

    winners = sorted(user.id for user in users if expected[user.name][0] == 1)
    paid = await arcade.db.rows("SELECT user_id FROM ledger WHERE key LIKE 'night:%' ORDER BY user_id")
    assert await trophies(arcade) == [user_id for (user_id,) in paid] == winners
    [podium] = podiums(arcade.channel)
    assert f"{len(winners)} winners!" in podium.text
    assert public(arcade.channel) == [card, podium]
    assert not any(message.pinged for message in arcade.channel.messages)
    assert not arcade.discord.faults  # Where the stand-in notes each 429.
