import pytest

from bot.store import results
from bot.testing import labels
from cogs.profile.cog import GAMES_ON_A_PAGE
from tests.support.browser import PHONE


async def add_results(arcade, *played):
    for number, (game, board, score) in enumerate(played):
        where = arcade.ana.id, number, arcade.server.id
        await results.insert(
            arcade.db, results.Result(*where, game, board, score, 9000, 0, arcade.clock.now())
        )


async def test_bests_is_offered_only_with_scores_to_show(arcade):
    await add_results(arcade, ("maze", None, 50), ("whack", None, 50), ("match", "match/level 1", 0))
    profile = await arcade.command(arcade.ana, "profile")
    assert "3 played, 0 won" in profile.text
    assert "Bests" not in labels(profile)


@pytest.mark.sqlite
@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
async def test_a_best_in_every_mode_fits_a_phone(arcade, tabs, locale):
    arcade.ana.locale = locale
    first_page = list(arcade.host.scenes.items())[:GAMES_ON_A_PAGE]
    modes = [(key, f"{key}/{mode}") for key, scene in first_page for mode in scene.rules.variants]
    await add_results(arcade, *((game, board, 1234) for game, board in modes))
    profile = await arcade.command(arcade.ana, "profile")
    bests = await arcade.press(arcade.ana, profile, f"profile:{arcade.ana.id}")
    assert bests.text.count("**1234**") == len(modes)
    tab = await tabs.open("Ana", PHONE)
    for message in (profile, bests):
        assert await tab.misfits(tab.message(message)) == []
