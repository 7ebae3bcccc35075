"""The same play gives the same result, whatever this machine's clock says, and however late presses come."""

import asyncio
import time
from contextlib import asynccontextmanager
from itertools import pairwise
from random import Random

import pytest

from bot.engine import phases
from bot.engine.clock import MINUTE, SECOND, Clock
from bot.engine.round import Phase
from bot.playground import StandIn
from bot.testing import Arcade, labels
from bot.transport.arrivals import DISCORD_EPOCH, DiscordClock
from cogs.marujito import sky
from cogs.marujito.rules import TICK
from tests.support import luck
from tests.support.installed import COGS

NOON = 1_800_014_400_000
ERRORS = [-5 * MINUTE, -850, 300, 850, 5 * MINUTE]


class StoppedClock(Clock):
    def __init__(self, error):
        super().__init__()
        self.error = error

    def now(self):
        return NOON + self.offset + self.error


@asynccontextmanager
async def arcade_with(clock, database):
    async with StandIn(now=lambda: NOON + clock.offset) as discord:
        arcade = Arcade(discord, clock, database, COGS)
        await arcade.launch()
        try:
            yield arcade
        finally:
            await arcade.stop()
        assert not discord.faults


async def press_late(arcade, message, control, ms):
    """The event is held on its way for so long, in which the bot's timers run."""
    gateway, held = arcade.discord._gateway, []
    gateway.dispatch = lambda *event: held.append(event)
    pressing = asyncio.create_task(arcade.discord.press(arcade.ana, message, control))
    await arcade.discord.until(lambda: held)
    del gateway.dispatch
    await arcade.skip(ms)
    gateway.dispatch(*held[0])
    await pressing
    await arcade.settle()
    await arcade.look()


async def whack(arcade):
    """Hits each piggy 300 ms after it shows, and lets every third one go."""
    message, seen = await arcade.start("whack"), []
    for turn in range(4):
        await arcade.skip(300 if turn % 3 else 2500)
        seen.append(message.text)
        await arcade.press(arcade.ana, message, "🐷")
    await arcade.press(arcade.ana, message, "Exit")
    return message, seen


async def until_pinned(arcade, message):
    """Stands still until a cat has landed. Returns when that was, and the way out."""
    for _ in range(sky.LAST_ROW):
        if (round := await arcade.round(message)).state.birds[0].pinned:
            break
        shown_at = round.zero + round.state.fell_at + TICK + phases.TRANSIT
        await arcade.host.skip(shown_at - arcade.discord.now())
    await arcade.host.writer.catch_up()
    state, lane = round.state, round.state.birds[0].lane
    is_free = lane > 0 and sky.landing(state.sky, state.row, lane - 1) is not sky.Kind.CAT
    return round.zero + state.fell_at, "⬅️" if is_free else "➡️"


async def marujito(arcade):
    """Dodges the first cat 600 ms after it lands, and stays under the second."""
    message = await arcade.start("marujito", display="emoji")
    fell_at, way_out = await until_pinned(arcade, message)
    await arcade.skip(fell_at + 600 - arcade.discord.now())
    await arcade.press(arcade.ana, message, way_out)
    assert (await arcade.round(message)).state.birds[0].escaped
    await until_pinned(arcade, message)
    await arcade.skip(SECOND)
    return message, [message.text]


@pytest.mark.sqlite
@pytest.mark.parametrize("play", [whack, marujito])
async def test_the_same_play_stores_the_same_result_at_any_error(tmp_path, monkeypatch, errors, play):
    stored = {}
    for error in [0, *ERRORS]:
        luck.follow("the same deal", monkeypatch.setattr)
        async with arcade_with(StoppedClock(error), tmp_path / f"{error}.db") as arcade:
            message, seen = await play(arcade)
            round = await arcade.round(message)
            [result] = await arcade.db.rows("SELECT score, ms, won, at FROM results")
            stored[error] = round.log, round.state, tuple(result), seen
    assert stored[0][2][0] > 0
    assert stored == dict.fromkeys(stored, stored[0])


@pytest.mark.parametrize("error", [-5 * MINUTE, 5 * MINUTE])
async def test_a_restart_charges_no_round_for_the_error(database, errors, error):
    async with arcade_with(StoppedClock(error), database) as arcade:
        walk = await arcade.start("maze", field="*^/░░")
        await arcade.restart(down_ms=20 * SECOND)
        await arcade.press(arcade.ana, walk, "➡️")
        assert await arcade.db.count("SELECT ms FROM results") < 2 * SECOND
        assert arcade.host.clock.now() == arcade.discord.now()


async def test_a_step_of_the_systems_clock_in_mid_round_changes_nothing(arcade, monkeypatch):
    wall, steady = time.time_ns(), time.monotonic_ns()
    arcade.discord.now = lambda: (wall + time.monotonic_ns() - steady) // 10**6 + arcade.clock.offset
    message = await arcade.start("whack")
    for step in (5 * MINUTE, -5 * MINUTE, 850):
        monkeypatch.setattr(time, "time_ns", lambda step=step: (arcade.discord.now() + step) * 10**6)
        await arcade.skip(100)
        await arcade.press(arcade.ana, message, "🐷")
    assert "Score 15" in message.text


@pytest.mark.parametrize("error", [-MINUTE, MINUTE])
async def test_a_jump_that_only_discord_can_reveal_costs_a_pause_at_most(database, errors, error):
    async with arcade_with(StoppedClock(0), database) as arcade:
        message = await arcade.start("whack")
        arcade.clock.error = error
        await arcade.command(arcade.ben, "hearts show")
        await arcade.skip(100)
        if "Resume" in labels(message):
            await arcade.press(arcade.ana, message, "Resume")
        assert "Score 5" in (await arcade.press(arcade.ana, message, "🐷")).text
        assert abs(arcade.host.clock.now() - arcade.discord.now()) < phases.TRANSIT


@pytest.mark.parametrize("error", [0, 850])
async def test_a_dodge_that_is_delivered_late_counts_and_no_fall_is_shown_later(database, errors, error):
    async with arcade_with(StoppedClock(error), database) as arcade:
        message = await arcade.command(arcade.ana, "marujito", display="emoji")
        await press_late(arcade, message, "Start", 400)
        fell_at, way_out = await until_pinned(arcade, message)
        assert arcade.discord.now() == fell_at + phases.TRANSIT
        await arcade.skip(600 - phases.TRANSIT)
        await press_late(arcade, message, way_out, 400)
        assert (await arcade.round(message)).state.birds[0].escaped
        await until_pinned(arcade, message)
        await arcade.skip(1300)
        assert (await arcade.round(message)).phase is Phase.ENDING


def simulated(error, rng, drift=0.0):
    """A press and its answer every second or so, on a bad network. Yields the true time, and the clock's."""
    machine = StoppedClock(error)
    clock, true = DiscordClock(machine), 0

    def wait(ms):
        nonlocal true
        true += ms
        machine.error = error + true + round(true * drift)

    for number in range(3000):
        stamp = NOON + true
        wait(rng.randint(20, 400))
        assert clock.pressed((stamp - DISCORD_EPOCH) << 22) == stamp
        yield NOON + true, clock.now()
        sent, half = clock.sending(), rng.randint(75, 300)
        wait(half)
        stamp = NOON + true
        wait(half)
        if number % 20 == 0:
            clock.created((stamp - DISCORD_EPOCH) << 22, sent)
        clock.dated(time.strftime("%a, %d %b %Y %H:%M:%S GMT", time.gmtime(stamp // SECOND)), sent)
        yield NOON + true, clock.now()
        wait(rng.randint(0, 1000))


@pytest.mark.parametrize("drift", [-5e-5, 0, 5e-5])
@pytest.mark.parametrize("error", [0, *ERRORS])
def test_on_a_bad_network_the_clock_comes_near_the_truth_and_never_jumps(error, drift):
    readings = list(simulated(error, Random(error), drift))
    assert max(abs(read - true) for true, read in readings) <= 400
    assert max(abs(read - true) for true, read in readings[200:]) <= 150
    for (true, read), (later, read_later) in pairwise(readings):
        assert abs((read_later - read) - (later - true)) <= (later - true) / 4 + 1
