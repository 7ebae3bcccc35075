from collections.abc import Callable
from functools import wraps

import discord
from discord import app_commands

from bot.kit import Answer, Ask, Cog, Command, Handler, Refused, Reply, leaderboards, slash
from cogs.admin import channels, scores, stuck

group = app_commands.Group(
    name="arcade-admin",
    description="For server managers: game channels, stuck rounds, scores and the weekly post",
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
    allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
)
_CONTROLS: dict[str, Handler] = {
    "channels": channels.choose_for_games,
    "weekly": channels.choose_for_weekly,
    "end": stuck.end,
    "remove": scores.remove,
    "reset": scores.reset,
    "cancel": scores.cancel,
}


def _for_managers(handler: Handler) -> Handler:
    """A server can override who sees a command, and a role can be lost while a button is on screen."""

    @wraps(handler)
    async def checked(ask: Ask, *arguments: str, **options: object) -> Answer:
        if not ask.guild_id or not ask.can_manage:
            raise Refused("That needs the **Manage Server** permission, in a server.")
        return await handler(ask, *arguments, **options)

    return checked


def _subcommand(name: str, description: str, **options: str) -> Callable[[Handler], Command]:
    return lambda handler: slash(name, description, group=group, private=True, **options)(
        _for_managers(handler)
    )


@_subcommand("channels", "Keep games to the channels that you choose")
async def game_channels(ask: Ask) -> Answer:
    return Reply(await channels.games_screen(ask), private=True)


@_subcommand("end", "End a round that is stuck")
async def end(ask: Ask) -> Answer:
    return Reply(await stuck.screen(ask), private=True)


@_subcommand("remove", "Take a player's scores off this server's boards", user="Whose scores")
async def remove(ask: Ask, user: discord.User) -> Answer:
    return scores.confirm_removal(user.id, user.display_name)


@_subcommand("reset", "Empty one of this server's boards", game="Which board")
async def reset(ask: Ask, game: str) -> Answer:
    return scores.confirm_reset(leaderboards.find(ask.host.leaderboards.values(), game))


reset.autocomplete("game")(leaderboards.suggest)


@_subcommand("weekly", "Post the week's winners in a channel every Monday")
async def weekly(ask: Ask) -> Answer:
    return Reply(await channels.weekly_screen(ask), private=True)


@_for_managers
async def _press(ask: Ask, control: str, *arguments: str) -> Answer:
    return await _CONTROLS[control](ask, *arguments)


COG = Cog(commands=[group], routes={"admin": _press}, order=60)
