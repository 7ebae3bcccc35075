"""Each problem is said once, in private, and the game goes on."""

import asyncio

import pytest

from bot.engine.clock import MINUTE
from bot.host.sound.sittings import JOINS_A_MINUTE
from bot.playground import Channel, Fault
from bot.playground.model import ADMINISTRATOR, VIEW_CHANNEL
from bot.playground.rates import RateLimit
from bot.playground.voice import CONNECT, MOVE_MEMBERS, SPEAK, USE_SOUNDBOARD
from bot.transport import voice
from bot.transport.soundboard import GAP
from cogs.whack.scene import PIGGY
from tests.support.sound import bonk, bot_is_in, heard_of, in_voice, played, speaker, told, with_sound

SEND = "POST /channels/{id}/send-soundboard-sound"


def on_sounds(arcade, fault):
    async def intercept(method, path):
        return fault if path.endswith("send-soundboard-sound") else None

    arcade.discord.intercept = intercept


async def test_what_keeps_it_out_of_a_channel_is_named(arcade, den, monkeypatch):
    monkeypatch.setattr(voice, "JOIN_SECONDS", 0.2)
    lobby, where = await arcade.command(arcade.ana, "whack"), f"<#{den.id}>"
    for den.denied, den.user_limit, words in (
        (VIEW_CHANNEL, 0, f"I need **View Channel** in {where}."),
        (CONNECT, 0, f"I need **Connect** in {where}."),
        (SPEAK | USE_SOUNDBOARD, 0, f"I need **Speak** and **Use Soundboard** in {where}."),
        (0, 1, f"{where} is full."),
    ):
        note = await arcade.press(arcade.ana, lobby, "Sound")
        assert (note.private_to, note.text) == (arcade.ana, f"No sound: {words}")
        assert (speaker(lobby), bot_is_in(arcade)) == ("🔇", None)
    arcade.server.bot_role.permissions = MOVE_MEMBERS
    with monkeypatch.context() as patch:
        patch.setattr(arcade.discord.voice, "update_own_state", lambda asked: None)
        assert "didn't let me into" in (await arcade.press(arcade.ana, lobby, "Sound")).text
    await arcade.press(arcade.ana, lobby, "Sound")
    assert bot_is_in(arcade) is den
    assert len(told(arcade)) == 5


async def test_one_round_of_a_server_has_it_until_its_player_moves_on(arcade, den):
    await in_voice(arcade, arcade.ben, name="Attic")
    first = await arcade.press(arcade.ana, await with_sound(arcade), "Start")
    second = await arcade.command(arcade.ben, "whack")
    note = await arcade.press(arcade.ben, second, "Sound")
    assert (note.private_to, note.text) == (arcade.ben, f"No sound: another round has it, in <#{den.id}>.")
    await arcade.press(arcade.ben, await arcade.press(arcade.ben, second, "Start"), PIGGY)
    assert not played(arcade)
    await bonk(arcade, first)
    await arcade.skip(35_000)
    await with_sound(arcade, "match")
    assert bot_is_in(arcade) is den


async def test_a_muted_bot_says_so_once_and_plays_again_when_unmuted(arcade, den):
    arcade.ana.locale = "es-ES"
    lobby = await arcade.command(arcade.ana, "whack")
    await arcade.press(arcade.ana, lobby, "Sonido")
    await arcade.press(arcade.ana, lobby, "Empezar")
    for muted in (True, False, True):
        arcade.discord.voice.mute(arcade.discord.bot, arcade.server, muted)
        await heard_of(arcade)
        await bonk(arcade, lobby)
    assert played(arcade) == ["quack"]
    assert arcade.discord.requests[SEND] == 1
    assert [(name, text[:26]) for name, text in told(arcade)] == [("Ana", "Sin sonido: me silenciaron")]


@pytest.mark.parametrize("trouble", ["moved", "disconnected", "permission", "refusal"])
async def test_trouble_in_mid_round_ends_the_sound_and_not_the_round(arcade, den, trouble):
    discord, words = arcade.discord, f"I was moved or disconnected from <#{den.id}>."
    message = await arcade.press(arcade.ana, await with_sound(arcade), "Start")
    match trouble:
        case "moved":
            await in_voice(arcade, discord.bot, name="Attic")
        case "disconnected":
            discord.voice.leave(discord.bot, arcade.server)
        case "permission":
            den.denied, words = SPEAK, f"I need **Speak** in <#{den.id}>."
        case "refusal":
            on_sounds(arcade, Fault(status=400, code=40032))
            words = f"Discord wouldn't play it in <#{den.id}>."
    await heard_of(arcade)
    for _ in range(3):
        await bonk(arcade, message)
    assert "Score 15" in message.text
    assert told(arcade) == [("Ana", f"No sound: {words}")]
    assert not bot_is_in(arcade)
    assert discord.requests[SEND] <= 1


async def test_late_in_an_evening_a_recent_player_is_told_and_timers_still_draw(arcade, den):
    lobby = await with_sound(arcade)
    for guest in (arcade.ben, arcade.cam):
        await arcade.skip(8 * MINUTE)
        await arcade.press(guest, lobby, "Join")
    await arcade.press(arcade.ana, lobby, "Start")
    arcade.discord.voice.leave(arcade.discord.bot, arcade.server)
    await heard_of(arcade)
    assert [name for name, _ in told(arcade)] == ["Cam"]
    await arcade.skip(35_000)
    assert lobby.control("Play again")


async def test_a_slow_sound_delays_no_frame_and_those_behind_it_are_dropped(arcade, den):
    message, answer = await arcade.press(arcade.ana, await with_sound(arcade), "Start"), asyncio.Event()

    async def hold(method, path):
        if path.endswith("send-soundboard-sound"):
            await answer.wait()

    arcade.discord.intercept = hold
    for score in (5, 10, 15):
        await arcade.host.skip(GAP)
        await arcade.discord.press(arcade.ana, message, PIGGY)
        assert f"Score {score}" in message.text
        await arcade.discord.until(lambda: arcade.discord.requests[SEND])
    answer.set()
    await arcade.skip(1000)
    assert arcade.discord.requests[SEND] == 1


async def test_a_429_makes_sounds_rarer_and_none_is_retried(arcade, den):
    message = await arcade.press(arcade.ana, await with_sound(arcade), "Start")
    for fault in (Fault(status=502), Fault(status=429, retry_after=0.1)):
        on_sounds(arcade, fault)
        await bonk(arcade, message)
    on_sounds(arcade, None)
    for _ in range(6):
        await bonk(arcade, message)
    assert (len(played(arcade)), arcade.discord.requests[SEND]) == (3, 5)
    assert not told(arcade)


async def test_it_obeys_the_limit_in_the_headers(arcade, den):
    arcade.discord.voice.limit = RateLimit("sounds", 2, 60)
    message = await arcade.press(arcade.ana, await with_sound(arcade), "Start")
    for _ in range(4):
        await bonk(arcade, message)
    assert arcade.discord.requests[SEND] == 2


@pytest.mark.slow
async def test_switching_it_on_and_off_cannot_use_up_the_gateway(arcade, den):
    lobby = await arcade.command(arcade.ana, "whack")
    for _ in range(2 * JOINS_A_MINUTE):
        await arcade.press(arcade.ana, lobby, "Sound")
    assert "in a minute" in (await arcade.press(arcade.ana, lobby, "Sound")).text
    await arcade.skip(MINUTE)
    await arcade.press(arcade.ana, lobby, "Sound")
    assert bot_is_in(arcade) is den


async def test_a_cue_that_raises_ends_only_the_sound(arcade, den, errors, monkeypatch):
    monkeypatch.setattr(type(arcade.host.scenes["whack"]), "cue", lambda *_: 1 / 0)
    message = await arcade.press(arcade.ana, await with_sound(arcade), "Start")
    for _ in range(2):
        await bonk(arcade, message)
    assert "Score 10" in message.text
    assert "A cue of whack failed" in errors.pop()
    assert not bot_is_in(arcade)


async def test_overwrites_add_up_as_on_discord_and_a_stage_is_named(arcade, den, monkeypatch):
    everyone, role, bot = arcade.server.id, arcade.server.bot_role.id, arcade.discord.bot.id
    lobby, to_json, about = await arcade.command(arcade.ana, "whack"), Channel.to_json, {}
    monkeypatch.setattr(
        Channel, "to_json", lambda channel: to_json(channel) | (about if channel is den else {})
    )
    for overwrites, missing in (
        ([(role, SPEAK, 0), (everyone, 0, SPEAK | CONNECT)], "**Connect**"),
        ([(bot, 0, SPEAK), (role, SPEAK, 0), (arcade.ana.id, 0, CONNECT)], "**Speak**"),
    ):
        listed = [{"id": str(who), "allow": str(allow), "deny": str(deny)} for who, allow, deny in overwrites]
        about["permission_overwrites"] = listed
        assert f"I need {missing} in" in (await arcade.press(arcade.ana, lobby, "Sound")).text
    about["type"] = 13
    assert "is a stage" in (await arcade.press(arcade.ana, lobby, "Sound")).text
    del about["type"]
    arcade.server.bot_role.permissions = ADMINISTRATOR
    await arcade.press(arcade.ana, lobby, "Sound")
    assert bot_is_in(arcade) is den


async def test_it_joins_even_if_its_permissions_cannot_be_read(arcade, den):
    async def fail(method, path):
        return Fault(status=503) if path.endswith("/roles") else None

    arcade.discord.intercept = fail
    await bonk(arcade, await arcade.press(arcade.ana, await with_sound(arcade), "Start"))
    assert played(arcade) == ["quack"]
