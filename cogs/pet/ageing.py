"""The job that looks in on the pets whose due time has come. All others cost nothing."""

import msgspec

from bot.engine.clock import DAY, SECOND
from bot.engine.faults import report
from bot.store import pets
from bot.ui.host import Host
from cogs.pet import keeping

BATCH = 200


async def look_in(host: Host) -> int | None:
    now = host.clock.now()
    owners = await pets.due(host.db, now, BATCH)
    if owners and await keeping.is_down(host):
        return now + SECOND
    for user_id in owners:
        try:
            async with keeping.enter(host, user_id):  # A transaction each, so that presses get in between.
                pass
        except keeping.NoPet:
            continue
        except msgspec.DecodeError as error:
            report(f"The pet of user {user_id} cannot be read, and is left as it is", error)
            await pets.postpone(host.db, user_id, now + DAY)
    return await pets.earliest_due(host.db)
