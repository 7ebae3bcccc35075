import pytest

from bot.kit import Button, Cog, Section
from bot.playground.protocol import walk
from bot.store import servers
from bot.testing import labels
from tests.support.browser import PHONE
from tests.support.crowd import NINE, NINETEEN
from tests.support.pet.owners import settle_in
from tests.support.rounds import fund

TALLEST = 565
"""Pixels at 360 px wide: the menu of four games, in English, when only the leaderboard's line wrapped."""
LINE = 18


@pytest.fixture
def crowd():
    return NINE


@pytest.fixture
def waiting():
    """A test adds the sections that should wait."""
    return []


@pytest.fixture
def cogs(crowd, waiting):
    def cog(index):
        async def section(ask):
            return waiting[index] if index < len(waiting) else None

        return Cog(name=f"waiting{index}", waiting=section)

    return [*crowd, *map(cog, range(3))]


def your_turn(number):
    return Section("**🧺 Your turn**\n-# Ben has moved.", Button(f"turn:{number}", "Move"))


def games_in(menu):
    """The keys of those with a button, and of those in the list."""
    ids = [button.custom_id.split(":") for button in menu.buttons]
    listed = [choice["value"] for node in walk(menu.components) for choice in node.get("options", ())]
    return [parts[1] for parts in ids if parts[0] == "play"], listed


async def keep_on(arcade, *keys):
    await servers.set_games_off(
        arcade.db, arcade.server.id, [key for key in arcade.host.scenes if key not in keys]
    )


@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
async def test_every_game_has_a_button_in_its_group(arcade, locale):
    arcade.ana.locale = locale
    buttons, listed = games_in(await arcade.command(arcade.ana, "arcade"))
    assert buttons[:4] == ["maze", "marujito", "whack", "match"]
    assert (set(buttons[4:]), listed) == ({"cards", "word", "cake", "four"}, [])


async def test_a_game_opens_in_place_for_the_menus_owner_only(arcade):
    menu = await arcade.command(arcade.ana, "arcade")
    assert "At the table" in menu.text
    assert await arcade.press(arcade.ben, menu, "Last Card") is not menu
    assert await arcade.press(arcade.ana, menu, "Piggies") is menu
    await arcade.press(arcade.ana, menu, "Start")
    assert ":move:" in menu.buttons[0].custom_id


@pytest.mark.parametrize("crowd", [NINETEEN], ids=["nineteen"])
async def test_the_games_of_other_packages_go_in_a_list(arcade):
    menu = await arcade.command(arcade.ana, "arcade")
    assert games_in(menu)[1] == [f"extra{n}" for n in range(10)]
    lobby = await arcade.press(arcade.ana, menu, "More games", ["extra9"])
    assert "Another Good Game 9" in lobby.text
    assert "Start" in labels(lobby)


async def test_a_few_games_are_described_and_help_names_only_those(arcade):
    await keep_on(arcade, "maze", "cake")
    menu = await arcade.command(arcade.ana, "arcade")
    assert games_in(menu) == (["maze", "cake"], [])
    assert "Cross a meadow of holes." in menu.text
    told = (await arcade.press(arcade.ana, menu, "Help")).text
    assert ("/cake" in told, "/whack" in told) == (True, False)


@pytest.mark.sqlite
@pytest.mark.parametrize("crowd", [NINE, pytest.param(NINETEEN, marks=pytest.mark.slow)], ids=["9", "19"])
async def test_it_is_never_taller_than_with_four_games(arcade, tabs, waiting):
    tab, faults = await tabs.open("Ana", PHONE), []

    async def look(state):
        for arcade.ana.locale in ("en-US", "es-ES"):
            menu, name = await arcade.command(arcade.ana, "arcade"), f"{state} {arcade.ana.locale}"
            body = (await tab.drawn(menu)).locator(".body")
            height, wrapped = (await body.bounding_box())["height"], await tab.wrapped(menu)
            # The daily's line wraps on days when its game has a long title, as it always has.
            if height > TALLEST + LINE * any(line.startswith(("Today it is", "Hoy")) for line in wrapped):
                faults.append(f"{name} is {height} px tall, and these wrap: {wrapped}")
            faults.extend(await tab.misfits(menu))
            assert not waiting or "Your turn" in menu.text.splitlines()[1]

    await look("newcomer")
    arcade.ana.name = "Maximiliana Wolfeschlegel"
    await fund(arcade.db, arcade.ana.id, 1234)
    await settle_in(arcade.host, arcade.ana)
    for number in range(3):
        await look(f"{number} waiting")
        waiting.append(your_turn(number))
    await keep_on(arcade, "maze", "word", "cake", "four")
    await look("four games, waiting")
    waiting.clear()
    await look("four games")
    await keep_on(arcade, "maze", "word", "cake")
    await look("three games")
    assert not faults
