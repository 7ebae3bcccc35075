"""A letter whose try went unanswered arrives once, however long the bot then stays away."""

import pytest

from bot import kit
from bot.kit import HOUR, MINUTE, SECOND, outbox
from bot.playground import Fault
from bot.playground.model import READ_HISTORY
from tests.support.crier import Crier, chat, failing, put
from tests.support.installed import COGS

pytestmark = pytest.mark.usefixtures("stopped_clock")
Fate = outbox.Fate
LOOKS = "GET /channels/{id}/messages"


@pytest.fixture
def crier():
    return Crier()


@pytest.fixture
def cogs(crier):
    return [*COGS, crier.cog]


async def try_unanswered(arcade, *, arrives, **more):
    faults = [Fault(503, after=arrives)]
    failing(arcade, lambda: faults.pop() if faults else None)
    await put(arcade, **more)
    await arcade.skip(SECOND)
    assert not faults


async def come_back_later(arcade):
    await arcade.restart(HOUR)
    await arcade.skip(HOUR)


def cries(channel):
    return [message for message in channel.messages if "Hear ye" in message.text]


def spanish_notice(text, _):
    with kit.speaking("es"):
        return kit.Notice(text, [kit.Button("menu", "Ring")])


@pytest.mark.parametrize("arrives", [False, True])
@pytest.mark.parametrize("kind", ["post", "ping", "DM"])
async def test_it_arrives_once_and_the_cog_gets_its_id(arcade, crier, kind, arrives):
    crier.once, crier.screen = kind == "ping", kit.Screen if kind == "post" else spanish_notice
    to_ben = {"user_id": arcade.ben.id, "guild_id": 0, "channel_id": 0} if kind == "DM" else {}
    await try_unanswered(arcade, arrives=arrives, **to_ben)
    await come_back_later(arcade)
    [message], [receipt] = cries(arcade.discord.dm(arcade.ben) if to_ben else arcade.channel), crier.receipts
    assert (receipt.fate, receipt.message_id) == (Fate.ARRIVED, message.id)
    assert receipt.letter.channel_id == message.channel.id
    assert arcade.discord.requests[LOOKS] == 1


@pytest.mark.parametrize("arrives", [False, True])
@pytest.mark.parametrize("error", [-2 * HOUR, 2 * HOUR])
async def test_it_arrives_once_though_the_clock_was_wrong_at_the_first_try(arcade, crier, error, arrives):
    await try_unanswered(arcade, arrives=arrives)
    await arcade.db.execute("UPDATE outbox SET sent_at = sent_at + ?", error)
    await come_back_later(arcade)
    assert (len(cries(arcade.channel)), crier.fates) == (1, [Fate.ARRIVED])


@pytest.mark.parametrize("arrives", [False, True])
async def test_no_other_message_is_taken_for_it(arcade, crier, arrives):
    await try_unanswered(arcade, arrives=arrives)
    await put(arcade, subject=2)
    await arcade.skip(SECOND)
    await arcade.command(arcade.ana, "maze")
    chat(arcade)
    await arcade.host.scheduler.stop()
    arcade.clock.offset += 10 * MINUTE
    chat(arcade, 150)
    await come_back_later(arcade)
    assert sorted(receipt.message_id for receipt in crier.receipts) == [
        each.id for each in cries(arcade.channel)
    ]
    assert crier.fates == [Fate.ARRIVED] * 2


async def test_within_the_nonces_life_it_is_just_sent_again(arcade, crier):
    await try_unanswered(arcade, arrives=True)
    await put(arcade)
    await arcade.restart()
    await arcade.skip(HOUR)
    assert (len(cries(arcade.channel)), crier.fates, arcade.discord.requests[LOOKS]) == (1, [Fate.ARRIVED], 0)


async def test_one_that_arrived_is_not_reported_as_too_late(arcade, crier):
    await try_unanswered(arcade, arrives=True, late_at=arcade.clock.now() + 30 * MINUTE)
    await come_back_later(arcade)
    assert crier.fates == [Fate.ARRIVED]


async def test_answers_that_are_lost_for_an_hour_do_not_double_it(arcade, crier):
    back_at = arcade.clock.now() + HOUR

    async def intercept(method, path):
        return Fault(503, after=True) if "/channels" in path and arcade.clock.now() < back_at else None

    arcade.discord.intercept = intercept
    await put(arcade)
    await arcade.skip(2 * HOUR)
    assert (len(cries(arcade.channel)), crier.fates) == (1, [Fate.ARRIVED])


async def test_it_is_given_up_when_it_is_too_late_and_the_channel_still_does_not_answer(arcade, crier):
    async def intercept(method, path):
        return Fault(503) if "/channels" in path else None

    arcade.discord.intercept = intercept
    await put(arcade, late_at=arcade.clock.now() + HOUR)
    await arcade.skip(2 * HOUR)
    assert crier.fates == [Fate.TOO_LATE]


@pytest.mark.parametrize("readable", [False, True])
async def test_a_long_rate_limit_after_a_lost_answer_never_doubles_it(arcade, crier, readable):
    arcade.channel.denied = 0 if readable else READ_HISTORY
    faults = [Fault(429, retry_after=3600), Fault(502, after=True)]
    failing(arcade, lambda: faults.pop() if faults else None)
    await put(arcade)
    await arcade.skip(3 * HOUR)
    assert (len(cries(arcade.channel)), crier.fates) == (1, [Fate.ARRIVED if readable else Fate.IN_DOUBT])


@pytest.mark.parametrize("readable", [False, True])
async def test_a_retry_that_is_held_up_until_its_nonce_has_expired_is_not_sent(arcade, crier, readable):
    def faults():
        yield Fault(503, after=True)
        arcade.clock.offset += 10 * MINUTE
        yield Fault(429, retry_after=0.01)  # discord.py waits, and tries again by itself.

    arcade.channel.denied, coming = 0 if readable else READ_HISTORY, faults()
    failing(arcade, lambda: next(coming, None))
    await put(arcade)
    await arcade.skip(HOUR)
    assert (len(cries(arcade.channel)), crier.fates) == (1, [Fate.ARRIVED if readable else Fate.IN_DOUBT])


@pytest.mark.parametrize("why", ["no permission", "no components", "an edit", "a flood"])
async def test_where_the_channel_does_not_tell_a_post_is_taken_as_sent(arcade, crier, why):
    arcade.channel.denied = READ_HISTORY if why == "no permission" else 0
    crier.screen = kit.Notice if why == "no components" else kit.Screen
    chat(arcade, 100 if why == "a flood" else 0)
    await try_unanswered(arcade, arrives=True)
    if why == "an edit":
        edited = await arcade.host.painter.render(kit.Screen("Hear ye, hear ye"))
        await arcade.host.api.edit_as_bot(arcade.channel.id, arcade.channel.messages[-1].id, edited)
    await come_back_later(arcade)
    assert (len(cries(arcade.channel)), crier.fates) == (1, [Fate.IN_DOUBT])


@pytest.mark.parametrize(("once", "sent", "fate"), [(False, 1, Fate.ARRIVED), (True, 0, Fate.IN_DOUBT)])
async def test_where_the_channel_does_not_tell_only_a_ping_is_lost_in_an_outage(
    arcade, crier, once, sent, fate
):
    crier.once, arcade.channel.denied, back_at = once, READ_HISTORY, arcade.clock.now() + 45 * MINUTE
    chat(arcade)
    failing(arcade, lambda: Fault(503) if arcade.clock.now() < back_at else None)
    await put(arcade)
    await arcade.skip(2 * HOUR)
    assert (len(cries(arcade.channel)), crier.fates) == (sent, [fate])


async def test_where_the_channel_does_not_tell_a_dm_is_repeated(arcade, crier):
    crier.screen = kit.Notice
    await try_unanswered(arcade, arrives=True, user_id=arcade.ben.id, guild_id=0, channel_id=0)
    await come_back_later(arcade)
    assert (len(cries(arcade.discord.dm(arcade.ben))), crier.fates) == (2, [Fate.ARRIVED])
