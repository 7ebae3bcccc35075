"""Where games may be played, and where the week's winners are posted."""

from discord import ChannelType

from bot.kit import MOST_CHOICES, Answer, Ask, ChannelPicker, Screen, Update, boards, lines, relative, tr
from bot.store import servers

_FOR_POSTS = [ChannelType.text.value, ChannelType.news.value]
_FOR_GAMES = [*_FOR_POSTS, ChannelType.voice.value, ChannelType.forum.value]


async def games_screen(ask: Ask) -> Screen:
    chosen = await servers.game_channels(ask.host.db, ask.guild_id)
    where = ", ".join(f"<#{channel}>" for channel in chosen)
    return Screen(
        lines(
            "## " + tr("Game channels"),
            tr("Games are kept to {channels}, and their threads.", channels=where)
            if chosen
            else tr("Games can be played in any channel."),
            "-# " + tr("Choose none to allow them anywhere. Pets, hearts and leaderboards work everywhere."),
        ),
        ChannelPicker("admin:channels", tr("Choose channels for games"), chosen, MOST_CHOICES, _FOR_GAMES),
    )


async def choose_for_games(ask: Ask) -> Answer:
    async with ask.host.db.transaction() as tx:
        await servers.set_game_channels(tx, ask.guild_id, map(int, ask.values))
    return Update(await games_screen(ask))


async def weekly_screen(ask: Ask) -> Screen:
    channel, due = await servers.weekly(ask.host.db, ask.guild_id)
    if channel and due:
        state = tr(
            "The week's winners go to {channel} every Monday, next {when}.",
            channel=f"<#{channel}>",
            when=relative(due),
        )
    elif channel:
        state = "⚠️ " + tr(
            "I wasn't allowed to post in {channel}, so I stopped. Mend that, and choose it again.",
            channel=f"<#{channel}>",
        )
    else:
        state = tr("The week's winners are not posted anywhere.")
    return Screen(
        lines(
            "## " + tr("Weekly winners"),
            state,
            "-# "
            + tr("I need View Channel, Send Messages and Attach Files there. Choose none to stop the posts."),
        ),
        ChannelPicker(
            "admin:weekly", tr("Choose a channel"), [channel] if channel and due else [], 1, _FOR_POSTS
        ),
    )


async def choose_for_weekly(ask: Ask) -> Answer:
    async with ask.host.db.transaction() as tx:
        await boards.post_weekly(tx, ask.guild_id, int(ask.value or 0) or None, ask.language, ask.at)
    return Update(await weekly_screen(ask))
