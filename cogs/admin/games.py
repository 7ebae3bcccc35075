"""Which games can be opened in the server, in setup."""

from bot.kit import (
    MOST_CHOICES,
    AnyScene,
    Ask,
    Choice,
    Part,
    Refused,
    Select,
    SetupTopic,
    lines,
    servers,
    tr,
    tr_later,
)


async def _summary(ask: Ask) -> str:
    on = await ask.host.games_on(ask.guild_id)
    return tr("Games on: {on} of {all}", on=len(on), all=len(ask.host.scenes))


async def _screen(ask: Ask) -> list[Part]:
    on = await ask.host.games_on(ask.guild_id)
    choices = [
        Choice(key, scene.short_title or scene.title, "", scene.title if scene.short_title else "", key in on)
        for key, scene in _switchable(ask)
    ]
    text = lines(
        f"**{await _summary(ask)}**",
        tr("Members can open only the games that you choose."),
        "-# " + tr("The daily challenge ignores this choice."),
    )
    return [text, Select("admin:games", tr("Choose the games"), choices, len(choices))] if choices else [text]


def _switchable(ask: Ask) -> list[tuple[str, AnyScene]]:
    """Any game beyond what a select holds stays on."""
    return list(ask.host.scenes.items())[:MOST_CHOICES]


async def _choose(ask: Ask) -> None:
    off = [key for key, _ in _switchable(ask) if key not in ask.values]
    if len(off) == len(ask.host.scenes):
        raise Refused(tr("At least one game has to stay on."))
    await servers.set_games_off(ask.host.db, ask.guild_id, off)


TOPIC = SetupTopic("games", "🎮", tr_later("Games"), _summary, _screen, {"games": _choose}, order=40)
