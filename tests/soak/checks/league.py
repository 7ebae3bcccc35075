"""Each open week's table is what a plain recount of its results gives."""

from collections import Counter, defaultdict

from bot.engine.dates import week_of

WORTH = {1: 10, 2: 7, 3: 5, 4: 3}


async def check(soak, db):
    if "league_results" not in await db.tables():  # The bot was killed before it had made them.
        return
    places, placings = Counter(), defaultdict(list)
    if await db.row("SELECT 1 FROM blocks WHERE applied = 0"):  # The next start finishes it, and recounts.
        return
    query = (
        "SELECT guild_id, day, user_id FROM league_results"
        " WHERE (guild_id, user_id) NOT IN (SELECT guild_id, member_id FROM blocks)"
        " ORDER BY score DESC, ms, at, user_id"
    )
    for guild_id, day, user_id in await db.rows(query):
        places[guild_id, day] += 1
        placings[guild_id, week_of(day), user_id].append(WORTH.get(places[guild_id, day], 1))
    for guild_id, week, user_id, points in await db.rows(
        "SELECT guild_id, week, user_id, score FROM standings JOIN league_weeks USING (guild_id)"
        " WHERE board = 'league' AND number = week AND closes_at IS NOT NULL AND away < 2"
    ):
        if points != (due := sum(sorted(placings[guild_id, week, user_id])[-5:])):
            yield f"User {user_id} has {points} league points in week {week}, and a recount gives {due}"
