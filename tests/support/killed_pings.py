"""Kills a real process at each step of a ping by post."""

import asyncio

from bot.engine.clock import MINUTE, SECOND
from bot.playground import Fault
from tests.support.post import invite, pings


async def pings_across_a_kill(place, channel, db, moment, restart):
    """In a real process, one plays a move and the bot is killed. Returns how often the other is pinged.

    The process follows the stand-in's clock, which is how time passes here.
    """
    discord, on_its_way = place.discord, asyncio.Event()

    def wait(ms):
        discord.now = lambda earlier=discord.now: earlier() + ms

    async def hold(method, path):
        if method == "POST" and path.startswith("/webhooks/"):
            on_its_way.set()
            return Fault(stall=1, after=moment == "once it has arrived")
        return None

    lobby = await invite(place, channel)
    await place.press(place.ben, lobby, "Join")
    mover, waiter = (place.ana, place.ben) if "**Ana** to play" in lobby.text else (place.ben, place.ana)
    before = len(pings(channel, waiter))
    wait(MINUTE * 2 + 50 * SECOND)  # Too soon for the first turn's ping.
    await place.press(mover, lobby, "1")
    await place.press(waiter, lobby, "2")
    wait(MINUTE * 2 + 58 * SECOND)
    discord.intercept = hold
    await place.press(mover, lobby, "1")
    if moment in ("while it is on its way", "once it has arrived"):
        await asyncio.wait_for(on_its_way.wait(), 30)
    if moment == "once it has arrived":
        await discord.until(lambda: pings(channel, waiter)[before:])
    discord.intercept = None
    await restart(lambda: wait(20 * MINUTE * (moment == "for longer than a token lasts")))
    owed = "SELECT (SELECT COUNT(*) FROM rounds WHERE body LIKE '%to_ping\":[_]%') + COUNT(*) FROM outbox"
    for _ in range(2):  # The second look gives a ping that is marked as sent the time to arrive.
        async with asyncio.timeout(90):
            while await db.count(owed):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        await asyncio.sleep(1)
    return len(pings(channel, waiter)) - before


KILLS = {
    "before the ping": {1},
    "while it is on its way": {0, 1},
    "once it has arrived": {1},
    "for longer than a token lasts": {1},
}
"""When the bot is killed, and how many pings may then arrive."""
