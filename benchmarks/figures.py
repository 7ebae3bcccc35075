"""Setup's figures, through the real bot, among a million results, and what their index costs."""

import re
import time
from contextlib import aclosing
from functools import partial
from random import Random
from statistics import median

from benchmarks import engines
from benchmarks.speed import report
from benchmarks.speed.plan import FULL
from benchmarks.speed.rig import Rig, running
from bot.app import service
from bot.engine.clock import DAY
from bot.store import location, migrate
from bot.store.results import Result
from bot.store.sqlite import Sqlite

REPEATS = 15
GAMES = ("maze", "match", "whack", "marujito")
SHAPES = {
    "1% in this server, over a year": (0.01, 365),
    "90% in this server, over three years": (0.9, 3 * 365),
    "90% in this server, over two weeks": (0.9, 14),
}
"""The share of the results that are the server's, and the days that all of them span."""
INDEX = "results_by_time"
_CHUNK = 20_000


async def fill(results: int, share: float, days: int, costs: list[str], rig: Rig) -> None:
    """Loads the results without the migration's indexes, and then times the migration."""
    rng, now = Random(0), int(rig.discord.now())
    people, servers = (rng.sample(range(1 << 58, 1 << 59), count) for count in (results // 50, 1000))

    def result(number: int) -> Result:
        guild_id = rig.server.id if rng.random() < share else rng.choice(servers)
        at = now - (results - number) * days * DAY // results
        return Result(
            rng.choice(people), at << 18 | number % 4096, guild_id, rng.choice(GAMES), None, 1, 1, 1, at
        )

    async with aclosing(await location.connect(rig.database)) as db:
        migration = next(script for script in migrate.scripts().values() if INDEX in script)
        for index in re.findall(r"CREATE INDEX (\w+)", migration):
            await db.execute(f"DROP INDEX {index}")
        columns = await db.columns("results")
        rows = sorted(map(result, range(results)))  # In the key's order, which loads quicker.
        for first in range(0, results, _CHUNK):
            async with db.transaction() as tx:
                await tx.load("results", columns, rows[first : first + _CHUNK])
        size = (
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            if isinstance(db, Sqlite)
            else "SELECT pg_total_relation_size('results')"
        )
        before, began = await db.count(size), time.monotonic()
        async with db.transaction() as tx:
            await migrate.run(tx, migration)
        costs += [f"{time.monotonic() - began:.1f}", f"{(await db.count(size) - before) / 1e6:.0f}"]
        if not isinstance(db, Sqlite):
            await db.execute("VACUUM ANALYZE")  # As autovacuum would have, long before.


async def measure(results: int, databases: list[str | None]) -> None:
    rows = []
    for (shape, (share, days)), database in zip(SHAPES.items(), databases, strict=True):
        costs: list[str] = []
        async with running(
            FULL, database=database, prepare=partial(fill, results, share, days, costs)
        ) as rig:
            times = [await _open(rig) for _ in range(REPEATS)]
        rows.append((shape, f"{median(times):.1f}", f"{max(times):.1f}", *costs))
    engine = "PostgreSQL" if databases[0] else "SQLite"
    report.say(f"{results:,} results, on {engine}. From the press to the screen, {REPEATS} times each.")
    report.table(
        ("Results", "Median, ms", "Slowest, ms", "Index, s", "Index, MB"),
        rows,
    )


async def _open(rig: Rig) -> float:
    """Milliseconds."""
    setup = await rig.command(rig.ana, "arcade-admin setup")
    await rig.look()
    press = await rig.discord.press(rig.ana, setup, "Figures")
    if "Came back" not in setup.text:
        raise RuntimeError(f"These are not the figures:\n{setup.text}")
    return press.seconds * 1000


def main() -> None:
    with engines.chosen("figures", "Figures", __doc__, "with a tenth of the results") as (quick, cluster):
        databases = [cluster and cluster.new_database() for _ in SHAPES]
        service.until_stopped(measure(100_000 if quick else 1_000_000, databases))


if __name__ == "__main__":
    main()
