"""Finished rounds, for tests that need a score or a heart rather than a game."""

from bot.economy import boards, hearts
from bot.engine import dates
from bot.store import ledger, members, players, standings
from tests.support.maze.walks import win


async def win_a_maze(arcade, user, where=None):
    return await win(arcade, user, await arcade.start("maze", user, where=where, display="emoji"))


async def fund(db, user_id, amount):
    async with db.transaction() as tx:
        await players.lock(tx, user_id)
        await ledger.write(tx, user_id, ledger.Line("fund", amount, "Savings", earned=0, at=0))


async def score(arcade, user, points, board="maze/classic", server=None):
    guild_id, now = (server or arcade.server).id, arcade.clock.now()
    async with arcade.db.transaction() as tx:
        await members.see(tx, guild_id, user.id, user.name, now)
        await standings.keep_best(
            tx, await boards.every_current(tx, guild_id, board, now), user.id, points, 9000, now
        )
        await hearts.earn(tx, user.id, guild_id, f"test:{now}:{points}", board, now)


async def unbalanced(db):
    """The players whose balance is not their ledger's sum, or is below zero."""
    return await db.rows(
        "SELECT user_id FROM players WHERE hearts < 0"
        " OR hearts <> (SELECT COALESCE(SUM(amount), 0) FROM ledger WHERE user_id = players.user_id)"
    )


async def to_tomorrow(arcade, days=1):
    """To one in the morning, UTC, so that no test meets a midnight that it did not ask for."""
    await arcade.skip(days * 86_400_000 - arcade.clock.now() % 86_400_000 + 3_600_000)


def next_monday(at):
    return dates.end_of_week("", dates.week_at("", at))
