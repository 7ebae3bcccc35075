"""There is one champion's role, one person at most has it, and after a check that is the latest winner."""

from bot.engine import dates
from bot.kit import HOUR, SECOND, Standing
from bot.playground.model import MANAGE_ROLES
from bot.store import members
from cogs.leaderboard.champion import job, store
from cogs.leaderboard.league import store as league

CLOSINGS = [*(n * 4 * SECOND for n in range(4)), *(n * 9 * HOUR for n in range(1, 9))]


async def switch_on(tx, server, users, now):
    """A soak is too short for many weeks, so past weeks close one after another, each with another winner."""
    server.bot_role.permissions = MANAGE_ROLES
    await store.switch_on(tx, server.id, "Champion", 0)
    first = dates.week_at("", now) - len(CLOSINGS) - 2
    for week, delay in enumerate(CLOSINGS, first):
        await league.keep_open(tx, server.id, week, now + delay)
        for score in (1, 2):
            user = users[(week + score) % len(users)]
            await members.see(tx, server.id, user.id, user.name, now)
            await league.add_result(
                tx, server.id, dates.days_of(week)[0], Standing(0, user.id, "", score, 0), now
            )


async def check(soak, db):
    guild_id, roles = soak.server.id, list(soak.server.roles.values())
    setting = await store.get(db, guild_id)
    holders = {user_id for role in roles for user_id in role.holders}
    if len(roles) > 1 and setting.made_after is None:
        yield f"The champion's role was made {len(roles)} times"
    if strays := holders - {await store.holder(db, guild_id)}:
        yield f"Users {sorted(strays)} have the champion's role, and the bot does not know"
    due_at = await db.value("SELECT due_at FROM champion_roles")
    if due_at > soak.discord.now() + job.RETRY + HOUR:  # The last check found nothing wrong.
        latest = await db.rows("SELECT user_id FROM league_trophies ORDER BY week DESC LIMIT 1")
        # A blocked winner has no name here, and must not have the role.
        winners = set(await members.names(db, guild_id, [row[0] for row in latest], away_too=True))
        if holders != winners:
            yield f"Users {sorted(holders)} have the champion's role, and {sorted(winners)} the latest trophy"
    soak.champions |= holders
    soak.counts["moves of the champion's role"] = max(0, len(soak.champions) - 1)
