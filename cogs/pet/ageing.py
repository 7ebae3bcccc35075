"""The job that looks in on the pets whose due time has come. All others cost nothing."""

from bot.kit import DAY, SECOND, Host, StoreError, report
from bot.store import pets
from cogs.pet import storage

BATCH = 200


async def look_in(host: Host) -> int | None:
    now = host.clock.now()
    owners = await pets.due(host.db, now, BATCH)
    if owners and await storage.is_down(host):
        return now + SECOND
    for user_id in owners:
        try:
            async with storage.enter(host, user_id):  # A transaction each, so that presses get in between.
                pass
        except storage.NoPet:
            continue
        except StoreError:
            raise
        except Exception as error:  # Or it would stay first in line, and hold up every other pet.
            report(f"The pet of user {user_id} cannot be read or aged, and is left as it is", error)
            await pets.postpone(host.db, user_id, now + DAY)
    return await pets.earliest_due(host.db)
