"""Reads what a handler needs out of one of discord.py's interactions."""

from typing import Any

import discord

from bot.engine.round import Player
from bot.ui.cog import Ask
from bot.ui.host import Host
from bot.ui.screen import MEMO


def read(host: Host, interaction: discord.Interaction, at: int) -> Ask:
    message = interaction.message
    return Ask(
        id=interaction.id,
        player=Player(interaction.user.id, interaction.user.display_name),
        at=at,
        guild_id=interaction.guild_id or 0,
        channel_id=interaction.channel_id or 0,
        message_id=message.id if message else 0,
        token=interaction.token,
        host=host,
        on_private_message=bool(message and message.flags.ephemeral),
        values=_values(interaction.data),
        memo=_memo(message.components) if message else (),
        parent_channel_id=getattr(interaction.channel, "parent_id", 0),
        can_manage=interaction.permissions.manage_guild or interaction.permissions.administrator,
    )


def _values(data: Any) -> tuple[str, ...]:
    typed = (part["component"]["value"] for part in data.get("components", ()))
    return (*typed, *data.get("values", ()))


def _memo(components: Any) -> tuple[str, ...]:
    for container in components:
        for row in getattr(container, "children", ()):
            for button in getattr(row, "children", ()):
                if getattr(button, "disabled", False) and button.custom_id.startswith(f"{MEMO}:"):
                    return tuple(button.custom_id.split(":")[1:])
    return ()
