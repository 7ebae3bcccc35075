"""Where the bot posts by itself, and how often. `/arcade-admin setup` and `weekly` show the same setting.

The controls have the admin cog's ids. It checks that a manager is pressing, and hands them on to `press`.
"""

from dataclasses import replace

from discord import ChannelType

from bot.kit import (
    Answer,
    Ask,
    Button,
    ChannelPicker,
    Part,
    Reply,
    Screen,
    Style,
    Update,
    lines,
    note,
    outbox,
    relative,
    tr,
)
from cogs.posts import schedule, store
from cogs.posts.store import Posts

CHANNEL_KINDS = [ChannelType.text.value, ChannelType.news.value]


async def press(ask: Ask, control: str, frequency: str = "") -> Answer:
    if control == "show":
        return Reply(await _weekly_screen(ask), private=True)
    if ask.value and (obstacle := ask.why_not_post(int(ask.value))):
        shown = await _redrawn(ask, control)  # Resets the picker.
        return replace(note(obstacle), after=shown if isinstance(shown, Update) else None)
    async with ask.host.db.transaction() as tx:
        before = await store.get_locked(tx, ask.guild_id)
        if control == "post":
            channel_id, mornings = before.channel_id, frequency == "mornings"
        else:  # A new channel keeps the frequency.
            channel_id = int(ask.value or 0) or None
            mornings = bool(before.mornings) if before.channel_id else control == "post-in"
        await schedule.choose(tx, ask.guild_id, channel_id, mornings, ask.language, ask.at)
    ask.host.scheduler.wake(outbox.JOB, ask.at)
    return await _redrawn(ask, control)


async def _redrawn(ask: Ask, control: str) -> Answer:
    if control == "weekly":
        return Update(await _weekly_screen(ask))
    return await ask.host.route(ask, "admin:setup")


async def setup_part(ask: Ask) -> list[Part]:
    chosen = await store.get(ask.host.db, ask.guild_id)

    def choice(name: str, label: str, mornings: bool) -> Button:
        is_on = chosen.is_on and chosen.mornings == mornings
        style = Style.BLUE if is_on else Style.GREY
        return Button(f"admin:post:{name}", f"✓ {label}" if is_on else label, "", style, not chosen.is_on)

    if chosen.due_at:
        text = f"📣 **{tr('Next post {when}', when=relative(chosen.due_at))}**"
    elif chosen.is_on:
        text = f"📣 **{tr('Paused until somebody plays')}**"
    else:
        text = f"-# {refused}" if (refused := _refusal(chosen)) else f"📣 **{tr('No posts yet')}**"
    return [
        text,
        _picker("admin:post-in", tr("Choose a channel for posts"), chosen),
        [choice("mornings", tr("Every morning"), True), choice("mondays", tr("Mondays"), False)],
    ]


def _picker(control: str, placeholder: str, chosen: Posts) -> ChannelPicker:
    """A channel that refused a post is left out, so that it can be chosen again."""
    shown = [chosen.channel_id] if chosen.channel_id and chosen.is_on else []
    return ChannelPicker(control, placeholder, shown, 1, CHANNEL_KINDS)


def _refusal(chosen: Posts) -> str:
    if not chosen.refused:
        return ""
    return "⚠️ " + tr(
        "I wasn't allowed to post in {channel}, so I stopped. Mend that, and choose it again.",
        channel=f"<#{chosen.channel_id}>",
    )


async def _weekly_screen(ask: Ask) -> Screen:
    chosen = await store.get(ask.host.db, ask.guild_id)
    channel = f"<#{chosen.channel_id}>"
    if not chosen.is_on:
        state = _refusal(chosen) or tr("The week's winners are not posted anywhere.")
    elif not chosen.due_at:
        state = tr("Posts in {channel} are paused until somebody plays.", channel=channel)
    elif chosen.mornings:
        state = tr(
            "The week's winners lead Monday's morning post in {channel}. `/arcade-admin setup` has more.",
            channel=channel,
        )
    else:
        when = relative(chosen.due_at)
        state = tr(
            "The week's winners go to {channel} every Monday, next {when}.", channel=channel, when=when
        )
    return Screen(
        lines(
            "## " + tr("Weekly winners"),
            state,
            "-# "
            + tr("I need View Channel, Send Messages and Attach Files there. Choose none to stop the posts."),
        ),
        _picker("admin:weekly", tr("Choose a channel"), chosen),
    )
