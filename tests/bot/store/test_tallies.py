from itertools import product
from random import Random

from bot.engine.clock import DAY
from bot.store import ledger, members, results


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
        assert len(totals) == (0 if guild_id == user_id else 4)
        async with db.transaction() as tx:  # With a later result to leave out, the others are read.
            await results.insert(tx, results.Result(user_id, 200, 0, "c", None, 0, 1, 0, 200))
            assert totals == set(await results.tallies(tx, user_id, guild_id, before=200))
            for table in ("results", "tallies"):
                await tx.execute(f"DELETE FROM {table} WHERE game = 'c'")


async def test_the_days_played_are_those_of_the_ranked_results(db):
    rng = Random(0)
    times = [rng.randrange(40) * DAY + rng.choice([0, 5, DAY - 1]) for _ in range(90)]
    played = [
        results.Result(rng.randint(1, 2), number, 1, "a", rng.choice([None, "x"]), 0, 1, 0, at)
        for number, at in enumerate(times)
    ]
    async with db.transaction() as tx:
        for result in played:
            await results.insert(tx, result)
    for user_id, before, most in product((1, 3), (0, 20 * DAY + 5, 50 * DAY), (3, 99)):
        days = {r.at // DAY for r in played if r.user_id == user_id and r.board and r.at < before}
        assert await results.days_ranked(db, user_id, before, most) == sorted(days, reverse=True)[:most]


async def test_payments_are_counted_by_the_start_of_their_key(db):
    keys = ["pet-care:0", "pet-care:20001", "pet-care:99999", "pet-care5", "pet-cared:1", "pet:1", "round:1"]
    async with db.transaction() as tx:
        lines = [(1, *ledger.Line(key, 1, "pet", 1, at)) for at, key in enumerate(keys)]
        await tx.load("ledger", ("user_id", *ledger.Line._fields), lines)
    assert [await ledger.times_paid(db, 1, "pet-care:", before) for before in (2, 9)] == [2, 3]
