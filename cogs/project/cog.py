from importlib.resources import files

from bot.kit import (
    Answer,
    Ask,
    Button,
    Cog,
    Refused,
    Reply,
    Screen,
    Section,
    Style,
    Update,
    goods,
    hearts,
    lines,
    players,
    servers,
    tr,
)
from cogs.project import gifts, screens, store


async def press(ask: Ask, control: str = "", amount: str = "") -> Answer:
    await _check_place(ask)
    if control == "give":
        return Update(await _give(ask, goods.GOODS[ask.memo[0]], int(amount), showing=ask.memo[1]))
    if control == "move":
        return Update(await _move_in(ask, goods.GOODS[ask.memo[0]]))
    screen = await _visit(ask)
    return Update(screen) if control == "next" else Reply(screen, private=True)


async def _check_place(ask: Ask) -> None:
    if not ask.guild_id:
        raise Refused(
            tr("A project is a room that a server's members build together. Open `/hearts show` in a server.")
        )
    if not await servers.has_bot(ask.host.db, ask.guild_id):
        raise Refused(
            tr(
                "I'm not a member of this server, so I keep no project for it."
                " A manager can open my profile and choose **Add App**, then **Add to Server**."
            )
        )


async def _visit(ask: Ask, news: str = "") -> Screen:
    """Gives the player any finished room that they lack, with its celebration, however late they come."""
    projects = await store.of_server(ask.host.db, ask.guild_id)
    if built := await gifts.uncollected(ask.host.db, projects, ask.player.id):
        return await _hand_over(ask, built, news)
    if current := store.under_way(projects):
        return await screens.building(ask, current, news)
    return await screens.all_built(ask, projects[-1])


async def _give(ask: Ask, room: goods.Good, amount: int, showing: str) -> Screen:
    key = f"project:{showing}"  # Presses on the same frame count as one gift.
    async with ask.host.db.transaction() as tx:
        await gifts.give(tx, ask.guild_id, ask.player, room, amount, key, ask.at)
        was_charged = await hearts.has_paid(tx, ask.player.id, key, ask.at)
        project = (await store.of_server(tx, ask.guild_id))[goods.PROJECTS.index(room)]
    if project.left or await players.is_erased(ask.host.db, ask.player.id):
        return await _visit(ask, screens.THANKS if was_charged else "")
    return await _hand_over(ask, project, "" if was_charged else screens.TOO_LATE)


async def _hand_over(ask: Ask, project: store.Project, news: str) -> Screen:
    async with ask.host.db.transaction() as tx:
        await hearts.grant(tx, ask.player.id, project.room, ask.at, guild_id=ask.guild_id)
    return await screens.celebration(ask, project, news)


async def _move_in(ask: Ask, room: goods.Good) -> Screen:
    """The room is granted again for somebody who has erased their data since this screen was shown."""
    project = (await store.of_server(ask.host.db, ask.guild_id))[goods.PROJECTS.index(room)]
    if project.left:
        return await _visit(ask)
    async with ask.host.db.transaction() as tx:
        await hearts.grant(tx, ask.player.id, room, ask.at, guild_id=ask.guild_id)
        await hearts.buy(tx, ask.player.id, room, f"project:{ask.id}", ask.at)
    return await screens.celebration(ask, project)


async def waiting(ask: Ask) -> Section | None:
    projects = await store.of_server(ask.host.db, ask.guild_id) if ask.guild_id else []
    built = await gifts.uncollected(ask.host.db, projects, ask.player.id)
    if not built or not await servers.has_bot(ask.host.db, ask.guild_id):
        return None
    return Section(
        lines(f"🎉 **{built.room.name}**", "-# " + tr("A new room for your pet!")),
        Button("project", tr("See"), style=Style.GREEN),
    )


def _reasons() -> dict[str, str]:
    return {gifts.REASON + room.key: tr("Project: {room}", room=room.name) for room in goods.PROJECTS}


COG = Cog(
    routes={"project": press}, waiting=waiting, reasons=_reasons, migrations=files(__package__), order=14
)
