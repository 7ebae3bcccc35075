"""A manager's decision reaches every table that holds a score, those of later games too."""

import pytest

from bot.engine.clock import DAY, HOUR, MINUTE
from bot.testing import labels
from tests.cogs.challenge.playing import begin, post
from tests.cogs.night import nights, toy
from tests.support.dailies import league, to_monday_noon
from tests.support.four.duels import beat
from tests.support.installed import COGS

NO_SCORES = {
    "belongings": "Goods belong to the person, in every server",
    "challenge_parts": "Who posted a challenge, and whom they named",
    "champion_holders": "The role follows league_trophies",
    "daily_tries": "A streak belongs to the person. The board counts it from the decision on",
    "gardeners": "Digs are no score. The thanks take their names from members",
    "hat_finds": "A limit",
    "ledger": "Hearts that were paid stay paid",
    "members": "A name, which a removal blanks",
    "night_openers": "A limit",
    "no_pings": "A setting",
    "outbox": "Messages that are waiting",
    "pet_forms": "The pet belongs to the person",
    "pet_memorial": "The pet belongs to the person",
    "pet_postcards": "The pet belongs to the person",
    "pet_presses": "The pet belongs to the person",
    "pets": "The pet belongs to the person. The board counts its age from the decision on",
    "players": "Hearts and settings",
    "project_givers": "Gifts. The thanks take their names from members",
    "seats": "Who is in a stored round",
    "shares": "A limit",
    "stamp_books": "Stamps belong to the person, in every server",
    "wipes": "The decisions themselves",
}
"""Any other table with a `user_id` holds scores: `play_everything` must fill it, and decisions reach it."""
OUTLAST_A_RESET = {
    "challenge_tallies": "Challenges rank on no board",
    "four_runs": "A run of wins ranks on no board",
    "league_trophies": "A week that has closed stays won",
    "night_trophies": "Nights rank on no board",
    "results": "Personal bests",
    "tallies": "Personal bests",
}


@pytest.fixture
def cogs():
    """The toy is the only game that is dealt, but every game's tables are there."""
    games = [cog for cog in COGS if cog.scene and cog.migrations]
    return [*toy.with_only_this_game(), *games]


@pytest.fixture(autouse=True)
async def monday(arcade, stopped_clock):
    await to_monday_noon(arcade)


async def pick(arcade, user, message, score):
    return await arcade.result(await arcade.press(user, message, str(score)))


async def daily(arcade, user, score, where=None):
    return await pick(arcade, user, await arcade.start("daily", user, where=where), score)


async def play_everything(arcade):
    """Ben beats Cam and Ana at everything. Returns the open challenge and night, and Ben's daily."""
    challenge, night = await post(arcade, arcade.cam, game="pick"), await nights.open_night(arcade)
    dailies = []
    for user, score in ((arcade.ben, 9), (arcade.cam, 5), (arcade.ana, 2)):
        await pick(arcade, user, await begin(arcade, user, challenge), score)
        await nights.play(arcade, user, night, score)
        dailies.append(await daily(arcade, user, score))
    return challenge, night, dailies[0]


async def scores(arcade, user, where="1 = 1"):
    """The rows that count for them in this server, by table."""
    found = {}
    for table in set(await arcade.db.tables()) - NO_SCORES.keys():
        if "user_id" in (columns := await arcade.db.columns(table)):
            assert "guild_id" in columns, f"{table} needs a guild_id, or a reason in NO_SCORES"
            counts = f"void = 0 AND score IS NOT NULL AND {where}" if table == "tries" else "1 = 1"
            query = f"SELECT * FROM {table} WHERE user_id = ? AND guild_id = ? AND {counts}"
            found[table] = sorted(map(tuple, await arcade.db.rows(query, user.id, arcade.server.id)), key=str)
    return found


async def decide(arcade, command, **options):
    asked = await arcade.command(arcade.ana, f"arcade-admin {command}", **options)
    await arcade.press(arcade.ana, asked, asked.buttons[0].custom_id)
    await arcade.skip(MINUTE)


async def end_the_open_round(arcade):
    screen = await arcade.command(arcade.ana, "arcade-admin end")
    await arcade.press(arcade.ana, screen, "admin:end", ["Pick: Ben"])
    await arcade.skip(MINUTE)


async def test_each_decision_reaches_every_table_that_holds_a_score(arcade):
    ben = arcade.ben
    for winner in (ben, arcade.cam):
        await beat(arcade, winner, arcade.ana)
    await play_everything(arcade)
    await arcade.skip(7 * DAY)
    await play_everything(arcade)
    await arcade.skip(DAY)
    before = await scores(arcade, ben)
    assert [table for table, rows in before.items() if not rows] == [], (
        "Play these, or list them in NO_SCORES"
    )

    challenge, night = await post(arcade, arcade.cam, game="pick"), await nights.open_night(arcade)
    for opened in (
        begin(arcade, ben, challenge),
        nights.begin(arcade, ben, night),
        arcade.start("daily", ben),
    ):
        await arcade.press(ben, await opened, "nibble")
        await end_the_open_round(arcade)
    await pick(arcade, arcade.cam, await begin(arcade, arcade.cam, challenge), 5)
    assert await scores(arcade, ben) == before
    assert "**2–0** vs Cam" in (await arcade.command(ben, "profile")).text

    for board in arcade.host.leaderboards:
        await decide(arcade, "reset", game=board)
    left = await scores(arcade, ben, where="kind = 'daily'")
    assert {table for table, rows in left.items() if rows} == OUTLAST_A_RESET.keys()

    await arcade.skip(DAY)
    await play_everything(arcade)
    await decide(arcade, "remove", user=ben)
    await arcade.skip(7 * DAY)
    assert [table for table, rows in (await scores(arcade, ben)).items() if rows] == []
    assert (await scores(arcade, arcade.cam)).keys() == before.keys()
    assert all((await scores(arcade, arcade.cam)).values())


async def test_a_removed_player_leaves_every_screen_and_gets_no_second_try(arcade):
    ben, dee, eli = arcade.ben, arcade.discord.add_user("Dee"), arcade.discord.add_user("Eli")
    challenge, night, result = await play_everything(arcade)
    racing = await begin(arcade, dee, challenge)
    assert "Beat 9" in racing.text
    await decide(arcade, "remove", user=ben)
    assert "Ben" not in challenge.text + night.text
    assert "Ben" not in (await arcade.command(arcade.cam, "profile")).text
    assert "Beat 5" in racing.text
    assert "scored **5**" in (await arcade.press(eli, challenge, "Take it on")).text
    assert "had your try" in (await arcade.press(ben, challenge, "Take it on")).text
    assert (await arcade.press(ben, result, "Share")).private_to is ben
    assert labels(await arcade.command(ben, "daily")) == ["Menu"]
    await arcade.skip(nights.PAST_CLOSING)
    assert await nights.trophies(arcade) == [arcade.cam.id]
    board = (await arcade.command(arcade.ana, "leaderboard")).text
    assert "Cam" in board
    assert "Somebody" not in board


async def test_a_removal_leaves_other_servers_alone(arcade):
    orchard = arcade.discord.add_channel(arcade.discord.add_server("Orchard"), "games")
    await pick(arcade, arcade.ben, await begin(arcade, arcade.ben, await post(arcade, game="pick")), 9)
    challenge = await post(arcade, arcade.cam, game="pick", where=orchard)
    night = await nights.open_night(arcade, where=orchard)
    for user, score in ((arcade.ben, 9), (arcade.cam, 5)):
        await pick(arcade, user, await begin(arcade, user, challenge), score)
        await nights.play(arcade, user, night, score)
    result = await daily(arcade, arcade.ben, 9, orchard)
    await arcade.skip(nights.PAST_CLOSING)
    await decide(arcade, "remove", user=arcade.ben)
    await decide(arcade, "reset", game="daily")
    assert "🥇 Ben" in challenge.text
    assert await nights.trophies(arcade) == [arcade.ben.id]
    assert "vs Cam" in (await arcade.command(arcade.ben, "profile", where=orchard)).text
    assert "Score 9" in (await arcade.press(arcade.ben, result, "Share")).text


async def test_a_nights_podium_promises_no_trophy_to_whoever_moves_up_after_it(arcade):
    await play_everything(arcade)
    night = nights.cards_in(arcade.channel)[0]
    await arcade.skip(nights.PAST_CLOSING)
    await arcade.db.execute("UPDATE nights SET stage = 'over'")  # The card shows the podium.
    await decide(arcade, "remove", user=arcade.ben)
    assert "Cam wins!" in night.text
    assert "trophy" not in night.text


async def test_an_ended_daily_cannot_be_shared(arcade):
    message = await arcade.press(arcade.ben, await arcade.start("daily", arcade.ben), "nibble")
    await end_the_open_round(arcade)
    assert "Share" not in labels(message)
    done = await arcade.command(arcade.ben, "daily")
    assert ("Score" in done.text, "manager" in done.text, labels(done)) == (False, True, ["Menu"])


async def test_a_reset_daily_leaves_the_league_and_cannot_be_shared(arcade):
    result = await daily(arcade, arcade.ben, 9)
    await daily(arcade, arcade.cam, 5)
    await decide(arcade, "reset", game="daily")
    assert await league(arcade) == []
    assert (await arcade.press(arcade.ben, result, "Share")).private_to is arcade.ben
    await arcade.skip(DAY + HOUR)
    await daily(arcade, arcade.cam, 5)
    assert await league(arcade) == [("Cam", 10)]
