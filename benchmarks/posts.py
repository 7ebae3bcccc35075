"""Servers whose morning falls together, with reminders and presses meanwhile: two processes on PostgreSQL."""

import argparse
import asyncio
import time
from bisect import bisect_left
from collections import Counter
from contextlib import aclosing
from statistics import median
from types import SimpleNamespace

from benchmarks.speed.plan import FULL
from benchmarks.speed.rig import Rig, running
from bot.app import service
from bot.economy import boards, days
from bot.engine import dates
from bot.engine.clock import DAY, Clock
from bot.host import loading
from bot.playground import Message
from bot.store import location, members, servers, standings
from cogs.posts import schedule
from tests.support.pet.owners import settle_in, zone_where_it_is
from tests.support.postgres import running_cluster


async def fill(rig: Rig, count: int, owners: int) -> None:
    """It is noon in every server, and each is owed its post."""
    now = Clock().now()
    zone = zone_where_it_is(12, now)
    yesterday = boards.of_daily(0, dates.day_at(zone, now) - 1)
    async with aclosing(await location.connect(rig.database)) as db:
        await loading.with_tables(db, loading.discover())
        async with db.transaction() as tx:
            for number in range(count):
                server = rig.discord.add_server(f"Morning {number}")
                channel = rig.discord.add_channel(server, "news")
                await servers.join(tx, server.id)
                await days.set_server_zone(tx, server.id, zone, now)
                await schedule.choose(tx, server.id, channel.id, True, "en", now - DAY)
                await members.see(tx, server.id, rig.ben.id, rig.ben.name, now)
                await standings.keep_best(
                    tx, [yesterday._replace(guild_id=server.id)], rig.ben.id, 50, 0, now
                )
        host = SimpleNamespace(db=db, clock=Clock(), scheduler=SimpleNamespace(wake=lambda *_: None))
        for number in range(owners):
            await settle_in(host, rig.discord.add_user(f"Owner {number}"), hunger=2)


async def measure(count: int, owners: int, database: str) -> None:
    requests, posted, reminded, answers = [], Counter(), set(), []

    async def prepare(rig: Rig) -> None:
        async def note_request(method: str, path: str) -> None:
            if not path.startswith(("/interactions", "/webhooks")):
                requests.append(time.monotonic())

        def note_message(message: Message) -> None:
            if message.channel.recipient:
                reminded.add(message.channel.id)
            elif not message.cause:
                posted[message.channel.id] += 1
                message.channel.by_id[message.id].files = {}  # They would fill the memory.

        async def no_wait() -> None:
            """The bot is busy from its first second."""

        await fill(rig, count, owners)
        rig.discord.intercept, rig.idle = note_request, no_wait
        rig.discord.watch(note_message)

    async with running(FULL, database=database, processes=2, prepare=prepare) as rig:
        while len(posted) < count or len(reminded) < owners:
            _, user, channel = rig.newcomer()
            menu = await rig.command(user, "profile", where=channel)
            answers.append((await rig.discord.press(user, menu, "menu")).seconds)
            await asyncio.sleep(1)
        refused = sum(fault.startswith("429") for fault in rig.discord.faults)
    peak = max(bisect_left(requests, at + 1) - index for index, at in enumerate(requests))
    answered = [seconds for seconds in answers if seconds is not None]
    print(f"{posted.total():,} posts in {count:,} servers, and {len(reminded):,} reminders")
    minutes = (requests[-1] - requests[0]) / 60
    print(f"{minutes:.1f} minutes; at most {peak} requests in a second; {refused} 429s")
    print(f"{len(answered)} of {len(answers)} presses answered, in a median {median(answered) * 1000:.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, default=10_000)
    parser.add_argument("--reminders", type=int, default=1000)
    arguments = parser.parse_args()
    with running_cluster() as cluster:
        service.until_stopped(measure(arguments.servers, arguments.reminders, cluster.new_database()))
