"""The stand-in holds a bot to the documented rules of voice channels and the soundboard."""

import pytest

from bot.playground import StandIn
from bot.playground.model import VIEW_CHANNEL
from bot.playground.protocol import Refusal
from bot.playground.voice import CONNECT, MOVE_MEMBERS, SPEAK, USE_SOUNDBOARD


@pytest.fixture
async def room():
    discord = StandIn()
    return discord, discord.add_channel(discord.add_server("Meadow"), "Den", voice=True)


def join(discord, channel, self_deaf=False):
    ids = {"guild_id": channel.server.id, "channel_id": channel.id}
    discord.voice.update_own_state(ids | {"self_mute": False, "self_deaf": self_deaf})
    return discord.voice.channel_of(channel.server, discord.bot) is channel


def refusal(discord, channel, sound_id="1"):
    with pytest.raises(Refusal) as refused:
        discord.voice.send_sound(channel, {"sound_id": sound_id})
    return refused.value.code


def test_joining_needs_permissions_and_room(room):
    discord, den = room
    assert not join(discord, discord.add_channel(den.server, "text"))
    for den.denied in (VIEW_CHANNEL, CONNECT):
        assert not join(discord, den)
    den.denied, den.user_limit = 0, 1
    discord.voice.join(discord.add_user("Ana"), den)
    assert not join(discord, den)
    den.server.bot_role.permissions = MOVE_MEMBERS
    assert join(discord, den)


def test_a_sound_needs_permissions_and_a_voice_state_that_is_not_silenced(room):
    discord, den = room
    assert refusal(discord, den) == 40032
    join(discord, den, self_deaf=True)
    assert refusal(discord, den) == 50167
    join(discord, den)
    assert refusal(discord, den, "6") == 10097
    discord.voice.send_sound(den, {"sound_id": "1"})
    discord.voice.mute(discord.bot, den.server)
    assert refusal(discord, den) == 50167
    for den.denied in (SPEAK, USE_SOUNDBOARD):
        assert refusal(discord, den) == 50013
    assert discord.voice.played == [(den, "quack")]
