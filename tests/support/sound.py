"""What players do with sound."""

from bot.transport.soundboard import GAP
from cogs.whack.scene import PIGGY


async def in_voice(arcade, *users, name="Den"):
    """Makes a voice channel, and waits until the bot knows that these people are in it."""
    channel = arcade.discord.add_channel(arcade.server, name, voice=True)
    for user in users:
        arcade.discord.voice.join(user, channel)
    await heard_of(arcade)
    return channel


async def heard_of(arcade):
    """Waits until the bot has dealt with every event so far, and Discord with what the bot sent."""
    for _ in range(2):
        await arcade.discord.autocomplete(arcade.ana, arcade.channel, "pet timezone", zone="")
        await arcade.skip(0)


async def with_sound(arcade, game="whack", *guests, **options):
    """Ana's start screen, with sound on."""
    lobby = await arcade.command(arcade.ana, game, **options)
    for guest in guests:
        await arcade.press(guest, lobby, "Join")
    await arcade.press(arcade.ana, lobby, "Sound")
    await arcade.skip(0)
    assert speaker(lobby) == "🔊"
    return lobby


async def bonk(arcade, message):
    await arcade.skip(GAP)
    await arcade.press(arcade.ana, message, PIGGY)


def speaker(message):
    return next((button.emoji for button in message.buttons if button.custom_id.endswith(":sound")), None)


def played(arcade):
    return [sound.name for sound in arcade.discord.voice.played]


def bot_is_in(arcade):
    return arcade.discord.voice.channel_of(arcade.server, arcade.discord.bot)


def told(arcade):
    """Who has been told what, in private."""
    return [(each.private_to.name, each.text) for each in arcade.channel.messages if each.private_to]
