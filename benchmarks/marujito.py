"""Scripted runs of Marujito's Lunch, and what a frame costs: python -m benchmarks.marujito [PART]"""

import argparse
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from random import Random
from statistics import median, quantiles

import msgspec
from msgspec.structs import replace

from bot.paint import encode
from cogs.marujito.cog import SCENE
from cogs.marujito.feast import MENUS
from cogs.marujito.sky import LAST_ROW
from cogs.marujito.state import TARGETS, Options, Pace, State
from tests.support.marujito import figures
from tests.support.marujito.connection import RULES
from tests.support.marujito.players import BLIND, CASUAL, EXPERT, PERFECT, run, run_blind

ROUNDS, LAGS, TRIES = 200, figures.LAGS, 10


def spread(values: Sequence[float]) -> str:
    tenths = quantiles(values, n=10)
    return f"{median(values):.0f} ({tenths[0]:.0f} to {tenths[-1]:.0f})"


def report(pace: Pace, name: str, play: Callable[[int, int], State]) -> None:
    for lag in LAGS if pace == "live" else LAGS[1:2]:  # Lag only slows a relaxed round down.
        birds = [play(seed, lag).birds[0] for seed in range(ROUNDS)]
        seconds, rows = spread([b.ms / 1000 for b in birds]), spread([b.last_row for b in birds])
        scores, wins = spread([b.score for b in birds]), sum(b.score >= TARGETS[pace] for b in birds)
        print(f"{pace:8}{name:23}{lag:<5}{seconds:18}{rows:18}{scores:23}{wins / ROUNDS:.1%}", flush=True)


def classic() -> None:
    print(f"Classic, {ROUNDS} rounds each, one press per round trip: median (10th to 90th percentile)")
    print(f"{'':31}{'lag':5}{'seconds':18}{'rows':18}{'score':23}reach the target")
    for pace in TARGETS:
        for name, skill in {"casual": CASUAL, "expert": EXPERT, "perfect": PERFECT}.items():
            report(pace, name, partial(run, skill, pace))
    for name, pattern in BLIND.items():
        report("live", f"blind: {name}", partial(run_blind, pattern))
    report("relaxed", "blind: sweep", partial(run_blind, BLIND["sweep"], pace="relaxed"))


def feast(pace: Pace) -> None:
    deals = range(ROUNDS)
    menu = MENUS[pace]
    dealing = cpu_ms([partial(RULES.start, Options(pace, "feast"), 1, Random(deal)) for deal in deals])
    print(f"\nA {pace} feast, {ROUNDS} deals. Each holds {menu.best} and takes {dealing:.1f} ms to deal")
    print(f"{'':8}{'seconds':16}{'score':26}{'heart':8}{'most':8}600 ms beats 200 ms: apart, in a flock")
    for name in figures.SKILLS:
        birds = [figures.played(name, pace, deal) for deal in deals]
        seconds, scores = spread([b.ms / 1000 for b in birds]), spread([b.score for b in birds])
        heart, most = (figures.reaches(points, name, pace, deals) for points in (menu.target, menu.best))
        apart = figures.slower_wins_apart(name, pace, deals)
        flock = figures.slower_wins_in_a_flock(name, pace, deals)
        print(
            f"{name:8}{seconds:16}{scores:26}{heart:<8.1%}{most:<8.1%}{apart:.1%}, {flock:.1%}",
            flush=True,
        )
    for worse, better in pairwise(figures.SKILLS):
        print(f"{better} beats {worse} on the same deal: {figures.beats(better, worse, pace, deals):.1%}")
    for name in figures.SKILLS:
        rerolled, kept = figures.best_of(TRIES, name, pace, deals)
        print(f"{name}'s best of {TRIES}: {rerolled:.0f} with new deals, {kept:.0f} at one", flush=True)
    for name, pattern in figures.PATTERNS[pace].items():
        print(f"blind, {name}: a heart in {figures.blind_hearts(pattern, pace, deals):.1%}", flush=True)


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
    parts: dict[str, Callable[[], None]] = {
        "classic": classic,
        **{f"{pace}-feast": partial(feast, pace) for pace in TARGETS},
        "frames": frames,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="all of them, if none is named")
    chosen = parser.parse_args().part
    for name in [chosen] if chosen else parts:
        parts[name]()
