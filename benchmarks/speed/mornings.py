"""What it costs when every pet has its birthday at the same 07:00, and how presses fare meanwhile."""

import asyncio
import sqlite3
from contextlib import aclosing, closing
from functools import partial
from itertools import cycle, islice
from random import Random

from msgspec.structs import replace

from benchmarks.speed import load, report
from benchmarks.speed.plan import Plan
from benchmarks.speed.players import MAZE_EMOJI
from benchmarks.speed.rig import Rig, running
from bot.engine.clock import DAY, HOUR, MINUTE, SECOND
from bot.engine.scheduler import LONGEST_SLEEP
from bot.store import location, members
from cogs.pet.life import forms, rules
from cogs.pet.life.home import Home
from cogs.pet.store import stays

PRESSERS = 100
BETWEEN_PRESSES = 0.1
NOTICE = LONGEST_SLEEP + 5 * SECOND
"""The bot takes this long to find a due time that it did not set itself."""
_SERVERS = 100
_CHUNK = 5000


async def run(plan: Plan) -> None:
    async with running(plan, prepare=partial(_fill, count=plan.pets)) as rig:
        players, presses = await load.seat(rig, MAZE_EMOJI, PRESSERS), load.Presses()
        turns, due = islice(cycle(players), PRESSERS * load.MOVES), int(rig.discord.now()) + NOTICE
        with closing(sqlite3.connect(rig.database, isolation_level=None)) as db:
            db.execute("UPDATE pets SET due_at = ?", (due,))
            await asyncio.sleep((due - rig.discord.now()) / SECOND)
            async with rig.meter() as usage:
                while db.execute("SELECT 1 FROM pets WHERE due_at <= ? LIMIT 1", (due,)).fetchall():
                    if player := next(turns, None):
                        await presses.make(player)
                    await asyncio.sleep(BETWEEN_PRESSES)
            query = "SELECT COUNT(*) FROM standings WHERE board = ? AND span = 'all'"
            (ranked,) = db.execute(query, (stays.OLDEST,)).fetchone()
            (died,) = db.execute("SELECT COUNT(*) FROM pet_memorial").fetchone()
    report.say(
        "Pets of every age, last seen the evening before. Each owner plays in one server, and half have"
        " reminders on. The CPU includes that of the presses."
    )
    report.table(
        ("Pets", "Ranked", "Died of old age", "CPU, s", "Took, s", "Presses answered", "p50 / p95 / p99, ms"),
        [
            (
                *(f"{count:,}" for count in (plan.pets, ranked, died)),
                *(f"{seconds:.1f}" for seconds in (usage.bot, usage.wall)),
                f"{len(presses.seconds)} of {len(presses)}",
                report.latencies(presses.seconds),
            )
        ],
    )


async def _fill(rig: Rig, count: int) -> None:
    """The pets' zone is one where it has just struck seven."""
    morning = int(rig.discord.now()) // MINUTE * MINUTE
    hours, minutes = divmod((7 * HOUR - morning) % DAY // MINUTE, 60)
    zone = f"UTC+{hours:02}:{minutes:02}"
    ids = sorted(Random(0).sample(range(1 << 58, 1 << 59), count))
    async with aclosing(await location.connect(rig.database)) as db:
        for first in range(0, count, _CHUNK):
            some = ids[first : first + _CHUNK]
            homes = [stays.pack(_home(user_id, zone, morning)) for user_id in some]
            seen = morning, morning + members.TRUSTED
            async with db.transaction() as tx:
                await tx.load("players", ["user_id"], [(user_id,) for user_id in some])
                await tx.load(
                    "pets",
                    ["user_id", "format", "body"],
                    [(user_id, *home) for user_id, home in zip(some, homes, strict=True)],
                )
                await tx.load(
                    "members",
                    ["user_id", "guild_id", "name", "seen_at", "check_at", "away"],
                    [(user_id, 1 + user_id % _SERVERS, "Owner", *seen, 0) for user_id in some],
                )


def _home(user_id: int, zone: str, morning: int) -> Home:
    age = user_id % rules.SHORTEST_LIFE
    pet = rules.hatch(user_id, "pig", zone, morning - 12 * HOUR)
    pet = forms.take(replace(pet, age=age, lived=age * DAY, hunger=rules.FULL, happiness=rules.FULL))
    # One in its last days would bring a DM, which `python -m benchmarks.pets` measures.
    reminded = user_id // rules.SHORTEST_LIFE % 2 and age < rules.SHORTEST_LIFE - 2
    seen = Home(pet=pet, owner="Owner", zone=zone, in_album=f"{pet.born_at} {pet.look}")
    return replace(seen, reminders="on" if reminded else "off")
