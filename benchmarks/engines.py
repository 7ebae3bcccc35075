"""The command line of a benchmark that runs on either database engine."""

import argparse
from contextlib import ExitStack, contextmanager

from benchmarks.speed import report
from tests.support.postgres import running_cluster


@contextmanager
def chosen(name: str, title: str, description: str | None, quick_help: str):
    """Prints the heading. Yields whether to be quick, and a PostgreSQL cluster, or None for SQLite."""
    parser = argparse.ArgumentParser(prog=f"python -m benchmarks.{name}", description=description)
    parser.add_argument("--postgres", action="store_true", help="on a PostgreSQL server of its own")
    parser.add_argument("--quick", action="store_true", help=quick_help)
    args = parser.parse_args()
    report.say(f"# {title}")
    report.say(report.machine())
    with ExitStack() as stack:
        try:
            cluster = stack.enter_context(running_cluster(durable=True)) if args.postgres else None
        except RuntimeError as absent:
            parser.error(str(absent))
        yield args.quick, cluster
