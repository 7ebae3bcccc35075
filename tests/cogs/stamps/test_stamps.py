"""Stamps through the real bot."""

import asyncio
import json
from random import Random

import pytest

from bot.engine.clock import DAY, day_of
from bot.kit import Milestone, StoreError, announce, days, hearts
from bot.store import ledger, players, results, wardrobe
from cogs.mydata import export
from cogs.pet.store import pets
from cogs.stamps import store
from cogs.stamps.cog import COG
from tests.cogs.challenge import playing as challenges
from tests.cogs.stamps.collecting import book_of, open_book, reach, turn_to
from tests.releases.record import RELEASES
from tests.releases.test_releases import cluster_or_none, upgraded  # noqa: F401
from tests.support import dailies
from tests.support.maze.walks import ARROWS, way_home, win
from tests.support.pet.owners import settle_in, with_a_button
from tests.support.rounds import unbalanced, win_a_maze

pytestmark = pytest.mark.usefixtures("stopped_clock")


async def feed(arcade, user):
    await arcade.press(user, with_a_button(arcade, user, f"pet:care:{user.id}:feed"), "Old")


async def test_a_result_tells_its_stamps_once_and_the_profile_has_the_nearest(arcade):
    ana = arcade.ana
    assert (await win_a_maze(arcade, ana)).text.count("📮 Stamp: **") == 2
    assert "📮" not in (await win_a_maze(arcade, ana)).text
    assert "📮" not in (await arcade.command(ana, "arcade")).text
    profile = (await arcade.command(ana, "profile")).text
    assert "Stamps** · 2/36" in profile
    assert "Win at 4 different games · 1/4" in profile
    assert "Warmed up** · 2/50" in (await open_book(arcade, ana)).text
    assert await arcade.hearts(ana) == 2


async def test_a_friend_sees_the_stamps_and_not_the_progress_and_leaves_them_new(arcade):
    await reach(arcade, arcade.ana, "streak", 5)
    book = await turn_to(arcade, arcade.ben, await open_book(arcade, arcade.ben, arcade.ana), 2)
    assert "Their stamps · 1/36" in book.text
    assert "✅ **Spark**" in book.text
    assert "5/7" not in book.text + (await arcade.command(arcade.ben, "profile", user=arcade.ana)).text
    assert (await book_of(arcade, arcade.ana)).new == {"streak-3"}


async def test_hollow_rounds_and_ones_own_field_earn_nothing(arcade):
    ana, ben = arcade.ana, arcade.ben
    tiny = await arcade.result(await arcade.press(ana, await arcade.start("maze", field="*^/OO"), "➡️"))
    assert (await arcade.round(tiny)).decided
    await arcade.start("whack", ana)
    await arcade.skip(40_000)
    left, void = await arcade.start("maze", ana), await arcade.start("maze", ben)
    for user, message in ((ana, left), (ben, void)):
        await arcade.press(user, message, way_home((await arcade.round(message)).state)[0])
    await arcade.press(ana, left, "Exit")
    ending = await arcade.command(ana, "arcade-admin end")
    [select] = ending.components[0]["components"][-1]["components"]
    await arcade.press(ana, ending, select["custom_id"], [str((await arcade.round(void)).id)])
    assert (await arcade.round(void)).void
    for user in (ana, ben):
        book = await store.stored(arcade.db, user.id)
        assert (book.earned, book.tallies, book.games_won) == ({}, {}, set())


async def test_leaving_after_a_fall_is_not_giving_up(arcade):
    ana, ben, rng = arcade.ana, arcade.ben, Random(1)
    race, rules = await arcade.start("maze", ana, ben, display="emoji"), arcade.host.scenes["maze"].rules
    while rules.moves((await arcade.round(race)).state, 0):
        await arcade.press(ana, race, rng.choice([*ARROWS]))
    await arcade.press(ana, race, "Exit")
    round = await arcade.round(await win(arcade, ben, race, seat=1))
    assert (round.left, rules.outcome(round.state).finishes[0].score) == ((0,), 0)
    assert (await book_of(arcade, ana)).count("rounds") == 1


async def test_only_tesla_on_a_dealt_field_gives_her_stamp(arcade):
    ana, earned = arcade.ana, []
    for rival, options in (("fierce", {"field": "*.^/OOO"}), ("fair", {}), ("fierce", {})):
        race = await arcade.command(ana, "maze", display="emoji", **options)
        await arcade.press(ana, race, "Play against a rival", [rival])
        assert "👑 **Ana**" in (await win(arcade, ana, await arcade.press(ana, race, "Start"))).text
        earned.append("tesla-1" in (await book_of(arcade, ana)).earned)
    assert earned == [False, False, True]


async def test_one_from_the_pet_waits_in_the_menu_until_the_book_is_opened(arcade):
    ana = arcade.ana
    await settle_in(arcade.host, ana, hunger=9, happiness=10)
    for _ in range(2):
        await feed(arcade, ana)
    assert (await book_of(arcade, ana)).tallies == {"cared": 1, "care": 1}
    await reach(arcade, ana, "postcards", 1)
    assert "2/36 · 🆕 2" in (await arcade.command(ana, "profile")).text
    menu = await arcade.command(ana, "arcade")
    assert "📮 2 new stamps" in menu.text
    book = await arcade.press(ana, menu, "stamps")
    assert "🆕 **Hello, you**" in book.text
    assert "🆕 **Day trip**" in (await turn_to(arcade, ana, book, 5)).text
    assert "📮" not in (await arcade.command(ana, "arcade")).text
    assert "🆕" not in (await turn_to(arcade, ana, await open_book(arcade, ana), 5)).text


async def test_the_thirtieth_daily_pays_on_its_result_even_at_the_cap(arcade):
    ana, now = arcade.ana, arcade.clock.now()
    await arcade.db.execute(
        "INSERT INTO daily_tries (user_id, day, round_id, game, streak, longest)"
        " VALUES (?, ?, 1, '', 29, 29)",
        *(ana.id, day_of(now) - 1),
    )
    await dailies.offer(arcade.db, day_of(now), "maze", "classic")
    await win_a_maze(arcade, ana)
    async with arcade.db.transaction() as tx:
        for number in range(hearts.DAILY_CAP):
            await hearts.earn(tx, ana.id, 0, f"test:{number}", "A test", now)
    await arcade.skip(1000)
    assert await arcade.hearts(ana) == 30 + 3 + 5
    assert "📮 Stamp: **Campfire** · ❤️ +10" in (await win(arcade, ana, await arcade.start("daily", ana))).text
    assert await arcade.hearts(ana) == 48
    assert "A stamp for a streak" in (await arcade.command(ana, "hearts show")).text
    assert await hearts.earned_today(arcade.db, ana.id, now) == 30
    assert not await unbalanced(arcade.db)


async def test_a_stamp_pays_once_or_not_at_all(arcade):
    ana = arcade.ana
    with pytest.raises(StoreError):
        await fail_after_reaching(arcade, ana)
    assert (await arcade.hearts(ana), (await book_of(arcade, ana)).earned) == (0, {})
    await asyncio.gather(*(reach(arcade, ana, "streak", 7) for _ in range(3)))
    await arcade.restart()
    for length in (1, 7):
        await reach(arcade, ana, "streak", length)
    assert await arcade.hearts(ana) == 3
    assert not await unbalanced(arcade.db)


async def fail_after_reaching(arcade, user):
    async with arcade.db.transaction() as tx:
        await players.lock(tx, user.id)
        await announce(tx, Milestone(user_id=user.id, guild_id=0, at=1, what="streak", count=7))
        raise StoreError("The disk is full")


async def test_a_change_of_zone_counts_no_date_twice(arcade):
    ana, counted = arcade.ana, []
    for zone, wait in (("UTC+13:00", 0), ("UTC-11:00", 0), ("UTC-11:00", DAY), ("UTC-11:00", DAY)):
        await arcade.restart(down_ms=wait)
        async with arcade.db.transaction() as tx:
            await days.set_zone(tx, ana.id, zone, arcade.clock.now())
        await win_a_maze(arcade, ana)
        counted.append((await book_of(arcade, ana)).count("days"))
    assert counted == [1, 1, 1, 2]


async def test_challenges_and_the_league_announce_theirs(arcade):
    await challenges.finish(arcade, arcade.ben, await challenges.post(arcade, arcade.ben))
    assert "challenges-1" in (await book_of(arcade, arcade.ben)).earned
    await dailies.daily(arcade, arcade.cam, arcade.ana)
    await dailies.to_monday_noon(arcade)
    await arcade.skip(60_000)
    assert (await book_of(arcade, arcade.cam)).new == {"trophies-1"}
    assert not (await book_of(arcade, arcade.ana)).earned


async def test_they_are_exported_and_erased(arcade):
    ana = arcade.ana
    await reach(arcade, ana, "streak", 7)
    [row] = json.loads((await export.write(arcade.host, ana.id)).part(1).content)["stamp_books"]
    assert row["body"]["earned"].keys() == {"streak-3", "streak-7"}
    await arcade.press(ana, await arcade.command(ana, "mydata delete"), "Erase everything")
    assert "Your stamps · 0/36" in (await open_book(arcade, ana)).text
    assert not await arcade.db.count("SELECT COUNT(*) FROM stamp_books")


@pytest.mark.sqlite
async def test_a_round_costs_two_statements_and_a_care_press_one(arcade):
    ana, seen = arcade.ana, []
    await settle_in(arcade.host, ana, hunger=1, happiness=1)
    await win_a_maze(arcade, ana)
    await feed(arcade, ana)

    class Noting:
        def __init__(self, tx):
            self.tx = tx

        def __getattr__(self, method):
            seen.append(method)
            return getattr(self.tx, method)

    for kind in COG.listeners.keys() - {Milestone}:  # A lucky win finds a hat, which is one.
        listener, listeners = COG.listeners[kind], arcade.db.listeners[kind]
        listeners[listeners.index(listener)] = lambda tx, event, real=listener: real(Noting(tx), event)
    await win_a_maze(arcade, ana)
    await feed(arcade, ana)
    assert seen == ["row", "execute", "row"]


@pytest.mark.parametrize("release", RELEASES[:1], ids=lambda release: release.name)
async def test_what_the_first_release_stored_earns_its_stamps_once_and_quietly(upgraded):  # noqa: F811
    arcade, ana = upgraded, upgraded.ana
    assert (await book_of(arcade, ana)).earned.keys() == {"rounds-1", "maze"}
    assert (await book_of(arcade, arcade.cam)).games_won == {"marujito", "match"}
    async with arcade.db.transaction() as tx:  # What a longer life in that release would have left.
        await tx.execute("UPDATE daily_tries SET longest = 14 WHERE user_id = ?", ana.id)
        await pets.remember(tx, ana.id, pets.Keepsake(1, 2, "Old", "ox", "elder", 31, "old-age"))
        for hat in ("beanie", "crown"):
            await wardrobe.add(tx, ana.id, hat)
        for day in range(48):
            await results.insert(
                tx, results.Result(ana.id, day, 0, "whack", "daily", 5, 9, 0, day * DAY // 2)
            )
        for day in range(15):
            await ledger.write(tx, ana.id, ledger.Line(f"pet-care:{day}", 1, "Care", 1, day * DAY))
    due = {"rounds-1", "rounds-50", "days-25", "maze", "goods-5", "old-age-1", "cared-1", "care-15"}
    due |= {"streak-3", "streak-7", "streak-14"}
    before = await arcade.hearts(ana)
    assert "Stamps** · 11/36" in (await arcade.command(arcade.ben, "profile", user=ana)).text
    assert await store.stored(arcade.db, ana.id) is None

    profiles = [await arcade.command(ana, "profile") for _ in range(2)]
    await asyncio.gather(*(arcade.discord.press(ana, each, f"stamps:{ana.id}") for each in profiles))
    await arcade.skip(1000)
    await arcade.db.execute("DELETE FROM game_channels")
    assert (await store.stored(arcade.db, ana.id)).earned.keys() == due
    assert "📮" not in (await win_a_maze(arcade, ana)).text
    assert (await book_of(arcade, ana)).count("rounds") == 51
    assert await arcade.hearts(ana) == before + 3 + 5 + 1
    assert "📮 Stamp: **Beeline**" in (await win_a_maze(arcade, arcade.cam)).text
    assert (await book_of(arcade, arcade.cam)).new == {"rounds-1"}
    assert not await unbalanced(arcade.db)


async def test_a_full_profile_folds_its_bests_and_they_stay_in_their_server(arcade):
    ana = arcade.ana
    for level in (1, 2, 3):
        where = ana.id, level, arcade.server.id, "match", f"match/level {level}"
        await results.insert(arcade.db, results.Result(*where, 60, 9, 1, 0))
    profile = await arcade.command(arcade.ben, "profile", user=ana)
    assert "level 3" not in profile.text
    assert "**60**\xa0(level\xa03)" in (await arcade.press(arcade.ben, profile, "Bests")).text
    elsewhere = with_a_button(arcade, arcade.ben, f"profile:{ana.id}", arcade.discord.dm(arcade.ben))
    assert "show in a server" in (await arcade.press(arcade.ben, elsewhere, "Old")).text
