"""Four in a Row through the real bot. These tests are also those of duels in the host."""

import io
import json
import re

import pytest
from PIL import Image

from bot.engine.clock import MINUTE, SECOND
from bot.testing import labels
from cogs.four.rules import Four
from cogs.four.scene import centre
from tests.support.browser import PHONE, expect
from tests.support.four.duels import DRAW, WIN, beat, drop, in_turn
from tests.support.rounds import to_tomorrow, win_a_maze

pytestmark = pytest.mark.usefixtures("stopped_clock")


@pytest.fixture
async def duel(arcade, stopped_clock):
    """A game between Ana and Ben that has just begun: its message, who starts, and the other."""
    message = await arcade.start("four", arcade.ana, arcade.ben)
    return message, *in_turn(message, arcade.ana, arcade.ben)


async def board(arcade):
    return (await arcade.command(arcade.ana, "leaderboard", game="four")).text


async def record(arcade, user):
    profile = (await arcade.command(user, "profile")).text
    return profile.partition("Four in a Row**\n-# ")[2].partition("\n")[0]


async def runs(arcade):
    return [tuple(row) for row in await arcade.db.rows("SELECT user_id, wins FROM four_runs")]


async def test_it_takes_two_players_exactly(arcade):
    lobby = await arcade.command(arcade.ana, "four")
    assert "It takes two" in lobby.text
    refusal = await arcade.press(arcade.ana, lobby, "Start")
    assert (refusal.private_to, "needs 2 players" in refusal.text) == (arcade.ana, True)
    await arcade.press(arcade.ben, lobby, "Join")
    assert "full" in (await arcade.press(arcade.cam, lobby, "Join")).text
    assert labels(await arcade.press(arcade.ana, lobby, "Start"))[:7] == list("1234567")
    alone = await arcade.command(arcade.ana, "four", where=arcade.discord.dm(arcade.ana))
    assert "Play against a rival" in str(alone.components)


async def test_a_duel_with_no_rival_says_that_it_needs_company(arcade, monkeypatch):
    monkeypatch.delattr(Four, "rival")
    assert "For 2 players" in (await arcade.command(arcade.ana, "four")).text
    alone = await arcade.command(arcade.ana, "four", where=arcade.discord.dm(arcade.ana))
    assert "needs company" in alone.text
    assert "Start" not in labels(alone)


async def test_alone_in_a_dm_a_rival_takes_the_other_seat_and_its_turns(arcade):
    message = await arcade.command(arcade.ana, "four", where=arcade.discord.dm(arcade.ana))
    await arcade.press(arcade.ana, message, "Play against a rival", ["fierce"])
    await arcade.press(arcade.ana, message, "Start")
    await arcade.skip(4 * SECOND)
    await arcade.press(arcade.ana, message, "4")
    assert "**Tesla** to play" in message.text
    await arcade.skip(4 * SECOND)
    assert "**Ana** to play" in message.text
    await arcade.skip(2 * MINUTE)
    assert "Tesla wins!" in message.text
    assert not await arcade.db.rows("SELECT * FROM standings")


async def test_a_press_out_of_turn_or_on_a_full_column_costs_nothing(arcade, duel):
    message, first, second = duel
    assert "isn't your turn" in (await arcade.press(second, message, "4")).text
    await drop(arcade, message, "444444", first, second)
    refusal = await arcade.press(first, message, "4")
    assert (refusal.private_to, "Column 4 is full" in refusal.text) == (first, True)
    assert in_turn(message, second, first) == [first, second]
    assert (await arcade.round(message)).step == 7


async def test_the_picture_has_each_fruit_in_its_place(arcade, duel):
    message, *players = duel
    await drop(arcade, message, DRAW[:20], *players)
    state, [content] = (await arcade.round(message)).state, message.files.values()
    picture = Image.open(io.BytesIO(content))
    for column in range(7):
        for row in range(6):
            _, green, blue = picture.getpixel(centre((column, row)))
            assert (None if blue > 200 else int(green < 160)) == state.owner(column, row)


async def test_a_three_to_one_leader_ranks_first(arcade):
    ana, ben = arcade.ana, arcade.ben
    for winner, loser in [(ben, ana), (ana, ben), (ana, ben), (ana, ben)]:
        result = await arcade.result(await beat(arcade, winner, loser))
    assert "Ana wins!" in result.text
    assert "Classic" not in result.text, "A game with one variant does not name it"
    assert "❤️ +1 heart · 🏅 3 wins · Server rank #1" in result.text
    assert "🏅 1 win · Server rank #2" in result.text
    assert "3 wins in a row" in result.text
    assert "record" not in result.text
    assert "🥇 Ana · 3 wins\n🥈 Ben · 1 win\n" in await board(arcade)
    assert [await record(arcade, user) for user in (ana, ben)] == ["4 played, 3 won", "4 played, 1 won"]
    assert [await arcade.hearts(user) for user in (ana, ben)] == [3, 1]


@pytest.mark.parametrize("fruit", ["", "4"], ids=["at once", "after one move"])
@pytest.mark.parametrize("quitter", [0, 1], ids=["first", "second"])
async def test_an_instant_resignation_is_no_record_no_win_and_no_heart(arcade, duel, fruit, quitter):
    message, *players = duel
    await drop(arcade, message, fruit, *players)
    await arcade.result(await arcade.press(players[quitter], message, "Exit"))
    assert "Play again" in labels(message)
    assert await runs(arcade) == []
    claims = "record", "+1 heart", "1 win", "rank #", "wins!", "👑"
    assert [claim for claim in claims if claim in message.text] == []
    assert "Nobody is here yet" in await board(arcade)
    for player in players:
        assert await arcade.hearts(player) == 0
        assert await record(arcade, player) in ("", "1 played, 0 won")


async def test_a_later_resignation_is_a_win(arcade, duel):
    message, first, second = duel
    await drop(arcade, message, "44", first, second)
    await arcade.result(await arcade.press(second, message, "Exit"))
    assert f"{first.name} wins!" in message.text
    assert f"🥇 {first.name} · 1 win\n" in await board(arcade)


async def test_a_draw_is_nobodys_win(arcade, duel):
    message, *players = duel
    await arcade.result(await drop(arcade, message, DRAW, *players))
    assert message.text.startswith("## 🧺 It's a draw")
    assert "👑" not in message.text
    assert "Nobody is here yet" in await board(arcade)
    for player in players:
        assert (await arcade.hearts(player), await record(arcade, player)) == (0, "1 played, 0 won")


async def test_a_run_ends_with_a_loss_or_a_draw_but_not_with_another_game(arcade):
    ana, ben = arcade.ana, arcade.ben
    assert "in a row\n" not in (await arcade.result(await beat(arcade, ben, ana))).text
    await beat(arcade, ana, ben)
    await win_a_maze(arcade, ana)
    assert await runs(arcade) == [(ana.id, 1)]
    await drop(arcade, await arcade.start("four", ana, ben), DRAW, ana, ben)
    assert await runs(arcade) == []


async def test_a_run_is_exported_and_erased(arcade):
    ana = arcade.ana
    await arcade.result(await beat(arcade, ana, arcade.ben))
    [file] = (await arcade.command(ana, "mydata export")).files.values()
    assert json.loads(file)["four_runs"] == [
        {"user_id": str(ana.id), "guild_id": str(arcade.server.id), "wins": 1}
    ]
    await arcade.press(ana, await arcade.command(ana, "mydata delete"), "Erase everything")
    assert await runs(arcade) == []


@pytest.mark.parametrize("fruit", ["12", "123"])
async def test_whoever_stalls_loses(arcade, duel, fruit):
    message, *players = duel
    await arcade.skip(40 * SECOND)
    await drop(arcade, message, fruit, *players)
    staller, other = in_turn(message, *players)
    await arcade.skip(56 * SECOND)
    assert f"**{staller.name}** to play · 4 s" in message.text
    await arcade.skip(6 * SECOND)
    assert f"{other.name} wins!\n-# Out of time" in message.text
    assert [await arcade.hearts(player) for player in (staller, other)] == [0, 1]


@pytest.mark.parametrize("reason", ["shared_deals", "fewest_seats", "scored"])
async def test_it_is_never_the_daily_challenge(arcade, monkeypatch, reason):
    """Each reason is enough by itself."""
    for name, usual in {"shared_deals": True, "fewest_seats": 1, "scored": True}.items():
        if name != reason:
            monkeypatch.setattr(Four, name, usual)
    dealt = set()
    for _ in arcade.host.scenes:
        await to_tomorrow(arcade)
        dealt.add((await arcade.round(await arcade.command(arcade.ana, "daily"))).game)
    assert dealt == set(arcade.host.scenes) - {"four", "cards", "cake"}


async def test_no_screen_speaks_of_a_score(arcade):
    ana, ben = arcade.ana, arcade.ben
    message = await arcade.command(ana, "four")
    seen = [message.text, (await arcade.press(ana, message, "How to play")).text]
    await arcade.press(ben, message, "Join")
    seen.append((await arcade.press(ana, message, "Start")).text)
    seen.append((await beat(arcade, ana, ben, message)).text)
    seen.append((await arcade.result(message)).text)
    seen += [(await arcade.press(ana, message, "Replay")).text, await board(arcade)]
    seen.append((await arcade.command(ana, "profile")).text)
    assert [text for text in seen for word in ("score", "points", "best") if word in text.lower()] == []


async def test_replay_and_play_again(arcade):
    ana, ben = arcade.ana, arcade.ben
    message = await arcade.result(await beat(arcade, ana, ben))
    replay = await arcade.press(arcade.cam, message, "Replay")
    [film] = replay.files.values()
    assert Image.open(io.BytesIO(film)).n_frames == (await arcade.round(message)).step
    assert "Ana wins!" in replay.text

    await arcade.press(ben, message, "Play again")
    assert "**Ben** (host) · Ana" in message.text
    await arcade.press(ben, message, "Start")
    assert "Ben wins!" in (await arcade.result(await beat(arcade, ben, ana, message))).text


async def test_a_restart_keeps_the_board_and_the_turns_time(arcade, duel):
    message, first, second = duel
    await drop(arcade, message, WIN[:-1], first, second)
    await arcade.skip(20 * SECOND)
    await arcade.restart(down_ms=5 * MINUTE)
    assert "Paused" in message.text
    await arcade.press(second, message, "Resume")
    assert f"**{first.name}** to play · 40 s" in message.text
    await arcade.result(await arcade.press(first, message, WIN[-1]))
    assert f"{first.name} wins!" in message.text


async def test_a_duel_in_spanish_has_its_own_words_and_drawings(arcade, emoji_art):
    ana, ben = arcade.ana, arcade.ben
    ana.locale = "es-ES"
    message = await arcade.command(ana, "four")
    await arcade.press(ben, message, "Unirme")
    await arcade.press(ana, message, "Empezar")
    await arcade.press(ana, message, "Ver emojis")
    first, second = (ana, ben) if "Juega **Ana**" in message.text else (ben, ana)
    for turn, column in enumerate(WIN):
        await arcade.press(second if turn % 2 else first, message, column)
    await arcade.result(message)
    assert "Alineó cuatro." in message.text
    board = [line for line in message.text.splitlines() if line.startswith("<:")]
    assert [bool(re.fullmatch(r"(<:\w+:\d+> ?){7}", line)) for line in board] == [True] * 8


@pytest.mark.slow
@pytest.mark.parametrize("display", ["picture", "emoji"])
async def test_it_is_played_on_a_slow_phone(arcade, tabs, tmp_path, display):
    players = [arcade.discord.add_user(letter + "W" * 31) for letter in "AB"]
    for player in players:  # So that the result has every line that it can.
        await arcade.db.execute("INSERT INTO four_runs VALUES (?, ?, 11)", player.id, arcade.server.id)
    arcade.discord.lag_ms = 300
    host, guest = await tabs.open(players[0], PHONE), players[1]
    shown = await host.command("/four")
    message, heights = arcade.channel.messages[-1], set()

    async def check(name):
        assert await host.misfits(message) == []
        await host.screenshot(tmp_path / f"{name}.png")

    await arcade.press(guest, message, "Join")
    await check("lobby")
    await host.press("Start")
    if display == "emoji":
        await host.press("Emoji view")
    for number, column in enumerate("45566767717"):
        guests_turn = in_turn(message, *players)[0] is guest
        await (arcade.press(guest, message, column) if guests_turn else host.press(column))
        assert await host.misfits(message) + await host.wrapped(message) == []
        heights.add((await shown.bounding_box())["height"])
        if number == 7:
            await check("play")
    await check("last")
    assert len(heights) == 1
    await arcade.result(message)
    await expect(shown).to_contain_text("12 wins in a row")
    await check("result")
