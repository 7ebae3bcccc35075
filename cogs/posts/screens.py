"""Where the bot posts by itself, and how often, in `/arcade-admin setup`."""

from dataclasses import replace
from functools import partial

from discord import ChannelType

from bot.kit import (
    Answer,
    Ask,
    Button,
    ChannelPicker,
    Part,
    SetupTopic,
    Style,
    Update,
    days,
    lines,
    note,
    outbox,
    relative,
    tr,
    tr_later,
)
from cogs.posts import schedule, store

CHANNEL_KINDS = [ChannelType.text.value, ChannelType.news.value]


async def _summary(ask: Ask) -> str:
    chosen = await store.get(ask.host.db, ask.guild_id)
    if chosen.due_at:
        return tr("Next post {when}", when=relative(chosen.due_at))
    if chosen.refused:
        return "⚠️ " + tr("Posts have stopped")
    return tr("Paused until somebody plays") if chosen.is_on else tr("No posts yet")


async def _screen(ask: Ask) -> list[Part]:
    chosen = await store.get(ask.host.db, ask.guild_id)

    def choice(name: str, label: str, mornings: bool) -> Button:
        is_on = chosen.is_on and chosen.mornings == mornings
        style = Style.BLUE if is_on else Style.GREY
        return Button(f"admin:post:{name}", f"✓ {label}" if is_on else label, "", style, not chosen.is_on)

    time = f"{schedule.HOUR_OF_POSTS:02}:00"
    about = lines(
        tr("A post is my news: yesterday's daily challenge, and on Mondays the week's winners."),
        tr("It comes at {time}, server time.", time=time)
        if await days.server_zone(ask.host.db, ask.guild_id)
        else tr("It comes at {time} UTC, until you set a time zone.", time=time),
    )
    if chosen.refused:
        state = "⚠️ " + tr(
            "I wasn't allowed to post in {channel}, so I stopped. Mend that, and choose it again.",
            channel=f"<#{chosen.channel_id}>",
        )
    else:
        state = lines(
            f"**{await _summary(ask)}**",
            "-# " + tr("To stop posts, choose no channel.") if chosen.is_on else "",
        )
    # A channel that refused a post is left out, so that it can be chosen again.
    shown = [chosen.channel_id] if chosen.channel_id and chosen.is_on else []
    return [
        about,
        state,
        ChannelPicker("admin:post-in", tr("Choose a channel for posts"), shown, 1, CHANNEL_KINDS),
        [choice("mornings", tr("Every morning"), True), choice("mondays", tr("Mondays"), False)],
    ]


async def _choose_channel(ask: Ask, mornings: bool) -> Answer:
    """`mornings` is for posts that were off. A new channel keeps the frequency."""
    if ask.value and (obstacle := ask.why_not_post(int(ask.value))):
        shown = await ask.host.route(ask, "admin:topic:posts")  # Resets the picker.
        return replace(note(obstacle), after=shown if isinstance(shown, Update) else None)
    async with ask.host.db.transaction() as tx:
        before = await store.get_locked(tx, ask.guild_id)
        mornings = bool(before.mornings) if before.channel_id else mornings
        await schedule.choose(tx, ask.guild_id, int(ask.value or 0) or None, mornings, ask.language, ask.at)
    ask.host.scheduler.wake(outbox.JOB, ask.at)
    return None


async def _choose_frequency(ask: Ask, frequency: str) -> None:
    async with ask.host.db.transaction() as tx:
        channel_id = (await store.get_locked(tx, ask.guild_id)).channel_id
        await schedule.choose(tx, ask.guild_id, channel_id, frequency == "mornings", ask.language, ask.at)
    ask.host.scheduler.wake(outbox.JOB, ask.at)


TOPIC = SetupTopic(
    "posts",
    "📣",
    tr_later("Posts"),
    _summary,
    _screen,
    {
        "post-in": partial(_choose_channel, mornings=True),
        "post": _choose_frequency,
        "weekly": partial(_choose_channel, mornings=False),  # The picker on messages of 0.1.0 and 0.2.0.
    },
    order=10,
)
