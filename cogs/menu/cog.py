from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from bot.kit import (
    Answer,
    AnyScene,
    Ask,
    Button,
    Cog,
    Divider,
    Part,
    Picture,
    Reply,
    Row,
    Screen,
    Section,
    Update,
    banner,
    hearts,
    lines,
    links,
    number,
    optional,
    short,
    slash,
    speaking,
    thumbnails,
    tr,
)
from cogs.menu import games

MOST_WAITING = 2
MOST_SECTIONS = 6
"""Waiting sections and cogs' lines together. More would pass Discord's 40 components."""
MOST_LINES, LINES_UNDER_BANNER = 9, 7
"""How many sections fit a phone, games included."""
LETTERS_BESIDE_ICONS = 15
"""With longer labels, three buttons with icons wrap on a phone."""
COMMANDS_IN_HELP = 9


async def _menu(ask: Ask) -> Screen:
    owner = ask.player.id
    welcome = tr("Come in, **{name}**!", name=short(ask.player.name))
    balance = f"❤️ {number(await hearts.balance(ask.host.db, owner))}"
    scenes = list((await ask.host.games_on(ask.guild_id)).values())
    waiting = (await _sections(ask, [cog.waiting for cog in ask.host.cogs]))[:MOST_WAITING]
    features = await _sections(ask, [cog.menu_line for cog in ask.host.cogs])
    features = features[: MOST_SECTIONS - len(waiting)]
    height = len(waiting) + len(scenes) + len(features)
    if len(scenes) > games.MOST_ROWS or height > MOST_LINES:
        return Screen(*_with_buttons(welcome, balance, waiting, scenes, owner), *features, _last_row())
    top: list[Part]
    if waiting:
        top = [f"-# {welcome} {balance}", *waiting]
    elif height > LINES_UNDER_BANNER:
        top = [_with_portrait(welcome, balance)]
    else:
        alt = tr("Pepita and her friends welcome you to the arcade")
        top = [Picture(alt, partial(banner, "arcade/banner")), f"{welcome} {balance}"]
    return Screen(*top, *games.described(scenes, owner), *features, _last_row())


async def _sections(
    ask: Ask, tellers: Sequence[Callable[[Ask], Awaitable[Section | None]] | None]
) -> list[Section]:
    found = [await optional("A line of the menu", tell(ask)) for tell in tellers if tell]
    return [section for section in found if section]


def _with_buttons(
    welcome: str, balance: str, waiting: Sequence[Section], scenes: Sequence[AnyScene], owner: int
) -> list[Part | None]:
    """Each waiting section, and the list of more games, takes a heading's room, so the menu never grows."""
    groups, more = games.grouped(scenes, owner)
    waiting = waiting[: MOST_WAITING - bool(more)]
    extras = len(waiting) + bool(more)
    parts: list[Part | None] = (
        [f"-# {welcome} {balance}", *waiting]
        if extras
        else [_with_portrait(welcome, balance, groups[0].heading)]
    )
    for index, group in enumerate(groups):
        parts += [group.heading if index and extras < MOST_WAITING else None, *group.rows]
    return [*parts, more]


def _with_portrait(welcome: str, balance: str, heading: str = "") -> Section:
    title = "### " + tr("Pepita's Arcade")
    return Section(
        lines(title, f"-# {welcome}", balance, heading),
        Picture(tr("Pepita welcomes you"), partial(thumbnails.icon, "marujito/pepita")),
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
    commands = await _game_commands(ask)
    screen = Screen(
        f"## {tr('How the arcade works')}",
        _topic(
            tr("🎮 Games"),
            tr("Play alone, or let friends **Join** before you **Start**."),
            commands,
            links.MENU,
        ),
        _topic(
            tr("🥚 Your pet"),
            tr("Hatch a zodiac animal, and visit it twice a day."),
            "`/pet adopt`",
            links.MY_PET,
        ),
        _topic(
            tr("❤️ Hearts"),
            tr("Earn them, and buy treats, hats and rooms."),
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
        f"-# {tr('Nobody online? Seat a rival, dig the `/garden`, or post a `/challenge` or a `/night`.')}",
        Divider(),
        "-# "
        + tr(
            "`/arcade` opens the menu. `/mydata export` copies what I store about you, and `/mydata delete`"
            " erases it. Server managers have `/arcade-admin setup`."
        ),
    )
    return Reply(screen, private=True)


async def _game_commands(ask: Ask) -> str:
    on = await ask.host.games_on(ask.guild_id)
    cogs = (cog for cog in ask.host.cogs if cog.scene and cog.scene.rules.key in on)
    names = [f"`/{command.name}`" for cog in cogs for command in cog.commands]
    return " ".join(names[:COMMANDS_IN_HELP]) + " …" * (len(names) > COMMANDS_IN_HELP)


def _topic(title: str, words: str, commands: str, button: Button) -> Section:
    return Section(lines(f"**{title}**", f"-# {words} {commands}"), button)


COG = Cog(commands=[arcade], routes={"menu": _open, "help": _help}, order=0)
