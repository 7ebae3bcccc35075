from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from msgspec.structs import replace

from bot.economy import boards, rewards
from bot.engine.clock import DAY, HOUR, MINUTE
from bot.engine.contract import Finish, Outcome
from bot.engine.round import Player, Round
from bot.playground import Fault
from bot.store import standings
from bot.testing import labels
from bot.ui.rounds import result
from cogs.maze.rules import Maze, Options
from tests.support.pet.owners import adopt
from tests.support.rounds import score, win_a_maze
from tests.support.simulated import text

LOOKUP = "GET /guilds/{id}/members/{id}"


class Scripted(Maze):
    """A round's state is how it finished."""

    hat_chance = 0

    def outcome(self, state):
        return Outcome("", (state,))


def naive_period(span, at):
    date = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=at)
    return {"day": date.date(), "week": date.isocalendar()[:2], "month": (date.year, date.month), "all": 0}[
        span
    ]


@pytest.mark.parametrize("seed", range(3))
async def test_boards_agree_with_a_naive_count_at_ties_and_boundaries(db, seed):
    rng = Random(seed)
    # A Monday and a first of the month at once, then a new year, then a leap day's end.
    edges = [datetime(*day, tzinfo=UTC) for day in ((2027, 11, 1), (2028, 1, 1), (2028, 1, 3), (2028, 3, 1))]
    times = sorted(int(edge.timestamp()) * 1000 + off for edge in edges for off in (-DAY, -1, 0, 1))
    played = sorted(
        (
            rng.choice(times),
            n,
            rng.choice([11, 22]),
            rng.randint(1, 7),
            rng.choice([0, 5, 5, 9]),
            rng.choice([1, 2]),
        )
        for n in range(160)
    )
    blank = Round(
        **dict.fromkeys(("id", "seed"), 0),
        **{
            "game": "maze",
            "options": Options(),
            "players": (),
            "log": "1 0 0 up\n",
        },
    )
    async with db.transaction() as tx:
        for at, n, guild_id, user_id, points, ms in played:
            finish = Finish(points, points == 9, "", ms, heart=points == 9)
            round = replace(blank, id=n, guild_id=guild_id, players=(Player(user_id, "x"),), state=finish)
            await rewards.settle(tx, Scripted(), round, at)

    for guild_id, span, moment in {
        (g, s, t) for g in (11, 22) for s in ("day", "week", "month", "all") for t in times
    }:
        within = [
            p for p in played if p[2] == guild_id and naive_period(span, p[0]) == naive_period(span, moment)
        ]
        best, won = {}, {}
        for at, _, _, user_id, points, ms in within:
            if points:
                best[user_id] = min(best.get(user_id, (0,)), (-points, ms, at, user_id))
            if points == 9:
                won[user_id] = (won.get(user_id, (0,))[0] - 1, 0, at, user_id)
        for name, expected in (("maze/classic", best), ("hearts", won)):
            board = boards.board(guild_id, name, span, moment)
            page = await standings.page(db, board, 0, 3) + await standings.page(db, board, 3, 10)
            assert [(-row.score, row.ms, row.user_id) for row in page] == [
                (points, ms, user_id) for points, ms, _, user_id in sorted(expected.values())
            ]
            assert [await standings.standing(db, board, row.user_id) for row in page] == page


async def test_pages_turn_both_ways_and_always_show_your_rank(arcade):
    for points in range(104, 123):
        await score(arcade, arcade.discord.add_user(f"Player {points}"), points)
    await score(arcade, arcade.ana, 7)
    board = await arcade.command(arcade.ana, "leaderboard", game="maze", period="this month")
    assert "🥇 Player 122 · 122 points" in board.text
    ids = [button.custom_id for button in board.buttons if not button.disabled]
    height = board.text.count("\n")
    for turn, page, first in (("Next", "2 / 3", "**#8** Player 115"), ("Next", "3 / 3", "**#20** Ana")):
        await arcade.press(arcade.ana, board, turn)
        assert page in labels(board)
        assert first in board.text
        assert (board.text.count("\n"), board.text.count(" points")) == (height, 8)  # Seven, and her own.
        assert "you are **#20** of 20" in board.text
        assert [button.custom_id for button in board.buttons if not button.disabled] == ids
    await arcade.press(arcade.ana, board, "Previous")
    assert "2 / 3" in labels(board)

    copy = await arcade.press(arcade.ben, board, "Choose a board", ["Hearts earned"])
    assert copy.private_to is arcade.ben
    assert "Hearts earned" in copy.text
    assert "2 / 3" in labels(board)
    assert await arcade.press(arcade.ben, copy, "Choose a period", ["Today"]) is copy


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("whack 2", "Piggy: level 2"),
        ("Night", "Hat: night"),
        ("marujito's", "Lunch: live"),
        ("STREAK", "Daily streak"),
    ],
)
async def test_a_board_is_found_by_what_people_type(arcade, typed, title):
    assert title in (await arcade.command(arcade.ana, "leaderboard", game=typed)).text
    offered = await arcade.discord.autocomplete(arcade.ana, arcade.channel, "leaderboard", game=typed)
    assert title in offered.choices[0]["name"]


async def test_an_unknown_board_and_a_dm_are_refused_with_the_reason(arcade):
    assert (
        "no board called “\\@chess”" in (await arcade.command(arcade.ana, "leaderboard", game="@chess")).text
    )
    in_dm = await arcade.command(arcade.ana, "leaderboard", where=arcade.discord.dm(arcade.ana))
    assert "belong to servers" in in_dm.text


async def test_one_server_never_sees_anothers_scores(arcade):
    elsewhere = arcade.discord.add_channel(arcade.discord.add_server("Orchard"), "games")
    await win_a_maze(arcade, arcade.ana)
    await win_a_maze(arcade, arcade.cam, arcade.discord.dm(arcade.cam))
    peek = await arcade.command(arcade.ben, "profile", where=arcade.discord.dm(arcade.ben), user=arcade.cam)
    assert "played" not in peek.text
    for game in ("hearts", "maze"):
        assert "Ana" in (await arcade.command(arcade.ben, "leaderboard", game=game)).text
        assert "Ana" not in (await arcade.command(arcade.ben, "leaderboard", where=elsewhere, game=game)).text
    for viewer, where, seen in (
        (arcade.ben, arcade.channel, True),
        (arcade.ben, elsewhere, False),
        (arcade.ben, arcade.discord.dm(arcade.ben), False),
        (arcade.ana, arcade.discord.dm(arcade.ana), True),
    ):
        profile = await arcade.command(viewer, "profile", where=where, user=arcade.ana)
        assert ("1 played, 1 won" in profile.text, "**\xa0(classic)" in profile.text) == (seen, seen)
        assert "1 heart" in profile.text


async def test_a_result_counts_ranks_only_so_far_and_the_board_all_the_way(arcade, monkeypatch):
    for module in (rewards, result):
        monkeypatch.setattr(module, "RANKS_COUNTED", 2)
    for number, told in enumerate(["Server rank #2", "Server rank 2+", "Server rank 2+"]):
        await score(arcade, arcade.discord.add_user(f"Champion {number}"), 5000)
        assert told in (await win_a_maze(arcade, arcade.ana)).text
    assert "you are **#4**" in (await arcade.command(arcade.ana, "leaderboard", game="maze")).text


async def test_a_better_score_than_the_leaders_is_a_server_record(arcade):
    await score(arcade, arcade.ben, 5000, "maze/classic")
    assert "New personal best" in (await win_a_maze(arcade, arcade.ana)).text
    await standings.reset(arcade.db, arcade.server.id, "maze/classic")
    await score(arcade, arcade.ben, 5, "maze/classic")
    assert "New server record" in (await win_a_maze(arcade, arcade.cam)).text


@pytest.mark.parametrize("noticed_by", ["a day passing", "a look at the board"])
async def test_a_member_who_left_drops_off_and_can_come_back(arcade, noticed_by):
    await score(arcade, arcade.ana, 10)
    await score(arcade, arcade.ben, 20)
    arcade.discord.remove_member(arcade.server, arcade.ben)
    if noticed_by == "a day passing":
        await arcade.skip(DAY + 2 * MINUTE)
    else:
        await arcade.skip(HOUR)
        assert not arcade.discord.requests[LOOKUP]
        await arcade.command(arcade.ana, "leaderboard", game="maze")
        await arcade.skip(MINUTE)
    board = await arcade.command(arcade.ana, "leaderboard", game="maze")
    assert "Ben" not in board.text
    assert "you are **#1** of 1" in board.text

    arcade.server.departed.clear()
    await score(arcade, arcade.ben, 1)
    assert "🥇 Ben · 20 points" in (await arcade.command(arcade.ana, "leaderboard", game="maze")).text


async def test_nobody_drops_off_because_discord_refused_or_the_bot_is_no_member(arcade):
    guest = arcade.discord.add_server("Somebody's own install", user_installed=True)
    await score(arcade, arcade.ben, 20, server=guest)
    await score(arcade, arcade.ben, 20)

    async def refuse(method, path):
        return Fault(status=403, code=50001) if "members" in path else None

    arcade.discord.intercept = refuse
    await arcade.skip(DAY + 2 * MINUTE)
    assert arcade.discord.requests[LOOKUP] == 1
    assert await arcade.db.count("SELECT COUNT(*) FROM members WHERE away = 0") == 2


async def test_one_unreadable_pet_spoils_no_board_and_no_menu(arcade, errors):
    await adopt(arcade)
    await score(arcade, arcade.ana, 10)
    await arcade.db.execute("UPDATE pets SET body = '{'")
    assert "🥇 Ana" in (await arcade.command(arcade.ben, "leaderboard")).text
    assert (await arcade.command(arcade.ana, "arcade")).accepts(f"play:maze:{arcade.ana.id}")
    assert ["was left out" in errors.pop() for _ in range(2)] == [True, True]


async def test_the_menu_says_what_is_worth_doing(sim):
    menu = await sim.command(sim.ana, "arcade")
    assert all(words in text(menu) for words in ("Today it is", "first winner"))
    assert "The podium is yours" in text(await sim.press(sim.ana, menu, "board"))
    assert "0 played" in text(await sim.press(sim.ana, menu, "Profile"))
    assert "Party hat" in text(await sim.press(sim.ana, menu, "Shop"))


@pytest.mark.parametrize("command", ["leaderboard", "arcade-admin reset"])
@pytest.mark.parametrize("typed", ["???", " ", "🦄"])
async def test_a_name_with_no_word_in_it_picks_no_board(arcade, command, typed):
    assert "There is no board" in (await arcade.command(arcade.ana, command, game=typed)).text
