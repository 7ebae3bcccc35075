"""The champion's role in `/arcade-admin setup`."""

from bot.kit import Ask, Button, Part, SetupTopic, Style, lines, speaking, tr, tr_later
from cogs.leaderboard.champion import job, store
from cogs.leaderboard.champion.store import Status

GOLD = 0xFFD35C
_OBSTACLES = {
    Status.NO_PERMISSION: tr_later(
        "I need the **Manage Roles** permission. In **Server Settings → Roles**, open my role and turn it on."
    ),
    Status.DELETED: tr_later("Somebody deleted the role. I can make it again."),
    Status.TOO_HIGH: tr_later(
        "The role is above mine, so I can't touch it. In **Server Settings → Roles**, drag mine above it."
    ),
    Status.WINNER_LEFT: tr_later(
        "The winner has left the server. The role waits for them to come back, or for the next winner."
    ),
    Status.TOO_MANY_ROLES: tr_later(
        "This server has as many roles as Discord allows. Delete one in **Server Settings → Roles**."
    ),
    Status.REFUSED: tr_later(
        "Discord refused the change. If this server requires two-factor authentication for moderators,"
        " whoever runs this bot has to turn theirs on."
    ),
}


async def _summary(ask: Ask) -> str:
    if not (setting := await store.get(ask.host.db, ask.guild_id)):
        return tr("No champion's role")
    # Discord tells the bot nothing about roles, so look now: the topic's own screen will then be current.
    await _check_now(ask)
    if setting.status in _OBSTACLES:
        return "⚠️ " + tr("The role needs a look")
    return tr("Champion's role is on") if setting.is_on else tr("No champion's role")


async def _screen(ask: Ask) -> list[Part]:
    about = tr("A role for the winner of each week's league. I make it myself, with no permissions.")
    switch_on = Button("admin:champion-on", tr("Switch on"), style=Style.GREEN)
    if not (setting := await store.get(ask.host.db, ask.guild_id)):
        return [lines(about, "-# " + tr("It is off. To switch it on, I need **Manage Roles**.")), [switch_on]]
    status = Status(setting.status)
    # Some button is always first, so that a further tap on Refresh never lands on Switch off.
    step = Button("admin:topic:champion", tr("Refresh"))
    if status is Status.PENDING:
        state = "⏳ " + tr("I'm on it. Refresh in a moment.")
    elif status is Status.FINE:
        role, holder = f"<@&{setting.role_id}>", await store.holder(ask.host.db, ask.guild_id)
        if holder:
            state = tr("{name} has {role}.", name=f"<@{holder}>", role=role)
        else:
            state = tr("{role} is waiting for the next winner.", role=role)
    else:
        state = f"⚠️ {_OBSTACLES[status]}"
        if status is Status.DELETED:
            step = Button("admin:champion-remake", tr("Make it again"), style=Style.BLUE)
        else:
            step = Button("admin:champion-retry", tr("Try again"), style=Style.BLUE)
    if not setting.is_on:
        return [lines(tr("It is off, and I still have to delete the role."), state), [step, switch_on]]
    exists = setting.role_id and status is not Status.DELETED
    hint = "-# " + tr("You can change its name and colour. Switching off deletes it.") if exists else ""
    return [about, lines(state, hint), [step, Button("admin:champion-off", tr("Switch off"))]]


async def _check_now(ask: Ask, **changes: object) -> None:
    await store.change(ask.host.db, ask.guild_id, due_at=0, **changes)
    ask.host.scheduler.wake(job.NAME, ask.at)


async def _switch_on(ask: Ask) -> None:
    with speaking(await ask.shared_language()):
        name = "👑 " + tr("League champion")
    await store.switch_on(ask.host.db, ask.guild_id, name, GOLD)
    ask.host.scheduler.wake(job.NAME, ask.at)


async def _switch_off(ask: Ask) -> None:
    await _check_now(ask, is_on=0, status=Status.PENDING.value)


async def _retry(ask: Ask) -> None:
    await _check_now(ask, status=Status.PENDING.value)


async def _remake(ask: Ask) -> None:
    await store.remake_deleted(ask.host.db, ask.guild_id)
    ask.host.scheduler.wake(job.NAME, ask.at)


TOPIC = SetupTopic(
    "champion",
    "👑",
    tr_later("Champion"),
    _summary,
    _screen,
    {
        "champion-on": _switch_on,
        "champion-off": _switch_off,
        "champion-retry": _retry,
        "champion-remake": _remake,
    },
    order=60,
)
