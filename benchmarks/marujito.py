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
from cogs.marujito.rules import TARGETS, Options, Pace, State
from cogs.marujito.sky import LAST_ROW
from tests.marujito.connection import RULES
from tests.marujito.players import BLIND, CASUAL, EXPERT, PERFECT, run, run_blind

ROUNDS, LAGS = 200, (200, 400, 600)


def spread(values: Sequence[float]) -> str:
    tenths = quantiles(values, n=10)
    return f"{median(values):.0f} ({tenths[0]:.0f} to {tenths[-1]:.0f})"


def report(pace: Pace, name: str, play: Callable[[int, int], State]) -> None:
    for lag in LAGS if pace == "live" else LAGS[1:2]:  # Lag only slows a relaxed round down.
        birds = [play(seed, lag).birds[0] for seed in range(ROUNDS)]
        seconds, rows = spread([b.ms / 1000 for b in birds]), spread([b.last_row for b in birds])
        scores, wins = spread([b.score for b in birds]), sum(b.score >= TARGETS[pace] for b in birds)
        print(f"{pace:8}{name:23}{lag:<5}{seconds:18}{rows:18}{scores:23}{wins / ROUNDS:.1%}", flush=True)


def runs() -> None:
    print(f"{ROUNDS} rounds each, one press per round trip: median (10th to 90th percentile)")
    print(f"{'':31}{'lag':5}{'seconds':18}{'rows':18}{'score':23}reach the target")
    for pace in TARGETS:
        for name, skill in {"casual": CASUAL, "expert": EXPERT, "perfect": PERFECT}.items():
            report(pace, name, partial(run, skill, pace))
    for name, pattern in BLIND.items():
        report("live", f"blind: {name}", partial(run_blind, pattern))
    report("relaxed", "blind: sweep", partial(run_blind, BLIND["sweep"], pace="relaxed"))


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
