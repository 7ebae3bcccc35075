"""Scripted runs of Marujito's Lunch, and what a frame costs: python -m benchmarks.marujito"""

import time
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import median, quantiles

import msgspec
from msgspec.structs import replace

from bot.paint import encode
from cogs.marujito.cog import SCENE
from cogs.marujito.rules import TARGETS, Options, State
from cogs.marujito.sky import LAST_ROW
from tests.marujito.players import CASUAL, EXPERT, PERFECT, RULES, run

ROUNDS, LAG = 200, 400


def spread(values: Sequence[float]) -> str:
    tenths = quantiles(values, n=10)
    return f"{median(values):.0f} ({tenths[0]:.0f} to {tenths[-1]:.0f})"


def runs() -> None:
    print(f"{ROUNDS} rounds each with {LAG} ms of lag: median (10th to 90th percentile)")
    print(f"{'':17}{'seconds':20}{'rows':20}{'score':22}reach the target")
    for pace, target in TARGETS.items():
        for name, skill in {"casual": CASUAL, "expert": EXPERT, "perfect": PERFECT}.items():
            birds = [run(skill, pace, seed, LAG).birds[0] for seed in range(ROUNDS)]
            seconds, rows = spread([b.ms / 1000 for b in birds]), spread([b.last_row for b in birds])
            scores, wins = spread([b.score for b in birds]), sum(b.score >= target for b in birds)
            print(f"{pace:8}{name:9}{seconds:20}{rows:20}{scores:22}{wins / ROUNDS:.0%}")


def cpu_ms(jobs: Sequence[Callable[[], object]]) -> float:
    began = time.process_time()
    for job in jobs:
        job()
    return (time.process_time() - began) * 1000 / len(jobs)


def frames() -> None:
    deals = [RULES.start(Options(), RULES.seats, Random(seed)) for seed in range(10)]
    states: list[State] = [replace(deal, row=row) for deal in deals for row in range(LAST_ROW)]
    views = [RULES.visible(state) for state in states]
    sizes = [len(encode.still(SCENE.picture(view))) / 1000 for view in views]
    painting = cpu_ms([partial(SCENE.picture, view) for view in views])
    emoji = cpu_ms([partial(SCENE.emoji, view) for view in views])
    print(f"\n{len(views)} frames of a flock of four, from every row")
    print(f"picture: {painting:.2f} ms to paint; {median(sizes):.0f} KB, at most {max(sizes):.0f} KB")
    print(f"emoji: {emoji:.3f} ms")
    print(f"stored state at the start: {len(msgspec.json.encode(deals[0]))} bytes")


if __name__ == "__main__":
    runs()
    frames()
