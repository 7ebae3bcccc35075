"""The soak itself: life after life of the bot, each ended by a kill or a power cut, and then audited."""

import asyncio
import shutil
import signal
import time
from collections import Counter, defaultdict
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import NamedTuple

from bot.engine.clock import HOUR, MINUTE
from bot.host import loading
from bot.store import ledger, location, players, servers
from bot.store.database import StoreError
from cogs.posts import schedule
from tests.soak.checks import (
    blocks,
    challenges,
    champion,
    company,
    gardens,
    health,
    hearts,
    league,
    moves,
    nights,
    outings,
    projects,
    recount,
    reminders,
    rivals,
    sound,
    stamps,
)
from tests.soak.launcher import SCENES
from tests.soak.players import Pest, Player, controls
from tests.soak.process import FORKS, Life, Times
from tests.soak.stage import Stage
from tests.soak.troubles import AFTERMATH, Troubles
from tests.support.disk import Power

NAMES = ("Ana", "Ben", "Cam", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo")
AUDITS = {
    "integrity": health.integrity,
    "moves": moves.check,
    "pings": company.pings,
    "tallies": company.tallies,
    "nights": nights.check,
    "rivals": rivals.check,
    "rewards": hearts.rewards,
    "balances": hearts.balances,
    "projects": projects.check,
    "gardens": gardens.check,
    "reminders": reminders.check,
    "challenges": challenges.check,
    "blocks": blocks.check,
    "league": league.check,
    "champion": champion.check,
    "outings": outings.check,
    "stamps": stamps.check,
}
START_SECONDS = 120
SPARE_LIVES = 30
"""After the planned kills, for whatever has not been played yet."""
SPARE_INTERACTIONS = 120
"""A spare life is measured in these, so that as much is played in it on a slow machine."""
TAKE_HOURS = {"reminders", "moves of the champion's role", "turns pinged"}


@dataclass(frozen=True)
class Plan:
    seed: int = 1
    kills: int = 200
    trouble_every: float = 0.8
    long_life: float = 15
    """Seconds. Every 25th life is long, and so is the last: a kill would hide whatever is stuck."""
    patience: int = 90
    """Seconds that a bot gets to come to rest, or to answer at all."""
    planted: tuple[str, ...] = ()


class Upset(NamedTuple):
    """A time in which the bot may have been unable to record what it did."""

    began: float
    ended: float

    def touches(self, moment, seconds):
        return self.began <= moment + seconds and moment <= self.ended + seconds


class Soak:
    def __init__(self, plan, folder, database):
        self.plan, self.seed, self.folder, self.database = plan, plan.seed, folder, database
        self.rng, self.times = Random(plan.seed), FORKS.RawValue(Times)
        self.counts, self.attempts, self.breaches = Counter(), Counter(), defaultdict(list)
        self.upsets, self.moves, self.acting = [], {}, set()
        self.playing, self.fatal_moment, self.life = asyncio.Event(), asyncio.Event(), None
        self.skipping = None
        self.rounds = []  # Those in the database that is being audited.
        self.tapped = {}  # When each person last tapped, and whether that was a move.
        self.discord = Stage(self.times)
        self.users = [self.discord.add_user(name) for name in NAMES]
        self.manager, self.pest = self.discord.add_user("Max", admin=True), self.discord.add_user("Kit")
        self.served_while_blocked = []
        self.server = self.discord.add_server("Meadow")
        for name in ("arcade", "games", "pets", "lounge"):
            self.discord.add_channel(self.server, name)
        self.discord.add_channel(self.server, "voice", voice=True)
        self.troubles = Troubles(self)
        self.safe_beds, self.harvests = set(), {}
        self.challenge_wins, self.champions = {}, set()
        self.games = [f"{game} together" for game in SCENES]
        self.games += [f"{game} solo" for game, scene in SCENES.items() if scene.rules.fewest_seats == 1]

    @property
    def lacking(self):
        """What a soak must have done for its verdict to mean anything."""
        deeds = [
            "rival",
            "hands checked",
            "daily",
            "challenge",
            "turns pinged",
            "another game",
            "gift",
            "purchase",
            "project",
            "garden",
            "pet care",
            "outing",
            "paid rounds",
            "reminders",
            "night",
            "sounds",
            "moves of the champion's role",
            "typed moves",
            "blocks",
            "lifted blocks",
        ]
        deeds += ["power cuts"] * isinstance(self.database, Path)
        return [name for name in (*self.games, *deeds, *self.troubles.names) if not self.counts[name]]

    async def run(self, progress=lambda: None):
        async with self.open():
            while self.counts["kills"] < self.plan.kills + SPARE_LIVES * bool(self.lacking):
                await self.live_and_die()
                progress()
            await self.last_life()
        self.counts["interactions"] = len(self.discord.deeds)
        self.counts["frames in our own emoji"] = self.discord.drawn_frames
        self.note("coverage", (f"The soak never got to: {name}" for name in self.lacking))

    @asynccontextmanager
    async def open(self):
        async with aclosing(await location.connect(self.database)) as db:
            await loading.with_tables(db, loading.discover())  # The first life may be killed before it has.
        async with aclosing(await location.connect(self.database)) as db, db.transaction() as tx:
            await servers.join(tx, self.server.id)
            await schedule.choose(
                tx, self.server.id, self.server.channels[0].id, True, "en", self.discord.now()
            )
            for user in self.users:
                await players.lock(tx, user.id)
                await ledger.write(tx, user.id, ledger.Line(hearts.GRANT, 100, "A head start", 0, 0))
            await champion.switch_on(tx, self.server, self.users, self.discord.now())
            await stamps.give_streaks(tx, self.users[::2], self.discord.now())
        people = [Player(self, user, neglectful=number % 2) for number, user in enumerate(self.users)]
        people.append(Pest(self, self.pest, neglectful=False))
        async with self.discord:
            try:
                async with _meanwhile(*(person.live() for person in people)):
                    yield self
            finally:
                if self.life:
                    await self.life.end()
                await asyncio.gather(*self.acting, return_exceptions=True)

    async def live_and_die(self):
        number, rng = self.counts["kills"] + 1, self.rng
        seconds, early, skips = rng.uniform(0.2, 3), rng.random() < 0.1 and number % 25, rng.random() < 0.25
        if self.plan.trouble_every and number % 4 == 2:
            self.troubles.set_the_clock_wrong()
        # Only SQLite's disk is the bot's own. A cut is left out of the rarer kinds of life below.
        unplugged = isinstance(self.database, Path) and number % 2 and number % 25 and not early
        power = Power(self.database) if unplugged else None
        await self._begin(power)
        if number > self.plan.kills:
            await self._spare_life()
        elif early:
            self.counts["kills at start-up"] += 1
            async with _meanwhile(self.troubles.cause(self.plan.trouble_every)):
                await asyncio.sleep(seconds / 6)
                await self._kill()
        elif number % 25 == 0:
            await self._long_life()
            await self._come_to_rest(20 * MINUTE)
            if number % 100 == 25:
                await self.troubles.siege()
                await self.discord.ready(START_SECONDS)
                await self._come_to_rest(MINUTE)
            await self._kill()
        else:
            await self._online()
            async with _meanwhile(self.troubles.cause(self.plan.trouble_every), self._skip(seconds * skips)):
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.fatal_moment.wait(), seconds)
                    self.counts["kills in mid-DM"] += 1
                await self._kill()
        if power:
            self.counts["power cuts"] += 1
            power.cut()
        await self.audit(AUDITS)

    async def last_life(self):
        self.times.error = 0  # A ban is timed by the corrected clock, so a correction would move its end.
        await self._begin()
        await self._online()
        await self._check("bans", self.troubles.blockade())
        await self._long_life()
        await self._check("answers", health.answers(self))
        await self._come_to_rest(AFTERMATH)
        code = await self._end(signal.SIGTERM)
        self.note("log", [f"A stop gave the exit code {code}"] if code else [])
        await self.audit(AUDITS | {"timers": health.overdue})

    def upset(self, seconds=0, began=None):
        self.upsets.append(Upset(began or time.monotonic(), time.monotonic() + seconds))

    def note(self, check, breaches):
        for breach in breaches:
            if breach not in self.breaches[check]:
                self.breaches[check].append(breach)

    async def _begin(self, power=None):
        settings = {
            "DISCORD_TOKEN": self.discord.token,
            "DISCORD_API_URL": self.discord.api_url,
            "PEPITA_DATABASE": str(self.database),
        }
        self.discord.forget_sessions()
        self.fatal_moment.clear()
        life = Life(self.folder, settings, self.times, self.plan.planted, power)
        await life.begin()
        self.life = life

    async def _online(self):
        await self.discord.until(lambda: self.discord.online or self.life.ended.done(), START_SECONDS)
        if self.life.ended.done():
            raise RuntimeError(f"The bot gave up by itself:\n{await self.life.ended}")
        self.playing.set()

    async def _spare_life(self):
        """Any skip of time comes first, since it closes the rounds that people are gathering in."""
        await self._online()
        # At their full rate, troubles leave too few calm seconds for a group to gather and play.
        calm = 1 if set(self.troubles.names).intersection(self.lacking) else 8
        async with _meanwhile(self.troubles.cause(calm * self.plan.trouble_every)):
            if self.discord.deeds and TAKE_HOURS.intersection(self.lacking):
                await self._skip(0.01)
                await asyncio.wait([self.skipping], timeout=START_SECONDS)
            enough = len(self.discord.deeds) + SPARE_INTERACTIONS
            with suppress(TimeoutError):
                await self.discord.until(lambda: len(self.discord.deeds) >= enough, START_SECONDS)
            await self._kill()

    async def _long_life(self):
        """Ends with the troubles over, the clock right, and the players watching."""
        await self._online()
        seconds = self.plan.long_life
        async with _meanwhile(self.troubles.cause(self.plan.trouble_every), self._skip(seconds)):
            await asyncio.sleep(seconds)
        if self.skipping:
            await asyncio.wait([self.skipping], timeout=self.plan.patience)
        self.times.error = 0
        await asyncio.sleep(self.troubles.banned_until - time.monotonic())
        await self._online()
        await self.discord.until(lambda: any(map(controls, self.discord.messages.values())), START_SECONDS)
        self.playing.clear()
        await asyncio.gather(*self.acting)

    async def _skip(self, within):
        """Hours go by, so that pets have needs, idle rounds close and tokens expire."""
        if within:
            await asyncio.sleep(self.rng.uniform(0, within / 2))
            self.counts["skips of time"] += 1
            self.skipping = asyncio.create_task(
                self.life.ask("skip", self.rng.randrange(6 * HOUR, 20 * HOUR))
            )

    async def _come_to_rest(self, ms):
        self.counts["rests"] += 1
        try:
            async with asyncio.timeout(60 + self.plan.patience):
                await self.life.ask("skip", ms)
                await self._check("stuck", health.stuck(self, self.plan.patience))
                await self._check("sound", sound.has_left(self))
        except TimeoutError:
            self.note("stuck", ["A job never ends, or the bot's event loop is blocked"])

    async def _kill(self):
        self.counts["kills"] += 1
        self.upset()
        was_up = self.playing.is_set()
        if (code := await self._end(signal.SIGKILL)) != -signal.SIGKILL:
            self.counts["refusals to start"] += 1
            self.note("log", [f"The running bot gave up, with the exit code {code}"] if was_up else [])

    async def _end(self, how):
        self.playing.clear()
        code, log = await self.life.end(how)
        with (self.folder / "log").open("a") as file:
            file.write(f"{log}-- exit code {code}\n")
        self.note("log", health.log(log))
        self.note("objections", health.objections(self.discord))
        return code

    async def audit(self, audits):
        """On a copy of SQLite's files, so that it is the next life that has to recover them."""
        where = self.database
        if isinstance(where, Path):
            where = self.folder / "audited.db"
            for suffix in ("", "-wal"):
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{self.database}{suffix}", f"{where}{suffix}")
        try:
            async with aclosing(await location.connect(where, upgrade=False)) as db:
                self.rounds = await recount.stored_rounds(db)
                for name, check in audits.items():
                    await self._check(name, check(self, db))
        except StoreError as error:
            self.note("integrity", [str(error)])

    async def _check(self, name, breaches):
        self.note(name, [breach async for breach in breaches])


@asynccontextmanager
async def _meanwhile(*work):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(coroutine) for coroutine in work]
        yield
        for task in tasks:
            task.cancel()
