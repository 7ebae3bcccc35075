"""Giving hearts to a project, and collecting its room."""

from bot.kit import Milestone, Player, Sql, announce, goods, hearts, members, players
from cogs.project import store

REASON = "project:"
"""The prefix of a gift's reason in the ledger. The room's key follows."""


async def give(
    tx: Sql, guild_id: int, giver: Player, room: goods.Good, amount: int, key: str, now: int
) -> None:
    """Charges no more than the room still needs, and nothing twice for one key.

    Hearts that were meant for one room never go to another.
    """
    await players.lock_if_stored(tx, giver.id)
    current = store.under_way(await store.of_server(tx, guild_id))
    if current is None or current.room != room:
        return
    amount = min(amount, (await store.lock(tx, guild_id, room)).left)
    if amount < 1 or not await hearts.spend(tx, giver.id, amount, key, REASON + room.key, now):
        return
    await store.add(tx, guild_id, room.key, giver.id, amount, now)
    await members.see(tx, guild_id, giver.id, giver.name, now)
    total = await hearts.spent_on(tx, giver.id, REASON)  # From the ledger, which survives a server's erasure.
    await announce(tx, Milestone(user_id=giver.id, guild_id=guild_id, at=now, what="project", count=total))


async def uncollected(sql: Sql, projects: list[store.Project], user_id: int) -> store.Project | None:
    """The first room that this server has built and this person lacks.

    An erased person has none waiting until they play again, or a look at the project would store them.
    """
    built = [project for project in projects if not project.left]
    if not built or await players.is_erased(sql, user_id):
        return None
    owned = await goods.owned(sql, user_id)
    return next((project for project in built if project.room.key not in owned), None)
