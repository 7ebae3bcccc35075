"""Many picture rounds, all pressed in the same instant."""

import asyncio
import time

from benchmarks.speed import load, report
from benchmarks.speed.plan import Plan
from benchmarks.speed.players import BARE, MAZE_PICTURE, RIVALS, Subject
from benchmarks.speed.rig import running
from bot.playground.protocol import Callback


async def run(plan: Plan) -> None:
    trials = [(rival, plan.bursts[0]) for rival in RIVALS]
    trials += [(MAZE_PICTURE, count) for count in plan.bursts] + [(BARE, plan.bursts[-1])]
    rows = [await _burst(plan, subject, count) for subject, count in trials]
    report.say(
        "A press misses if nothing answers it in 3 s. One that is *put off* is acknowledged in time, and"
        " its frame follows. The floor is the control: it"
        " shows what the stand-in can carry. *Sending* is the part of the 3 s that the stand-in took to"
        " write the presses, and *stall* is the longest that it then left a request waiting."
    )
    heads = ("Bot", "Presses", "Missed", "Put off", "Never shown", "Last answer, s", "Last frame, s")
    report.table((*heads, "CPU of bot / stand-in, s", "Sending / stall, s"), rows)


async def _burst(plan: Plan, subject: Subject, count: int) -> tuple[object, ...]:
    async with running(plan, subject.program, overloaded=True) as rig:
        await load.hand(rig, subject, plan.hand, moves=3)
        players = await load.seat(rig, subject, count)
        moves = [player.move() for player in players]
        await rig.idle()
        shown: dict[int, float] = {}
        rig.discord.watch(lambda frame: shown.setdefault(frame.id, time.monotonic()))
        stalls = [0.0]
        async with rig.meter() as usage:
            pressing = [asyncio.create_task(p.press(move)) for p, move in zip(players, moves, strict=True)]
            began = time.monotonic()
            await asyncio.sleep(0)  # Each press is queued in this turn of the loop,
            await asyncio.sleep(0)  # and written in this one.
            sending = time.monotonic() - began
            watching = asyncio.create_task(_watch_own_loop(stalls))
            presses = await asyncio.gather(*pressing)
            await rig.idle(0.5)
            if any(player.message.id not in shown for player in players):
                await rig.idle(1.5)  # Longer than the wait before a frame is tried again.
            watching.cancel()
    answered = [press for press in presses if press.callback]
    frames = [shown[player.message.id] for player in players if player.message.id in shown]
    return (
        subject.name,
        f"{count:,}",
        f"{count - len(answered):,} ({1 - len(answered) / count:.0%})",
        sum(press.callback == Callback.SILENT for press in answered),
        count - len(frames),
        f"{max(press.seconds for press in answered):.2f}" if answered else "",
        f"{max(frames) - began:.2f}" if frames else "",
        f"{usage.bot:.2f} / {usage.stand_in:.2f}",
        f"{sending:.2f} / {max(stalls):.2f}",
    )


async def _watch_own_loop(stalls: list[float], step: float = 0.02) -> None:
    while True:
        before = time.monotonic()
        await asyncio.sleep(step)
        stalls.append(time.monotonic() - before - step)
