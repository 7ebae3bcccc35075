from discord import app_commands

from bot.kit import (
    Answer,
    Ask,
    Button,
    Cog,
    Erasing,
    Reply,
    Screen,
    Sql,
    Style,
    Update,
    announce,
    deals,
    hearts,
    lines,
    note,
    slash,
    tr,
)
from bot.store import personal
from cogs.mydata import export

group = app_commands.Group(name="mydata", description="Get a copy of what is stored about you, or erase it")


@slash("export", "Get everything that is stored about you, as a private file", group=group, private=True)
async def give_copy(ask: Ask) -> Answer:
    file = await export.file(ask.host, ask.player.id)
    return Reply(Screen(tr("Here is everything that I store about you."), file), private=True)


@slash("delete", "Erase everything that is stored about you", group=group, private=True)
async def ask_first(ask: Ask) -> Answer:
    return note(
        lines(
            f"## {tr('Erase all your data?')}",
            tr(
                "Your pet and its memorial, your hearts, hats, streak and scores will go, in every server."
                " **This cannot be undone.** `/mydata export` gives you a copy first."
            ),
            "-# " + tr("Today's heart limit, daily try and outing stay used, under a code with no name."),
        ),
        Button("mydata:erase", tr("Erase everything"), style=Style.RED),
        Button("mydata:keep", tr("Cancel")),
    )


async def _press(ask: Ask, choice: str) -> Answer:
    if choice != "erase":
        return Update(Screen(tr("Nothing was erased.")))

    async def keep_todays_limits(tx: Sql) -> None:
        now = ask.host.clock.now()
        await hearts.leave_trace(tx, ask.player.id, now)
        await deals.leave_trace(tx, ask.player.id, now)
        await announce(tx, Erasing(user_id=ask.player.id, guild_id=ask.guild_id, at=now))

    await ask.host.runner.forget(ask.player.id)
    await personal.erase(ask.host.db, ask.player.id, keep_todays_limits)
    return Update(Screen(tr("Everything about you has been erased. You are welcome back any time.")))


COG = Cog(commands=[group], routes={"mydata": _press}, order=50)
