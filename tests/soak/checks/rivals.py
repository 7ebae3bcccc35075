"""No rival is on a board or stored as a person, and no round with one ranks."""

from bot.engine import timeline
from bot.engine.round_store import decode, unabridged
from tests.soak.launcher import SCENES


async def check(soak, db):
    for table in ("standings", "results", "seats", "members", "players", "ledger"):
        if await db.count(f"SELECT COUNT(*) FROM {table} WHERE user_id < 0"):
            yield f"A rival is in {table}"
    ranked = {id for (id,) in await db.rows("SELECT round_id FROM results WHERE board IS NOT NULL")}
    stored = await db.rows("SELECT game, body FROM rounds WHERE format > 0")
    rounds = [round for game, body in stored if (round := decode(SCENES[game].rules, body)).rival]
    for round in rounds:
        if round.id in ranked or any(award.rank for award in round.awards):
            yield f"Round {round.id} had a rival, and ranked"
    played = sum([len(round.people) in timeline.last_moves(await unabridged(db, round)) for round in rounds])
    soak.counts["rival"] = max(soak.counts["rival"], played)  # Old rounds are swept away.
