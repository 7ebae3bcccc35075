from importlib.resources import files

from bot.kit import (
    Answer,
    Ask,
    Button,
    Cog,
    Erasing,
    Host,
    Part,
    Post,
    PostPart,
    Refused,
    Reply,
    Section,
    SetupTopic,
    Sql,
    Style,
    Update,
    lines,
    servers,
    slash,
    tr,
    tr_later_as,
)
from cogs.garden import digging, screens, seasons, store


async def _why_closed(sql: Sql, guild_id: int) -> str:
    if not guild_id:
        return tr("A garden is one puzzle for a whole server. Use `/garden` in one.")
    if not await servers.has_bot(sql, guild_id):
        return tr(
            "I'm not a member of this server, so I keep no garden for it."
            " A manager can open my profile and choose **Add App**, then **Add to Server**."
        )
    if await store.is_off(sql, guild_id):
        return tr(
            "This server has switched {game} off. `/arcade` shows the games that are on.", game=screens.TITLE
        )
    return ""


async def _press(ask: Ask, control: str = "", display: str = "") -> Answer:
    host, dig, name = ask.host, None, ""
    if why := await _why_closed(host.db, ask.guild_id):
        raise Refused(why)
    if control == "how":
        return Reply(screens.how_to_play(), private=True)
    if control == "dig":
        number, _, name = ask.value.partition(":")
        dig = await digging.dig(host, ask.guild_id, int(number), ask.player, name)
    garden = await seasons.current(host, ask.guild_id)
    if control == "last":
        garden = await store.get(host.db, ask.guild_id, garden.number - 1) or garden
    screen = await screens.garden_screen(ask, garden, display, dig, name)
    return Update(screen) if control else Reply(screen, private=True)


@slash("garden", "Pepita's Garden: one puzzle for the whole server, a few digs a day", private=True)
async def command(ask: Ask) -> Answer:
    return await _press(ask)


async def _menu_line(ask: Ask) -> Section | None:
    db = ask.host.db
    if await _why_closed(db, ask.guild_id):
        return None
    return await screens.summary(db, await store.current(db, ask.guild_id, ask.host.clock.now()))


async def _post_part(host: Host, post: Post) -> PostPart | None:
    db = host.db
    garden = await store.current(db, post.guild_id, host.clock.now())
    if not garden or await store.is_off(db, post.guild_id):
        return None
    last = garden if garden.ended_at else await store.get(db, post.guild_id, garden.number - 1)
    ending = await screens.last_news(db, last) if last and (last.ended_at or 0) > post.since else ""
    was_dug = any(each.at > post.since for each in (await store.gardeners(db, garden)).values())
    standing = None if ending and last is garden else await screens.summary(db, garden)
    return PostPart([standing, ending], to_be_continued=bool(was_dug or ending))


async def _setup_summary(ask: Ask) -> str:
    return tr("The garden is off") if await store.is_off(ask.host.db, ask.guild_id) else ""


async def _setup_screen(ask: Ask) -> list[Part]:
    is_off = await store.is_off(ask.host.db, ask.guild_id)
    text = lines(
        f"**{await _setup_summary(ask) or tr('The garden is on')}**",
        tr("Members dig one puzzle together with `/garden`. While it is off, it waits as they left it."),
    )
    on = Button("admin:garden:on", tr("Switch on"), style=Style.GREEN if is_off else Style.GREY)
    return [text, [on, Button("admin:garden:off", tr("Switch off"))]]


async def _switch(ask: Ask, to: str) -> None:
    await store.switch(ask.host.db, ask.guild_id, on=to == "on")


COG = Cog(
    commands=[command],
    routes={"garden": _press},
    jobs={"dealing gardens": seasons.deal_ahead},
    listeners={Erasing: digging.leave_trace},
    menu_line=_menu_line,
    post_part=_post_part,
    setup_topics=[
        SetupTopic(
            "garden",
            "🥕",
            tr_later_as("to dig", "Garden"),
            _setup_summary,
            _setup_screen,
            {"garden": _switch},
            order=45,
        )
    ],
    reasons=lambda: {seasons.REASON: tr("A harvest in the garden")},
    migrations=files(__package__),
    order=25,
)
