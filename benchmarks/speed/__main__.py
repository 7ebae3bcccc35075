"""python -m benchmarks.speed [SECTION…] [--quick]"""

import argparse
import resource
import shutil
import sys
import time
import traceback
from dataclasses import replace
from pathlib import Path

from benchmarks import speed
from benchmarks.speed import (
    burst,
    hands,
    memory,
    mornings,
    neighbours,
    network,
    peak,
    presses,
    processes,
    report,
    scale,
    servers,
    steady,
    syncs,
    ticks,
    veteran,
    writes,
)
from benchmarks.speed.plan import FULL, QUICK
from benchmarks.speed.players import OURS, RIVALS
from bot.app import service

SECTIONS = {
    module.__name__.rpartition(".")[2]: module
    for module in (
        presses,
        peak,
        writes,
        syncs,
        steady,
        mornings,
        burst,
        memory,
        servers,
        ticks,
        scale,
        veteran,
        neighbours,
        network,
        hands,
        processes,
    )
}
SOCKETS = 10_000


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=speed.__doc__)
    parser.add_argument(
        "sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)} (default: all)"
    )
    parser.add_argument("--quick", action="store_true", help="small sizes: a trial, not figures to quote")
    parser.add_argument("--only", default="", metavar="TEXT", help="for presses: such as maze, or emoji")
    parser.add_argument(
        "--profile",
        type=Path,
        metavar="FOLDER",
        help="attach py-spy to each Pepita process, and write its stacks here in the folded format",
    )
    args = parser.parse_args()
    if unknown := [name for name in args.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}. Choose from {', '.join(SECTIONS)}.")
    if not any(args.only.lower() in subject.name.lower() for subject in OURS):
        parser.error(f"--only {args.only} is in none of: {'; '.join(subject.name for subject in OURS)}.")
    if args.profile and not shutil.which("py-spy"):
        parser.error("--profile needs py-spy on PATH: pip install py-spy")
    return args


def _allow_sockets() -> None:
    """A burst opens one for each press. The bots inherit the limit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < SOCKETS:
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(SOCKETS, hard) if hard > 0 else SOCKETS, hard))


def main() -> int:
    args = _arguments()
    plan = replace(QUICK if args.quick else FULL, only=args.only, profile=args.profile)
    if plan.profile:
        plan.profile.mkdir(parents=True, exist_ok=True)
    _allow_sockets()
    report.say(f"# Speed{' (a quick trial)' * args.quick}")
    report.say(report.machine())
    if not RIVALS:
        report.say("discord-games is not installed, so its rows and ratios are left out.")
    failed = False
    for name in args.sections or SECTIONS:
        report.say(f"## {name.capitalize()}")
        began = time.monotonic()
        try:
            if not service.until_stopped(SECTIONS[name].run(plan)):
                return 1
        except Exception:
            failed = True
            report.say(f"This section failed:\n\n```\n{traceback.format_exc()}```")
        print(f"({name} took {time.monotonic() - began:.0f} s)\n", file=sys.stderr)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
