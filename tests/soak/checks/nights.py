"""Each game night that has ended has at most one podium, and only its winners have its trophy."""

from collections import Counter

from bot.playground.protocol import walk
from cogs.night import store, table
from cogs.night.steps import KEPT
from tests.soak.troubles import WORST_CLOCK


async def check(soak, db):
    soak.counts["night"] = await db.count("SELECT COUNT(*) FROM tries WHERE kind = 'night'")
    for user_id, night_id in await db.rows("SELECT user_id, night_id FROM night_trophies"):
        night = await store.get(db, night_id)
        # At that age its tries expire, and a kill can come before the night is forgotten too.
        if not night or soak.discord.now() > night.closes_at + KEPT - WORST_CLOCK:
            continue
        winners = table.winners((await store.play_of(db, night)).standings)
        if not (night.is_over and user_id in [person.user_id for person in winners]):
            yield f"User {user_id} has the trophy of night {night_id}, and did not win it"
    podiums = Counter(
        node["custom_id"]
        for message in soak.discord.messages.values()
        if not message.private_to and not message.cause
        for node in walk(message.components)
        if node.get("custom_id", "").startswith("night:place:")
    )
    for button, times in podiums.items():
        if times > 1:
            yield f"The podium with {button} was posted {times} times"
