"""Naming a friend, and a series of games."""

import pytest

from bot.engine.clock import DAY, HOUR, MINUTE
from bot.engine.round import Phase
from bot.host.by_post import games
from tests.support.post import AWAY, Game, invite, pings


async def test_the_friend_is_pinged_their_seat_is_kept_and_their_join_begins_it(arcade):
    lobby = await invite(arcade)
    assert (lobby.pinged, "Ana invites you to Four in a Row" in lobby.content) == ({arcade.ben.id}, True)
    assert [file["description"] for file in lobby.attachments] == ["The cover of Four in a Row"]
    assert "kept for" in (await arcade.press(arcade.cam, lobby, "Join")).text
    await arcade.skip(47 * HOUR)
    assert "An invitation" in (await arcade.command(arcade.ben, "arcade")).text
    await arcade.press(arcade.ben, lobby, "Join")
    assert (await arcade.round(lobby)).is_waiting
    assert "🍋 Ana · 🍓 Ben\n" in lobby.text
    assert "to play\n-# 📬 until <t:" in lobby.text


async def test_an_invitation_closes_after_two_days_or_when_declined(arcade):
    ignored, declined = await invite(arcade), await invite(arcade, friend=arcade.cam)
    await arcade.press(arcade.cam, declined, "Exit")
    await arcade.skip(2 * DAY + MINUTE)
    assert ("not begun after two days" in ignored.text, "declined" in declined.text) == (True, True)


async def test_a_live_pace_keeps_the_seat_and_the_games_own_clock(arcade):
    lobby = await invite(arcade, pace="live")
    await arcade.press(arcade.ben, lobby, "Join")
    await arcade.skip(65_000)
    assert "Nobody wins" in lobby.text


async def test_by_post_with_no_name_is_open_to_anybody(arcade):
    lobby = await arcade.command(arcade.ana, "four", pace="post")
    await arcade.skip(DAY)
    await arcade.press(arcade.cam, lobby, "Join")
    assert (lobby.pinged, (await arcade.round(lobby)).is_waiting) == (set(), True)


@pytest.mark.parametrize("who", ["themselves", "a bot", "in a DM"])
async def test_who_cannot_be_invited_is_told_why(arcade, who):
    friend, where, why = {
        "themselves": (arcade.ana, None, "You get to play anyway"),
        "a bot": (arcade.discord.bot, None, "Bots play no games"),
        "in a DM": (arcade.ben, arcade.discord.dm(arcade.ana), "needs company"),
    }[who]
    assert why in (await invite(arcade, where, friend=friend)).text
    assert await arcade.db.count("SELECT COUNT(*) FROM rounds") == 0


async def test_nobody_can_pester_another_even_by_erasing_their_data(arcade):
    await arcade.press(arcade.ben, await invite(arcade), "Exit")
    await arcade.host.erase(arcade.ana.id)
    assert "No ping went out" in (await invite(arcade)).text
    for number in range(5):
        await invite(arcade, opener=arcade.discord.add_user(f"Stranger {number}"))
    assert len(pings(arcade.channel, arcade.ben)) == 3


async def test_invitations_take_none_of_a_persons_room(arcade, monkeypatch):
    monkeypatch.setattr(games, "MOST", 2)
    lobbies = [await invite(arcade), await invite(arcade), await invite(arcade, opener=arcade.cam)]
    assert "which is the limit" in (await invite(arcade)).text
    for lobby in lobbies[:2]:
        await arcade.press(arcade.ben, lobby, "Join")
    assert "which is the limit" in (await arcade.press(arcade.ben, lobbies[2], "Join")).text


async def test_an_invited_friend_who_erases_their_data_leaves_no_id(arcade):
    lobby = await invite(arcade)
    game = Game(arcade, lobby)
    await arcade.host.erase(arcade.ben.id)
    assert (await game.round()).phase is Phase.CLOSED
    assert str(arcade.ben.id) not in await arcade.db.value("SELECT body FROM rounds")


async def test_play_again_invites_swaps_who_begins_and_keeps_the_score(arcade):
    game, starters = await Game.begun(arcade), []
    seats = [player.id for player in (await game.round()).players]
    for _ in range(3):
        starter, other = await game.turn()
        starters.append(starter)
        assert [player.id for player in (await game.round()).players] == seats
        await game.win()
        result = arcade.channel.messages[-1]
        lobby = await arcade.press(other, result, "Play again")
        assert lobby.pinged == {starter.id}
        assert "newer message" in (await arcade.press(starter, result, "Play again")).text
        game = Game(arcade, lobby)
        await arcade.press(starter, lobby, "Join")
        await arcade.skip(AWAY)
    first, second, third = starters
    assert first is third is not second
    assert f"Wins in 3 rounds: **{first.name}\u00a02** · {second.name}\u00a01" in result.text
