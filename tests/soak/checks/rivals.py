"""No rival is on a board or stored as a person, and no round against them ranks."""


async def check(soak, db):
    for table in ("standings", "results", "seats", "members", "players", "ledger"):
        if await db.count(f"SELECT COUNT(*) FROM {table} WHERE user_id < 0"):
            yield f"A rival is in {table}"
    ranked = {id for (id,) in await db.rows("SELECT round_id FROM results WHERE board IS NOT NULL")}
    for recount in soak.rounds:
        round = recount.round
        if recount.against_rivals and (round.id in ranked or any(award.rank for award in round.awards)):
            yield f"Round {round.id} had a rival, and ranked"
    played = sum(not recount.movers.isdisjoint(recount.rivals) for recount in soak.rounds)
    soak.counts["rival"] = max(soak.counts["rival"], played)  # Old rounds are swept away.
