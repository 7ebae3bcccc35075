"""Each outing was charged once and has its postcard, and nobody had two on one date."""

from collections import Counter

import msgspec

from cogs.pet.life.home import Home
from cogs.pet.life.places import PLACES


async def check(soak, db):
    cards = [tuple(row) for row in await db.rows("SELECT user_id, day, card FROM pet_postcards")]
    for user_id, body in await db.rows("SELECT user_id, body FROM pets"):
        outing = msgspec.json.decode(body, type=Home).outing
        if outing and not outing.opened:
            cards.append((user_id, outing.postcard.day, outing.postcard.card))
    for (user_id, day), times in Counter(card[:2] for card in cards).items():
        if times > 1:
            yield f"User {user_id} had {times} outings on day {day}"
    charges = await db.rows("SELECT user_id, amount FROM ledger WHERE reason = ?", "pet:outing")
    soak.counts["outing"] = len(charges)
    for user in soak.users:
        prices = (PLACES[card.partition("-")[0]].price for user_id, _, card in cards if user_id == user.id)
        due, paid = sorted(filter(None, prices)), sorted(-amount for who, amount in charges if who == user.id)
        if paid != due:
            yield f"User {user.id} paid {paid} for outings that cost {due}"
