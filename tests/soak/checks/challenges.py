"""Each challenge's table agrees with its rounds, and the head-to-head tallies with a recount."""

from collections import Counter

from bot.engine.round_store import decode
from tests.soak.launcher import SCENES


async def check(soak, db):
    soak.counts["challenge"] = await db.count("SELECT COUNT(*) FROM tries WHERE kind = 'challenge'")
    for breach in await breaches(db, soak.challenge_wins):
        yield breach
    pings = Counter(
        button.custom_id
        for message in soak.discord.messages.values()
        for button in (message.buttons if message.pinged and not message.cause else ())
        if button.custom_id.startswith("challenge:table:")
    )
    soak.counts["challengers pinged"] = len(pings)
    for table in (table for table, times in pings.items() if times > 1):
        yield f"The challenger of {table} was pinged twice"


async def breaches(db, wins):
    """`wins` keeps the winner of each meeting from audit to audit, since a tally outlives its challenge."""
    found, runs = [], {}
    query = (
        "SELECT number, user_id, score, ms, game, body FROM tries LEFT JOIN rounds ON id = round_id"
        " WHERE kind = 'challenge' AND void = 0"
    )
    for number, user_id, score, ms, game, body in await db.rows(query):
        if score is not None:
            runs[number, user_id] = score, -ms
        if body and score != (played := _score(SCENES[game].rules, body)):
            found.append(f"User {user_id} has {score} in challenge {number}, and their round has {played}")
    challengers = dict(await db.rows("SELECT number, user_id FROM challenge_parts WHERE part = 'challenger'"))
    for (number, user_id), run in runs.items():
        other = runs.get((number, challengers.get(number)), run)
        if other != run and (other[0] or run[0]):
            wins[number, user_id] = user_id if run > other else challengers[number]
    stored = Counter(dict(await db.rows("SELECT user_id, SUM(wins) FROM challenge_tallies GROUP BY user_id")))
    if stored != Counter(wins.values()):
        found.append(f"The tallies have {stored}, and a recount has {Counter(wins.values())}")
    return found


def _score(rules, body):
    round = decode(rules, body)
    if not round.decided:
        return None
    return 0 if round.void or round.awards[0].idle else rules.outcome(round.state).finishes[0].score
