import asyncio
import io
import json
from contextlib import aclosing
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.economy import goods, hearts
from bot.engine.contract import Refused
from bot.kit import Cog, Milestone, Player, backdrop
from bot.store import location, servers, wardrobe
from bot.testing import labels
from cogs.project import gifts, picture
from tests.cogs.mydata.test_mydata import erase, exported
from tests.cogs.project.building import begin, given, visit
from tests.support.installed import COGS
from tests.support.rounds import fund, unbalanced
from tests.support.shopping import shop_at

TALLIES = []


@pytest.fixture
def cogs():
    async def note(tx, milestone):
        TALLIES.append((milestone.what, milestone.count))

    TALLIES.clear()
    return [
        *(cog for cog in COGS if cog.name != "stamps"),
        Cog(name="ear", listeners={Milestone: note}),
    ]


async def funded_visit(arcade, user, amount=100):
    await fund(arcade.db, user.id, amount)
    return await visit(arcade, user)


async def test_two_members_build_a_room_which_a_latecomer_gets_too(arcade):
    ana, ben, cam = arcade.ana, arcade.ben, arcade.cam
    hers, his = await funded_visit(arcade, ana), await funded_visit(arcade, ben)
    for amount in (25, 5):
        await arcade.press(ana, hers, f"Give {amount}")
    assert "30 of 50** · 20 to go" in hers.text
    assert "You gave ❤️ 30" in hers.text
    await arcade.skip(1000)
    await arcade.press(ben, his, "Give 25")
    assert "We built it!" in his.text
    assert "With thanks to Ben and Ana" in his.text
    assert (await arcade.hearts(ana), await arcade.hearts(ben)) == (70, 80)
    assert TALLIES == [("project", 25), ("project", 30), ("project", 20), ("goods", 1)]
    assert "-20` Project: Treehouse" in (await arcade.command(ben, "hearts show")).text
    assert "Coral reef" in (await arcade.press(ben, his, "What's next?")).text
    assert all(message.private_to for message in arcade.discord.messages.values())

    party = await arcade.press(cam, await arcade.command(cam, "arcade"), "project")
    assert "Living here" in labels(await arcade.press(cam, party, "Move in"))
    assert (await wardrobe.outfit(arcade.db, cam.id)).room == "treehouse"
    assert not (await arcade.command(cam, "arcade")).accepts("project")
    assert "Coral reef" in (await visit(arcade, cam)).text
    assert not await unbalanced(arcade.db)


async def test_double_taps_and_repeated_events_are_one_gift(arcade):
    site = await funded_visit(arcade, arcade.ana)
    seen = site.snapshot()
    await arcade.at_once(site, *[(arcade.ana, "project:give:5")] * 2, twice=True)
    await arcade.restart()
    site.components = seen.components  # As if a kill had lost the answer.
    assert "5 of 50" in (await arcade.press(arcade.ana, site, "project:give:5")).text
    assert (await arcade.hearts(arcade.ana), await given(arcade)) == (95, [5, 0, 0, 0])


async def test_a_gift_that_comes_too_late_is_kept_and_goes_to_no_other_room(arcade):
    await begin(arcade, 47)
    hers, his = await funded_visit(arcade, arcade.ana), await funded_visit(arcade, arcade.ben)
    assert labels(hers)[:3] == ["Give 1", "Give 3", "You have ❤️ 100"]
    for user, site in ((arcade.ana, hers), (arcade.ben, his)):
        await arcade.press(user, site, "Give 3")
        assert await wardrobe.owned(arcade.db, user.id) == {"treehouse": 1}
    assert ["you keep your hearts" in site.text for site in (hers, his)] == [False, True]
    assert (await arcade.hearts(arcade.ben), await given(arcade)) == (100, [50, 0, 0, 0])


async def test_somebody_who_is_short_is_told_and_gives_nothing(arcade):
    site = await funded_visit(arcade, arcade.ana, 4)
    assert "That takes ❤️ 5, and you have ❤️ 4" in (await arcade.press(arcade.ana, site, "Give 5")).text
    assert await given(arcade) == [0, 0, 0, 0]


async def test_gifts_over_two_connections_at_once_never_overshoot(arcade, luck_seed):
    luck, people, room = Random(luck_seed), range(1, 9), goods.PROJECTS[0]
    for user_id in people:
        await fund(arcade.db, user_id, 100)

    async def give(db, user_id, amount):
        async with db.transaction() as tx:
            giver = Player(user_id, "Ana")
            await gifts.give(tx, arcade.server.id, giver, room, amount, f"project:{amount}", 0)

    async with aclosing(await location.connect(arcade.database, upgrade=False)) as other:
        presses = [
            (db, user, amount) for db in (arcade.db, other) for user in people for amount in (1, 5, 25)
        ]
        await asyncio.gather(*(give(*press) for press in luck.sample(presses, len(presses))))
    assert await arcade.db.count("SELECT SUM(hearts) FROM players") == 800 - 50
    assert await given(arcade) == [50, 0, 0, 0]
    assert not await unbalanced(arcade.db)


async def test_a_latecomer_collects_every_room_in_turn(arcade):
    await begin(arcade, sum(room.price for room in goods.PROJECTS))
    site = await visit(arcade, arcade.ana)
    for room in goods.PROJECTS:
        assert room.name in site.text
        await arcade.press(arcade.ana, site, "What's next?")
    assert "Every room is built" in site.text
    assert (await wardrobe.owned(arcade.db, arcade.ana.id)).keys() == {room.key for room in goods.PROJECTS}


async def test_the_shop_sells_no_projects_room_but_leads_to_it(arcade):
    await fund(arcade.db, arcade.ana.id, 1000)
    site = await arcade.press(arcade.ana, await shop_at(arcade, "treehouse"), "See the project")
    assert "0 of 50" in site.text
    with pytest.raises(Refused, match="not for sale"):
        async with arcade.db.transaction() as tx:
            await hearts.buy(tx, arcade.ana.id, goods.GOODS["treehouse"], "shop:1", 0)
    await begin(arcade, 50)
    await visit(arcade, arcade.ana)
    assert (
        "Living here" in (await arcade.press(arcade.ana, await shop_at(arcade, "treehouse"), "Move in")).text
    )
    assert await arcade.hearts(arcade.ana) == 1000


async def test_it_needs_a_server_that_has_the_bot_and_says_so(arcade):
    assert "in a server" in (await visit(arcade, arcade.ana, arcade.discord.dm(arcade.ana))).text
    await servers.leave(arcade.db, arcade.server.id, arcade.clock.now())
    assert "not a member of this server" in (await visit(arcade, arcade.ana)).text


async def test_the_total_outlasts_its_givers_and_the_room_its_server(arcade):
    ana, ben, cam = arcade.ana, arcade.ben, arcade.cam
    for user in (ben, cam):
        await arcade.press(user, await funded_visit(arcade, user), "Give 5")
    [gift] = json.loads(await exported(arcade, ben))["project_givers"]
    assert (gift["room"], gift["hearts"]) == ("treehouse", 5)
    await erase(arcade, ben)
    await arcade.press(ana, await arcade.command(ana, "arcade-admin remove", user=cam), "Remove the scores")
    await arcade.press(ana, await arcade.command(ana, "arcade-admin reset", game="hearts"), "Reset the board")
    site = await funded_visit(arcade, ana)
    assert "10 of 50" in site.text
    assert site.text.endswith("With thanks to 1 friend")

    for _ in range(2):
        await arcade.press(ana, site, "project:give:25")
    await servers.erase(arcade.db, arcade.server.id)
    assert await given(arcade) == [0, 0, 0, 0]
    assert not await arcade.db.rows("SELECT * FROM project_givers")
    assert await wardrobe.owned(arcade.db, ana.id) == {"treehouse": 1}


def test_the_picture_comes_closer_to_the_room_with_every_gift():
    room = backdrop("rooms/library-day", 640)
    stills = [picture.building("library", hearts, 50, picture.Figure()) for hearts in (0, 1, 25, 49)]
    gaps = [sum(ImageStat.Stat(ImageChops.difference(Image.open(io.BytesIO(s)), room)).sum) for s in stills]
    assert gaps == sorted(set(gaps), reverse=True)
    assert max(map(len, stills)) < 60_000
