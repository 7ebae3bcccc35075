"""Who is pinged, and what one person's data says of another."""

import pytest

from bot.engine.clock import DAY, MINUTE
from bot.transport.responder import Responder
from tests.cogs.challenge.playing import begin, erase, finish, give_up, post

pytestmark = pytest.mark.usefixtures("stopped_clock")


def pings(arcade, user):
    return sum(user.id in message.pinged for message in arcade.discord.messages.values())


@pytest.mark.parametrize("slow", [False, True])
async def test_a_named_friend_is_pinged_once_with_words_for_a_lock_screen(arcade, monkeypatch, slow):
    if slow:
        monkeypatch.setattr(Responder, "defer_in", lambda responder, seconds: responder.defer())
    await arcade.discord.command(arcade.ana, arcade.channel, "challenge", game="maze", user=arcade.ben)
    await arcade.settle()
    [card] = [message for message in arcade.channel.messages if not message.deleted]
    assert card.private_to is None
    assert card.content.startswith(f"⚔️ <@{arcade.ben.id}>, Ana challenges you!")
    await arcade.skip(2 * DAY + MINUTE)
    assert "is over" in card.text
    assert pings(arcade, arcade.ben) == 1


async def test_a_second_ping_needs_an_answer_to_the_first_and_a_day_has_three(arcade):
    first = await post(arcade, friend=arcade.ben)
    await arcade.skip(3 * DAY)
    assert "No ping: they have not played" in (await post(arcade, friend=arcade.ben)).text
    await erase(arcade, arcade.ana)
    assert "No ping" in (await post(arcade, friend=arcade.ben)).text
    assert [message for message in arcade.channel.messages if message.pinged] == [first]
    for _ in range(3):
        card = await post(arcade, arcade.cam, arcade.ben)
        await give_up(arcade, arcade.ben, await begin(arcade, arcade.ben, card))
    assert "enough for one day" in (await post(arcade, arcade.discord.add_user("Dee"), arcade.ben)).text
    assert pings(arcade, arcade.ben) == 4


async def test_one_press_stops_every_ping_and_it_can_be_undone_later(arcade):
    card = await post(arcade, friend=arcade.ben)
    assert (await arcade.press(arcade.ben, card, "No pings")).private_to == arcade.ben
    await arcade.restart()
    assert "turned those off" in (await post(arcade, arcade.cam, arcade.ben)).text
    assert pings(arcade, arcade.ben) == 1
    await arcade.press(arcade.ben, await arcade.press(arcade.ben, card, "Table"), "Allow pings")
    await post(arcade, arcade.cam, arcade.ben)
    assert pings(arcade, arcade.ben) == 2


async def test_nobodys_data_names_the_other_and_an_erasure_reaches_card_and_tallies(arcade):
    ana, ben = arcade.ana, arcade.discord.add_user("Benedicta")
    card = await post(arcade, ben, ana)
    await finish(arcade, ben, card)
    await finish(arcade, ana, card, dawdle=1)
    await finish(arcade, arcade.cam, card, dawdle=2)
    assert "**1–0** vs" in (await arcade.command(ben, "profile")).text
    elsewhere = arcade.discord.add_channel(arcade.discord.add_server("Orchard"), "games")
    assert "⚔️" not in (await arcade.command(ana, "profile", where=elsewhere)).text
    assert "vs Benedicta" in (await arcade.command(ana, "profile", where=arcade.discord.dm(ana))).text
    [export] = (await arcade.command(ana, "mydata export")).files.values()
    assert b'"wins": 0' in export
    assert not any(word.encode() in export for word in (ben.name, str(ben.id)))

    await erase(arcade, ben)
    await arcade.skip(2 * MINUTE)
    assert "**Ana** has played Somebody's challenge" in card.text
    assert ben.name not in card.text
    assert not await arcade.db.rows("SELECT * FROM challenge_tallies")
    stored = repr([list(await arcade.db.rows(f"SELECT * FROM {name}")) for name in await arcade.db.tables()])
    assert ben.name not in stored
    assert str(ben.id) not in stored
