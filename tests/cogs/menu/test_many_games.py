"""The other screens that list every game."""

import pytest

from bot.kit import boards
from bot.playground.protocol import walk
from bot.store import results
from tests.support.browser import PHONE
from tests.support.crowd import NINE, NINETEEN
from tests.support.managers import topic

pytestmark = pytest.mark.parametrize("cogs", [NINE, NINETEEN], ids=["nine", "nineteen"])


async def add_results(arcade, played):
    for number, (game, board, score) in enumerate(played):
        where = arcade.ana.id, number, arcade.server.id
        await results.insert(
            arcade.db, results.Result(*where, game, board, score, 9000, 1, arcade.clock.now())
        )


def game_of(board):
    return board.partition("/")[0]


async def test_the_leaderboards_list_leads_to_every_board(arcade):
    def offered(message):
        select = next(node for node in walk(message.components) if "options" in node)
        return [choice["value"].partition(":")[0] for choice in select["options"]]

    first = offered(await arcade.command(arcade.ana, "leaderboard"))
    assert {"hearts", "league", "daily", "maze", "cards", "word", "cake", "four"} <= set(map(game_of, first))
    reached = list(first)
    for name in reached:
        if name == next(each for each in reached if game_of(each) == game_of(name)):
            found = offered(await arcade.command(arcade.ana, "leaderboard", game=name))
            reached += [each for each in found if each not in reached]
    assert set(reached) == set(arcade.host.leaderboards)


async def test_suggestions_leave_out_no_game(arcade):
    async def suggested(command):
        asked = await arcade.discord.autocomplete(arcade.ana, arcade.channel, command, game="")
        return {game_of(choice["value"]) for choice in asked.choices}

    assert await suggested("leaderboard") == set(map(game_of, arcade.host.leaderboards))
    assert await suggested("challenge") == set(arcade.host.scenes) - {"cards", "cake", "four"}


async def test_wins_at_the_table_can_be_seen_in_a_profile(arcade):
    await add_results(arcade, [(game, f"{game}/classic", 0) for game in ("cards", "cake", "four")])
    bests = await arcade.press(arcade.ana, await arcade.command(arcade.ana, "profile"), "Bests")
    assert bests.text.count("1 played, 1 won") == 3


@pytest.mark.slow
@pytest.mark.sqlite
async def test_each_fits_a_phone_in_spanish(arcade, tabs, tmp_path):
    ana, tab, faults = arcade.ana, await tabs.open("Ana", PHONE), []
    ana.locale = "es-ES"

    async def look(name, message):
        faults.extend(f"{name}: {misfit}" for misfit in await tab.misfits(message))
        await tab.screenshot(tmp_path / f"{name}.png", tab.message(message).locator(".body"))
        return message

    every = [name for name in arcade.host.leaderboards if game_of(name) in arcade.host.scenes]
    assert any(boards.of_teams(name) in every for name in every)
    await add_results(arcade, [(game_of(name), name, 1234) for name in every])
    profile = await look("profile", await arcade.command(ana, "profile"))
    bests, pages = await arcade.press(ana, profile, f"profile:{ana.id}"), []
    while bests.text not in pages:
        pages.append((await look(f"bests {len(pages)}", bests)).text)
        await arcade.press(ana, bests, f"profile:{ana.id}:next")
    assert "".join(pages).count("**1234**") == len(every)
    for name in ("games", "figures"):
        await look(name, await topic(arcade, name))
    await look("help", await arcade.press(ana, await arcade.command(ana, "arcade"), "help"))
    assert not faults
