"""One night, from its card to its podium."""

from types import SimpleNamespace

import pytest

from bot.engine.clock import DAY, HOUR, MINUTE, SECOND
from bot.kit import Screen
from bot.playground import Fault
from bot.playground.model import READ_HISTORY
from bot.store import servers
from bot.testing import labels
from cogs.night import words
from tests.cogs.night.nights import PAST_CLOSING, begin, cards_in, open_night, play, podiums, public, trophies
from tests.soak.checks import nights as audit
from tests.support.crier import chat

pytestmark = pytest.mark.usefixtures("stopped_clock")


async def won_by_ana(arcade, where=None):
    card = await open_night(arcade, where=where)
    await play(arcade, arcade.ana, card, 9)
    await play(arcade, arcade.ben, card, 5)
    return card


async def test_five_deals_in_one_private_message_lead_to_a_podium_and_a_trophy(arcade):
    ana, ben, thread = arcade.ana, arcade.ben, arcade.discord.add_thread(arcade.channel)
    card = await open_night(arcade, where=thread)
    last = await play(arcade, ana, card, 9, 9, 9, 1, 0)
    assert (list(thread.messages), last.private_to) == ([card, last], ana)
    assert "No points from this deal" in last.text
    assert "#1 of 1" in (await arcade.press(ana, last, "My place")).text
    assert "no deal left" in (await arcade.press(ana, card, "Play")).text
    assert "#2 so far · 7 pts" in (await play(arcade, ben, card, 5)).text
    menu = await arcade.command(ben, "arcade")
    assert "Game night**\n-# 4 deals to play" in menu.text
    assert "Deal 2 of 5" in (await arcade.press(ben, menu, menu.buttons[0].custom_id)).text
    await arcade.skip(MINUTE)
    assert "🥇 **Ana** · 40 pts · 5/5\n🥈 **Ben** · 7 pts · 1/5" in card.text

    await arcade.skip(PAST_CLOSING)
    [podium] = podiums(thread)
    assert "Ana wins!" in podium.text
    assert "Final table" in card.text
    assert not any(message.pinged for message in thread.messages)
    assert (await trophies(arcade), await arcade.hearts(ana)) == ([ana.id], 1)
    assert "🏆 1 game night" in (await arcade.command(ana, "profile")).text
    assert "A game night's trophy" in (await arcade.command(ana, "hearts show")).text
    assert "Game night" not in (await arcade.command(ben, "arcade")).text
    await arcade.skip(8 * DAY)
    assert "long over" in (await arcade.press(ben, card, "My place")).text
    assert not await arcade.db.rows("SELECT id FROM nights UNION SELECT night_id FROM night_openers")


async def test_a_night_with_one_player_or_none_has_no_podium(arcade):
    empty = await open_night(arcade)
    alone = await open_night(arcade, where=arcade.discord.add_thread(arcade.channel))
    await play(arcade, arcade.ana, alone, 9)
    await arcade.skip(PAST_CLOSING)
    assert "nobody played" in empty.text
    assert "bring a friend" in alone.text
    assert (public(empty.channel), public(alone.channel), await trophies(arcade)) == ([empty], [alone], [])


async def test_it_waits_for_tries_under_way_but_not_for_ever(arcade):
    ana, ben, cam, card = arcade.ana, arcade.ben, arcade.cam, await open_night(arcade)
    await play(arcade, ana, card, 5)
    await arcade.skip(44 * MINUTE)
    finishing, dawdling = await begin(arcade, ben, card), await begin(arcade, cam, card)
    too_late = await arcade.press(ana, card, "Play")
    await arcade.skip(2 * MINUTE)
    assert "Last tries" in card.text
    assert "is up" in (await arcade.press(ana, too_late, "Start")).text
    await arcade.press(ben, finishing, "9")
    for _ in range(3):
        assert not podiums(arcade.channel)
        await arcade.press(cam, dawdling, "nibble")
        await arcade.skip(5 * MINUTE)
    assert "Ben wins!" in podiums(arcade.channel)[0].text
    assert "The night ended before this try did" in dawdling.text
    assert "**Cam** · 0 pts" in card.text


async def test_open_nights_are_limited_and_a_second_command_posts_nothing(arcade):
    ana, ben, discord = arcade.ana, arcade.ben, arcade.discord
    card, threads = await open_night(arcade), [discord.add_thread(arcade.channel) for _ in range(3)]
    again = await open_night(arcade, ben)
    assert (again.private_to, labels(again), public(arcade.channel)) == (ben, ["Play"], [card])
    await open_night(arcade, ana, threads[0])
    assert "opened 2 game nights" in (await open_night(arcade, ana, threads[1])).text
    await open_night(arcade, ben, threads[1])
    assert "3 game nights at once" in (await open_night(arcade, ben, threads[2])).text
    await arcade.skip(PAST_CLOSING)
    assert not (await open_night(arcade, ana, threads[2])).private_to


async def test_it_says_why_it_cannot_open(arcade):
    assert "needs company" in (await open_night(arcade, where=arcade.discord.dm(arcade.ana))).text
    games = arcade.discord.add_channel(arcade.server, "games")
    await servers.set_game_channels(arcade.db, arcade.server.id, [games.id])
    assert f"keeps its games in <#{games.id}>" in (await open_night(arcade)).text
    await servers.set_games_off(arcade.db, arcade.server.id, ["pick"])
    assert "None of the games" in (await open_night(arcade, where=games)).text
    assert not await arcade.db.rows("SELECT id FROM nights")


async def test_two_accounts_get_one_trophy_a_day(arcade):
    for won in (1, 1, 2):
        await won_by_ana(arcade)
        await arcade.skip(12 * HOUR)
        assert len(await trophies(arcade)) == await arcade.hearts(arcade.ana) == won
    assert ["second trophy" in podium.text for podium in podiums(arcade.channel)] == [False, True, False]


async def test_in_a_user_install_the_card_becomes_the_podium_when_it_is_pressed(arcade):
    away = arcade.discord.add_channel(arcade.discord.add_server("Away", user_installed=True), "chat")
    card = await won_by_ana(arcade, away)
    assert "Repeat weekly" not in labels(card)
    await arcade.skip(PAST_CLOSING)
    assert await trophies(arcade) == [arcade.ana.id]
    assert "Final table" in (await arcade.press(arcade.cam, card, "Play")).text
    assert podiums(away) == [card]


@pytest.mark.parametrize(
    ("fault", "down", "denied", "on_the_card"),
    [
        (Fault(403, 50001), 0, 0, True),
        (Fault(403, 50013), 0, 0, False),  # It goes again without its picture.
        (Fault(reset=True, after=True), 0, 0, False),
        (Fault(reset=True, after=True), HOUR, 0, False),
        (Fault(reset=True), HOUR, 0, False),
        (Fault(reset=True), HOUR, READ_HISTORY, True),
    ],
)
async def test_there_is_one_podium_whatever_becomes_of_its_post(arcade, fault, down, denied, on_the_card):
    card, faults = await won_by_ana(arcade), [fault]

    async def fail_once(method, path):
        return faults.pop() if faults and (method, path[-9:]) == ("POST", "/messages") else None

    arcade.discord.intercept = fail_once
    await arcade.skip(45 * MINUTE + 5 * SECOND)
    assert not faults
    arcade.channel.denied = denied
    chat(arcade)
    await arcade.restart(down)
    await arcade.skip(5 * MINUTE)
    [podium] = podiums(arcade.channel)
    assert (podium is card, await trophies(arcade)) == (on_the_card, [arcade.ana.id])


async def test_an_outage_is_given_back_and_a_long_one_ends_the_night(arcade):
    card = await won_by_ana(arcade)
    await arcade.skip(30 * MINUTE)
    await arcade.restart(20 * MINUTE)
    await arcade.skip(10 * MINUTE)
    await play(arcade, arcade.cam, card, 1)
    await arcade.restart(2 * DAY)
    await arcade.skip(MINUTE)
    assert "🥉 **Cam** · 5 pts" in card.text
    assert (podiums(arcade.channel), await trophies(arcade)) == ([card], [arcade.ana.id])


async def test_an_erasure_takes_the_name_off_the_card_and_buys_no_second_try(arcade):
    card = await won_by_ana(arcade)
    await arcade.skip(MINUTE)
    await arcade.press(arcade.ana, await arcade.command(arcade.ana, "mydata delete"), "Erase everything")
    await arcade.skip(2 * MINUTE)
    assert ("Ana" in card.text, "Ben" in card.text) == (False, True)
    assert "Deal 2 of 5" in (await arcade.press(arcade.ana, card, "Play")).text


async def test_a_card_that_never_arrived_is_shown_by_the_next_command(arcade):
    arcade.discord.delete_message(await open_night(arcade))
    await arcade.db.execute("UPDATE cards SET message_id = 0, token = ''")
    await arcade.skip(MINUTE)
    card = await open_night(arcade, arcade.ben)
    await play(arcade, arcade.ben, card, 3)
    await arcade.skip(MINUTE)
    assert card in cards_in(arcade.channel)
    assert "Ben" in card.text


async def test_the_soaks_check_finds_a_wrong_trophy_and_a_second_podium(arcade):
    async def breaches():
        return [
            each async for each in audit.check(SimpleNamespace(discord=arcade.discord, counts={}), arcade.db)
        ]

    await won_by_ana(arcade)
    await arcade.skip(PAST_CLOSING)
    assert not await breaches()
    await arcade.db.execute("UPDATE night_trophies SET user_id = ?", arcade.ben.id)
    night_id = await arcade.db.value("SELECT id FROM nights")
    await arcade.host.post(arcade.channel.id, Screen("Again", [words.place_button(night_id)]), "again")
    assert len(await breaches()) == 2


async def test_a_command_from_the_same_instant_as_a_night_that_is_over_opens_its_own(arcade):
    await open_night(arcade)
    await arcade.db.execute("UPDATE nights SET stage = 'over'")
    assert not (await open_night(arcade, arcade.ben)).private_to
    assert await arcade.db.count("SELECT COUNT(*) FROM nights") == 2
