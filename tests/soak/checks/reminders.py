"""Each reminder went out once, unless its first copy was deleted or edited before the bot could find it."""

from collections import defaultdict
from itertools import zip_longest

from bot.playground.routes import NONCE_MS
from cogs.pet.reminders.letter import MOST_TRIES
from tests.soak.launcher import RECEIPT

RECORDING_SECONDS = 4
"""An upset this soon after a DM may have kept the bot from recording it."""


async def check(soak, db):
    rows = await db.rows("SELECT name, value FROM facts WHERE name LIKE ?", f"{RECEIPT}%")
    receipts = {name.removeprefix(RECEIPT): int(value) for name, value in rows}
    inboxes = defaultdict(list)
    for letter in soak.discord.letters:
        inboxes[letter.user_id].append(letter)
    arrived = {_reminder(letter) for letter in soak.discord.letters}
    for reminder, tries in receipts.items():
        if reminder not in arrived and tries <= MOST_TRIES:
            yield f"Reminder {reminder} is recorded as sent, and never arrived"
    unrecorded = 0
    for inbox in inboxes.values():
        for letter, following in zip_longest(inbox, inbox[1:]):
            repeated = following and _reminder(following) == _reminder(letter)
            if _reminder(letter) in receipts and not repeated:
                continue
            unrecorded += 1
            if not any(upset.touches(letter.moment, RECORDING_SECONDS) for upset in soak.upsets):
                yield f"Reminder {letter.nonce} arrived and was not recorded, with nothing in the way"
            if following and _is_a_copy(following, letter):
                yield f"Reminder {letter.nonce} came again, as {following.nonce}"
    soak.counts["reminders"] = len(receipts.keys() & arrived)
    soak.counts["reminders left unrecorded"] = unrecorded


def _is_a_copy(following, letter):
    if following.at - letter.at < NONCE_MS:
        return _urgency(following) == _urgency(letter)
    return following.nonce == letter.nonce and not (letter.message.deleted or letter.message.revision)


def _reminder(letter):
    return letter.nonce.partition("-")[0]


def _urgency(letter):
    return letter.nonce.partition("-")[2]
