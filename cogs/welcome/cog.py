from functools import partial
from importlib.resources import files

from bot.kit import (
    Button,
    Cog,
    Host,
    Joined,
    LetterKind,
    Picture,
    Screen,
    Sql,
    Style,
    banner,
    lines,
    outbox,
    speaking,
    tr,
    tr_as,
)

KIND = "welcome"


async def _queue(tx: Sql, joined: Joined) -> None:
    await outbox.cancel(tx, KIND, joined.guild_id)
    if joined.channel_id:
        where, note = (joined.guild_id, joined.channel_id), f"{joined.language} {int(joined.can_attach)}"
        await outbox.put(
            tx, outbox.Letter(KIND, joined.guild_id, joined.at, None, *where, urgency=4, note=note)
        )


async def _write(host: Host, letter: outbox.Letter) -> outbox.Draft:
    language, can_attach = letter.note.split()
    with speaking(language):
        alt = tr("Pepita and her friends welcome you to the arcade")
        screen = Screen(
            Picture(alt, partial(banner, "arcade/banner")) if can_attach == "1" else None,
            lines(
                "### " + tr("Hello! I'm Pepita."),
                tr("I've brought games, a daily challenge and an egg for everybody."),
                "-# " + tr("`/arcade` opens the menu. Managers decide whether I post news."),
            ),
            [
                Button("menu", tr("Play"), style=Style.GREEN),
                Button("pet:egg", tr_as("welcome", "Hatch"), style=Style.BLUE),
                Button("admin:open", tr("Set up")),
            ],
        )
    return outbox.Draft(screen)


COG = Cog(listeners={Joined: _queue}, letters={KIND: LetterKind(_write)}, migrations=files(__package__))
