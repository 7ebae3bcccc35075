"""Fills a database with a server's past."""

from collections.abc import Mapping
from contextlib import aclosing
from random import Random

from benchmarks.speed.rig import Rig
from bot.economy import boards
from bot.playground import User
from bot.store import location, members
from bot.store.results import Result
from bot.store.sqlite import Sqlite

GAME, BOARD = "whack", "whack/level 1"
RESULTS_EACH = 10
_CHUNK = 5000


async def fill(rig: Rig, results: int, ranked: Mapping[int, User] | None = None) -> None:
    """Everybody is on the board of every period. `ranked` puts people of the stand-in's at these ranks."""
    count, guild_id, now = results // RESULTS_EACH, rig.server.id, int(rig.discord.now())
    ids = Random(0).sample(range(1 << 58, 1 << 59), count)
    for rank, user in (ranked or {}).items():
        ids[rank - 1] = user.id
    # Forty scores between them all, so most ranks are settled by time, as in the real game.
    bests = sorted((user_id, 200 - 5 * (place * 40 // count), place) for place, user_id in enumerate(ids))
    tables = boards.every_span(guild_id, BOARD, now)
    async with aclosing(await location.connect(rig.database)) as db:
        for first in range(0, count, _CHUNK):
            people, played, standings = [], [], []
            for user_id, score, ms in bests[first : first + _CHUNK]:
                people.append((user_id, guild_id, f"Veteran {ms}", now, now + members.TRUSTED, 0))
                standings += [(t.span, t.number, guild_id, BOARD, user_id, score, ms, now, 0) for t in tables]
                played += [
                    Result(user_id, ms * RESULTS_EACH + n, guild_id, GAME, BOARD, score, ms + n, 1, now)
                    for n in range(RESULTS_EACH)
                ]
            async with db.transaction() as tx:
                for table, rows in (("members", people), ("results", played), ("standings", standings)):
                    await tx.load(table, await db.columns(table), rows)
        if not isinstance(db, Sqlite):
            await db.execute("VACUUM ANALYZE")  # As autovacuum would have, long before.
