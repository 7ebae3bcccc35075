"""Presses on a disk whose sync is slow: alone, and many at once."""

import asyncio
from statistics import median

from benchmarks.speed import load, report
from benchmarks.speed.plan import Plan
from benchmarks.speed.players import MAZE_EMOJI, OURS, Subject
from benchmarks.speed.rig import Rig, running
from tests.support import disk

ON_A_SLOW_DISK = ("tests.support.disk", "run")
CROWDS = (1, 16, 100)


async def run(plan: Plan) -> None:
    pet = next(subject for subject in OURS if "pet" in subject.name.lower())
    async with running(plan, ON_A_SLOW_DISK) as rig:
        rows = [await measure(plan, rig, subject, crowd) for subject in (MAZE_EMOJI, pet) for crowd in CROWDS]
    report.say(f"Each sync takes {disk.SLOW_SYNC_MS} ms longer. The presses are made {plan.repeats} times.")
    report.table(("Press", "At once", "Syncs, median / most", "Wait p50 / p95 / p99, ms", "No frame"), rows)


async def measure(plan: Plan, rig: Rig, subject: Subject, crowd: int) -> tuple[object, ...]:
    presses, syncs, tally = load.Presses(), [], rig.folder / disk.TALLY
    for _ in range(plan.repeats):
        players = await load.seat(rig, subject, crowd)
        await rig.idle()
        before = tally.stat().st_size
        await asyncio.gather(*map(presses.make, players))
        syncs.append(tally.stat().st_size - before)
        await load.finish(players)
    counted = f"{median(syncs):g} / {max(syncs)}"
    return subject.name, crowd, counted, report.latencies(presses.seconds), presses.frameless
