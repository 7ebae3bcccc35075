"""The server's settings, on one screen. Each has a few lines and one row of controls."""

from bot.kit import (
    MOST_CHOICES,
    Answer,
    Ask,
    Button,
    Choice,
    Row,
    Screen,
    Select,
    Style,
    Update,
    days,
    language,
    lines,
    tr,
    tr_as,
    zones,
)
from bot.store import servers

_NO_LANGUAGE = "none"


async def screen(ask: Ask) -> Screen:
    zone_text, zone_row = _zone(ask, await days.server_zone(ask.host.db, ask.guild_id))
    return Screen(
        lines(f"### {tr('Server setup')}", zone_text),
        zone_row,
        *_language(await servers.language(ask.host.db, ask.guild_id)),
    )


async def show(ask: Ask) -> Answer:
    return Update(await screen(ask))


def _zone(ask: Ask, zone: str | None) -> tuple[str, Row]:
    text = lines(
        f"🌍 **{zones.label(zone, ask.host.clock.now()) if zone else tr('No time zone: UTC is used')}**",
        "-# " + tr("When the day turns, for the boards and for members with no zone of their own."),
    )
    return text, [
        Button("admin:zone", tr("Time zone"), "✏️", Style.BLUE),
        Button("admin:no-zone", tr_as("zone", "Unset"), disabled=not zone),
    ]


async def ask_zone(ask: Ask) -> Answer:
    zone = await days.server_zone(ask.host.db, ask.guild_id)
    return zones.form("admin:zoned", tr("The server's time zone"), zone)


async def set_zone(ask: Ask) -> Answer:
    """From the form, or from the list of candidates."""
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
    await servers.set_language(
        ask.host.db, ask.guild_id, ask.value if ask.value in language.codes() else None
    )
    return await show(ask)
