"""Tells the cogs, once, that the bot has been added to a server.

Discord's own time of joining decides. Its events cannot: they come again at every start and after
every outage, and never for a joining that happened while the bot was down.
"""

import discord

from bot import language
from bot.economy.events import Joined, announce
from bot.store import servers
from bot.ui.cog import Host


async def note(host: Host, guild: discord.Guild) -> None:
    if guild.unavailable or not guild.me or not guild.me.joined_at:
        return
    joined_at = round(guild.me.joined_at.timestamp() * 1000)
    if not await servers.is_new_joining(host.db, guild.id, joined_at):
        return
    channel = _open_channel(guild)
    joined = Joined(
        user_id=0,
        guild_id=guild.id,
        at=joined_at,
        language=language.of_locale(guild.preferred_locale.value),
        channel_id=channel.id if channel else 0,
        can_attach=bool(channel and channel.permissions_for(guild.me).attach_files),
    )
    async with host.db.transaction() as tx:
        if await servers.note_joining(tx, guild.id, joined_at):
            await announce(tx, joined)
    for job in (job for cog in host.cogs if Joined in cog.listeners for job in cog.jobs):
        host.scheduler.wake(job, host.clock.now())


def _open_channel(guild: discord.Guild) -> discord.TextChannel | None:
    """Where the server greets its members, or else the first channel in which the bot may chat."""
    for channel in filter(None, [guild.system_channel, *guild.text_channels]):
        if channel.permissions_for(guild.me).send_messages and not (
            channel.is_news() or channel == guild.rules_channel
        ):
            return channel
    return None
