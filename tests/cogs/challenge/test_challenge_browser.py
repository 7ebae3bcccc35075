"""A challenge on a phone."""

import pytest

from bot.engine.clock import DAY, HOUR, MINUTE
from bot.kit import deals
from bot.store import deals as stored
from tests.cogs.challenge.playing import finish, post
from tests.support.browser import PHONE, expect
from tests.support.maze.walks import win

pytestmark = [pytest.mark.sqlite, pytest.mark.usefixtures("stopped_clock")]
LONG_NAME = "Maximiliana Wolfeschlegelsteinh"


async def test_one_person_alone_sees_one_finish(arcade, tabs):
    ana = await tabs.open("Ana", PHONE)
    card = await ana.command("/challenge game:maze")
    await ana.press("Take it on", card)
    await ana.press("Start")
    await win(arcade, arcade.ana, arcade.channel.messages[-1])
    for _ in range(2):
        await ana.skip("a day")
    await expect(card).to_contain_text("Ana won the challenge!")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("locale", "take", "start", "back"),
    [("en-US", "Take it on", "Start", "Return match"), ("es-419", "Acepto", "Empezar", "Revancha")],
)
async def test_two_who_never_meet_get_to_a_return_match(arcade, tabs, tmp_path, locale, take, start, back):
    people = [arcade.discord.add_user(name) for name in (LONG_NAME, "Ben" + "W" * 20)]
    for user in people:
        user.locale = locale
    hers, his = [await tabs.open(user, PHONE) for user in people]
    arcade.discord.lag_ms = 100

    async def look(name, tab, message):
        assert await tab.misfits(message) == []
        await tab.screenshot(tmp_path / f"{name}.png")

    card = await post(arcade, *people)
    for tab, user in zip((hers, his), people, strict=True):
        await arcade.skip(HOUR)
        await tab.press(take, await tab.drawn(card))
        await tab.press(start)
        await arcade.skip(MINUTE * (tab is his))
        await win(arcade, user, arcade.channel.messages[-1])
    await arcade.skip(3 * MINUTE)
    ping = arcade.channel.messages[-1]
    await look("ping", hers, ping)
    await hers.screenshot(tmp_path / "card.png", await hers.drawn(card))
    assert await hers.misfits(card) == []
    await look("menu", hers, await arcade.command(people[0], "arcade"))
    await look("table", his, await arcade.press(people[1], card, card.buttons[1].custom_id))
    await hers.press(back, hers.message(ping))
    await look("return", his, again := arcade.channel.messages[-1])
    assert list(again.pinged) == [people[1].id]


async def test_a_crowded_one_fits_a_phone_in_spanish(arcade, tabs, tmp_path):
    ana, rival, tab = arcade.ana, arcade.discord.add_user(LONG_NAME), await tabs.open("Ana", PHONE)
    ana.locale = rival.locale = "es-ES"
    faults = []

    async def look(name, message, unwrapped=""):
        """No line with `unwrapped` in it may wrap."""
        faults.extend(await tab.misfits(message))
        faults.extend(line for line in await tab.wrapped(message) if unwrapped and unwrapped in line)
        await tab.screenshot(tmp_path / f"{name}.png", tab.message(message))

    card = await post(arcade, rival, ana)
    deal = await deals.get(arcade.db, "challenge", card.cause.id)
    for number in range(1, 13):
        await stored.begin(arcade.db, deal, deals.Try(number, LONG_NAME, number, 980 - number, 118_000))
    await finish(arcade, rival, card, dawdle=2)
    menu = await arcade.command(ana, "arcade")
    waiting = [line.replace("*", "").removeprefix("-# ") for line in menu.text.splitlines()[1:3]]
    assert waiting[0].startswith("⚔️")
    faults += set(waiting) & set(await tab.wrapped(menu))
    lobby = await arcade.press(ana, card, card.buttons[0].custom_id)
    await look("lobby", lobby)
    await look("play", await arcade.press(ana, lobby, lobby.buttons[0].custom_id), "👻")
    await look("result", await win(arcade, ana, lobby))
    await look("table", await arcade.press(ana, card, card.buttons[1].custom_id), " min ")
    await look("card", card, " min ")
    await look("profile", await arcade.command(ana, "profile"), "⚔️")
    await arcade.skip(2 * DAY + MINUTE)
    await look("closed", card, " min ")
    assert not faults
