"""Slash commands that are answered like every other handler."""

import functools
from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands

from bot.host.cog import Handler

Command = app_commands.Command[Any, ..., None]
HOSTED = "hosted"
"""The key in a command's `extras` which marks that the host sends its responses."""


def slash(
    name: str,
    description: str,
    /,
    *,
    group: app_commands.Group | None = None,
    private: bool = False,
    **options: str,
) -> Callable[[Handler], Command]:
    """Makes a command of a handler whose annotated arguments are its options, each described here.

    `private` says what its answer usually is, in case "thinking…" has to be shown first.
    """

    def decorate(handler: Handler) -> Command:
        @functools.wraps(handler)
        async def callback(interaction: discord.Interaction[Any], **values: object) -> None:
            interaction.client.router.command(interaction.id, functools.partial(handler, **values), private)

        command: Command = app_commands.Command(
            name=name, description=description, callback=callback, extras={HOSTED: True}
        )
        app_commands.describe(**options)(command)
        if group:
            group.add_command(command)
        return command

    return decorate
