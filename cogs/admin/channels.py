"""Where games may be played."""

from discord import ChannelType

from bot.kit import MOST_CHOICES, Answer, Ask, ChannelPicker, Screen, Update, lines, servers, tr

_FOR_GAMES = [
    kind.value for kind in (ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.forum)
]


async def games_screen(ask: Ask) -> Screen:
    chosen = await servers.game_channels(ask.host.db, ask.guild_id)
    where = ", ".join(f"<#{channel}>" for channel in chosen)
    return Screen(
        lines(
            "## " + tr("Game channels"),
            tr("Games are kept to {channels}, and their threads.", channels=where)
            if chosen
            else tr("Games can be played in any channel."),
            "-# " + tr("In other channels I answer only in private. Choose none to allow games anywhere."),
        ),
        ChannelPicker("admin:channels", tr("Choose channels for games"), chosen, MOST_CHOICES, _FOR_GAMES),
    )


async def choose_for_games(ask: Ask) -> Answer:
    async with ask.host.db.transaction() as tx:
        await servers.set_game_channels(tx, ask.guild_id, map(int, ask.values))
    return Update(await games_screen(ask))
