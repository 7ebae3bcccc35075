"""The bot on a bad network: slow requests, late events, a narrow uplink and a ban."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress
from math import inf

from benchmarks.speed import load, report
from benchmarks.speed.plan import Plan
from benchmarks.speed.players import MAZE_EMOJI, MAZE_PICTURE, WHACK, Player
from benchmarks.speed.rig import Rig, running
from bot.playground import Fault
from bot.playground.network import Delay

BURST, PER_SECOND = 170, 140
UPLINK = 2_000_000
PATIENCE = 30
Row = tuple[object, ...]


async def run(plan: Plan) -> None:
    rows = [await _crowd(plan, 600, 0), await _crowd(plan, (150, 600), (0, 400))]
    rows += [await _burst(plan, count) for count in plan.bursts]
    rows += [await _replay(plan), await _ban(plan)]
    report.say(
        "Half of a request's time passes before it takes effect. *Shown* is from a press until its frame"
        " has reached the stand-in. In a crowd, it is one player's, who looks at each step before the next."
    )
    report.table(("Network", "Load", "Missed", "Shown p50 / most, s", "Also"), rows)


async def _step(player: Player) -> float:
    """Seconds until the move is shown."""
    message, revision, began = player.message, player.message.revision, time.monotonic()
    await player.press(player.move())
    with suppress(TimeoutError):
        await player.rig.discord.until(lambda: message.revision > revision, PATIENCE)
        return time.monotonic() - began
    return inf


async def _steps_during(player: Player, work: Awaitable[object]) -> list[float]:
    working, seconds = asyncio.ensure_future(work), []
    while not working.done():
        seconds.append(await _step(player))
        await asyncio.sleep(0.3)
    await working
    return seconds


def _missed(rig: Rig) -> int:
    return sum(fault.startswith("No answer") for fault in rig.discord.faults)


def _shown(seconds: list[float]) -> str:
    return f"{report.percentile(seconds, 50):.2f} / {max(seconds):.2f}"


def _span(delay: Delay) -> str:
    return "–".join(map(str, delay)) if isinstance(delay, tuple) else str(delay)


async def _crowd(plan: Plan, request_ms: Delay, event_ms: Delay) -> Row:
    async with running(plan, overloaded=True) as rig:
        watched, *others = await load.seat(rig, MAZE_EMOJI, 1 + BURST + PER_SECOND)
        rig.discord.request_ms, rig.discord.event_delay_ms = request_ms, event_ms
        turns = [others[(BURST + n) % len(others)] for n in range(round(PER_SECOND * plan.seconds))]

        def press(player: Player) -> Awaitable[object]:
            return player.press(player.move())

        async with rig.meter() as usage:
            crowd = asyncio.gather(*map(press, others[:BURST]), load.evenly(turns, press, plan.seconds))
            seconds = await _steps_during(watched, crowd)
    return (
        f"Requests {_span(request_ms)} ms, events {_span(event_ms)} ms late",
        f"{BURST} presses at once, then {PER_SECOND} a second",
        _missed(rig),
        _shown(seconds),
        f"{usage.bot / usage.wall:.0%} of a core",
    )


async def _burst(plan: Plan, count: int) -> Row:
    async with running(plan, overloaded=True) as rig:
        players = await load.seat(rig, MAZE_EMOJI, count)
        await rig.idle()
        rig.discord.request_ms = 600
        shown: dict[int, float] = {}
        rig.discord.watch(lambda frame: shown.setdefault(frame.id, time.monotonic()))
        async with rig.meter():
            presses = await asyncio.gather(*(player.press(player.move()) for player in players))
            await rig.idle(1.5)
    seconds = [shown.get(press.source.id, inf) - press.sent_at for press in presses]
    answered = [press.seconds for press in presses if press.callback]
    return (
        "Requests 600 ms",
        f"{count:,} presses at once",
        count - len(answered),
        _shown(seconds),
        f"the last answer at {max(answered, default=inf):.2f} s",
    )


async def _replay(plan: Plan) -> Row:
    async with running(plan, overloaded=True) as rig:
        filmed, watched = await load.seat(rig, MAZE_PICTURE, 2)
        for _ in range(60):
            await _step(filmed)
        await load.finish([filmed])
        await rig.look()
        rig.discord.uplink_bps = UPLINK
        began, asked = time.monotonic(), await filmed.press(filmed.control("replay"))
        arrival = rig.discord.until(lambda: any(m.files and m.private_to for m in rig.channel.messages), 60)
        seconds = await _steps_during(watched, arrival)
        took, size = time.monotonic() - began, sum(map(len, rig.channel.messages[-1].files.values()))
    return (
        f"An uplink of {UPLINK // 10**6} Mbit/s",
        f"A replay of {size // report.KB} KB, beside a picture game",
        _missed(rig),
        _shown(seconds),
        f"the replay answered in {asked.seconds:.2f} s, and there in {took:.1f} s",
    )


async def _ban(plan: Plan) -> Row:
    async with running(plan, overloaded=True) as rig:
        players = await load.seat(rig, WHACK, plan.hand)
        asked: list[float] = []

        async def banned(method: str, path: str) -> Fault:
            asked.append(time.monotonic())
            return Fault(429, retry_after=3600, html=True)

        rig.discord.intercept = banned
        await rig.discord.until(lambda: asked)
        await asyncio.sleep(plan.seconds)
    return (
        "Cloudflare's 429, for an hour",
        f"{len(players)} rounds of Whack",
        "",
        "",
        f"{sum(at > asked[0] + 0.1 for at in asked)} more requests in {plan.seconds} s",
    )
