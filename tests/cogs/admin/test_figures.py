"""The figures in setup."""

from random import Random

import pytest

from bot.kit import DAY, activity, dates, days
from bot.store import results
from tests.support.managers import topic
from tests.support.rounds import win_a_maze

pytestmark = pytest.mark.usefixtures("stopped_clock")


async def store(arcade, rounds):
    """Each round is its server, game, time and players."""
    async with arcade.db.transaction() as tx:
        for number, (guild_id, game, at, players) in enumerate(rounds):
            for user_id in players:
                await results.insert(tx, results.Result(user_id, number, guild_id, game, None, 0, 0, 0, at))


async def test_real_rounds_are_counted_and_nobody_is_named(arcade):
    assert "Nobody has finished a round" in (await topic(arcade, "figures")).text
    for user in (arcade.ben, arcade.ben, arcade.cam):
        await win_a_maze(arcade, user)
    await arcade.restart(down_ms=7 * DAY)
    await win_a_maze(arcade, arcade.ben)
    await win_a_maze(arcade, arcade.cam, where=arcade.discord.dm(arcade.cam))
    text = (await topic(arcade, "figures")).text
    assert "This week: **1**\nLast week: **2**\nCame back from last week: **1**" in text
    assert "Find Your Hat: **1** (3)" in text
    assert not any(word in text for word in ("Ben", "<@", "+"))


@pytest.mark.parametrize("zone", ["", "Pacific/Kiritimati", "America/Los_Angeles"])
async def test_they_match_a_plain_recount_in_the_servers_zone(arcade, zone):
    rng, here, now = Random(zone), arcade.server.id, arcade.clock.now()
    async with arcade.db.transaction() as tx:
        await days.set_server_zone(tx, here, zone, now)
    week = dates.week_at(zone, now)
    edges = [dates.end_of_week(zone, week - ago) - early for ago in (1, 2) for early in (0, 1)]
    times = [*edges * 5, *(now - rng.randrange(20 * DAY) for _ in range(60))]
    games = ["maze", "match", "uninstalled"]
    rounds = [
        (rng.choice([here, here, 7]), rng.choice(games), at, rng.sample(range(1, 90), rng.randint(1, 3)))
        for at in times
    ]
    await store(arcade, rounds)
    this, last = (
        [each for each in rounds if each[0] == here and dates.week_at(zone, each[2]) == week - ago]
        for ago in (0, 1)
    )
    new, old = ({user for each in some for user in each[3]} for some in (this, last))
    text = (await topic(arcade, "figures")).text
    assert (
        f"**{len(new)}**\nLast week: **{len(old)}**\nCame back from last week: **{len(new & old)}**" in text
    )
    titles = [arcade.host.scenes["maze"].title, arcade.host.scenes["match"].title, "Other games"]
    for game, title in zip(games, titles, strict=True):
        counts = [sum(each[1] == game for each in some) for some in (this, last)]
        assert f"{title}: **{counts[0]}** ({counts[1]})" in text


async def test_a_week_too_busy_to_count_gives_lower_bounds_and_says_so(arcade, monkeypatch):
    monkeypatch.setattr(activity, "MOST_RESULTS", 3)
    here, now = arcade.server.id, arcade.clock.now()
    await store(
        arcade, [(here, "maze", now - 7 * DAY, [1, 2]), *((here, "maze", now - n, [n]) for n in range(1, 6))]
    )
    text = (await topic(arcade, "figures")).text
    assert "This week: **3+**\nLast week: **2**\nCame back from last week: **2+**" in text
    assert "**3+** (1)\n" in text
    assert "+ means at least" in text
