"""One process against two on one PostgreSQL, and one on SQLite."""

from collections.abc import Callable
from contextlib import ExitStack

import psutil

from benchmarks.speed import load, report
from benchmarks.speed.plan import Plan
from benchmarks.speed.players import MAZE_EMOJI, MAZE_PICTURE
from benchmarks.speed.rig import cpu_seconds, running
from tests.support.postgres import Cluster, running_cluster

AT_ONCE = 32


async def run(plan: Plan) -> None:
    rows = await _rows(plan, "1 on SQLite", lambda: 0)
    with ExitStack() as stack:
        try:
            cluster = stack.enter_context(running_cluster(durable=True))
        except RuntimeError as absent:
            report.say(f"PostgreSQL is skipped. {absent}")
        else:
            for count in (1, 2):
                name, database = f"{count} on PostgreSQL", cluster.new_database()
                rows += await _rows(plan, name, lambda: _server_cpu(cluster), database, count)
    report.say(
        f"{AT_ONCE} presses in flight. The bots, the stand-in and PostgreSQL (with fsync on) share"
        f" {psutil.cpu_count()} cores: a second process can add only what the others leave."
        " CPU is in ms a press."
    )
    heads = ("Processes", "Press", "Presses a second", "Bots' CPU", "PostgreSQL's", "Stand-in's")
    report.table((*heads, "p50 / p95 / p99, ms", "No frame"), rows)


async def _rows(
    plan: Plan, name: str, server_cpu: Callable[[], float], database: str | None = None, processes: int = 1
) -> list[tuple[object, ...]]:
    rows = []
    async with running(plan, database=database, processes=processes) as rig:
        for subject in (MAZE_EMOJI, MAZE_PICTURE):
            await load.hand(rig, subject, AT_ONCE, AT_ONCE, moves=2)
            batches, server = [], 0.0
            for _ in range(min(plan.repeats, 3)):
                players = await load.seat(rig, subject, max(AT_ONCE, 4 * plan.hand))
                before = server_cpu()
                batches.append(await load.play(rig, players, plan.hand, AT_ONCE))
                server += server_cpu() - before
            seconds = [taken for batch in batches for taken in batch.presses.seconds]
            rates = [len(batch.presses.seconds) / batch.usage.wall for batch in batches]
            rows.append(
                (
                    name,
                    subject.name,
                    report.spread(rates, digits=0),
                    report.spread([batch.cpu_ms for batch in batches]),
                    f"{server * 1000 / len(seconds):.2f}" if database else "",
                    f"{sum(batch.usage.stand_in for batch in batches) * 1000 / len(seconds):.2f}",
                    report.latencies(seconds),
                    sum(batch.presses.frameless for batch in batches),
                )
            )
    return rows


def _server_cpu(cluster: Cluster) -> float:
    """With that of the connections which have closed."""
    server = psutil.Process(int((cluster.folder / "data" / "postmaster.pid").read_text().split()[0]))
    times = server.cpu_times()
    living = cpu_seconds(process.pid for process in (server, *server.children()))
    return living + times.children_user + times.children_system
