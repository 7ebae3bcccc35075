"""Once every sitting is over, the bot is in no voice channel, whatever kills and outages came between."""


async def has_left(soak):
    discord = soak.discord
    try:
        await discord.until(
            lambda: not discord.voice.channel_of(soak.server, discord.bot), soak.plan.patience
        )
    except TimeoutError:
        yield "The bot is still in a voice channel"
