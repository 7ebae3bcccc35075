"""Seeded journeys through time zones, on a real database with no bot around it."""

import re
from bisect import bisect_left
from datetime import UTC, date, datetime, timedelta
from itertools import count
from random import Random
from types import SimpleNamespace as Thing
from zoneinfo import ZoneInfo

import pytest

from bot.economy import days, deals, events, hearts
from bot.engine import dates
from bot.engine.clock import DAY, HOUR, MINUTE
from bot.engine.contract import Refused
from bot.store import personal, servers, traces
from cogs.daily import cog, store, streaks, tries
from tests.support import dailies

MEXICO, AUCKLAND, LOS_ANGELES = "America/Mexico_City", "Pacific/Auckland", "America/Los_Angeles"
ZONES = [
    *(MEXICO, AUCKLAND, LOS_ANGELES, "Europe/Madrid", "Asia/Kathmandu", "Australia/Lord_Howe"),
    *("America/Santiago", "America/Havana"),  # Their clocks change at midnight.
    *("Pacific/Kiritimati", "Pacific/Pago_Pago", "Etc/GMT+12"),
]
SERVERS = {zone: number for number, zone in enumerate(ZONES, 1)}
_user_ids = count(1)


def moment(text, zone="UTC"):
    return int(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()) * 1000


def date_in(zone, at):
    return (datetime.fromtimestamp(at // 1000, ZoneInfo(zone)).date() - date(1970, 1, 1)).days


def near_a_clock_change(rng):
    first = rng.choice(["2027-03-08", "2027-03-25", "2027-08-30", "2027-09-22", "2027-10-27"])
    return moment(first) + rng.randrange(DAY)


@pytest.fixture
async def db(db):
    db.listeners = {event: [listener] for event, listener in cog.COG.listeners.items()}
    async with db.transaction() as tx:
        for zone, guild_id in SERVERS.items():
            await servers.join(tx, guild_id)
            await days.set_server_zone(tx, guild_id, zone, 0)
    return db


class Person:
    """One who `hops` has no zone, and moves by going to a server that has it."""

    name = "Ana"

    def __init__(self, sql, now, hops=False):
        self.sql, self.now, self.hops = sql, now, hops
        self.id, self.guild_id, self.zone = next(_user_ids), 0, "UTC"

    async def move(self, zone):
        self.zone = zone
        if self.hops:
            self.guild_id = SERVERS[zone]
        else:
            await days.set_zone(self.sql, self.id, zone, self.now)

    async def come(self):
        """Opens the daily, presses Start and makes a move. Returns the deal's date, if they were let in."""
        host = Thing(db=self.sql, clock=Thing(now=lambda: self.now))
        await cog._todays_try(Thing(host=host, player=self), self.zone)
        origin = tries.origin(
            await dailies.offer(self.sql, date_in(self.zone, self.now), "maze", "classic"), 0
        )
        round = Thing(id=1, game="maze", players=[self], guild_id=self.guild_id, origin=origin)
        round.saved_at = self.now
        try:
            await tries.claim(self.sql, round)
        except Refused:
            return None
        await tries.extend_streak(self.sql, round)
        return origin.number

    async def come_when_told(self):
        """A third date within hours opens later, and always on that same date."""
        try:
            await tries.check_interval(self.sql, self.id, self.now)
        except Refused as refusal:
            opens_at = int(re.search(r"<t:(\d+)", str(refusal))[1]) * 1000 + 1000
            if date_in(self.zone, self.now) > (await tries.latest(self.sql, self.id)).day:
                assert date_in(self.zone, opens_at) == date_in(self.zone, self.now)
                self.now = opens_at
        return await self.come()

    async def streak(self):
        return (
            await streaks.carried(self.sql, await store.latest(self.sql, self.id), self.zone, self.now)
        ).days

    async def use_up_forgiveness(self):
        """So that it cannot hide a day which a move has lost."""
        await self.sql.execute("UPDATE daily_tries SET forgiven = day WHERE user_id = ?", self.id)

    async def earn_all(self):
        earned = 0
        while await hearts.earn(self.sql, self.id, self.guild_id, f"{self.now}:{earned}", "", self.now):
            earned += 1
        return earned

    async def erase(self, db):
        async def leave_traces(tx):
            await hearts.leave_trace(tx, self.id, self.now)
            await deals.leave_trace(tx, self.id, self.now)
            await events.announce(tx, events.Erasing(user_id=self.id, guild_id=0, at=self.now))

        await personal.erase(db, self.id, leave_traces)


@pytest.fixture
async def tx(db):
    async with db.transaction() as tx:
        yield tx


@pytest.fixture
def small_cap(monkeypatch):
    monkeypatch.setattr(hearts, "DAILY_CAP", 2)
    return 2


either_way = pytest.mark.parametrize("hops", [False, True], ids=["own zone", "hopping between servers"])


@pytest.mark.parametrize("zone", ZONES)
def test_a_date_and_a_week_begin_when_the_clock_says(zone):
    for day in range(20819, 20819 + 365):
        start = dates.start_of(zone, day)
        assert (date_in(zone, start - 1), date_in(zone, start)) == (day - 1, day)
        assert day in dates.days_on_earth(start)
        assert day in dates.days_on_earth(dates.end_of(zone, day) - 1)
        monday = datetime.fromtimestamp(dates.end_of_week(zone, dates.week_at(zone, start)) / 1000, UTC)
        assert f"{monday.astimezone(ZoneInfo(zone)):%u %H:%M}" == "1 00:00"
        assert timedelta(0) < monday - datetime.fromtimestamp(start / 1000, UTC) < timedelta(7, 3601)


async def test_a_day_is_ones_own_else_the_servers_else_utc(tx):
    now = moment("2027-01-05 02:00")
    utc = now // DAY
    assert [await days.today(tx, 1, guild, now) for guild in (0, 99, SERVERS[MEXICO])] == [utc, utc, utc - 1]
    await days.set_zone(tx, 1, "UTC+05:30", now)
    assert await days.today(tx, 1, SERVERS[MEXICO], now) == utc
    await days.set_server_zone(tx, SERVERS[MEXICO], None, now)
    assert await days.server_zone(tx, SERVERS[MEXICO]) is None
    for wrong in ("Madrid", "Europe", "UTC+5", "../x"):
        for setter in (days.set_zone, days.set_server_zone):
            with pytest.raises(ValueError, match="is no time zone"):
                await setter(tx, 1, wrong, now)


@either_way
async def test_no_moves_or_erasures_give_a_second_try_or_a_second_cap(db, hops, small_cap):
    for seed in range(3):
        rng = Random(seed)
        person, tried, earned = Person(db, near_a_clock_change(rng), hops), [], {}
        for _ in range(40):
            person.now += rng.randrange(1, 7 * HOUR)
            if rng.random() < 0.25:
                await person.erase(db)
            await traces.expire(db, person.now)
            async with db.transaction() as person.sql:
                await person.move(rng.choice(ZONES))
                tried += filter(None, [await person.come()])
                today = date_in(person.zone, person.now)
                earned[today] = earned.get(today, 0) + await person.earn_all()
        assert len(tried) == len(set(tried)) > 4
        assert max(earned.values()) == small_cap
        assert sum(earned.values()) >= min(len(earned), 8) * small_cap  # A week allows eight dates.


@either_way
@pytest.mark.parametrize("erases", [False, True], ids=["", "erasing"])
async def test_no_moves_give_a_week_more_than_one_extra_days_hearts(db, hops, erases, small_cap):
    for seed in range(4):
        rng = Random(seed)
        person, times = Person(db, near_a_clock_change(rng), hops), []
        for _ in range(45):
            person.now += rng.randrange(1, 12 * HOUR)
            if erases:
                await person.erase(db)
            async with db.transaction() as person.sql:
                for zone in ("Etc/GMT+12", rng.choice(ZONES), "Pacific/Kiritimati")[rng.randrange(3) :]:
                    await person.move(zone)
                    person.now += 1
                    times += [person.now] * await person.earn_all()
        most = max(bisect_left(times, at + 7 * DAY) - first for first, at in enumerate(times))
        assert 7 * small_cap < most <= 8 * small_cap


@pytest.mark.parametrize("zone", ["UTC", MEXICO, "America/Santiago", AUCKLAND])
async def test_whoever_stays_at_home_gets_every_dates_cap(tx, zone, small_cap):
    rng = Random(zone)
    person = Person(tx, near_a_clock_change(rng))
    await person.move(zone)
    first = date_in(zone, person.now)
    for day in range(first, first + 18):
        person.now = rng.choice([dates.start_of(zone, day), dates.end_of(zone, day) - 2 * HOUR])
        assert await person.earn_all() == small_cap


@either_way
async def test_an_honest_move_breaks_no_streak(tx, hops):
    """They come at any hour of each date. A move can come before that hour, and take the date away."""
    for seed in range(25):
        rng = Random(seed)
        person, tried = Person(tx, near_a_clock_change(rng), hops), 0
        await person.move(rng.choice(ZONES))
        for _ in range(12):
            if await person.come_when_told():
                tried += 1
                await person.use_up_forgiveness()
            assert await person.streak() == tried
            tomorrow = date_in(person.zone, person.now) + 1
            if rng.random() < 0.5:
                person.now = rng.randrange(person.now, dates.start_of(person.zone, tomorrow) + 22 * HOUR)
                await person.move(rng.choice(ZONES))
            else:
                person.now = rng.randrange(
                    dates.start_of(person.zone, tomorrow), dates.end_of(person.zone, tomorrow)
                )


async def test_a_flight_over_the_date_line_and_back_breaks_no_streak(tx):
    person = Person(tx, moment("2027-01-06 09:00", AUCKLAND))
    await person.move(AUCKLAND)
    await person.come()
    await person.use_up_forgiveness()
    person.now = moment("2027-01-06 08:00", LOS_ANGELES)  # The same date, so there is nothing to try.
    await person.move(LOS_ANGELES)
    person.now = moment("2027-01-08 06:00", AUCKLAND)
    await person.move(AUCKLAND)
    person.now += 17 * HOUR
    await person.come()
    assert await person.streak() == 2
    person.now += 2 * DAY  # A day that is simply missed still counts.
    assert await person.streak() == 0


@pytest.mark.parametrize("zone", ZONES)
async def test_the_upgrade_breaks_no_streak(tx, zone):
    """0.1.0 stored the try under its UTC date."""
    rng = Random(zone)
    for hour in range(0, 24, 2):
        person = Person(tx, near_a_clock_change(rng) // DAY * DAY + hour * HOUR + 30 * MINUTE)
        await person.move(zone)
        await tx.execute(
            "INSERT INTO daily_tries (user_id, day, round_id, game, streak, longest)"
            " VALUES (?, ?, 1, '', 9, 9)",
            person.id,
            person.now // DAY,
        )
        tried = [person.now // DAY]
        for _ in range(3):
            await person.use_up_forgiveness()
            person.now = dates.start_of(zone, date_in(zone, person.now) + 1) + rng.randrange(23 * HOUR)
            tried += filter(None, [await person.come()])
            assert await person.streak() == 8 + len(set(tried)) == 8 + len(tried)
        assert len(tried) >= 3


@pytest.mark.parametrize(
    ("came", "streak"),
    [("x-x", 2), ("x--x", 1), ("x-xxxxx-x", 1), ("x-xxxxxx-x", 8), ("x-x-x-x", 2), ("xx--.", 0), ("xx-.", 2)],
)
async def test_one_missed_day_in_seven_is_forgiven(tx, came, streak):
    """Each letter is a day, and the streak is read on the last. A dot is a day that has only begun."""
    person = Person(tx, moment("2027-01-04 12:00"))
    for letter in came:
        person.now += DAY
        if letter == "x":
            await person.come()
    assert await person.streak() == streak
