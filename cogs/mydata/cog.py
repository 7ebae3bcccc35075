import asyncio

from discord import app_commands

from bot.kit import Answer, Ask, Button, Cog, Reply, Screen, Style, Update, lines, note, slash, tr
from cogs.mydata import export

group = app_commands.Group(name="mydata", description="Get a copy of what is stored about you, or erase it")


@slash("export", "Get everything that is stored about you, as a private file", group=group, private=True)
async def give_copy(ask: Ask) -> Answer:
    written = await export.write(ask.host, ask.player.id)

    async def screen(number: int) -> Screen:
        file = await asyncio.to_thread(written.part, number)
        if written.parts == 1:
            return Screen(tr("Here is everything that I store about you."), file)
        text = tr(
            "Your data, part {number} of {parts}. You need them all: join them in order, or open the first"
            " with 7-Zip. If one does not arrive, ask again in a DM with me.",
            number=number,
            parts=written.parts,
        )
        return Screen(text, file)

    async def send_the_rest(token: str, message_id: int) -> None:
        for number in range(2, written.parts + 1):
            await ask.host.follow_up(ask.token, await screen(number))

    return Reply(await screen(1), private=True, delivered=send_the_rest)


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
    if await ask.host.erase(ask.player.id, ask.guild_id):
        if ask.player.id in ask.host.blocks.of(ask.guild_id):
            return Update(Screen(tr("Your data has been erased. This server's block stays, with your id.")))
        return Update(Screen(tr("Everything about you has been erased. You are welcome back any time.")))
    text = tr(
        "Your data has been erased, but I couldn't record that beside my backups yet."
        " I'll keep trying, so that restoring one cannot bring it back."
    )
    return Update(Screen(text))


COG = Cog(commands=[group], routes={"mydata": _press}, ignores_blocks=True, order=50)
