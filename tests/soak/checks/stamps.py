"""Each book has counted every round once, and each stamp that pays has paid once."""

from collections import Counter

import msgspec

from bot.engine.clock import day_of
from cogs.stamps.book import Book
from cogs.stamps.catalogue import ROUNDS, STAMPS

# A long soak outlasts its first rounds, and a result alone does not say whether one counted.
_EXPIRED = (
    "SELECT COUNT(*) FROM results WHERE user_id = ?"
    " AND NOT EXISTS (SELECT 1 FROM rounds WHERE id = round_id AND format > 0)"
)


async def give_streaks(tx, users, now):
    """A soak is too short to earn a stamp that pays, so these people have one from the past."""
    for user in users:
        await tx.execute(
            "INSERT INTO daily_tries (user_id, day, round_id, game, streak, longest)"
            " VALUES (?, ?, 0, 'maze', 7, 7)",
            *(user.id, day_of(now) - 9),
        )


async def check(soak, db):
    rows = await db.rows("SELECT user_id, body FROM stamp_books")
    books = {user_id: msgspec.json.decode(body, type=Book) for user_id, body in rows}
    played = _rounds_played(soak)
    for user_id in books.keys() | played.keys():
        counted = books.get(user_id, Book()).count(ROUNDS)
        if not 0 <= counted - played[user_id] <= await db.count(_EXPIRED, user_id):
            yield f"User {user_id} has {counted} rounds in their book, and played {played[user_id]}"
    due = {
        (user_id, f"stamp:{key}", STAMPS[key].hearts)
        for user_id, book in books.items()
        for key in book.earned
        if STAMPS[key].hearts
    }
    lines = await db.rows("SELECT user_id, key, amount FROM ledger WHERE reason = ?", "stamp")
    for user_id, key, amount in due.symmetric_difference(map(tuple, lines)):
        yield f"User {user_id} has {key} for {amount} hearts in their book or their ledger, and not in both"


def _rounds_played(soak):
    return Counter(
        user_id
        for recount in soak.rounds
        for seat, user_id in recount.played.items()
        if recount.rules.variant(recount.round.options)
        and (seat not in recount.exits or recount.finishes[seat].score > 0)
    )
