"""Stamps on a phone, with the most that each screen can hold."""

import pytest
from msgspec.structs import replace

from bot.engine.round import Award
from bot.kit import Milestone, Remark, announce, boards, speaking
from bot.store import results
from bot.testing import played_at_random
from bot.ui.rounds import result
from tests.cogs.challenge.playing import finish, post
from tests.support.browser import PHONE
from tests.support.pet.owners import settle_in
from tests.support.rounds import fund

pytestmark = [pytest.mark.sqlite, pytest.mark.usefixtures("stopped_clock")]
LONG_NAME = "Maximiliana Wolfeschlegelsteinh"


async def veteran(arcade, user):
    """With a pet, a streak, trophies, a head to head, and a best on every board."""
    await fund(arcade.db, user.id, 1234)
    await settle_in(arcade.host, user, name="Wolfeschlegelstein", age=12)
    card = await post(arcade, user, arcade.cam)
    await finish(arcade, user, card)
    await finish(arcade, arcade.cam, card, dawdle=2)
    now, guild_id = arcade.clock.now(), arcade.server.id
    async with arcade.db.transaction() as tx:
        await tx.execute("INSERT INTO night_trophies (user_id, night_id, at) VALUES (?, 1, 1)", user.id)
        await tx.execute("INSERT INTO league_trophies VALUES (?, 1, ?, 0)", guild_id, user.id)
        await tx.execute(
            "INSERT INTO daily_tries (user_id, day, round_id, game, streak, longest)"
            " VALUES (?, ?, 1, '', 28, 29)",
            *(user.id, now // 86_400_000),
        )
        games = [scene.rules for scene in arcade.host.scenes.values()]
        ranked = [(rules.key, boards.of_variant(rules, name)) for rules in games for name in rules.variants]
        for number, (game, board) in enumerate(ranked * 30):
            await results.insert(tx, results.Result(user.id, number, guild_id, game, board, 1099, 9, 1, 0))
        for what, count in {"streak": 29, "postcards": 17, "tricks": 3}.items():
            await announce(tx, Milestone(user_id=user.id, guild_id=0, at=now - 1, what=what, count=count))


def crowded_result(arcade, scene, seats):
    """Everybody has a heart, a best, a rank and a stamp that pays, and the first has found a hat too."""
    options = next(iter(scene.rules.variants.values()))
    round = played_at_random(scene, options, seats, (scene.displays or [""])[0], 1, "es")[-1]
    award = Award(hearts=1, best=1099, new_best=True, rank=12, remarks=(Remark("stamps", "streak-30"),))
    more = (Remark("found-hat", "propeller-cap"), Remark("streak", "30"))
    awards = (replace(award, remarks=more + award.remarks), *[award] * (seats - 1))
    with speaking("es"):
        screen = result.screen(scene, replace(round, awards=awards), arcade.host.extras, cover=None)
        details = result.details(scene, replace(round, awards=awards), arcade.host.extras)
    assert "📮" in str(screen.parts) + details or seats > 4
    return screen


async def test_the_fullest_screens_fit_a_phone_in_spanish(arcade, tabs):
    ana, tab, faults = arcade.ana, await tabs.open("Ana", PHONE), []
    await veteran(arcade, ana)
    ana.locale, ana.name = "es-ES", LONG_NAME

    async def look(name, message, unwrapped=""):
        faults.extend(f"{name}: {fault}" for fault in await tab.misfits(message))
        faults.extend(line for line in await tab.wrapped(message) if unwrapped in line)

    profile = await arcade.command(ana, "profile")
    await look("profile", profile, "/")
    await look("menu", await arcade.command(ana, "arcade"), "📮")
    book = await arcade.press(ana, profile, f"stamps:{ana.id}")
    select = book.control(f"stamps:{ana.id}:page")
    for page, option in enumerate(select["options"]):
        await look(f"page-{page}", await arcade.press(ana, book, select["custom_id"], [option["value"]]))

    await look("bests", await arcade.press(ana, profile, f"profile:{ana.id}"), "🏅")
    for game, seats in (("marujito", 1), ("marujito", 2), ("maze", 3), ("maze", 4), ("whack", 8)):
        screen = crowded_result(arcade, arcade.host.scenes[game], seats)
        number = await arcade.host.post(arcade.channel.id, screen, f"{game}-{seats}")
        await look(f"{game}-{seats}", arcade.discord.messages[number], "📮")
    assert not faults, "\n".join(faults)
