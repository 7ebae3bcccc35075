from bot.engine import uptime
from bot.engine.clock import HOUR, MINUTE
from bot.store.shards import WHOLE, Shards

FIRST, SECOND = Shards((0,), 2), Shards((1,), 2)


async def test_a_short_silence_is_no_outage_and_a_long_one_is(db):
    for at in (HOUR, HOUR + 2 * MINUTE, 5 * HOUR):
        await uptime.beat(db, WHOLE, at)
    assert await uptime.outages(db, 0, 5 * HOUR) == [(HOUR + 2 * MINUTE, 5 * HOUR)]
    assert await uptime.outages(db, 2 * HOUR, 3 * HOUR) == [(2 * HOUR, 3 * HOUR)]
    assert await uptime.outages(db, 5 * HOUR, 5 * HOUR + MINUTE) == []


async def test_while_any_shard_is_down_the_bot_is_and_overlaps_count_once(db):
    await uptime.beat(db, FIRST, 0, ahead=2 * HOUR)
    await uptime.beat(db, SECOND, 0, ahead=HOUR)
    assert await uptime.outages(db, 0, 2 * HOUR) == [(HOUR, 2 * HOUR)]
    await uptime.beat(db, SECOND, 3 * HOUR, ahead=9 * HOUR)
    await uptime.beat(db, FIRST, 4 * HOUR, ahead=9 * HOUR)
    assert await uptime.outages(db, 0, 9 * HOUR) == [(HOUR, 4 * HOUR)]


async def test_a_shard_that_no_longer_exists_freezes_nobody(db):
    await uptime.beat(db, Shards((0, 1), 2), 0)
    await uptime.beat(db, WHOLE, MINUTE, ahead=HOUR)
    assert await uptime.outages(db, 0, HOUR) == []
