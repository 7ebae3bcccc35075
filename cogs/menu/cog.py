from functools import partial

from bot.kit import (
    Answer,
    Ask,
    Button,
    Choice,
    Cog,
    Divider,
    Picture,
    Reply,
    Row,
    Screen,
    Section,
    Select,
    Update,
    banner,
    hearts,
    lines,
    links,
    number,
    optional,
    play_button,
    short,
    slash,
    speaking,
    tr,
)

WITH_BANNER = 4
"""With more games than this, a phone has no room for the banner."""
MOST_WAITING = 2
"""This many "waiting" sections are as tall as the banner that they replace."""
LETTERS_BESIDE_ICONS = 15
"""With longer labels, three buttons with icons wrap on a phone."""
GAMES_LISTED = 6
"""More would pass Discord's 40 components, so the rest go in a select."""


async def _menu(ask: Ask) -> Screen:
    balance = await hearts.balance(ask.host.db, ask.player.id)
    scenes = list((await ask.host.games_on(ask.guild_id)).values())
    found = [await optional("A line of the menu", cog.waiting(ask)) for cog in ask.host.cogs if cog.waiting]
    waiting = [section for section in found if section][:MOST_WAITING]
    more = [Choice(scene.rules.key, scene.title, scene.icon) for scene in scenes[GAMES_LISTED:]]
    return Screen(
        Picture(tr("Pepita and her friends welcome you to the arcade"), partial(banner, "arcade/banner"))
        if len(scenes) <= WITH_BANNER and not waiting
        else None,
        f"{tr('Come in, **{name}**!', name=short(ask.player.name))} ❤️ {number(balance)}",
        *waiting,
        *(
            Section(
                lines(f"**{scene.icon} {scene.title}**", f"-# {scene.tagline}"),
                play_button(scene, owner=ask.player.id),
            )
            for scene in scenes[:GAMES_LISTED]
        ),
        Select("menu:game", tr("More games"), more) if more else None,
        Divider(),
        *[await optional("A line of the menu", cog.menu_line(ask)) for cog in ask.host.cogs if cog.menu_line],
        _last_row(),
    )


def _last_row() -> Row:
    row = [links.SHOP, Button("profile", tr("Profile"), "🌟"), Button("help", tr("Help"), "❔")]
    fits = sum(len(str(button.label)) for button in row) <= LETTERS_BESIDE_ICONS
    return row if fits else [Button(button.id, button.label) for button in row]


@slash("arcade", "Open the arcade: every game, your pet and help")
async def arcade(ask: Ask) -> Answer:
    with speaking(await ask.shared_language()):
        return Reply(await _menu(ask))


async def _open(ask: Ask, where: str = "") -> Answer:
    if where == "game":
        return await ask.host.route(ask, f"play:{ask.value}")
    if where == "here":
        with speaking(ask.message_language):
            return Update(await _menu(ask))
    with speaking(ask.language if ask.on_private_message else await ask.shared_language()):
        return Reply(await _menu(ask), private=ask.on_private_message)


async def _help(ask: Ask) -> Answer:
    games = " ".join(f"`/{command.name}`" for cog in ask.host.cogs if cog.scene for command in cog.commands)
    screen = Screen(
        f"## {tr('How the arcade works')}",
        _topic(
            tr("🎮 Games"), tr("Play alone, or let friends **Join** before you **Start**."), games, links.MENU
        ),
        _topic(
            tr("🥚 Your pet"),
            tr("Hatch a zodiac animal, and visit it twice a day."),
            "`/pet adopt`",
            links.MY_PET,
        ),
        _topic(
            tr("❤️ Hearts"),
            tr("Wins and good care earn them. They buy treats, hats and rooms."),
            "`/hearts show`",
            links.SHOP,
        ),
        _topic(
            f"📅 {tr('Daily challenge')}",
            tr("One round for everybody, and one try."),
            "`/daily`",
            Button("daily", tr("Try it")),
        ),
        _topic(
            tr("🏆 Leaderboard"),
            tr("Who leads in this server."),
            "`/leaderboard` `/profile`",
            Button("board", tr("See")),
        ),
        f"-# {tr('Nobody online? Seat a rival on any start screen, or post a `/challenge` or a `/night`.')}",
        Divider(),
        "-# "
        + tr(
            "`/arcade` opens the menu. `/mydata export` copies what I store about you, and `/mydata delete`"
            " erases it. Server managers have `/arcade-admin setup`."
        ),
    )
    return Reply(screen, private=True)


def _topic(title: str, words: str, commands: str, button: Button) -> Section:
    return Section(lines(f"**{title}**", f"-# {words} {commands}"), button)


COG = Cog(commands=[arcade], routes={"menu": _open, "help": _help}, order=0)
