"""The long soak: `python -m tests.soak [--seed N] [--kills 200] [--postgres]`."""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

from bot.engine.clock import DAY
from tests.soak.soak import Plan, Soak
from tests.support.postgres import running_cluster

BREACHES_SHOWN = 5


async def soak_in(folder, database, plan):
    soak, began = Soak(plan, folder, database), time.monotonic()
    told = set()

    def progress():
        for check in soak.breaches.keys() - told:  # A long soak need not be waited out to learn why.
            told.add(check)
            print(f"{check}: {soak.breaches[check][0]}", flush=True)
        if soak.counts["kills"] % 20 == 0:
            failing = ", ".join(soak.breaches) or "nothing"
            print(
                f"{soak.counts['kills']} kills, {time.monotonic() - began:.0f} s, {failing} failing",
                flush=True,
            )

    await soak.run(progress)
    print(
        f"\nSeed {plan.seed}: {time.monotonic() - began:.0f} s, {soak.times.skipped / DAY:.1f} days skipped"
    )
    for name, count in sorted(soak.counts.items()):
        print(f"{count:9,}  {name}")
    for check, breaches in soak.breaches.items():
        print(f"\n{check}: FAILED {len(breaches)} times", *breaches[:BREACHES_SHOWN], sep="\n  ")
    return not soak.breaches


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description="Pepita's fault soak.")
    parser.add_argument("--seed", type=int, default=Plan.seed, help="fixes the choices, but not the timing")
    parser.add_argument("--kills", type=int, default=Plan.kills, help="the fewest SIGKILLs")
    parser.add_argument("--postgres", action="store_true", help="use PostgreSQL instead of SQLite")
    args = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="pepita-soak-"))
    with running_cluster() if args.postgres else nullcontext() as cluster:
        database = cluster.new_database() if cluster else folder / "pepita.db"
        passed = asyncio.run(soak_in(folder, database, Plan(args.seed, args.kills)))
    if passed:
        shutil.rmtree(folder)
    print("\nPassed." if passed else f"\nFailed. The bot's log is in {folder}")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
