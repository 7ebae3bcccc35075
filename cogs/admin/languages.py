"""The language of the server's shared messages, in setup."""

from bot.kit import (
    MOST_CHOICES,
    Ask,
    Choice,
    Part,
    Select,
    SetupTopic,
    language,
    lines,
    servers,
    tr,
    tr_later,
)

_AUTOMATIC = "none"


async def _summary(ask: Ask) -> str:
    chosen = await servers.language(ask.host.db, ask.guild_id)
    return language.available().get(chosen or "") or tr("Automatic language")


async def _screen(ask: Ask) -> list[Part]:
    chosen, names = await servers.language(ask.host.db, ask.guild_id), language.available()
    choices = [
        Choice(_AUTOMATIC, tr("Automatic"), chosen=chosen not in names),
        *(Choice(code, name, chosen=code == chosen) for code, name in names.items()),
    ]
    text = lines(
        tr("The language of the games and posts that everybody sees."),
        "-# " + tr("With **Automatic**, a game is in the language of the member who starts it."),
        "-# " + tr("Private messages are always in the reader's own language."),
    )
    return [text, Select("admin:language", tr("Choose a language"), choices[:MOST_CHOICES])]


async def _choose(ask: Ask) -> None:
    await servers.set_language(
        ask.host.db, ask.guild_id, ask.value if ask.value in language.codes() else None
    )


TOPIC = SetupTopic("language", "💬", tr_later("Language"), _summary, _screen, {"language": _choose}, order=30)
