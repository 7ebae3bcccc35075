"""No rival is on a board or stored as a person, and no round against them ranks."""

from bot.economy.rewards import is_against_rivals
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
    rounds = [await unabridged(db, round) for round in rounds]
    for round in rounds:
        has_ranked = round.id in ranked or any(award.rank for award in round.awards)
        if has_ranked and is_against_rivals(SCENES[round.game].rules, round):
            yield f"Round {round.id} had a rival, and ranked"
    played = sum(len(round.people) in timeline.last_moves(round) for round in rounds)
    soak.counts["rival"] = max(soak.counts["rival"], played)  # Old rounds are swept away.
