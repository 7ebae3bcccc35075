"""The garden, through the real bot."""

import asyncio
import json
import re
import threading
from dataclasses import replace

import pytest

from bot.economy import days
from bot.engine import dates
from bot.engine.clock import DAY, HOUR, MINUTE
from bot.testing import labels
from cogs.garden import dealer, store
from cogs.garden.plot import Plot
from tests.cogs.garden.gardening import DIG, add_gardeners, choices, dig, garden_of, pick, plant
from tests.support.managers import topic

pytestmark = pytest.mark.usefixtures("stopped_clock")

STRIP = "p.p.p.p.p.p.p./oooooooooooooo"
"""Piggies at A1, C1, E1, G1, J1, L1 and N1. No safe bed opens another."""
NEARLY_DONE = "p.p.p/oo.oo/ooooo"


async def erase(arcade, user):
    await arcade.press(user, await arcade.command(user, "mydata delete"), "Erase everything")


async def test_a_first_garden_is_reasoned_out_paid_for_and_followed_by_a_larger_one(arcade):
    people = [arcade.ana, arcade.ben, arcade.cam, *(arcade.discord.add_user(f"G{n}") for n in range(20))]
    await arcade.command(arcade.ana, "garden")
    diggers = []
    while not (await garden_of(arcade)).ended_at:
        diggers.append(user := people[len(diggers)])
        screen = await arcade.command(user, "garden")
        while choices(screen):
            await arcade.press(
                user, screen, DIG, [choices(screen)[pick((await garden_of(arcade)).beds, screen)]]
            )
    assert screen.private_to is user
    for words in (
        "The harvest is in!",
        "You earned a heart.",
        "1 harvest in a row",
        *(u.name for u in diggers),
    ):
        assert words in screen.text
    assert [await arcade.hearts(each) for each in people] == [int(each in diggers) for each in people]
    assert "A harvest in the garden" in (await arcade.command(user, "hearts show")).text

    following = await store.get(arcade.db, arcade.server.id, 2)
    assert following.opens_at == dates.end_of("", dates.day_at("", arcade.clock.now())) + 6 * HOUR
    await arcade.restart()
    await arcade.skip(following.opens_at - arcade.clock.now() - MINUTE)
    assert "The harvest is in!" in (await arcade.command(user, "garden")).text
    await arcade.skip(MINUTE)
    screen = await arcade.command(user, "garden")
    assert "3 digs left" in screen.text
    assert "1 harvest in a row" in screen.text
    assert (await garden_of(arcade)).plot.width == dealer.size_for(len(diggers)).width > 6
    assert "With thanks to" in (await arcade.press(user, screen, "Last garden")).text
    assert all(message.private_to for message in arcade.channel.messages)


async def test_three_digs_a_day_and_a_bed_that_is_gone_costs_nothing(arcade):
    await plant(arcade, STRIP)
    late, other_device = (
        await arcade.command(arcade.ben, "garden"),
        await arcade.command(arcade.ana, "garden"),
    )
    screen = await dig(arcade, arcade.ana, "B1", "D1", "F1")
    assert "F1 touches 2 piggies" in screen.text
    assert not choices(screen)
    await arcade.press(arcade.ana, other_device, DIG, ["1:H1"])
    assert "no digs left" in other_device.text
    assert "4 beds to go" in other_device.text

    await arcade.press(arcade.ben, late, DIG, ["1:B1"])
    assert all(words in late.text for words in ("cost you no dig", "3 digs left", "4 beds to go", "Ana"))
    assert "B1" not in choices(late)
    await arcade.skip(DAY)
    assert "2 digs left" in (await dig(arcade, arcade.ana, "H1")).text


async def test_three_wakings_lose_the_harvest_and_the_run(arcade):
    await plant(arcade, STRIP)
    await arcade.db.execute("UPDATE gardens SET run = 4")
    screen = await dig(arcade, arcade.ana, "B1", "D1", "G1")
    assert "You woke a piggy at G1" in screen.text
    assert "1 of 3" in screen.text
    screen = await dig(arcade, arcade.ben, "J1")
    assert "2 of 3" in screen.text
    assert not choices(screen)
    screen = await dig(arcade, arcade.cam, "L1")
    assert "The piggies ate it all!" in screen.text
    assert "thanks" not in screen.text
    assert await arcade.hearts(arcade.ana) == 0
    await arcade.skip(2 * DAY)
    screen = await arcade.command(arcade.ana, "garden")
    assert "0 of 3" in screen.text
    assert "in a row" not in screen.text


@pytest.mark.parametrize(
    ("others", "erases", "is_lost"),
    [("", False, True), ("now", False, False), ("now", True, False), ("before", False, False)],
)
async def test_one_member_wakes_only_one_where_others_dig(arcade, others, erases, is_lost):
    await plant(arcade, STRIP, crowd=2 * (others == "before"))
    await add_gardeners(arcade, [arcade.ana] * (others == "now"))
    for name in ("C1", "G1", "L1"):
        screen = await dig(arcade, arcade.ben, name)
        assert not choices(screen)
        if erases:
            await erase(arcade, arcade.ben)
        arcade.clock.offset += DAY
    assert ("ate it all" if is_lost else "Woken: 1 of 3") in screen.text
    assert ("hushed" in screen.text) == (not is_lost and not erases)


async def test_no_erasure_or_change_of_zone_gives_more_digs(arcade):
    await plant(arcade, STRIP)
    await dig(arcade, arcade.ana, "B1")
    for left, name in (("2 digs left", "D1"), ("1 dig left", "F1")):
        await erase(arcade, arcade.ana)
        assert left in (await arcade.command(arcade.ana, "garden")).text
        assert not await arcade.db.count("SELECT COUNT(*) FROM players")
        await dig(arcade, arcade.ana, name)
    for zone in (dates.EASTMOST, dates.WESTMOST):
        async with arcade.db.transaction() as tx:
            await days.set_zone(tx, arcade.ana.id, zone, arcade.clock.now())
            await days.set_server_zone(tx, arcade.server.id, zone, arcade.clock.now())
        assert not choices(await arcade.command(arcade.ana, "garden"))
    await erase(arcade, arcade.ana)
    await arcade.skip(dates.end_of("", dates.day_at("", arcade.clock.now())) - arcade.clock.now() - 1000)
    assert not choices(await arcade.command(arcade.ana, "garden"))
    await arcade.skip(1000)
    assert "3 digs left" in (await arcade.command(arcade.ana, "garden")).text


@pytest.mark.parametrize("zone", [dates.EASTMOST, "Europe/Madrid", dates.WESTMOST])
async def test_a_new_zone_begins_with_the_next_garden_and_never_on_the_same_day(arcade, zone):
    await plant(arcade, NEARLY_DONE)
    async with arcade.db.transaction() as tx:
        await days.set_server_zone(tx, arcade.server.id, zone, arcade.clock.now())
    await dig(arcade, arcade.ana, "C2", "B1", "D1")
    following = await store.get(arcade.db, arcade.server.id, 2)
    assert (following.zone, dates.local(zone, following.opens_at).hour) == (zone, 6)
    assert 0 < following.opens_at - dates.end_of("", dates.day_at("", arcade.clock.now())) <= 30 * HOUR


async def test_a_crowd_gets_fewer_digs_until_the_garden_drags_on(arcade):
    await plant(arcade, STRIP, crowd=100)
    for days_on, words in ((0, "1 dig left"), (4, "3 digs left"), (3, "6 digs left")):
        arcade.clock.offset += days_on * DAY
        assert words in (await arcade.command(arcade.ana, "garden")).text


@pytest.mark.slow
async def test_fifty_at_once_are_each_charged_and_paid_once(arcade):
    """They dig the last fifty beds. Ten more race them for a bed, and Discord repeats every event."""
    half = "/".join(["P.P.P.P.P.", "o.o.o.o.o."] * 2 + ["P.P.P.P.P."])
    crowd, screens, values = [arcade.discord.add_user(f"G{number}") for number in range(60)], [], []
    for users, halves in (
        (crowd[:30], (half, half.replace(".", "o"))),
        (crowd[30:], (half.replace(".", "o"), half)),
    ):
        await plant(arcade, "/".join(halves))  # A list holds 25, so each half of the crowd needs its own.
        screens += await asyncio.gather(*(arcade.command(user, "garden") for user in users))
        values += (list(choices(screens[-1]).values()) * 2)[:30]
    await plant(arcade, f"{half}/{half}")
    await arcade.look()
    presses = await asyncio.gather(
        *(
            arcade.discord.press(user, own, DIG, [value], twice=True)
            for user, own, value in zip(crowd, screens, values, strict=True)
        )
    )
    await arcade.settle()
    assert {press.answers for press in presses} == {1}
    garden = await garden_of(arcade)
    gardeners = await store.gardeners(arcade.db, garden)
    assert garden.run == 1
    assert [(each.beds, each.used) for each in gardeners.values()] == [(1, 1)] * 50
    for user, own in zip(crowd, screens, strict=True):
        assert await arcade.hearts(user) == (user.id in gardeners) == ("cost you no dig" not in own.text)


async def test_one_gardener_on_many_devices_gets_three_digs(arcade, monkeypatch):
    await plant(arcade, STRIP)
    monkeypatch.setattr("bot.transport.taps.DOUBLE_TAP", 0)
    screens = {name: await arcade.command(arcade.ana, "garden") for name in ("B1", "D1", "F1", "H1", "K1")}
    await asyncio.gather(
        *(arcade.discord.press(arcade.ana, own, DIG, [f"1:{name}"]) for name, own in screens.items())
    )
    await arcade.settle()
    assert (await garden_of(arcade)).plot.left == 4


async def everything_sent(arcade, plot):
    await plant(arcade, plot.encode())
    screen, sent = await arcade.command(arcade.ana, "garden"), []
    for message in (screen, await arcade.command(arcade.ana, "arcade"), None):
        message = message or await arcade.press(arcade.ana, screen, "In words")
        sent.append(re.sub(r"\d{15,}", "ID", json.dumps(message.components)))
        sent += message.files.items()
    return sent


@pytest.mark.parametrize("leak", ["", "order", "picture"])
async def test_nothing_sent_depends_on_what_is_hidden(arcade, monkeypatch, leak):
    """The twins look alike. Their piggies differ both beside open ground and far from it."""
    one, other = Plot.decode("p..../p..../oo.../oo.../oo..p"), Plot.decode("..p../.p.../oo.../oo.../oo.p.")
    honest = Plot.view

    def leaky(plot, over=False):
        view = replace(honest(plot, over=over))
        if leak == "order":
            vars(view)["offered"] = sorted(view.offered, key=plot.piggies.__contains__)
        elif leak == "picture":
            vars(view)["shown"] = {max(plot.piggies)}
        return view

    monkeypatch.setattr(Plot, "view", leaky)
    assert (await everything_sent(arcade, one) == await everything_sent(arcade, other)) == (not leak)


async def test_a_slow_deal_holds_up_no_press(arcade, monkeypatch):
    began, release, deal = threading.Event(), threading.Event(), dealer.deal

    def slowly(*terms):
        began.set()
        release.wait(10)
        return deal(*terms)

    await plant(arcade, NEARLY_DONE)
    monkeypatch.setattr(dealer, "deal", slowly)
    await dig(arcade, arcade.ana, "C2", "B1", "D1")
    skipping = asyncio.create_task(arcade.skip(2 * MINUTE))
    assert await asyncio.to_thread(began.wait, 10)
    assert "The harvest is in!" in (await arcade.command(arcade.ben, "garden")).text
    assert await store.undealt(arcade.db)
    release.set()
    await skipping
    assert not await store.undealt(arcade.db)


async def test_the_clues_in_words_are_enough_to_dig_by(arcade):
    await plant(arcade, "po.p/oooo/oooo")
    screen = await arcade.press(arcade.ana, await arcade.command(arcade.ana, "garden"), "In words")
    assert "C1: 0 piggies\nC1 D1: 1 piggy" in screen.text
    assert not screen.attachments
    await arcade.press(arcade.ana, screen, DIG + "text", ["1:C1"])
    assert "The harvest is in!" in screen.text


async def test_the_thanks_leave_out_the_blocked_the_removed_the_erased_and_who_only_woke(arcade):
    dee, eli, flo = (arcade.discord.add_user(name) for name in ("Dee", "Eli", "Flo"))
    await plant(arcade, NEARLY_DONE)
    await add_gardeners(arcade, [arcade.ben, arcade.cam, dee, flo])
    await dig(arcade, eli, "A1")
    await arcade.command(arcade.ana, "arcade-admin block", user=arcade.ben)
    await erase(arcade, dee)
    screen = await dig(arcade, arcade.ana, "C2", "B1", "D1")
    assert "With thanks to Ana, Cam, Flo and 1 friend" in screen.text.replace("Flo, Cam", "Cam, Flo")
    assert [await arcade.hearts(user) for user in (arcade.ben, arcade.cam, dee, eli)] == [0, 1, 0, 0]
    await arcade.command(arcade.ana, "arcade-admin block", user=arcade.cam)
    asked = await arcade.command(arcade.ana, "arcade-admin remove", user=flo)
    await arcade.press(arcade.ana, asked, labels(asked)[0])
    assert "With thanks to Ana and 3 friends" in (await arcade.command(arcade.ana, "garden")).text


async def test_the_menu_and_the_morning_post_say_how_it_stands(arcade):
    await arcade.press(arcade.ana, await topic(arcade, "posts"), "admin:post-in", [arcade.channel])
    assert "One puzzle for everybody" in (await arcade.command(arcade.ana, "arcade")).text
    await plant(arcade, NEARLY_DONE)
    await dig(arcade, arcade.cam, "A1")
    menu = await arcade.command(arcade.ana, "arcade")
    assert "3 beds to go · 🐷 1/3" in menu.text
    assert (await arcade.press(arcade.ben, menu, "garden")).private_to is arcade.ben

    async def next_post():
        await arcade.skip(DAY)
        return [message for message in arcade.channel.messages if not message.cause][-1].text

    assert "3 beds to go" in await next_post()
    await dig(arcade, arcade.ben, "C2", "B1", "D1")
    assert "With thanks to Ben" in await next_post()
    assert "With thanks" not in (text := await next_post())
    assert "beds to go" in text


async def test_a_manager_switches_it_off_and_it_waits(arcade):
    await plant(arcade, STRIP)
    screen = await dig(arcade, arcade.ben, "B1")
    switch = await arcade.press(arcade.ana, await topic(arcade, "garden"), "Switch off")
    assert "switched Pepita's Garden off" in (await arcade.press(arcade.ben, screen, DIG, ["1:D1"])).text
    assert "Garden" not in (await arcade.command(arcade.ben, "arcade")).text
    await arcade.press(arcade.ana, switch, "Switch on")
    assert "6 beds to go" in (await arcade.command(arcade.ben, "garden")).text


async def test_it_says_why_there_is_none_in_a_dm_or_without_the_bot(arcade):
    elsewhere = arcade.discord.add_channel(arcade.discord.add_server("Far", user_installed=True), "chat")
    for where, words in ((arcade.discord.dm(arcade.ana), "a whole server"), (elsewhere, "Add to Server")):
        assert words in (await arcade.command(arcade.ana, "garden", where=where)).text
        assert "Garden" not in (await arcade.command(arcade.ana, "arcade", where=where)).text
    assert not await arcade.db.count("SELECT COUNT(*) FROM gardens")
