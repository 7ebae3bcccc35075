"""Where games may be played, in setup and in `/arcade-admin channels`."""

from discord import ChannelType

from bot.kit import MOST_CHOICES, Ask, ChannelPicker, Part, SetupTopic, lines, servers, tr, tr_later, tr_n

_FOR_GAMES = [
    kind.value for kind in (ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.forum)
]


async def _summary(ask: Ask) -> str:
    count = len(await servers.game_channels(ask.host.db, ask.guild_id))
    return (
        tr_n("Games in {n} channel", "Games in {n} channels", count) if count else tr("Games in any channel")
    )


async def _screen(ask: Ask) -> list[Part]:
    chosen = await servers.game_channels(ask.host.db, ask.guild_id)
    where = ", ".join(f"<#{channel}>" for channel in chosen)
    if chosen:
        state = tr("Games are kept to {channels}, threads included.", channels=where)
        hint = tr("In other channels I answer only in private. Choose none to allow games anywhere.")
    else:
        state = tr("Games can be played in any channel.")
        hint = tr("If you choose some, I answer only in private everywhere else.")
    return [
        lines(state, f"-# {hint}"),
        ChannelPicker("admin:channels", tr("Choose channels for games"), chosen, MOST_CHOICES, _FOR_GAMES),
    ]


async def _choose(ask: Ask) -> None:
    async with ask.host.db.transaction() as tx:
        await servers.set_game_channels(tx, ask.guild_id, map(int, ask.values))


TOPIC = SetupTopic("channels", "📍", tr_later("Channels"), _summary, _screen, {"channels": _choose}, order=50)
