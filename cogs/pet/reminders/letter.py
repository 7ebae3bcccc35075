"""A reminder in the outbox. Its text is written from the pet's state at the moment of sending."""

from contextlib import suppress

import msgspec

from bot.kit import Host, Sql, outbox
from cogs.pet.life import reminding
from cogs.pet.reminders import messages
from cogs.pet.store import stays

MOST_TRIES = 12
"""The retries take about an hour."""


async def write(host: Host, letter: outbox.Letter) -> outbox.Draft:
    """There is nothing to send if the need is met, the pet asleep or its owner gone."""
    if letter.tries > MOST_TRIES:
        return outbox.Draft()
    with suppress(msgspec.DecodeError):  # The ageing job reports an unreadable pet.
        home = await stays.look(host, letter.user_id)
        if home.pet and reminding.owed(home, host.clock.now()):
            said = reminding.topics(home.pet)
            return outbox.Draft(messages.write(letter.user_id, home, said, letter.nonce), " ".join(said))
    return outbox.Draft(note="")


async def settle(tx: Sql, receipt: outbox.Receipt) -> None:
    """Records the delivery, and schedules the next reminder. One that ran out of retries counts as sent."""
    letter = receipt.letter
    with suppress(stays.NoPet, msgspec.DecodeError):
        async with stays.within(tx, letter.user_id, receipt.at) as stay:
            stay.change(dm_channel=letter.channel_id)
            if receipt.fate is outbox.Fate.DMS_CLOSED:
                stay.change(reminders="closed")
            elif letter.note:
                stay.home = reminding.record(stay.home, frozenset(letter.note.split()), receipt.at)
