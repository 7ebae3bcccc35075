"""Head to head: how often a challenger and each person who took them on have beaten one another."""

import secrets

from bot.kit import Ask, Sql, deals, dotted, short, tr
from cogs.challenge.duel import has_winner

_BOTH_SIDES = (
    "FROM challenge_tallies AS own JOIN challenge_tallies AS other"
    " ON other.pair = own.pair AND other.user_id <> own.user_id WHERE own.user_id = ?"
)


async def count(tx: Sql, guild_id: int, table: list[deals.Placing], challenger_id: int, last_id: int) -> None:
    """Counts the pairs that `last_id`'s try completes. A draw counts for neither."""
    rows = {row.user_id: row for row in table}
    if challenger := rows.pop(challenger_id, None):
        for user_id, other in sorted(rows.items()):
            if has_winner(challenger, other) and last_id in (challenger_id, user_id):
                await _add_win(tx, guild_id, *sorted((challenger, other)))


async def _add_win(tx: Sql, guild_id: int, winner: deals.Placing, loser: deals.Placing) -> None:
    # The `+ 0` keeps SQLite to this person's rows, rather than the whole server's.
    query = f"SELECT own.pair {_BOTH_SIDES} AND own.guild_id + 0 = ? AND other.user_id = ?"
    pair = await tx.value(query, winner.user_id, guild_id, loser.user_id) or secrets.randbits(53)
    # In a fixed order, to avoid deadlocks.
    for side in sorted((winner, loser), key=lambda side: side.user_id):
        await tx.execute(
            "INSERT INTO challenge_tallies (user_id, pair, guild_id, name, wins) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (user_id, pair) DO UPDATE"
            " SET name = excluded.name, wins = challenge_tallies.wins + excluded.wins",
            *(side.user_id, pair, guild_id, side.name, int(side is winner)),
        )


async def forget(tx: Sql, user_id: int, guild_id: int | None = None) -> None:
    """Deletes both sides of each of their tallies, in one server or in all."""
    theirs = "SELECT pair FROM challenge_tallies WHERE user_id = ? AND guild_id = COALESCE(?, guild_id)"
    await tx.execute(f"DELETE FROM challenge_tallies WHERE pair IN ({theirs})", user_id, guild_id)


async def profile_line(ask: Ask, user_id: int) -> str:
    """Their tallies against the two people whom they have met most."""
    blocked = ask.host.blocks.of(ask.guild_id)
    met = await ask.host.db.rows(
        f"SELECT other.user_id, MAX(other.name), SUM(own.wins), SUM(other.wins) {_BOTH_SIDES}"
        " AND CAST(? AS BIGINT) IN (0, own.guild_id) GROUP BY other.user_id"
        " ORDER BY SUM(own.wins + other.wins) DESC, other.user_id LIMIT ?",
        *(user_id, ask.guild_id, 2 + len(blocked)),
    )
    rows = [tally for other_id, *tally in met if other_id not in blocked][:2]
    tallies = (
        tr("{tally} vs {name}", tally=f"**{won}–{lost}**", name=short(name, 12 // len(rows)))
        for name, won, lost in rows
    )
    return f"⚔️ {dotted(*tallies)}" if rows else ""
