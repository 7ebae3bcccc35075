"""Who reads what in which language, through the real bot."""

import asyncio
import json
import re

import pytest

from bot import language
from bot.engine.clock import MINUTE
from bot.playground import Fault
from bot.store import rounds, servers
from bot.testing import labels, round_id
from bot.ui.rounds.screens import screen_of
from tests.support.installed import COGS
from tests.support.maze.walks import win

pytestmark = pytest.mark.usefixtures("stopped_clock")


@pytest.fixture
def ana(arcade):
    arcade.ana.locale = "es-419"
    return arcade.ana


@pytest.mark.parametrize(("locale", "start"), [("es-ES", "Empezar"), ("es-419", "Empezar"), ("ja", "Start")])
async def test_a_round_is_in_the_language_of_whoever_opens_it(arcade, locale, start):
    arcade.ana.locale = locale
    for where in (arcade.channel, arcade.discord.dm(arcade.ana)):
        assert labels(await arcade.command(arcade.ana, "maze", where=where))[0] == start


async def test_a_round_stays_in_its_language_through_presses_timers_and_a_restart(arcade, ana):
    lobby = await arcade.command(ana, "maze")
    await arcade.press(arcade.ben, lobby, "Unirme")
    assert "Empezar" in labels(lobby)
    assert "Only the host can start" in (await arcade.press(arcade.ben, lobby, "Empezar")).text
    assert "Find Your Hat" in (await arcade.press(arcade.ben, lobby, "Cómo jugar")).text
    await arcade.press(ana, lobby, "Empezar")
    await servers.set_language(arcade.db, arcade.server.id, "en")
    await arcade.restart()
    await arcade.skip(11 * MINUTE)
    assert "Cerrada: nadie pulsó un botón en 10 minutos." in lobby.text
    assert (await arcade.round(lobby)).note == "idle"
    assert "Empezar" in labels(await arcade.press(arcade.ben, lobby, "Otra vez"))


async def test_a_servers_language_is_for_shared_messages_only(arcade):
    await servers.set_language(arcade.db, arcade.server.id, "es")
    menu = await arcade.command(arcade.ben, "arcade")
    assert "¡Pasa, **Ben**!" in menu.text
    assert "How the arcade works" in (await arcade.press(arcade.ben, menu, "Ayuda")).text
    assert "0 hearts" in (await arcade.press(arcade.ben, menu, "Perfil")).text
    assert "0 corazones" in (await arcade.command(arcade.ben, "profile")).text
    assert "Start" in labels(await arcade.command(arcade.ben, "daily"))
    assert "Empezar" in labels(await arcade.command(arcade.ben, "match"))
    in_a_dm = await arcade.command(arcade.ben, "match", where=arcade.discord.dm(arcade.ben))
    assert "Start" in labels(in_a_dm)


@pytest.mark.parametrize(
    ("first", "later", "exit", "help"), [("es", "en", "Salir", "Ayuda"), ("en", "es", "Exit", "Help")]
)
async def test_a_message_keeps_its_language_from_menu_to_round_and_back(arcade, first, later, exit, help):
    await servers.set_language(arcade.db, arcade.server.id, first)
    message = await arcade.command(arcade.ben, "arcade")
    await servers.set_language(arcade.db, arcade.server.id, later)
    arcade.ben.locale = later
    await arcade.restart()
    assert await arcade.press(arcade.ben, message, f"play:maze:{arcade.ben.id}") is message
    assert await arcade.press(arcade.ben, message, exit) is message
    assert help in labels(message)


async def test_a_language_that_has_been_removed_gives_way_to_the_persons_own(arcade, ana):
    await servers.set_language(arcade.db, arcade.server.id, "fr")
    assert "Empezar" in labels(await arcade.command(ana, "maze"))


async def test_people_who_press_at_once_each_get_their_own(arcade):
    crowd = [arcade.discord.add_user(f"Guest {number}") for number in range(12)]
    for guest in crowd[::2]:
        guest.locale = "es-ES"
    lobbies = await asyncio.gather(*(arcade.command(guest, "whack") for guest in crowd))
    assert [labels(lobby)[0] for lobby in lobbies] == ["Empezar", "Start"] * 6
    covers = [next(iter(lobby.files.values())) for lobby in lobbies]
    assert [covers.index(cover) for cover in covers] == [0, 1] * 6

    board = await arcade.start("maze")
    presses = await arcade.at_once(board, *((guest, "➡️") for guest in crowd))
    assert [press.message.text for press in presses] == [
        "Esta partida es de otra persona.",
        "This is somebody else's round.",
    ] * 6


async def test_an_apology_is_in_the_pressers_language(arcade, ana, errors):
    lobby = await arcade.command(arcade.ben, "maze")
    refusals = [Fault(400, 200000)]

    async def block(method, path):
        return refusals.pop() if refusals and path.endswith("/callback") else None

    arcade.discord.intercept = block
    assert "AutoMod de este servidor" in (await arcade.press(ana, lobby, "Join")).text
    errors.clear()


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("Closed: nobody pressed a button for 10 minutes.", "Cerrada: nadie pulsó un botón en 10 minutos."),
        ("Closed: a round lasts 5,000 moves at most.", "Cerrada: una partida dura como mucho 5.000 jugadas."),
        ("A moderator ended this round.", "La moderación cerró esta partida."),
        ("A cog's own words.", "A cog's own words."),
    ],
)
async def test_a_note_that_was_stored_in_english_still_shows(arcade, ana, stored, shown):
    message = await win(arcade, arcade.ben, await arcade.start("maze", arcade.ben, display="emoji"))
    old = json.loads((await rounds.get(arcade.db, round_id(message))).body)
    old |= old.pop("delivery") | {"note": stored, "language": "es"}  # Flat, as 0.1.0 stored it.
    await arcade.db.execute("UPDATE rounds SET body = ? WHERE id = ?", json.dumps(old), round_id(message))
    screen = screen_of(arcade.host.scenes["maze"], await arcade.round(message))
    assert shown in screen.parts[0]


async def test_a_command_that_a_message_names_can_be_tapped(arcade):
    ids = {command["name"]: command["id"] for command in arcade.discord.commands}
    for _ in ("when it has registered them", "when they were there already"):
        help = await arcade.press(arcade.ana, await arcade.command(arcade.ana, "arcade"), "Help")
        assert f"</maze:{ids['maze']}>" in help.text
        assert f"</pet adopt:{ids['pet']}>" in help.text
        assert "`" not in help.text
        await arcade.restart()


async def test_a_name_that_looks_like_a_command_stays_text(arcade):
    joker = arcade.discord.add_user("`/maze` {name}")
    assert "</" not in (await arcade.command(joker, "arcade")).text


def test_every_command_that_the_words_name_is_a_whole_one():
    """A group's name alone cannot be tapped."""
    commands = [command for cog in COGS for command in cog.commands]
    whole = {each.qualified_name for top in commands for each in getattr(top, "commands", [top])}
    for file in language.catalogues_in(language.OURS).values():
        named = set(re.findall(r"`/([\w -]+)`", file.read_text("utf-8")))
        assert "pet adopt" in named
        assert named <= whole
