"""A card is a shared message that the host keeps up to date for as long as a cog wants."""

import pytest

from bot.engine.clock import DAY, HOUR, MINUTE, SECOND
from bot.kit import Button, Cog, Screen, cards, note, slash, tr
from bot.playground import Fault
from bot.store.database import StoreError
from tests.support.installed import COGS

pytestmark = pytest.mark.usefixtures("stopped_clock")
news = {}


async def draw(host, number):
    closed = host.clock.now() >= (await cards.get(host.db, "news", number)).closes_at
    return Screen("Closed" if closed else news[number], [Button(f"news:{number}", tr("More"))])


@slash("news", "Put up the news")
async def put_up(ask):
    news[ask.id] = "None yet"
    card = await cards.for_reply(ask, "news", ask.id, ask.at + DAY)
    await cards.add(ask.host.db, card, ask.at)
    return await cards.reply(ask, card)


async def more(ask, number):
    return await cards.pressed(ask, "news", int(number), note("For your eyes"))


@pytest.fixture
def cogs():
    return [*COGS, Cog(name="news", commands=[put_up], routes={"news": more}, cards={"news": draw})]


async def tell(arcade, message, text):
    news[message.cause.id] = text
    await cards.redraw(arcade.host, "news", message.cause.id)


async def opened(arcade, where=None):
    message = await arcade.command(arcade.ana, "news", where=where)
    await arcade.settle()
    return message


async def test_it_stays_current_in_its_language_for_hours_and_across_a_restart(arcade):
    arcade.ana.locale = "es-ES"
    card = await opened(arcade)
    for hours in (0, 5):
        await arcade.skip(hours * HOUR)
        await tell(arcade, card, f"After {hours} hours")
        await arcade.restart()
        await arcade.skip(2 * MINUTE)
        assert (card.text, card.buttons[0].label) == (f"After {hours} hours", "Más")
    await arcade.skip(DAY)
    assert card.text == "Closed"
    await arcade.skip(8 * DAY)
    assert not await arcade.db.rows("SELECT * FROM cards")


async def test_a_stream_of_changes_is_a_few_edits(arcade):
    card = await opened(arcade)
    for second in range(20):
        await tell(arcade, card, f"Second {second}")
        await arcade.skip(SECOND)
    await arcade.skip(MINUTE)
    assert card.text == "Second 19"
    assert card.revision <= 5


async def test_in_a_user_install_a_press_brings_it_up_to_date_and_lends_its_token(arcade):
    away = arcade.discord.add_channel(arcade.discord.add_server("Away", user_installed=True), "chat")
    card = await opened(arcade, away)
    await arcade.skip(HOUR)
    await tell(arcade, card, "Missed")
    await arcade.skip(MINUTE)
    hint = "\n-# Press a button to update this card."
    assert card.text == "None yet" + hint
    answer = await arcade.press(arcade.ben, card, "More")
    assert (card.text, answer.text, answer.private_to) == ("Missed" + hint, "For your eyes", arcade.ben)
    await tell(arcade, card, "Seen")
    await arcade.skip(MINUTE)
    assert (card.text, answer.text) == ("Seen" + hint, "For your eyes")


async def test_a_failed_edit_is_tried_again_unless_the_message_has_gone(arcade):
    card, gone, faults = await opened(arcade), await opened(arcade), [Fault(503)]
    await arcade.skip(HOUR)
    edits = []

    async def fail_once(method, path):
        edits.extend([path] * (method == "PATCH"))
        return faults.pop() if faults and path.endswith(str(card.id)) else None

    arcade.discord.intercept = fail_once
    arcade.discord.delete_message(gone)
    await tell(arcade, card, "At last")
    await tell(arcade, gone, "Never")
    await arcade.skip(HOUR)
    assert (card.text, len(edits)) == ("At last", 3)


async def test_if_its_place_cannot_be_stored_the_next_press_tells_it(arcade, errors, monkeypatch):
    async def fail(*_):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr("bot.store.cards.locate", fail)
        card = await opened(arcade)
    assert (errors.pop(), list(arcade.channel.messages)) == ("The disk is full.", [card])
    await arcade.press(arcade.ben, card, "More")
    await tell(arcade, card, "Found")
    await arcade.skip(HOUR)
    assert card.text == "Found"
