from collections.abc import Callable
from functools import wraps

import discord
from discord import app_commands

from bot.kit import Answer, Ask, Cog, Command, Handler, Refused, Reply, leaderboards, servers, slash, tr
from cogs.admin import blocking, channels, figures, games, languages, scores, setup, stuck, zone

group = app_commands.Group(
    name="arcade-admin",
    description="For server managers: setup, game channels, stuck rounds and scores",
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
)
_CONTROLS: dict[str, Handler] = {
    "open": setup.open_privately,
    "setup": setup.show,
    "topic": setup.show_topic,
    "end": stuck.end,
    "blocked": blocking.show,
    "lift": blocking.lift,
    "remove": scores.remove,
    "reset": scores.reset,
    "cancel": scores.cancel,
}


def _for_managers(handler: Handler) -> Handler:
    """A server can override who sees a command, and a role can be lost while a button is on screen."""

    @wraps(handler)
    async def checked(ask: Ask, *arguments: str, **options: object) -> Answer:
        if not ask.guild_id or not ask.can_manage:
            raise Refused(tr("That needs the **Manage Server** permission, in a server."))
        if not await servers.has_bot(ask.host.db, ask.guild_id):
            raise Refused(
                tr(
                    "I'm not a member of this server, so I keep no settings for it."
                    " Open my profile and choose **Add App**, then **Add to Server**."
                )
            )
        return await handler(ask, *arguments, **options)

    return checked


def _subcommand(name: str, description: str, **options: str) -> Callable[[Handler], Command]:
    make = slash(name, description, group=group, private=True, **options)
    return lambda handler: make(_for_managers(handler))


@_subcommand("setup", "Change this server's settings, and see its figures")
async def set_up(ask: Ask) -> Answer:
    return await setup.open_privately(ask)


@_subcommand("channels", "Keep games to the channels that you choose")
async def game_channels(ask: Ask) -> Answer:
    return Reply(await setup.screen(ask, channels.TOPIC), private=True)


@_subcommand("end", "End a round that is stuck")
async def end(ask: Ask) -> Answer:
    return Reply(await stuck.screen(ask), private=True)


@_subcommand("remove", "Take a player's scores off this server's boards", user="Whose scores")
async def remove(ask: Ask, user: discord.User) -> Answer:
    return scores.confirm_removal(user.id, user.display_name)


@_subcommand("block", "Stop a member from playing in this server, or let them play again", user="Who")
async def block(ask: Ask, user: discord.User) -> Answer:
    return await blocking.switch(ask, user)


@_subcommand("reset", "Empty one of this server's boards", game="Which board")
async def reset(ask: Ask, game: str) -> Answer:
    return scores.confirm_reset(leaderboards.find(ask.host.leaderboards.values(), game))


reset.autocomplete("game")(leaderboards.suggest)


@_for_managers
async def _press(ask: Ask, control: str, *arguments: str) -> Answer:
    if handler := _CONTROLS.get(control):
        return await handler(ask, *arguments)
    return await setup.use_control(ask, control, *arguments)


COG = Cog(
    commands=[group],
    routes={"admin": _press},
    setup_topics=[zone.TOPIC, languages.TOPIC, games.TOPIC, channels.TOPIC, blocking.TOPIC, figures.TOPIC],
    ignores_blocks=True,
    order=60,
)
