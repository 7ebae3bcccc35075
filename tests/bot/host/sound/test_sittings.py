"""The Sound button, and when the bot joins and leaves."""

import asyncio

import pytest

from bot.engine.clock import MINUTE
from bot.host.sound.sittings import RESULT_IDLE
from bot.host.sound.start_screens import DELIVERY
from bot.transport import voice_states
from tests.support.sound import bonk, bot_is_in, heard_of, in_voice, played, speaker, told, with_sound

LOOKUP = "GET /guilds/{id}/voice-states/{id}"


async def test_the_button_follows_the_opener_in_and_out_of_voice_with_no_request(arcade, den):
    assert speaker(await arcade.command(arcade.ana, "whack")) == "🔇"
    lobby = await arcade.command(arcade.ben, "whack")
    assert speaker(lobby) is None
    arcade.discord.voice.join(arcade.ben, den)
    await heard_of(arcade)
    await arcade.skip(DELIVERY)
    assert speaker(lobby) == "🔇"
    arcade.discord.voice.leave(arcade.ben, arcade.server)
    await heard_of(arcade)
    assert speaker(lobby) is None
    assert not arcade.discord.requests[LOOKUP]


async def test_a_thread_has_it_and_a_private_round_a_dm_and_a_user_install_do_not(arcade, den):
    discord, ana = arcade.discord, arcade.ana
    elsewhere = discord.add_server("Elsewhere", user_installed=True)
    discord.voice.join(ana, channel := discord.add_channel(elsewhere, "Den", voice=True))
    assert speaker(await arcade.command(ana, "whack", where=discord.add_thread(arcade.channel))) == "🔇"
    for name, where in (("daily", None), ("whack", discord.dm(ana)), ("whack", channel)):
        assert speaker(await arcade.command(ana, name, where=where)) is None
    await arcade.skip(DELIVERY)
    assert not discord.requests[LOOKUP]


async def test_it_is_off_until_the_opener_presses_and_any_player_can_turn_it_off(arcade, den, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(type(arcade.host.scenes["whack"]), "cue", lambda *_: pytest.fail("A cue was asked for"))
        await bonk(arcade, await arcade.start("whack"))
    assert not played(arcade)
    lobby = await arcade.command(arcade.ana, "whack")
    await arcade.press(arcade.ben, lobby, "Join")
    assert "Only the host" in (await arcade.press(arcade.ben, lobby, "Sound")).text
    assert not bot_is_in(arcade)
    await arcade.at_once(lobby, (arcade.ana, "Sound"), (arcade.ana, "Sound"), twice=True)
    assert bot_is_in(arcade) is den
    assert "not in this round" in (await arcade.press(arcade.cam, lobby, "Sound")).text
    assert speaker(await arcade.press(arcade.ben, lobby, "Sound")) == "🔇"
    await arcade.discord.until(lambda: not bot_is_in(arcade))


async def test_it_stays_on_through_play_again_until_the_result_has_lain_idle(arcade, den):
    message = await arcade.press(arcade.ana, await with_sound(arcade), "Start")
    await bonk(arcade, message)
    await arcade.skip(35_000 + RESULT_IDLE - MINUTE)
    await arcade.press(arcade.ana, message, "Play again")
    await bonk(arcade, message)
    await arcade.skip(35_000 + RESULT_IDLE - MINUTE)
    assert played(arcade) == ["quack", "sad horn"] * 2
    assert bot_is_in(arcade) is den
    await arcade.skip(MINUTE)
    await arcade.discord.until(lambda: not bot_is_in(arcade))


async def test_it_outlasts_a_cancelled_rematch_and_follows_one_to_a_new_message(arcade, den):
    ana, ben = arcade.ana, arcade.ben
    message = await with_sound(arcade, "whack", ben)
    await arcade.press(ana, message, "Start")
    await bonk(arcade, message)
    await arcade.skip(35_000)
    assert speaker(await arcade.press(ana, message, "Play again")) == "🔊"
    await arcade.press(ana, message, "Exit")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bot.host.rounds.opening.OLD_MESSAGE", 30_000)
        rematch = await arcade.press(ana, message, "Play again")
    assert rematch is not message
    assert speaker(rematch) == "🔊"
    arcade.discord.voice.played.clear()
    await bonk(arcade, await arcade.press(ana, rematch, "Start"))
    assert played(arcade) == ["quack"]


async def test_it_leaves_when_the_last_round_is_closed(arcade, den):
    ana = arcade.ana

    async def exit_the_result(message):
        await bonk(arcade, await arcade.press(ana, message, "Start"))
        await arcade.skip(35_000)
        await arcade.press(ana, message, "Exit")

    async def end_as_a_moderator(message):
        await arcade.press(ana, message, "Start")
        await arcade.host.runner.end((await arcade.round(message)).id, "moderator")

    for close in (
        lambda lobby: arcade.press(ana, lobby, "Exit"),
        lambda lobby: arcade.skip(10 * MINUTE + 1000),
        exit_the_result,
        end_as_a_moderator,
        lambda lobby: arcade.host.erase(ana.id),
    ):
        await close(await with_sound(arcade))
        await arcade.discord.until(lambda: not bot_is_in(arcade))
    assert not told(arcade)


async def test_it_leaves_when_the_players_have_gone_whoever_else_stays(arcade, den):
    voice = arcade.discord.voice
    voice.join(arcade.ben, den)
    voice.join(arcade.cam, den)
    lobby = await with_sound(arcade, "whack", arcade.ben)
    voice.leave(arcade.ana, arcade.server)
    await heard_of(arcade)
    assert bot_is_in(arcade) is den
    await in_voice(arcade, arcade.ben, name="Attic")
    assert not bot_is_in(arcade)
    assert speaker(lobby) is None


async def test_it_leaves_at_a_stop_and_when_the_gateway_is_back(arcade, den):
    lobby = await with_sound(arcade)
    await arcade.stop()
    assert not bot_is_in(arcade)
    await arcade.launch()
    await heard_of(arcade)
    await arcade.skip(DELIVERY)
    assert speaker(lobby) == "🔇"
    await arcade.press(arcade.ana, lobby, "Sound")
    arcade.discord.drop_gateway()
    arcade.host.sound.stop()
    await arcade.discord.until(lambda: not bot_is_in(arcade), 15)


@pytest.mark.slow
async def test_it_leaves_after_a_kill(process):
    discord = process.discord
    discord.voice.join(process.ana, den := discord.add_channel(process.server, "Den", voice=True))
    await process.launch()
    await process.press(process.ana, lobby := await process.command(process.ana, "whack"), "Sound")
    await discord.until(lambda: speaker(lobby) == "🔊")
    await process.kill()
    assert bot_is_in(process) is den
    await process.launch()
    await discord.until(lambda: not bot_is_in(process) and speaker(lobby) == "🔇", 10)


async def test_in_an_evicted_server_the_button_comes_after_the_start_screen(arcade, den, monkeypatch):
    monkeypatch.setattr(voice_states, "MOST_ENTRIES", 1)
    await arcade.restart()
    answer = asyncio.Event()

    async def hold(method, path):
        if "voice-states" in path:
            await answer.wait()

    arcade.discord.intercept = hold
    lobby, other = [await arcade.command(user, "whack") for user in (arcade.ana, arcade.ben)]
    answer.set()
    await arcade.skip(DELIVERY)
    assert (speaker(lobby), speaker(other)) == ("🔇", None)
    await arcade.press(arcade.ana, lobby, "Sound")
    assert bot_is_in(arcade) is den
    arcade.discord.voice.leave(arcade.ana, arcade.server)
    await arcade.discord.until(lambda: not bot_is_in(arcade))
    assert arcade.discord.requests[LOOKUP] == 2


def test_the_cache_of_voice_states_does_not_grow_with_the_servers():
    states, servers = voice_states.VoiceStates(), range(1, 3000)
    for guild_id in servers:
        states.set_server(guild_id, {})
        for user_id in range(9):
            states.update(guild_id, user_id, 7)
    known = [guild_id for guild_id in servers if states.channel_of(guild_id, 0) is not None]
    assert known == list(servers[-voice_states.MOST_ENTRIES // 10 :])
    assert {states.count_in(guild_id, 7) for guild_id in known} == {9}


async def test_it_follows_a_lobby_that_switches_to_another_game(arcade, den):
    lobby = await with_sound(arcade, "cake")
    instead = next(button for button in lobby.buttons if ":instead:" in button.custom_id)
    assert speaker(await arcade.press(arcade.ana, lobby, instead.custom_id)) == "🔊"
    assert speaker(await arcade.press(arcade.ana, lobby, "Sound")) == "🔇"
    await arcade.discord.until(lambda: not bot_is_in(arcade))
