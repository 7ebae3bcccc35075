"""A blocked member is on no board and in no open round, and nobody else is hidden."""

from bot.engine.round_store import decode
from tests.soak.launcher import SCENES


async def check(soak, db):
    applied = {
        (guild, user): done
        for guild, user, done in await db.rows("SELECT guild_id, member_id, applied FROM blocks")
    }
    for table in ("members", "standings"):
        for guild_id, user_id, away in await db.rows(f"SELECT DISTINCT guild_id, user_id, away FROM {table}"):
            if applied.get((guild_id, user_id)) and away < 2:
                yield f"User {user_id} is blocked, and still shows in {table}"
            if (guild_id, user_id) not in applied and away >= 2:
                yield f"User {user_id} is not blocked, and is hidden in {table}"
    for game, body in await db.rows("SELECT game, body FROM rounds WHERE due_at IS NOT NULL AND format > 0"):
        round = decode(SCENES[game].rules, body)
        if not round.decided and any(applied.get((round.guild_id, each.id)) for each in round.people):
            yield f"A blocked member is still in round {round.id}"
    for breach in soak.served_while_blocked:
        yield breach
