from functools import cache

from bot.kit import (
    Answer,
    Ask,
    Button,
    Choice,
    Cog,
    Divider,
    Picture,
    Reply,
    Screen,
    Section,
    Select,
    Update,
    backdrop,
    encode,
    lines,
    links,
    optional,
    play_button,
    short,
    slash,
)
from bot.store import ledger

WITH_BANNER = 4
"""With more games than this, a phone has no room for the banner."""
GAMES_LISTED = 6
"""More would pass Discord's 40 components, so the rest go in a select."""


@cache
def _banner() -> bytes:
    return encode.still(backdrop("arcade/banner", 640))


async def _menu(ask: Ask) -> Screen:
    hearts = await ledger.balance(ask.host.db, ask.player.id)
    scenes = list(ask.host.scenes.values())
    more = [Choice(scene.rules.key, scene.title, scene.icon) for scene in scenes[GAMES_LISTED:]]
    return Screen(
        Picture("Pepita and her friends welcome you to the arcade", _banner)
        if len(scenes) <= WITH_BANNER
        else None,
        f"Come in, **{short(ask.player.name)}**! ❤️ {hearts:,}",
        *(
            Section(
                lines(f"**{scene.icon} {scene.title}**", f"-# {scene.tagline}"),
                play_button(scene, owner=ask.player.id),
            )
            for scene in scenes[:GAMES_LISTED]
        ),
        Select("menu:game", "More games", more) if more else None,
        Divider(),
        *[await optional("A line of the menu", cog.menu_line(ask)) for cog in ask.host.cogs if cog.menu_line],
        [links.SHOP, Button("profile", "Profile", "🌟"), Button("help", "Help", "❔")],
    )


@slash("arcade", "Open the arcade: every game, your pet and help")
async def arcade(ask: Ask) -> Answer:
    return Reply(await _menu(ask))


async def _open(ask: Ask, where: str = "") -> Answer:
    if where == "game":
        return await ask.host.route(ask, f"play:{ask.value}")
    screen = await _menu(ask)
    return Update(screen) if where == "here" else Reply(screen, private=ask.on_private_message)


async def _help(ask: Ask) -> Answer:
    games = " ".join(f"`/{command.name}`" for cog in ask.host.cogs if cog.scene for command in cog.commands)
    topics = (
        ("🎮 Games", f"Play alone, or let friends **Join** before you **Start**. {games}", links.MENU),
        ("🥚 Your pet", "Hatch a zodiac animal, and visit it twice a day. `/pet`", links.MY_PET),
        ("❤️ Hearts", "Wins and good care earn them. They buy treats, hats and rooms. `/hearts`", links.SHOP),
        ("📅 Daily challenge", "One round for everybody, and one try. `/daily`", Button("daily", "Try it")),
        ("🏆 Leaderboard", "Who leads in this server. `/leaderboard` `/profile`", Button("board", "See")),
    )
    screen = Screen(
        "## How the arcade works",
        *(Section(lines(f"**{title}**", f"-# {words}"), button) for title, words, button in topics),
        Divider(),
        "-# `/arcade` opens the menu. `/mydata` copies or erases what I store about you."
        " Server managers have `/arcade-admin`.",
    )
    return Reply(screen, private=True)


COG = Cog(commands=[arcade], routes={"menu": _open, "help": _help}, order=0)
