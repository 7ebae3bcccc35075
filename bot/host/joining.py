"""Tells the cogs, once, that the bot has been added to a server.

It goes by the bot's `joined_at` time. Gateway events are unreliable for this: they repeat at every start and
after every outage, and are missed while the bot is down.
"""

import discord

from bot import language
from bot.economy.events import Joined, announce
from bot.host.cog import Host
from bot.store import servers
from bot.transport import letters


def read(guild: discord.Guild) -> Joined | None:
    """Call while the server's channels and roles are cached. The bot may have joined years ago."""
    if not guild.me or not guild.me.joined_at:
        return None
    channel = _open_channel(guild)
    return Joined(
        user_id=0,
        guild_id=guild.id,
        at=round(guild.me.joined_at.timestamp() * 1000),
        language=language.of_locale(guild.preferred_locale.value),
        channel_id=channel.id if channel else 0,
        can_attach=bool(channel and channel.permissions_for(guild.me).attach_files),
    )


async def note(host: Host, joined: Joined) -> None:
    if not await servers.is_new_joining(host.db, joined.guild_id, joined.at):
        return
    async with host.db.transaction() as tx:
        if await servers.note_joining(tx, joined.guild_id, joined.at):
            await announce(tx, joined)
    for job in (letters.JOB, *(job for cog in host.cogs if Joined in cog.listeners for job in cog.jobs)):
        host.scheduler.wake(job, host.clock.now())


def _open_channel(guild: discord.Guild) -> discord.TextChannel | None:
    """Where the server greets its members, or else the first channel in which the bot may chat."""
    for channel in filter(None, [guild.system_channel, *guild.text_channels]):
        is_for_chat = not channel.is_news() and channel != guild.rules_channel
        if is_for_chat and channel.permissions_for(guild.me).send_messages:
            return channel
    return None
