"""Stamps on a phone, with the most that each screen can hold."""

import pytest

from bot.kit import Milestone, announce, boards
from bot.store import results
from tests.browser import PHONE
from tests.challenge.playing import finish, post
from tests.community.rounds import fund
from tests.maze.walks import way_home
from tests.pet.owners import settle_in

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
        await tx.execute("INSERT INTO night_trophies VALUES (?, 1, 0)", user.id)
        await tx.execute("INSERT INTO league_trophies VALUES (?, 1, ?)", guild_id, user.id)
        await tx.execute(
            "INSERT INTO daily_tries (user_id, day, round_id, game, streak, longest) VALUES (?, ?, 1, '', 28, 29)",
            *(user.id, now // 86_400_000),
        )
        games = [scene.rules for scene in arcade.host.scenes.values()]
        ranked = [(rules.key, boards.of_variant(rules, name)) for rules in games for name in rules.variants]
        for number, (game, board) in enumerate(ranked * 30):
            await results.insert(tx, results.Result(user.id, number, guild_id, game, board, 1099, 9, 1, 0))
        for what, count in {"streak": 29, "postcards": 17, "tricks": 3}.items():
            await announce(tx, Milestone(user_id=user.id, guild_id=0, at=now - 1, what=what, count=count))


@pytest.mark.parametrize("locale", ["es-ES", "en-US"])
async def test_the_fullest_screens_fit_a_phone(arcade, tabs, tmp_path, locale):
    ana, tab, faults = arcade.ana, await tabs.open("Ana", PHONE), []
    await veteran(arcade, ana)
    ana.locale, ana.name = locale, LONG_NAME

    async def look(name, message, unwrapped=""):
        faults.extend(f"{name}: {fault}" for fault in await tab.misfits(message))
        faults.extend(line for line in await tab.wrapped(message) if unwrapped in line)
        await tab.screenshot(tmp_path / f"{name}.png", tab.message(message))

    profile = await arcade.command(ana, "profile")
    await look("profile", profile, "/")
    await look("menu", await arcade.command(ana, "arcade"), "📮")
    book = await arcade.press(ana, profile, f"stamps:{ana.id}")
    select = book.control(f"stamps:{ana.id}:page")
    for page, option in enumerate(select["options"]):
        await look(f"page-{page}", await arcade.press(ana, book, select["custom_id"], [option["value"]]))

    for size in (1, 2, 3, 4):
        party = [arcade.discord.add_user(f"{LONG_NAME[:-2]}{size}{seat}") for seat in range(size)]
        for player in party:
            player.locale = locale
            await settle_in(arcade.host, player, name="Wolfeschlegelstein", age=12)
        race = await arcade.command(party[0], "maze")
        number = (await arcade.round(race)).id
        for player in party[1:]:
            await arcade.press(player, race, f"round:maze:{number}:join")
        await arcade.press(party[0], race, f"round:maze:{number}:start")
        for seat, player in enumerate(party):
            for arrow in way_home((await arcade.round(race)).state, seat):
                await arcade.press(player, race, arrow)
        await look(f"result-{size}", await arcade.result(race), "📮")
    assert not faults, "\n".join(faults)
