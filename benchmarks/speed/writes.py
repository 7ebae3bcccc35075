"""What a press writes and costs near a round's last step, against its first."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, aclosing, asynccontextmanager
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from benchmarks.speed import load, report
from benchmarks.speed.plan import Plan
from benchmarks.speed.players import MAZE_EMOJI, Gamer
from benchmarks.speed.report import KB
from benchmarks.speed.rig import running
from bot.engine import phases, timeline
from bot.engine.round_store import RoundStore
from bot.store import location
from bot.store.database import Database
from bot.store.sqlite import Sqlite
from bot.testing import round_id
from cogs.maze.rules import Maze
from tests.support.postgres import running_cluster

TURNS, MOVES = 6, 15
"""Enough for the moves to be filed a few times, and too few to be a flood."""
RULES = Maze()


async def run(plan: Plan) -> None:
    rows = [await measure(plan, "SQLite")]
    with ExitStack() as stack:
        try:
            cluster = stack.enter_context(running_cluster())
        except RuntimeError as absent:
            report.say(f"PostgreSQL is skipped. {absent}")
        else:
            rows.append(await measure(plan, "PostgreSQL", cluster.new_database()))
    report.say(
        f"The growth of the database's write-ahead log, in KB a press, and the bot's CPU in ms. Two mazes"
        f" take turns: one for its first {TURNS * MOVES} steps, and one for its last before the"
        f" {phases.MOST_STEPS:,}th."
    )
    report.table(("Database", "KB, first", "KB, last", "Ratio", "CPU, first", "CPU, last", "Ratio"), rows)


async def measure(plan: Plan, name: str, database: str | None = None) -> tuple[str, ...]:
    async with running(plan, database=database) as rig, aclosing(await location.connect(rig.database)) as db:
        await load.hand(rig, MAZE_EMOJI, 4)
        gamers = await load.seat(rig, MAZE_EMOJI, 2)
        await _walk_to(db, gamers[1], phases.MOST_STEPS - TURNS * MOVES)
        written, costs = [0, 0], ([], [])
        async with _logged(db) as so_far:
            for _ in range(TURNS):
                for which, gamer in enumerate(gamers):
                    before = await so_far()
                    costs[which].append((await load.play(rig, [gamer], MOVES, at_once=1)).cpu_ms)
                    written[which] += await so_far() - before
    sizes, cpu = [size / TURNS / MOVES / KB for size in written], [*map(median, costs)]
    return name, *(cell for a, b in (sizes, cpu) for cell in (f"{a:.2f}", f"{b:.2f}", f"{b / a:.2f}×"))


async def _walk_to(db: Database, gamer: Gamer, step: int) -> None:
    """Move by move through the bot's own store, since it would turn away so many presses of one person."""
    store = RoundStore(db, {RULES.key: RULES}, consequences=None)
    round = store.read(await store.load(round_id(gamer.message)))
    while round.step < step:
        moved = timeline.move(RULES, round, 0, gamer.move().rpartition(":")[2], round.step * 500)
        round, _ = await store.save(round, replace(moved, revision=round.revision + 1))


@asynccontextmanager
async def _logged(db: Database) -> AsyncIterator[Callable[[], Awaitable[int]]]:
    """Gives a function that tells how many bytes the log has reached."""
    if not isinstance(db, Sqlite):
        yield lambda: db.count("SELECT pg_current_wal_insert_lsn() - '0/0'")
        return

    async def size() -> int:
        return Path(f"{db.path}-wal").stat().st_size

    await db.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    async with aclosing(db.dump(["rounds"])) as reading:
        await anext(reading)  # While somebody is reading, the log can only grow.
        yield size
