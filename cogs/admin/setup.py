"""The server's settings, on one screen. Each has a few lines and one row of controls."""

from bot.kit import (
    MOST_CHOICES,
    Answer,
    AnyScene,
    Ask,
    Button,
    Choice,
    Refused,
    Reply,
    Row,
    Screen,
    Select,
    Update,
    days,
    language,
    lines,
    outbox,
    servers,
    tr,
    tr_as,
    zones,
)

_NO_LANGUAGE = "none"


async def screen(ask: Ask) -> Screen:
    db = ask.host.db
    added = [part for cog in ask.host.cogs if cog.setup_part for part in await cog.setup_part(ask)]
    lead = added.pop(0) if added and isinstance(added[0], str) else ""
    return Screen(
        lines(f"### {tr('Server setup')}", str(lead)),
        *added,
        *_zone(ask, await days.server_zone(db, ask.guild_id)),
        *_language(await servers.language(db, ask.guild_id)),
        *await _games(ask),
    )


async def open_privately(ask: Ask) -> Answer:
    return Reply(await screen(ask), private=True)


async def show(ask: Ask) -> Answer:
    return Update(await screen(ask))


def _zone(ask: Ask, zone: str | None) -> tuple[str, Row]:
    text = lines(
        f"🌍 **{zones.label(zone, ask.host.clock.now()) if zone else tr('No time zone: UTC is used')}**",
        "-# " + tr("For boards, posts and the day's turn."),
    )
    return text, [
        Button("admin:zone", tr("Time zone"), "🌍"),
        Button("admin:no-zone", tr_as("zone", "Unset"), disabled=not zone),
    ]


async def ask_zone(ask: Ask) -> Answer:
    zone = await days.server_zone(ask.host.db, ask.guild_id)
    return zones.form("admin:zoned", tr("The server's time zone"), zone)


async def set_zone(ask: Ask) -> Answer:
    """Reads a zone from the form, or from the list of candidates."""
    now = ask.host.clock.now()
    found = await zones.read(ask.value, now)
    if not found.zone:
        back = Button("admin:setup", tr("Back"))
        return Update(zones.question(found, now, "admin:zone-chosen", "admin:zone", back))
    return await _store_zone(ask, found.zone)


async def unset_zone(ask: Ask) -> Answer:
    return await _store_zone(ask, None)


async def _store_zone(ask: Ask, zone: str | None) -> Answer:
    async with ask.host.db.transaction() as tx:
        await days.set_server_zone(tx, ask.guild_id, zone, ask.host.clock.now())
    ask.host.scheduler.wake(outbox.JOB, ask.at)
    return await show(ask)


def _language(chosen: str | None) -> tuple[str, Select]:
    names = language.available()
    choices = [
        Choice(_NO_LANGUAGE, tr("That of whoever opens it"), chosen=chosen not in names),
        *(Choice(code, name, chosen=code == chosen) for code, name in names.items()),
    ]
    text = lines(
        f"💬 **{tr('Language of a shared message')}**",
        "-# " + tr("Private ones follow each person's app."),
    )
    return text, Select("admin:language", tr("Choose a language"), choices[:MOST_CHOICES])


async def set_language(ask: Ask) -> Answer:
    chosen = ask.value if ask.value in language.codes() else None
    await servers.set_language(ask.host.db, ask.guild_id, chosen)
    return await show(ask)


async def _games(ask: Ask) -> list[str | Select]:
    if not ask.host.scenes:
        return []
    on = await ask.host.games_on(ask.guild_id)
    choices = [Choice(key, scene.title, chosen=key in on) for key, scene in _switchable(ask)]
    text = lines(
        f"🎮 **{tr('Games on: {on} of {all}', on=len(on), all=len(ask.host.scenes))}**",
        "-# " + tr("The daily challenge still deals them all."),
    )
    return [text, Select("admin:games", tr("Choose the games"), choices, most=len(choices))]


def _switchable(ask: Ask) -> list[tuple[str, AnyScene]]:
    """Any game beyond what a select holds stays on."""
    return list(ask.host.scenes.items())[:MOST_CHOICES]


async def set_games(ask: Ask) -> Answer:
    off = [key for key, _ in _switchable(ask) if key not in ask.values]
    if len(off) == len(ask.host.scenes):
        raise Refused(tr("At least one game has to stay on."))
    await servers.set_games_off(ask.host.db, ask.guild_id, off)
    return await show(ask)
