"""Everything that goes wrong, apart from the kills. Troubles overlap, and each tidies up when cancelled."""

import asyncio
import resource
import sqlite3
import time
from contextlib import aclosing, closing, contextmanager, suppress
from pathlib import Path
from random import Random

from bot.engine.clock import HOUR, MINUTE, SECOND
from bot.playground import Fault
from bot.playground.model import made_at
from bot.store import location
from bot.store.database import StoreError

WORST_CLOCK = 2 * HOUR
AFTERMATH = WORST_CLOCK + 2 * HOUR
"""Outlasts what troubles leave behind: a wrong clock, and a round kept open through an hour's rate limit."""
SIEGE_SECONDS = 20
BAN_SECONDS, UNDER_WAY_SECONDS = 5, 2
DOUBT_SECONDS = 30
"""For how long a manager's command may still arrive, or come again."""
WRONG_CLOCKS = (-5 * MINUTE, -850, 850, 5 * MINUTE)
_AFTER_LOGIN = ("/interactions", "/webhooks", "/channels", "/users/@me/channels", "/guilds")
_FAULTS = {
    "429": lambda rng: Fault(status=429, retry_after=rng.uniform(0.05, 2)),
    "long 429": lambda rng: Fault(status=429, retry_after=rng.choice([5, 60, 3600])),
    "5xx before": lambda rng: Fault(status=rng.choice([500, 502, 503, 504])),
    "5xx after": lambda rng: Fault(status=rng.choice([500, 502, 503, 504]), after=True),
    "reset before": lambda rng: Fault(reset=True),
    "reset after": lambda rng: Fault(reset=True, after=True),
    "stall before": lambda rng: Fault(stall=rng.choice([0.3, 1, 3.5, 9])),
    "stall after": lambda rng: Fault(stall=rng.choice([0.3, 1, 3.5, 9]), after=True),
}


class Troubles:
    def __init__(self, soak):
        self.soak, self.discord, self.counts = soak, soak.discord, soak.counts
        self.rng, self._luck = Random(f"{soak.seed} troubles"), Random(f"{soak.seed} requests")
        self._dead_tokens, self._storms, self._deck = set(), 0, []
        self._running, self._ban_due, self.banned_until = None, False, 0
        sqlite = isinstance(soak.database, Path)
        self._lock = self._lock_file if sqlite else self._lock_tables
        self._break_store = self._fill_disk if sqlite else self._cut_off
        self._kinds = {
            "gateway drops": self._drop_gateway,
            "gateway outages": self._close_gateway,
            "replayed events": self._replay_events,
            "late spells": self._delay_events,
            "slow networks": self._slow_down,
            "narrow uplinks": self._narrow_uplink,
            "bans": self._ban,
            "storms": self._storm,
            "deleted messages": self._delete_message,
            "deleted channels": self._delete_channel,
            "token expiries": self._expire_tokens,
            "clock steps forward": lambda: self._step_clock(1),
            "clock steps back": lambda: self._step_clock(-1),
            "database locks": lambda: self._lock(self._seconds()),
            "full disks" if sqlite else "cut connections": self._break_store,
        }
        self.names = [*self._kinds, *(f"answers: {name}" for name in _FAULTS)]

    async def cause(self, every):
        """Until cancelled, about one each `every` seconds. They come from a deck, so none is left out."""
        self.discord.intercept = self._intercept if every else None
        try:
            async with asyncio.TaskGroup() as self._running:
                while every:
                    await asyncio.sleep(self.rng.uniform(0, 2 * every))
                    self._deck = self._deck or self.rng.sample(list(self._kinds), len(self._kinds))
                    name = self._deck.pop()
                    self.counts[name] += 1
                    if self.rng.random() < 0.15:
                        await self._ambush()
                    self._running.create_task(self._kinds[name]())
        finally:
            self.discord.intercept, self._ban_due = None, False

    def set_the_clock_wrong(self):
        """Before a start."""
        self.counts["starts with a wrong clock"] += 1
        self.soak.times.error = self.rng.choice(WRONG_CLOCKS)

    async def blockade(self):
        """A ban with no other trouble. Yields each request that the bot made before its end."""
        asked = []

        async def ban(method, path):
            asked.append((time.monotonic(), method))
            return Fault(status=429, retry_after=BAN_SECONDS, html=True) if len(asked) == 1 else None

        self.discord.intercept = ban
        await self.discord.until(lambda: asked, 60)
        await asyncio.sleep(BAN_SECONDS)
        self.discord.intercept = None
        for at, method in asked:
            if UNDER_WAY_SECONDS < at - asked[0][0] < BAN_SECONDS - 0.5:
                yield f"A {method} was sent during a ban"

    async def siege(self):
        """The database stays locked while the bot loses its session, starts another, and gives up waiting."""
        self.counts["sieges"] += 1
        lock = asyncio.create_task(self._lock(SIEGE_SECONDS))
        await asyncio.sleep(0.2)
        await self._delete_channel()
        self.discord.drop_gateway()
        self.discord.forget_sessions()
        await lock

    async def _ambush(self):
        """Chance alone would seldom break the store at the very moment of something else."""
        self.counts["ambushes"] += 1
        breaking = self._break_store()
        try:
            self._running.create_task(breaking)
        except RuntimeError:  # The troubles are just ending.
            breaking.close()
        await asyncio.sleep(0)

    def _seconds(self):
        """Mostly brief, but sometimes past the bot's limits: 2 s, Discord's 3 s, and SQLite's 5 s."""
        return self.rng.uniform(2, 6.5) if self.rng.random() < 0.25 else self.rng.uniform(0.1, 0.8)

    # Requests

    async def _intercept(self, method, path):
        if path.startswith("/webhooks") and path.split("/")[3] in self._dead_tokens:
            return Fault(status=401, code=50027)
        if self._ban_due and self.soak.playing.is_set():  # At its start, the bot would say so and exit.
            self._ban_due, self.banned_until = False, time.monotonic() + BAN_SECONDS
            cloudflare = self._luck.random() < 0.5
            return Fault(status=429, retry_after=BAN_SECONDS - 2, html=cloudflare, is_global=True)
        is_dm = path.startswith("/channels")
        if is_dm and (luck := self._luck.random()) < 0.2:  # Between a DM and the record of it.
            if luck < 0.1:
                self.soak.fatal_moment.set()
            else:
                await self._ambush()
        lacking = [name for name in _FAULTS if not self.counts[f"answers: {name}"]]
        chance = 0.3 if is_dm or self._storms else 0.08 if lacking else 0.02
        if not path.startswith(_AFTER_LOGIN) or self._luck.random() > chance:
            return None
        name = self._luck.choice(lacking or list(_FAULTS))
        self.counts[f"answers: {name}"] += 1
        fault = _FAULTS[name](self._luck)
        if fault.stall and not fault.after and (method == "PUT" or (is_dm and method == "POST")):
            times = self.soak.times
            times.stalled_until = max(times.stalled_until, time.monotonic() + fault.stall + 0.1)
        if is_dm and (fault.after or fault.stall):
            self.soak.upset(fault.stall)
        return fault

    async def _ban(self):
        self._ban_due = True

    async def _slow_down(self):
        self.discord.request_ms, self.discord.event_delay_ms = (150, 600), (0, 400)
        try:
            await asyncio.sleep(3 * self._seconds())
        finally:
            self.discord.request_ms = self.discord.event_delay_ms = 0

    async def _narrow_uplink(self):
        self.discord.uplink_bps = 2_000_000
        try:
            await asyncio.sleep(3 * self._seconds())
        finally:
            self.discord.uplink_bps = None

    async def _storm(self):
        self._storms += 1
        try:
            await asyncio.sleep(self._seconds())
        finally:
            self._storms -= 1

    async def _expire_tokens(self):
        """All at once, as if early. A skip of time expires them too, in the ordinary way."""
        self._dead_tokens.update(data["token"] for _, _, data in self.discord.events)

    # The gateway

    async def _drop_gateway(self):
        self.discord.drop_gateway()
        if self.counts["gateway drops"] % 5 == 0:
            self.counts["lost sessions"] += 1
            self.discord.forget_sessions()

    async def _close_gateway(self):
        """What is pressed meanwhile arrives late, when the bot resumes."""
        self.discord.gateway_open.clear()
        self.discord.drop_gateway()
        try:
            await asyncio.sleep(self._seconds())
        finally:
            self.discord.gateway_open.set()

    async def _replay_events(self):
        """The bot remembers a block's command only for hours, and a skip of time can outlast that."""
        for event in [event for event in self.discord.events if self._luck.random() < 0.3]:
            age = self.discord.now() - made_at(int(event[2]["id"]))
            if event[2]["data"].get("name") != "arcade-admin" or age < DOUBT_SECONDS * SECOND:
                self.counts["repeated events"] += 1
                self.discord.repeat(event)

    async def _delay_events(self):
        def delay():
            late = self._luck.random() < 0.3
            self.counts["late events"] += late
            return late * self._luck.uniform(0.1, 4)

        self.discord.event_delay = delay
        try:
            await asyncio.sleep(self._seconds())
        finally:
            self.discord.event_delay = lambda: 0

    # Places

    async def _delete_message(self):
        if busiest := list(self.discord.messages.values())[-6:]:
            self.discord.delete_message(self._luck.choice(busiest))

    async def _delete_channel(self):
        """Never the first, so that some messages live through the whole soak."""
        server = self.soak.server
        self.discord.delete_channel(gone := self.rng.choice(server.channels[1:]))
        self.discord.add_channel(server, f"room-{self.discord.snowflake()}", voice=gone.is_voice)

    # The machine

    async def _step_clock(self, sign):
        step = self.rng.choice([2 * SECOND, 20 * SECOND, 2 * MINUTE, 20 * MINUTE, WORST_CLOCK])
        times = self.soak.times
        times.error = max(-WORST_CLOCK, min(WORST_CLOCK, times.error + sign * step))

    @contextmanager
    def _store_fails(self):
        self.soak.upset()
        began = self.soak.upsets[-1].began
        try:
            yield
        finally:
            self.soak.upset(began=began)

    async def _lock_file(self, seconds):
        with closing(sqlite3.connect(self.soak.database, timeout=0, isolation_level=None)) as other:
            while not other.in_transaction:
                with suppress(sqlite3.OperationalError):
                    other.execute("BEGIN IMMEDIATE")
                await asyncio.sleep(0.003)
            with self._store_fails():
                await asyncio.sleep(seconds)

    async def _fill_disk(self):
        """No write may pass an offset: the start of a file, or somewhere in mid-commit."""
        pid, log = self.soak.life.pid, Path(f"{self.soak.database}-wal")
        size = 0
        with suppress(FileNotFoundError):
            size = log.stat().st_size
        limit = self.rng.choice([0, size + self.rng.randrange(30_000)])
        with suppress(ProcessLookupError), self._store_fails():
            _, most = resource.prlimit(pid, resource.RLIMIT_FSIZE)
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (limit, most))
            try:
                await asyncio.sleep(self._seconds())
            finally:
                if not self.soak.life.ended.done():
                    resource.prlimit(pid, resource.RLIMIT_FSIZE, (most, most))

    async def _lock_tables(self, seconds):
        with suppress(StoreError), self._store_fails():  # Another trouble may cut this connection too.
            async with aclosing(await self._connect()) as db, db.transaction() as tx:
                await tx.execute("LOCK TABLE players, rounds, outbox IN EXCLUSIVE MODE")
                await asyncio.sleep(seconds)

    async def _cut_off(self):
        """PostgreSQL's disk is not the bot's to fill, so the server hangs up instead."""
        with suppress(StoreError), self._store_fails():
            async with aclosing(await self._connect()) as db:
                await db.rows(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                    " WHERE datname = current_database() AND pid <> pg_backend_pid()"
                )

    async def _connect(self):
        return await location.connect(self.soak.database, upgrade=False)
