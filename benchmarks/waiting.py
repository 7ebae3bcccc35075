"""What rounds that wait by post cost everybody else: python -m benchmarks.waiting [--postgres]

Two bots run in this process, one with 100,000 of them and one with none, and take turns.
"""

import asyncio
import resource
import signal
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack, aclosing, contextmanager
from pathlib import Path
from statistics import median

from benchmarks.speed import report
from bot.engine.clock import HOUR, SECOND, Clock
from bot.playground import StandIn
from bot.store import location
from bot.testing import Arcade, BotProcess
from bot.transport import library
from tests.support.post import Game
from tests.support.postgres import running_cluster

WAITING, STARTS, ROUNDS = 100_000, 5, 100
_COPIES = """
    INSERT INTO rounds (id, game, format, guild_id, opened_at, message_id, token, revision, body, waits_until)
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
    SELECT id - n, game, format, guild_id + n % 100, opened_at + n, message_id, token, revision, body,
        waits_until + n
    FROM rounds, numbers
"""


def _childrens_cpu() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


class Side:
    """A press's CPU includes the stand-in's. PostgreSQL's shows only in the wall time."""

    def __init__(self, arcade: Arcade, folder: Path) -> None:
        self.arcade, self.process = arcade, BotProcess(arcade.discord, folder, database=arcade.database)
        self.cpu, self.wall = defaultdict(list), defaultdict(list)

    async def prepare(self, waiting: int) -> None:
        arcade = self.arcade
        await arcade.launch()
        game = await Game.begun(arcade)
        for column in range(1, 7):
            await game.move(column, then=HOUR)
        await arcade.stop()
        async with aclosing(await location.connect(arcade.database)) as db:
            await db.execute("DELETE FROM seats")
            await db.execute(*((_COPIES, waiting - 1) if waiting else ("DELETE FROM rounds",)))
            for seat in (1, 2):
                await db.execute("INSERT INTO seats (user_id, round_id) SELECT id + ?, id FROM rounds", seat)
            assert await db.count("SELECT COUNT(waits_until) FROM rounds") == waiting
            if not isinstance(arcade.database, Path):
                await db.execute("VACUUM ANALYZE")

    @contextmanager
    def timing(self, what: str, meter=time.process_time):
        cpu, wall = meter(), time.perf_counter()
        yield
        self.cpu[what].append((meter() - cpu) * 1000)
        self.wall[what].append((time.perf_counter() - wall) * 1000)

    async def start_and_stop(self) -> None:
        with self.timing("Of that, opening the database"):
            await (await location.connect(self.arcade.database)).aclose()
        with self.timing("A start and a stop of `pepita run`", _childrens_cpu):
            await self.process.launch()
            assert await self.process.kill(signal.SIGTERM) == 0, self.process.log

    async def play(self) -> None:
        arcade, discord = self.arcade, self.arcade.discord
        library.point_at(discord.api_url)
        user = discord.add_user(f"Player {len(discord.users)}")
        with self.timing("An idle run of every job"):
            for timer in arcade.host.scheduler._timers.values():
                await timer.job()
        with self.timing("Opening a round"):
            lobby = (await discord.command(user, arcade.channel, "maze", field="*░^/OOO")).message
        await arcade.press(user, lobby, "Start")
        with self.timing("A press"):
            await discord.press(user, lobby, "➡️")
        await arcade.press(user, lobby, "➡️")
        await arcade.skip(2 * SECOND)


async def main() -> None:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(running_cluster()) if "--postgres" in sys.argv else None
        sides = []
        for waiting in (0, WAITING):
            clock = Clock()
            discord = await stack.enter_async_context(StandIn(now=clock.now))
            database = cluster.new_database() if cluster else folder / f"{waiting}.db"
            sides.append(Side(Arcade(discord, clock, database), folder))
            await sides[-1].prepare(waiting)
        for side in sides * STARTS:
            await side.start_and_stop()
        for side in sides:
            await side.arcade.launch()
            stack.push_async_callback(side.arcade.stop)
        for side in sides * ROUNDS:
            await side.play()
    rows = []
    for what in sorted(sides[0].cpu, key=lambda what: "start" not in what):
        (none, many), walls = [median(s.cpu[what]) for s in sides], [median(s.wall[what]) for s in sides]
        rows.append((what, f"{none:.2f}", f"{many:.2f}", f"{many / none:.2f}", f"{walls[1] / walls[0]:.2f}"))
    report.table(("Median CPU, ms", "None", f"{WAITING:,}", "Ratio", "Ratio of wall times"), rows)


if __name__ == "__main__":
    asyncio.run(main())
