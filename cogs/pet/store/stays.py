"""Loads and saves homes. Every change goes through `enter`, which recomputes the due time."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.kit import (
    Ask,
    Host,
    Milestone,
    Outfit,
    Refused,
    Sql,
    announce,
    boards,
    dates,
    days,
    goods,
    outbox,
    players,
    shows,
    tr,
    uptime,
)
from cogs.pet.life import reminding, rules
from cogs.pet.life.home import FORMAT, Home
from cogs.pet.life.rules import Pet
from cogs.pet.store import pets, raised

OLDEST = "oldest-pet"
AGEING_JOB, REMINDER = "pets", "reminder"


class NoPet(Refused):
    def __init__(self) -> None:
        super().__init__(tr("There is no pet here now. `/pet adopt` has a free egg for anybody without one."))


@dataclass
class Stay:
    """A home that is locked and aged to now. It is saved when its transaction ends."""

    tx: Sql
    user_id: int
    now: int
    home: Home
    zone_before: str = ""
    outfit_and_hearts: tuple[Outfit, int] | None = None
    """As committed, for the screen that follows."""

    @property
    def pet(self) -> Pet:
        if not self.home.living:
            raise NoPet
        return self.home.living

    def change(self, **fields: Any) -> None:
        self.home = replace(self.home, **fields)

    async def is_new(self, ask: Ask) -> bool:
        """False if this interaction has been handled before."""
        return await pets.first_time(self.tx, ask.player.id, ask.id, self.now)


async def look(host: Host, user_id: int) -> Home:
    """The home as it is now. It only reads."""
    return await _aged(host.db, await stored(host.db, user_id) or Home(), host.clock.now())


async def today(sql: Sql, user_id: int, home: Home, guild_id: int, now: int) -> int:
    """Like `days.today`. A home's zone is its owner's, so that needs no query."""
    return dates.day_at(home.zone, now) if home.zone else await days.today(sql, user_id, guild_id, now)


async def greet(host: Host, user_id: int, name: str) -> Home:
    """Like `look`, but also saves the owner's name if it has changed."""
    home = await look(host, user_id)
    if not home.pet or home.owner == name or not shows(name):
        return home
    async with enter(host, user_id) as stay:
        stay.change(owner=name)
    return stay.home


async def look_at_own(ask: Ask) -> Home:
    return await greet(ask.host, ask.player.id, ask.player.name)


@asynccontextmanager
async def enter_own(ask: Ask, *, create: bool = False) -> AsyncIterator[Stay]:
    async with enter(ask.host, ask.player.id, create=create) as stay:
        stay.change(owner=ask.player.name, language=ask.language)
        yield stay
        stay.change(seen_at=stay.now)  # Last, so that a handler can tell how long they were away.
        if not stay.home.pet:  # Only a pet's screen shows the name.
            stay.change(owner="")


@asynccontextmanager
async def enter(host: Host, user_id: int, *, create: bool = False) -> AsyncIterator[Stay]:
    async with enter_all(host, [user_id], create=create) as (stay,):
        yield stay


@asynccontextmanager
async def enter_all(host: Host, user_ids: list[int], *, create: bool = False) -> AsyncIterator[list[Stay]]:
    """Raises NoPet for a missing home, and so leaves no trace of somebody who deleted their data."""
    async with host.db.transaction(brief=True) as tx:
        for user_id in sorted(user_ids):
            await players.lock(tx, user_id)
        now = host.clock.now()
        stays = [await _open(tx, user_id, now, create) for user_id in user_ids]
        yield stays
        alarms = [alarm for stay in stays for alarm in await _save(stay)]
        for stay in stays:
            stay.outfit_and_hearts = await goods.outfit_and_hearts(tx, stay.user_id)
    for job, at in alarms:
        host.scheduler.wake(job, at)


@asynccontextmanager
async def within(tx: Sql, user_id: int, now: int) -> AsyncIterator[Stay]:
    """`enter` for a listener, which already holds the lock. Jobs pick up its changes within a minute."""
    stay = await _open(tx, user_id, now, create=False)
    yield stay
    await _save(stay)


async def remind(tx: Sql, user_id: int, home: Home, urgency: int, now: int) -> None:
    letter = outbox.Letter(REMINDER, user_id, now, None, 0, home.dm_channel, user_id, int(urgency))
    await outbox.put(tx, letter)


def unpack(row: pets.Stored) -> Home:
    if row.format != FORMAT:
        raise msgspec.DecodeError(f"A pet is stored in format {row.format}, and this release reads {FORMAT}")
    return msgspec.json.decode(row.body, type=Home)


def pack(home: Home) -> pets.Stored:
    return pets.Stored(FORMAT, msgspec.json.encode(home).decode())


async def stored(sql: Sql, user_id: int) -> Home | None:
    """As it was last saved."""
    row = await pets.get(sql, user_id)
    return unpack(row) if row else None


async def _aged(sql: Sql, home: Home, now: int) -> Home:
    pet = home.living
    if not pet or now <= pet.at:
        return home
    return replace(home, pet=rules.advance(pet, now, await uptime.outages(sql, pet.at, now)))


async def _open(tx: Sql, user_id: int, now: int, create: bool) -> Stay:
    kept = await stored(tx, user_id)
    if not kept and not create:
        raise NoPet
    home = await _aged(tx, kept or Home(), now)
    if kept and (before := kept.living) and (pet := home.pet):
        if pet.age > before.age and pet.ranked:
            await boards.record_everywhere(tx, user_id, OLDEST, pet.age, now)
        if pet.died_of == "old-age":
            await announce(tx, Milestone(user_id=user_id, guild_id=0, at=now, what="old-age", count=1))
        if pet.died_of:
            keepsake = pets.Keepsake(
                pet.born_at, pet.at, pet.name, pet.species, pet.stage, pet.age, pet.died_of
            )
            await pets.remember(tx, user_id, keepsake)
            if pet.look:
                home = replace(home, past_looks=home.past_looks | {pet.born_at: pet.look})
    return Stay(tx, user_id, now, home, home.zone)


async def _save(stay: Stay) -> list[tuple[str, int]]:
    """Returns the jobs to wake once it is committed, and when."""
    stay.home = await raised.keep(stay.tx, stay.user_id, stay.home, stay.now)
    home = reminding.forget_what_is_met(stay.home)
    due = reminding.next_due(home, stay.now)
    await pets.put(stay.tx, stay.user_id, pack(home), due)
    if home.zone != stay.zone_before:
        await days.set_zone(stay.tx, stay.user_id, home.zone, stay.now)
    alarms = [(AGEING_JOB, due)] if due else []
    if urgency := reminding.owed(home, stay.now):
        await remind(stay.tx, stay.user_id, home, urgency, stay.now)
        alarms.append((outbox.JOB, stay.now))
    return alarms
