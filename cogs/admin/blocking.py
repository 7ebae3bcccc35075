"""Blocking a member, lifting a block, and the list of those who are blocked."""

import discord

from bot.kit import (
    HOUR,
    Answer,
    Ask,
    Button,
    Part,
    Refused,
    Reply,
    Section,
    SetupTopic,
    Update,
    end_of_day,
    lines,
    members,
    memo,
    named,
    note,
    servers,
    short,
    tr,
    tr_later,
    tr_n,
    traces,
)
from cogs.admin import setup

PAGE = 6
_LIST = Button("admin:blocked", tr_later("Blocked members"))


async def switch(ask: Ask, user: discord.User | discord.Member) -> Answer:
    """Blocks the member, or lifts their block."""
    db, name = ask.host.db, named(user.display_name)
    is_blocked = user.id in ask.host.blocks.of(ask.guild_id)
    # Discord can deliver a command again after a restart, and that must not undo it.
    done, until = f"switched by {ask.id}", end_of_day(ask.at + HOUR)
    if not await traces.amount(db, user.id, done, until):
        if not is_blocked:
            _check_blockable(ask, user)
        async with db.transaction() as tx:
            await traces.leave(tx, user.id, {done: 1}, until)
        await (ask.host.blocks.lift if is_blocked else ask.host.blocks.block)(ask.guild_id, user.id)
        is_blocked = not is_blocked
    if not is_blocked:
        return note(
            "✅ " + tr("**{name}** can play here again, and their scores are back.", name=name), _LIST
        )
    text = lines(
        "### 🚫 " + tr("{name} is blocked", name=name),
        tr(
            "They can't play here or make me post here. Their scores and their pet are hidden in this server."
            " Their hearts and other servers are not touched."
        ),
        "-# "
        + tr("Messages that I posted earlier stay until you delete them. The same command lifts the block."),
    )
    return note(text, Button(f"admin:lift:{user.id}", tr("Undo")), _LIST)


def _check_blockable(ask: Ask, user: discord.User | discord.Member) -> None:
    if user.id == ask.player.id:
        raise Refused(tr("You can't block yourself. Choose another member."))
    if user.bot:
        raise Refused(tr("Bots don't play here, so there is nothing to block. Choose a person."))
    permissions = user.resolved_permissions if isinstance(user, discord.Member) else None
    if permissions and (permissions.manage_guild or permissions.administrator):
        raise Refused(
            tr(
                "{name} has **Manage Server**, and could lift the block. Take that permission away first.",
                name=named(user.display_name),
            )
        )


async def show(ask: Ask, turn: str = "0") -> Answer:
    if not ask.on_private_message:
        return Reply(await setup.screen(ask, TOPIC), private=True)
    return Update(setup.frame(TOPIC, await _parts(ask, _page(ask) + int(turn))))


async def lift(ask: Ask, user_id: str) -> Answer:
    was_blocked = await ask.host.blocks.lift(ask.guild_id, int(user_id))
    who = f"<@{user_id}>"
    news = (
        "✅ " + tr("**{name}** can play here again, and their scores are back.", name=who)
        if was_blocked
        else tr("{name} was not blocked any more.", name=who)
    )
    return Update(setup.frame(TOPIC, [news, *await _parts(ask, _page(ask))]))


def _page(ask: Ask) -> int:
    return int(ask.memo[1]) if ask.memo[:1] == ("blocked",) else 0


async def _summary(ask: Ask) -> str:
    count = len(await servers.blocked(ask.host.db, ask.guild_id))
    return tr_n("{n} member blocked", "{n} members blocked", count) if count else ""


async def _parts(ask: Ask, page: int = 0) -> list[Part]:
    blocked = await servers.blocked(ask.host.db, ask.guild_id)
    pages = max(1, -(-len(blocked) // PAGE))
    page %= pages
    shown = blocked[page * PAGE : (page + 1) * PAGE]
    # A phone shows a mention as "unknown user" until it has met them, so the last known name goes with it.
    names = await members.names(ask.host.db, ask.guild_id, shown, away_too=True, blocked_too=True)
    rows = (
        Section(
            lines(f"<@{user_id}>", f"-# {short(names[user_id], 20)}" if names.get(user_id) else ""),
            Button(f"admin:lift:{user_id}", tr("Unblock")),
        )
        for user_id in shown
    )
    paging = [
        Button("admin:blocked:-1", emoji="◀️"),
        memo(f"{page + 1}/{pages}", "blocked", page),
        Button("admin:blocked:1", emoji="▶️"),
    ]
    return [
        "" if blocked else tr("Nobody is blocked here."),
        *rows,
        "-# "
        + tr("`/arcade-admin block` stops a member from playing here, and hides their scores and their pet."),
        paging if pages > 1 else [],
    ]


TOPIC = SetupTopic("blocked", "🚫", tr_later("Blocked"), _summary, _parts, order=70)
