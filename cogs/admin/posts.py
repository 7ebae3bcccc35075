"""Where the bot posts by itself, and how often. `setup` and `weekly` show the same setting."""

from discord import ChannelType

from bot.kit import Answer, Ask, ChannelPicker, Screen, Update, lines, posts, relative, servers, tr
from bot.store.servers import Posts

CHANNEL_KINDS = [ChannelType.text.value, ChannelType.news.value]


def picker(control: str, placeholder: str, chosen: Posts) -> ChannelPicker:
    """A channel that refused a post is left out, so that it can be chosen again."""
    shown = [chosen.channel_id] if chosen.channel_id and chosen.due_at else []
    return ChannelPicker(control, placeholder, shown, 1, CHANNEL_KINDS)


def refusal(chosen: Posts) -> str:
    if not chosen.channel_id or chosen.due_at:
        return ""
    return "⚠️ " + tr(
        "I wasn't allowed to post in {channel}, so I stopped. Mend that, and choose it again.",
        channel=f"<#{chosen.channel_id}>",
    )


async def move(ask: Ask, mornings_if_new: bool) -> None:
    """To the channel that was picked. Posts that are on stay as frequent as they were."""
    async with ask.host.db.transaction() as tx:
        before = await servers.posts(tx, ask.guild_id)
        mornings = before.mornings if before.channel_id else mornings_if_new
        await posts.choose(tx, ask.guild_id, int(ask.value or 0) or None, mornings, ask.language, ask.at)
    reschedule(ask)


async def set_mornings(ask: Ask, mornings: bool) -> None:
    async with ask.host.db.transaction() as tx:
        channel_id = (await servers.posts(tx, ask.guild_id)).channel_id
        await posts.choose(tx, ask.guild_id, channel_id, mornings, ask.language, ask.at)
    reschedule(ask)


def reschedule(ask: Ask) -> None:
    """After a change to when the next post is due."""
    if any(posts.JOB in cog.jobs for cog in ask.host.cogs):
        ask.host.scheduler.wake(posts.JOB, ask.host.clock.now())


async def weekly_screen(ask: Ask) -> Screen:
    chosen = await servers.posts(ask.host.db, ask.guild_id)
    channel = f"<#{chosen.channel_id}>"
    if not chosen.due_at:
        state = refusal(chosen) or tr("The week's winners are not posted anywhere.")
    elif chosen.mornings:
        state = tr(
            "The week's winners lead Monday's morning post in {channel}. `/arcade-admin setup` has more.",
            channel=channel,
        )
    else:
        state = tr(
            "The week's winners go to {channel} every Monday, next {when}.",
            channel=channel,
            when=relative(chosen.due_at),
        )
    return Screen(
        lines(
            "## " + tr("Weekly winners"),
            state,
            "-# "
            + tr("I need View Channel, Send Messages and Attach Files there. Choose none to stop the posts."),
        ),
        picker("admin:weekly", tr("Choose a channel"), chosen),
    )


async def choose_for_weekly(ask: Ask) -> Answer:
    await move(ask, mornings_if_new=False)
    return Update(await weekly_screen(ask))
