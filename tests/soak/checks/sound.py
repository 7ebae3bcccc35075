"""Once every sitting is over, the bot is in no voice channel, whatever kills and outages came between."""

from tests.soak.troubles import AFTERMATH


async def has_left(soak):
    discord = soak.discord

    def is_out():
        return not discord.voice.channel_of(soak.server, discord.bot)

    if not is_out():
        await soak.life.ask("skip", AFTERMATH)
    try:
        await discord.until(is_out, soak.plan.patience)
    except TimeoutError:
        yield "The bot is still in a voice channel"
