"""Checks the friend whom a command names, for an invitation or a challenge."""

import discord

from bot.engine.contract import Refused
from bot.host.cog import Ask
from bot.language import tr
from bot.ui.text import named


def check_friend(ask: Ask, friend: discord.User) -> None:
    """Refuses a bot, the asker, and somebody who is not in this server."""
    if friend.bot:
        raise Refused(tr("Bots play no games. Name a person, or nobody."))
    if friend.id == ask.player.id:
        raise Refused(tr("You get to play anyway. Name a friend, or nobody."))
    if ask.guild_id and not isinstance(friend, discord.Member):
        raise Refused(
            tr("{friend} is not in this server, so could not accept.", friend=named(friend.display_name))
        )
