from itertools import product
from random import Random

from bot.store import members, results


async def test_running_totals_agree_with_the_results(db):
    rng = Random(0)
    async with db.transaction() as tx:
        for number in range(200):
            where = rng.randint(1, 2), number, rng.randint(0, 2), rng.choice("ab"), rng.choice([None, "x"])
            await results.insert(
                tx, results.Result(*where, rng.randint(-9, 9), 1, rng.random() < 0.5, number)
            )
        await members.wipe(tx, 1, 1, 0)
        await members.remove(tx, 2, 2)
    for user_id, guild_id in product((1, 2), (None, 1, 2)):
        totals = set(await results.tallies(db, user_id, guild_id))
        assert totals == set(await results.tallies(db, user_id, guild_id, before=200))
        assert len(totals) == (0 if guild_id == user_id else 4)
