"""Challenges, nights and posts where the bot lacks a permission. The stand-in does the refusing."""

import pytest

from bot.engine.clock import DAY, HOUR, MINUTE
from bot.playground import Fault
from bot.playground.forms import Form
from bot.playground.model import (
    ATTACH_FILES,
    SEND_IN_THREADS,
    SEND_MESSAGES,
    USE_EXTERNAL_APPS,
    VIEW_CHANNEL,
)
from cogs.night import store as nights
from cogs.posts import store as posts
from tests.cogs.challenge.playing import finish, post
from tests.cogs.night import toy
from tests.cogs.night.nights import PAST_CLOSING, cards_in, open_night, play, podiums, public
from tests.support.browser import PHONE
from tests.support.dailies import daily, switch_mornings_on, to_hour, to_monday_noon
from tests.support.managers import topic

pytestmark = pytest.mark.usefixtures("stopped_clock")
with_the_toy = pytest.mark.parametrize("cogs", [toy.with_only_this_game()], ids=["toy"])
PRESS = "Press a button to update"
TABLES = ("cards", "deals", "challenges", "challenge_parts", "nights", "night_openers", "outbox")


def as_bot(arcade):
    """How many posts and edits it has tried with its own token."""
    routes = "POST /channels/{id}/messages", "PATCH /channels/{id}/messages/{id}"
    return tuple(arcade.discord.requests[route] for route in routes)


def user_install(arcade, denied=0):
    channel = arcade.discord.add_channel(arcade.discord.add_server("Away", user_installed=True), "chat")
    channel.denied_to_people = denied
    return channel


async def repeat_weekly(arcade, card):
    offer = await arcade.press(arcade.ana, card, "Repeat weekly")
    return await arcade.press(arcade.ana, offer, "Repeat weekly")


@pytest.mark.parametrize(
    ("denied", "named"),
    [
        (VIEW_CHANNEL, "**View Channel**"),
        (SEND_MESSAGES, "**Send Messages**"),
        (VIEW_CHANNEL | SEND_MESSAGES, "**View Channel** and **Send Messages**"),
    ],
)
async def test_setup_refuses_a_channel_where_it_cannot_post(arcade, denied, named):
    await switch_mornings_on(arcade)
    before, strict = (
        await posts.get(arcade.db, arcade.server.id),
        arcade.discord.add_channel(arcade.server, "x", denied),
    )
    screen = await topic(arcade, "posts")
    refusal = await arcade.press(arcade.ana, screen, "admin:post-in", [strict])
    assert f"<#{strict.id}> without {named}." in refusal.text
    assert (await posts.get(arcade.db, arcade.server.id), screen.revision) == (before, 2)
    strict.denied = ATTACH_FILES | SEND_IN_THREADS
    await arcade.press(arcade.ana, screen, "admin:post-in", [strict])
    assert (await posts.get(arcade.db, arcade.server.id)).channel_id == strict.id


async def test_if_discord_says_nothing_of_a_chosen_channel_the_first_post_finds_out(arcade, monkeypatch):
    arcade.channel.denied, press = SEND_MESSAGES, Form.press

    def without_the_field(*given):
        data = press(*given)
        for channel in data["resolved"]["channels"].values():
            del channel["app_permissions"]
        return data

    screen = await topic(arcade, "posts")
    monkeypatch.setattr(Form, "press", without_the_field)
    assert "without" in (await arcade.press(arcade.ana, screen, "admin:post-in", [arcade.channel])).text
    hidden = arcade.discord.add_channel(arcade.server, "staff", VIEW_CHANNEL)
    assert "Next post" in (await arcade.press(arcade.ana, screen, "admin:post-in", [hidden])).text
    await arcade.skip(3 * DAY)
    monkeypatch.setattr(Form, "press", press)
    assert "so I stopped" in (await topic(arcade, "posts")).text
    assert as_bot(arcade) == (1, 0)


async def test_a_chosen_channel_that_becomes_hidden_is_not_taken_for_deleted(arcade):
    news = await switch_mornings_on(arcade)
    news.denied = VIEW_CHANNEL
    await arcade.restart()
    assert (await posts.get(arcade.db, arcade.server.id)).channel_id == news.id


@with_the_toy
@pytest.mark.parametrize(
    ("denied", "in_thread", "says"),
    [
        (VIEW_CHANNEL, False, "without **View Channel**."),
        (SEND_MESSAGES, False, "without **Send Messages**."),
        (SEND_IN_THREADS, True, "without **Send Messages in Threads**."),
        (SEND_MESSAGES, True, "It is on."),
    ],
)
async def test_repeat_weekly_needs_to_post_there(arcade, denied, in_thread, says):
    arcade.channel.denied = denied
    card = await open_night(arcade, where=arcade.discord.add_thread(arcade.channel) if in_thread else None)
    assert says in (await repeat_weekly(arcade, card)).text
    assert bool(await nights.weekly(arcade.db, arcade.server.id)) == (says == "It is on.")


@with_the_toy
@pytest.mark.parametrize("place", ["hidden", "user install"])
async def test_a_night_that_the_bot_cannot_see_runs_on_presses_alone(arcade, place):
    arcade.channel.denied = VIEW_CHANNEL
    card = await open_night(arcade, where=user_install(arcade) if place == "user install" else None)
    assert PRESS in card.text
    await play(arcade, arcade.ana, card, 3)
    await play(arcade, arcade.ben, card, 2)
    await arcade.skip(PAST_CLOSING)
    assert "wins!" not in card.text
    await arcade.press(arcade.cam, card, "My place")
    assert ("Ana wins!" in card.text, len(card.files), as_bot(arcade)) == (True, 1, (0, 0))


async def test_the_next_press_corrects_what_a_card_knows(arcade):
    card = await post(arcade)
    assert PRESS not in card.text
    arcade.channel.denied = VIEW_CHANNEL
    await arcade.press(arcade.ben, card, "Table")
    assert PRESS in card.text
    await finish(arcade, arcade.ben, card, dawdle=1)
    await arcade.skip(HOUR)
    arcade.channel.denied = 0
    await arcade.press(arcade.ben, card, "Table")
    assert (PRESS in card.text, as_bot(arcade)) == (False, (0, 0))
    await arcade.skip(2 * DAY)
    assert "won the challenge" in card.text


@pytest.mark.parametrize(("denied", "edits"), [(VIEW_CHANNEL, 1), (ATTACH_FILES, 1 + 3)])
async def test_a_permission_that_is_taken_away_costs_one_refusal(arcade, denied, edits):
    card = await post(arcade)
    await arcade.skip(HOUR)
    arcade.channel.denied = denied
    for _ in range(3):
        await arcade.db.execute("UPDATE cards SET due_at = ?", arcade.clock.now())
        await arcade.restart()
        await arcade.skip(5 * MINUTE)
    assert (as_bot(arcade), bool(card.files)) == ((0, edits), denied == VIEW_CHANNEL)


@pytest.mark.parametrize("slow", [False, True])
@pytest.mark.parametrize("denied", [USE_EXTERNAL_APPS, SEND_MESSAGES], ids=["known", "by receipt"])
@pytest.mark.parametrize("command", ["challenge", "night"])
async def test_what_discord_makes_private_is_not_opened(arcade, monkeypatch, command, denied, slow):
    chat, options = user_install(arcade, denied), {"user": arcade.cam} if command == "challenge" else {}
    if slow:
        monkeypatch.setattr("bot.host.router.PATIENCE", 0)
    for _ in range(6):  # More than anybody may have open.
        asked = await arcade.discord.command(arcade.ben, chat, command, **options)
        await arcade.settle()
        assert asked.callback == (5 if slow else 4)
    assert len(chat.messages) == 6
    for told in chat.messages:
        assert (told.private_to, told.buttons, told.files) == (arcade.ben, [], {})
        assert "**Use External Apps**" in told.text
    assert not [table for table in TABLES if await arcade.db.rows(f"SELECT * FROM {table}")]
    assert not arcade.discord.requests["GET /webhooks/{id}/{token}/messages/@original"]
    chat.denied_to_people = 0
    await arcade.command(arcade.ben, command, where=chat, **options)
    await arcade.settle()
    [card] = public(chat)
    assert card.pinged == ({arcade.cam.id} if options else set())


async def test_nor_is_it_from_a_button_or_when_the_receipt_is_lost(arcade):
    chat, faults = user_install(arcade, SEND_MESSAGES), [Fault(reset=True, after=True)]
    card = await post(arcade, where=chat)  # Ana is an admin.
    await arcade.skip(3 * DAY)
    await arcade.press(arcade.ben, card, "Table")
    assert "haven't opened it" in (await arcade.press(arcade.ben, card, "Challenge")).text
    assert "is over" in card.text

    async def lose_it(method, path):
        return faults.pop() if faults and path.endswith("/callback") else None

    arcade.discord.intercept = lose_it
    assert "haven't opened it" in (await open_night(arcade, arcade.ben, chat)).text
    assert (faults, await arcade.db.count("SELECT COUNT(*) FROM cards")) == ([], 1)
    assert arcade.discord.faults.pop() == "A second answer to /night"  # The retry.


@with_the_toy
async def test_somebody_whose_replies_are_private_can_play_in_anothers_night(arcade):
    chat = user_install(arcade, USE_EXTERNAL_APPS)
    card = await open_night(arcade, where=chat)
    assert "on here already" in (await open_night(arcade, arcade.ben, chat)).text
    await play(arcade, arcade.ben, card, 3)
    await arcade.skip(MINUTE)
    assert "Ben" in card.text


async def test_without_attach_files_the_morning_post_goes_on_without_its_picture(arcade):
    await to_monday_noon(arcade)
    news = await switch_mornings_on(arcade)
    news.denied = ATTACH_FILES
    for _ in range(2):
        await daily(arcade, arcade.ben)
        await to_hour(arcade, 9.1)
    assert [("🥇 Ben" in each.text, each.files) for each in news.messages] == [(True, {})] * 2


@with_the_toy
async def test_without_attach_files_a_weekly_night_goes_on_without_its_pictures(arcade):
    await repeat_weekly(arcade, await open_night(arcade))
    arcade.channel.denied = ATTACH_FILES
    await arcade.skip(7 * DAY + MINUTE)
    _, card = cards_in(arcade.channel)
    assert not card.files
    await play(arcade, arcade.ana, card, 3)
    await play(arcade, arcade.ben, card, 2)
    edits = as_bot(arcade)[1]
    await arcade.skip(20 * MINUTE)
    shown = card.revision
    await arcade.skip(PAST_CLOSING)
    [podium] = podiums(arcade.channel)
    assert as_bot(arcade)[1] - edits == card.revision - shown > 0
    assert (card.files, podium.files, "fireworks" in podium.text) == ({}, {}, False)
    assert (await nights.weekly(arcade.db, arcade.server.id)).due_at


@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
async def test_cards_that_ask_for_a_press_fit_a_phone(arcade, tabs, locale):
    arcade.ana.locale, arcade.channel.denied = locale, VIEW_CHANNEL
    ana = await tabs.open("Ana", PHONE)
    for card in (await post(arcade), await open_night(arcade)):
        assert not await ana.misfits(card)
