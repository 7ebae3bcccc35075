"""The server's time zone, in setup."""

from bot.kit import (
    Answer,
    Ask,
    Button,
    Part,
    SetupTopic,
    Style,
    Update,
    days,
    lines,
    outbox,
    tr,
    tr_as,
    tr_later,
    zones,
)


async def _summary(ask: Ask) -> str:
    zone = await days.server_zone(ask.host.db, ask.guild_id)
    return zones.label(zone, ask.host.clock.now()) if zone else tr("No time zone: UTC is used")


async def _screen(ask: Ask) -> list[Part]:
    is_set = bool(await days.server_zone(ask.host.db, ask.guild_id))
    return [
        lines(
            f"**{await _summary(ask)}**",
            tr("The leaderboards' days and weeks begin by this clock, and my posts follow it."),
            "-# " + tr("A member who sets a time zone of their own keeps their own day."),
        ),
        [
            Button("admin:zone", tr("Change"), style=Style.BLUE),
            Button("admin:no-zone", tr_as("zone", "Unset"), disabled=not is_set),
        ],
    ]


async def _ask(ask: Ask) -> Answer:
    zone = await days.server_zone(ask.host.db, ask.guild_id)
    return zones.form("admin:zoned", tr("The server's time zone"), zone)


async def _choose(ask: Ask) -> Answer:
    """From the form, or from the list of candidates."""
    now = ask.host.clock.now()
    found = await zones.read(ask.value, now)
    if not found.zone:
        back = Button("admin:topic:zone", tr("Back"))
        return Update(zones.question(found, now, "admin:zone-chosen", "admin:zone", back))
    await _store(ask, found.zone)
    return None


async def _unset(ask: Ask) -> None:
    await _store(ask, None)


async def _store(ask: Ask, zone: str | None) -> None:
    async with ask.host.db.transaction() as tx:
        await days.set_server_zone(tx, ask.guild_id, zone, ask.host.clock.now())
    ask.host.scheduler.wake(outbox.JOB, ask.at)


_CONTROLS = {"zone": _ask, "zoned": _choose, "zone-chosen": _choose, "no-zone": _unset}
TOPIC = SetupTopic("zone", "🌍", tr_later("Time zone"), _summary, _screen, _CONTROLS, order=20)
