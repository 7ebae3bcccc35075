"""The job that ages the pets whose due time has come. All others cost nothing.

All pets in a zone have their birthday at the same moment, so they are aged in batches, one transaction each.
What only the owner sees, such as a stamp, is left until their home is next opened.
"""

from contextlib import suppress

from msgspec.structs import replace

from bot.kit import DAY, SECOND, Host, Outage, StoreError, boards, members, outbox, report, uptime
from cogs.pet.life import reminding, rules
from cogs.pet.life.home import Home
from cogs.pet.store import pets, stays

SORTED_TOGETHER = 10_000
BATCH = 50
"""Small enough that a press which waits for a batch is not noticeably delayed."""


async def look_in(host: Host) -> int | None:
    due = await pets.due(host.db, host.clock.now(), SORTED_TOGETHER)
    owners = await members.sorted_by_server(host.db, due)
    for first in range(0, len(owners), BATCH):
        if await uptime.is_down(host.db, host.clock.now()):
            return host.clock.now() + SECOND
        await _enter_each(host, await _age_together(host, owners[first : first + BATCH]))
    return await pets.earliest_due(host.db)


async def _enter_each(host: Host, owners: list[int]) -> None:
    for user_id in owners:
        try:
            async with stays.enter(host, user_id):
                pass
        except stays.NoPet:
            continue
        except StoreError:
            raise
        except Exception as error:  # Or it would stay first in line, and hold up every other pet.
            report(f"The pet of user {user_id} cannot be read or aged, and is left as it is", error)
            await pets.postpone(host.db, user_id, host.clock.now() + DAY)


async def _age_together(host: Host, owners: list[int]) -> list[int]:
    """Returns the owners whose homes must be entered one by one: a pet has died, or cannot be read."""
    async with host.db.transaction() as tx:
        rows = await pets.lock_due(tx, owners, host.clock.now())
        now, homes = host.clock.now(), {}
        for user_id, row in rows.items():
            with suppress(Exception):  # It fails again when it is entered, and is reported there.
                homes[user_id] = stays.unpack(row)
        since = min((home.living.at for home in homes.values() if home.living), default=now)
        outages = await uptime.outages(tx, since, now)
        saved, ages, owed = [], {}, {}
        for user_id, before in homes.items():
            with suppress(Exception):
                if (home := _aged(before, now, outages)) and home.pet and before.pet:
                    urgency, due = reminding.owed(home, now), reminding.next_due(home, now)
                    saved.append((user_id, stays.pack(home), due))
                    if home.pet.age > before.pet.age and home.pet.ranked:
                        ages[user_id] = home.pet.age
                    if urgency:
                        owed[user_id] = urgency
        await pets.put_many(tx, saved)
        await boards.record_many(tx, stays.OLDEST, ages, now)
        for user_id, urgency in owed.items():
            await stays.remind(tx, user_id, homes[user_id], urgency, now)
    if owed:
        host.scheduler.wake(outbox.JOB, now)
    return sorted(set(rows) - {user_id for user_id, _, _ in saved})


def _aged(home: Home, now: int, outages: list[Outage]) -> Home | None:
    """None unless its pet is still alive."""
    home = replace(home, pet=home.living and rules.advance(home.living, now, outages))
    return reminding.forget_what_is_met(home) if home.living else None
