"""What stored pets cost, and how a crowd of reminders goes out. It runs the real bot against the stand-in.

python -m benchmarks.pets [stored | reminders]
"""

import asyncio
import sys
import tempfile
import time
from bisect import bisect_left
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median, quantiles

from msgspec.structs import replace

from bot.engine.clock import DAY, HOUR, MINUTE, Clock
from bot.playground import StandIn
from bot.testing import Arcade
from cogs.pet import ageing
from cogs.pet.life import rules
from cogs.pet.store import pets, stays
from tests.support.pet.owners import adopt, settle_in

SIZES = (1_000, 1_000_000)
VISITORS = 200
CROWD = 10_000
_FILL = """
    INSERT INTO pets (user_id, format, body, due_at)
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
    SELECT ? + n * ?, ?, ?, ? + n * 7919 % ? FROM numbers
"""


@asynccontextmanager
async def running():
    clock = Clock()
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(now=clock.now) as discord:
            arcade = Arcade(discord, clock, Path(folder) / "pepita.db")
            await arcade.launch()
            try:
                yield arcade
            finally:
                await arcade.stop()


async def timed(work) -> float:
    began = time.perf_counter()
    await work
    return (time.perf_counter() - began) * 1000


async def costs(size: int) -> dict[str, float]:
    async with running() as arcade:
        host, discord = arcade.host, arcade.discord
        owners = [discord.add_user(f"Owner {number}") for number in range(VISITORS)]
        for owner in owners:
            await settle_in(host, owner)
        # Copies of a real pet, with ids spread among those of the owners, due all through the next day.
        others, stored = size - VISITORS, await pets.get(arcade.db, owners[0].id)
        await arcade.db.execute(
            _FILL, others, 1 << 59, (1 << 56) // size, *stored, host.clock.now() + HOUR, DAY
        )
        assert await arcade.db.count("SELECT COUNT(*) FROM pets") == size
        idle = [await timed(ageing.look_in(host)) + await timed(host.sender.run()) for _ in range(1000)]
        shows = [await discord.command(owner, arcade.channel, "pet show") for owner in owners]
        feeds = [await discord.press(show.user, show.message, "Feed") for show in shows]
        return {
            "an idle run of both jobs": median(idle),
            "/pet show, with its picture": median(show.seconds for show in shows) * 1000,
            "Feed, with its picture": median(feed.seconds for feed in feeds) * 1000,
        }


async def stored() -> None:
    few, many = [await costs(size) for size in SIZES]
    print(f"{'Median ms, by stored pets':30}{SIZES[0]:>10,}{SIZES[1]:>12,}{'ratio':>8}")
    for what in few:
        print(f"{what:30}{few[what]:10.2f}{many[what]:12.2f}{many[what] / few[what]:8.2f}")


async def reminders() -> None:
    """Every pet needs its owner at one moment. A tenth are in danger, and a tenth have no DM open yet."""
    async with running() as arcade:
        host, discord = arcade.host, arcade.discord
        card = await adopt(arcade)
        crowd = [discord.add_user(f"Owner {number}") for number in range(CROWD)]
        moment = host.clock.now() + 20 * MINUTE
        for number, owner in enumerate(crowd):
            await settle_in(host, owner, hunger=5)
            async with stays.enter(host, owner.id) as stay:
                pet, urgent = stay.pet, number % 10 == 9
                timers = pet.timers | {"hunger": rules.Timer(1, pet.awake + moment - pet.at)}
                stay.change(
                    pet=replace(pet, hunger=3 if urgent else 5, timers=timers),
                    told=frozenset(["hungry"] * urgent),
                    dm_channel=discord.dm(owner).id if number % 10 else 0,
                )
        await arcade.skip(moment - host.clock.now() - 1000)

        requests, letters, presses = [], [], []

        async def count(method, path):
            if not path.startswith(("/interactions", "/webhooks")):
                requests.append(time.monotonic())

        discord.intercept = count
        discord.watch(lambda message: message.channel.recipient and letters.append(message))
        while len(letters) < CROWD:
            presses.append(await discord.press(arcade.ana, card, "Feed"))
            await asyncio.sleep(0.25)
        await arcade.settle()

        busiest = max(bisect_left(requests, at + 1) - index for index, at in enumerate(requests))
        warnings = [place for place, letter in enumerate(letters, 1) if "Last warning" in letter.text]
        answered = [press.seconds * 1000 for press in presses if press.callback]
        owners = len({letter.channel.id for letter in letters})
        print(f"{len(letters):,} DMs to {owners:,} owners in {requests[-1] - requests[0]:.0f} s")
        print(f"{len(requests):,} requests, at most {busiest} in a second; {len(discord.faults)} objections")
        print(f"The last of {len(warnings):,} warnings was DM number {warnings[-1]:,}")
        print(
            f"{len(answered):,} of {len(presses):,} presses answered: median {median(answered):.0f} ms,"
            f" p99 {quantiles(answered, n=100)[98]:.0f} ms, slowest {max(answered):.0f} ms"
        )


async def main(parts: list[str]) -> None:
    for part in (stored, reminders):
        if not parts or part.__name__ in parts:
            await part()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
