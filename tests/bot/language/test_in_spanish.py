import pytest

from bot.economy import goods, hearts
from bot.store import ledger, servers
from tests.cogs.daily.test_daily import give_up
from tests.support.installed import COGS
from tests.support.rounds import fund, score, to_tomorrow


async def test_a_reason_reads_the_same_as_a_code_and_as_an_old_row(arcade):
    words = {
        "pet:care": ("A day of good care", "Un día de buenos cuidados"),
        "gift:given": ("A gift to a friend", "Un regalo que hiciste"),
        "gift:received": ("A gift from a friend", "Un regalo que te hicieron"),
        "sitter:14": ("The sitter, for 14 days", "Guardería, 14 días"),
        "shop:garden": ("Garden", "Jardín"),
        "A {sticker}": ("A {sticker}", "A {sticker}"),
    }
    await fund(arcade.db, arcade.ana.id, 1)
    for code, (english, spanish) in words.items():
        async with arcade.db.transaction() as tx:
            for age, reason in (("new", code), ("old", english)):
                await hearts.bonus(tx, arcade.ana.id, 1, f"{age} {code}", reason, arcade.clock.now())
        for arcade.ana.locale, said in (("en-US", english), ("es-ES", spanish)):
            assert (await arcade.command(arcade.ana, "hearts show")).text.count(f"` {said} ·") == 2


def test_each_feature_has_the_words_for_its_reasons():
    words = {code: text for cog in COGS for code, text in cog.reasons().items()}
    assert words.items() >= {
        ("night", "A game night's deal"),
        ("night:trophy", "A game night's trophy"),
        ("pet:outing", "An outing"),
        ("stamp", "A stamp for a streak"),
        ("challenge", "A challenge"),
        ("project:reef", "Project: Coral reef"),
    }


async def test_the_ledger_stores_codes_whatever_the_language(arcade):
    arcade.ana.locale = "es-ES"
    await fund(arcade.db, arcade.ana.id, 20)
    await arcade.command(arcade.ana, "hearts give", user=arcade.ben, amount=1)
    async with arcade.db.transaction() as tx:
        await hearts.buy(tx, arcade.ana.id, goods.GOODS["garden"], "shop:1", arcade.clock.now())
    await score(arcade, arcade.ana, 5)
    stored = {line.reason for line in await ledger.latest(arcade.db, arcade.ana.id, 9)}
    assert stored == {"Savings", "gift:given", "shop:garden", "maze/classic"}
    shown = (await arcade.command(arcade.ana, "hearts show")).text
    assert all(words in shown for words in ("Savings", "que hiciste", "Jardín", "Busca tu sombrero"))


@pytest.mark.parametrize(
    ("locale", "typed", "title"),
    [
        ("es-419", "racha", "Racha diaria"),
        ("es-ES", "SOMBRERO clasico", "Busca tu sombrero"),
        ("es-ES", "clásico sombrero", "Busca tu sombrero"),
        ("es-ES", "daily streak", "Racha diaria"),
        ("en-US", "corazones", "Hearts earned"),
    ],
)
async def test_a_board_is_found_in_any_language_and_offered_in_yours(arcade, locale, typed, title):
    arcade.ana.locale = locale
    assert title in (await arcade.command(arcade.ana, "leaderboard", game=typed)).text
    offered = await arcade.discord.autocomplete(arcade.ana, arcade.channel, "leaderboard", game=typed)
    assert title in offered.choices[0]["name"]


async def test_what_is_shared_is_in_the_servers_language_and_what_is_private_in_yours(arcade):
    await to_tomorrow(arcade)
    await servers.set_language(arcade.db, arcade.server.id, "es")
    await fund(arcade.db, arcade.ana.id, 1)
    assert "Un regalo" in (await arcade.command(arcade.ana, "hearts give", user=arcade.ben, amount=1)).text
    assert "That takes" in (await arcade.command(arcade.ana, "hearts give", user=arcade.ben, amount=1)).text
    result = await give_up(arcade, arcade.ana)
    assert "Streak: 1 day" in result.text
    assert "Racha: 1 día" in (await arcade.press(arcade.ana, result, "Share")).text
    board = await arcade.command(arcade.ana, "leaderboard")
    await servers.set_language(arcade.db, arcade.server.id, None)
    assert (
        "Racha diaria"
        in (await arcade.press(arcade.ana, board, f"board:game:{arcade.ana.id}", ["streak:all"])).text
    )
    assert (
        "Daily streak"
        in (await arcade.press(arcade.ben, board, f"board:period:{arcade.ana.id}", ["streak:all"])).text
    )
