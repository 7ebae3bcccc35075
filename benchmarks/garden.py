"""The garden: an independent solver on every size, and scripted months on the cog's own code and tables."""

import argparse
import asyncio
import tempfile
import time
from collections import Counter
from contextlib import aclosing
from pathlib import Path
from random import Random
from statistics import mean
from types import SimpleNamespace

from bot.engine.clock import DAY, HOUR
from bot.engine.round import Player
from bot.host import loading
from bot.store import location
from cogs.garden import dealer, digging, seasons, store
from tests.cogs.garden.gardening import offered_in
from tests.support import gardens, luck

START, DAYS = 20_000 * DAY, 30
TURNOUT = 0.7
"""The chance that a gardener comes on any one day. The spoiler comes first, every day."""
SPOILER = Player(1, "Spoiler")


def deals(count):
    print("Size     Finished  Digs: least, mean, most  Dealing, ms: mean, most")
    for size in (*dealer.SIZES.values(), dealer.LARGEST):
        digs, took = [], []
        for seed in range(count):
            began = time.process_time()
            plot = dealer.deal(size, Random(seed))
            took.append(1000 * (time.process_time() - began))
            digs.append(gardens.finish(plot.encode(), offered_in, Random(seed)))
        counts = f"{min(digs):11} {mean(digs):6.0f} {max(digs):5}"
        print(
            f"{size.width:2} x {size.height:2} {len(digs):9} {counts} {mean(took):18.1f} {max(took):5.0f}",
            flush=True,
        )


async def visit(host, guild_id, player, slips, rng):
    """Uses the day's digs, each a guess with the chance `slips`. The spoiler always finds a piggy."""
    outcome = digging.Dig.SAFE
    while outcome is digging.Dig.SAFE and not (garden := await seasons.current(host, guild_id)).ended_at:
        view, piggies = garden.plot.view(), garden.plot.piggies
        beds = view.offered if rng.random() < slips else sorted(view.sure_safe.intersection(view.offered))
        if player is SPOILER and not (beds := sorted(piggies.intersection(view.offered))):
            return
        outcome = await digging.dig(host, guild_id, garden.number, player, view.name(rng.choice(beds)))


async def month(db, guild_id, crowd, slips):
    """The gardens that ended in a new server's first month. The spoiler is one more than `crowd`."""
    rng, clock, ended = Random(guild_id), SimpleNamespace(), {}
    host, people = SimpleNamespace(db=db, clock=clock), [Player(2 + n, "Gardener") for n in range(crowd)]
    for day in range(DAYS):
        visits = [(rng.randrange(DAY), each) for each in people if rng.random() < TURNOUT]
        for at, player in sorted([(6 * HOUR, SPOILER), *visits], key=lambda visit: visit[0]):
            clock.now = lambda now=START + day * DAY + at: now
            await seasons.deal_ahead(host)
            await visit(host, guild_id, player, slips, rng)
            if (garden := await store.current(db, guild_id, clock.now())).ended_at:
                ended[garden.number] = garden
    return list(ended.values())


async def months(count):
    luck.follow("garden")
    print("Gardeners  Guesses  Harvests: least, mean  Lost  Days to a harvest  Commonest size")
    with tempfile.TemporaryDirectory() as folder:
        async with aclosing(await location.connect(Path(folder) / "pepita.db")) as db:
            await loading.with_tables(db, loading.discover())
            servers = iter(range(1, 1_000_000))
            for crowd in (3, 15, 100):
                for slips in (0, 0.02, 0.05):
                    played = [await month(db, next(servers), crowd, slips) for _ in range(count)]
                    harvests = [[garden for garden in each if garden.is_harvested] for each in played]
                    won, counts = [garden for each in harvests for garden in each], list(map(len, harvests))
                    lost = mean(map(len, played)) - mean(counts)
                    ends = f"{min(counts):16} {mean(counts):5.1f} {lost:5.1f}"
                    days = mean(garden.ended_at // DAY - garden.opens_at // DAY + 1 for garden in won)
                    [(size, _)] = Counter(dealer.size_for(garden.crowd) for garden in won).most_common(1)
                    print(
                        f"{crowd:9} {slips:8.0%} {ends} {days:18.1f}  {size.width} x {size.height}",
                        flush=True,
                    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gardens", type=int, default=1000, help="of each size")
    parser.add_argument("--months", type=int, default=10, help="for each kind of server")
    asked = parser.parse_args()
    if asked.gardens:
        deals(asked.gardens)
    if asked.months:
        asyncio.run(months(asked.months))
