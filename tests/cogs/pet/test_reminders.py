import asyncio
from itertools import pairwise

import pytest
from msgspec.structs import replace

from bot.engine.clock import DAY, HOUR, MINUTE, SECOND, Clock
from bot.playground.model import made_at
from bot.playground.rest import Fault
from bot.store import facts, outbox, wardrobe
from bot.testing import labels
from bot.transport import outbox as sender
from cogs.pet.life import day_night
from cogs.pet.reminders.letter import MOST_TRIES
from cogs.pet.store import pets, stays
from tests.support.pet.owners import (
    adopt,
    dms,
    double_tap,
    make,
    next_hunger_in,
    pet_of,
    settle_in,
    skip_to,
    with_a_button,
)

pytestmark = pytest.mark.usefixtures("steady_time")


def on_sending(discord, trouble):
    """Calls `trouble` for each DM that is sent, and returns the list of their paths."""
    paths = []

    async def intercept(method, path):
        if method == "POST" and path.endswith("/messages"):
            paths.append(path)
            return await trouble(path)
        return None

    discord.intercept = intercept
    return paths


def failing(*faults):
    left = list(faults)

    async def trouble(path):
        return left.pop(0) if left else None

    return trouble


async def hold_the_post(arcade, ms=30 * SECOND):
    await facts.put(arcade.db, sender.DMS_PAUSED_UNTIL, str(arcade.clock.now() + ms))


async def test_a_neglected_pet_asks_then_warns_then_says_goodbye(arcade):
    await adopt(arcade, remind=True)
    await adopt(arcade, arcade.ben)
    await arcade.skip(8 * DAY)
    pet, letters = await pet_of(arcade), dms(arcade)
    assert "is hungry" in letters[0].content.splitlines()[0]
    (warning,) = (letter for letter in letters if letter.content.startswith("⚠️ Last warning: Mochi"))
    assert warning is letters[-2]
    assert pet.at - made_at(warning.id) > 6 * HOUR
    assert ["has died of" in letter.content for letter in letters] == [*[False] * (len(letters) - 1), True]
    assert not any(day_night.is_night(pet.zone, made_at(letter.id)) for letter in letters)
    assert all("Stop reminders" in labels(letter) for letter in letters)
    assert arcade.discord.requests["POST /users/@me/channels"] == 1
    assert not dms(arcade, arcade.ben)
    assert await pets.earliest_due(arcade.db) is None


async def test_needs_that_fall_together_share_a_dm_whose_buttons_work(arcade):
    await adopt(arcade, remind=True)
    await make(arcade, hunger=4, happiness=4, waste=5)
    await arcade.skip(3 * HOUR)
    (letter,) = dms(arcade)
    assert letter.content.startswith("Mochi is hungry and lonely.\nIt is dirty too.")
    as_sent = letter.snapshot()
    await arcade.press(arcade.ana, letter, "Feed")
    assert "Hunger 7/" in letter.text
    assert all(letter.accepts(button.custom_id) for button in as_sent.buttons)
    assert "are **off**" in (await arcade.press(arcade.ana, letter, "Stop reminders")).text
    await arcade.skip(6 * DAY)
    assert [message for message in dms(arcade) if not message.private_to] == [letter]


async def test_a_double_tap_on_a_reminders_feed_is_two_feeds(arcade):
    await adopt(arcade, remind=True)
    await wardrobe.add(arcade.db, arcade.ana.id, "cake")
    await make(arcade, hunger=2)
    await arcade.skip(SECOND)
    (letter,) = dms(arcade)
    as_sent = letter.snapshot()
    await double_tap(arcade, arcade.ana, letter, "Feed")
    assert "Mochi is doing well.\nHunger +3" in letter.content
    assert "Hunger 8/" in letter.content
    assert [button.custom_id for button in letter.buttons] == [button.custom_id for button in as_sent.buttons]
    assert letter.content.count("\n") == as_sent.content.count("\n")
    assert await wardrobe.owned(arcade.db, arcade.ana.id) == {"cake": 1}


async def test_a_reminder_of_the_first_release_becomes_the_card(arcade):
    await adopt(arcade, remind=True)
    old = with_a_button(arcade, arcade.ana, f"pet:care:{arcade.ana.id}:feed", arcade.discord.dm(arcade.ana))
    assert "Hunger 10/" in (await arcade.press(arcade.ana, old, "Old")).text
    assert "Stop reminders" in labels(old)


async def test_the_last_days_are_told_first(arcade):
    await settle_in(arcade.host, arcade.ana, age=29, hunger=4)
    await arcade.skip(SECOND)
    assert dms(arcade)[0].content.startswith("🐖 Little Pig is very old now.\nIt is hungry.")


async def test_a_retry_that_falls_in_the_night_waits_for_the_morning_though_the_pet_is_up(arcade):
    await adopt(arcade, remind=True, hour=18)
    await skip_to(arcade, 21)
    await arcade.skip(50 * MINUTE)
    tried = on_sending(arcade.discord, failing(*[Fault(503)] * 6))
    await next_hunger_in(arcade, 12 * HOUR)
    await make(arcade, hunger=4, up_until=arcade.clock.now() + 12 * HOUR)
    await skip_to(arcade, 6)
    assert (len(tried), dms(arcade)) == (6, [])
    await skip_to(arcade, 8)
    assert len(dms(arcade)) == 1


async def test_a_need_that_is_met_while_its_reminder_waits_is_not_mentioned(arcade):
    card = await adopt(arcade, remind=True)
    await hold_the_post(arcade)
    await make(arcade, hunger=4)
    assert await outbox.dms_due(arcade.db, arcade.clock.now()) == 1
    await arcade.press(arcade.ana, card, "Feed")
    await arcade.skip(HOUR)
    assert not dms(arcade)
    assert await outbox.dms_due(arcade.db, arcade.clock.now()) == 0


async def test_a_reminder_that_is_late_for_bedtime_waits_for_the_morning(arcade):
    await adopt(arcade, remind=True, hour=18)
    await skip_to(arcade, 21)
    await arcade.skip(HOUR - 40 * SECOND)
    await hold_the_post(arcade, MINUTE)
    await make(arcade, hunger=4)
    await skip_to(arcade, 6)
    assert not dms(arcade)
    await skip_to(arcade, 8)
    assert len(dms(arcade)) == 1


async def test_after_ten_days_down_the_pet_is_as_it_was_left_and_no_dm_follows(arcade):
    await adopt(arcade, remind=True)
    await arcade.skip(HOUR)
    left = await pet_of(arcade)
    await arcade.restart(10 * DAY)
    await arcade.skip(MINUTE)
    found = await pet_of(arcade)
    assert found.lived - left.lived < 3 * MINUTE
    assert replace(found, at=left.at, lived=left.lived, awake=left.awake) == left
    await arcade.skip(5 * HOUR)
    assert not dms(arcade)
    await arcade.skip(DAY + 6 * HOUR)
    assert "is hungry" in dms(arcade)[0].text


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_dms_switch_off_one_owners_reminders_and_delay_nobody(arcade, code):
    async def trouble(path):
        return Fault(403, code) if str(arcade.discord.dm(arcade.ana).id) in path else None

    tried = on_sending(arcade.discord, trouble)
    await hold_the_post(arcade)
    await settle_in(arcade.host, arcade.ana, hunger=2)
    await settle_in(arcade.host, arcade.ben, hunger=4)
    await arcade.skip(30 * SECOND)
    assert (len(tried), len(dms(arcade)), len(dms(arcade, arcade.ben))) == (2, 0, 1)
    await arcade.skip(HOUR)
    assert len(tried) == 2
    card = await arcade.command(arcade.ana, "pet show")
    assert "Discord refused my DM. Allow direct messages" in card.text
    arcade.discord.intercept = None
    await arcade.press(arcade.ana, card, "Remind me")
    await arcade.skip(SECOND)
    assert "Last warning" in dms(arcade)[0].text


@pytest.mark.parametrize(
    "faults", [[Fault(400, 40003)], [Fault(429, retry_after=0.01)] * 5], ids=["40003", "429"]
)
async def test_being_told_to_slow_down_pauses_all_reminders_and_loses_none(arcade, faults):
    on_sending(arcade.discord, failing(*faults))
    await settle_in(arcade.host, arcade.ana, hunger=4)
    await arcade.skip(SECOND)
    await settle_in(arcade.host, arcade.ben, hunger=4)
    await arcade.skip(20 * SECOND)
    assert not dms(arcade) + dms(arcade, arcade.ben)
    await arcade.skip(MINUTE)
    assert len(dms(arcade)) == len(dms(arcade, arcade.ben)) == 1


@pytest.mark.parametrize(
    "fault", [Fault(503), Fault(503, after=True), Fault(reset=True, after=True), Fault(404, 10003)], ids=str
)
async def test_a_failed_dm_is_tried_again_and_arrives_once(arcade, fault):
    tried = on_sending(arcade.discord, failing(fault, fault))
    await settle_in(arcade.host, arcade.ana, hunger=4)
    await arcade.skip(HOUR)
    assert (len(tried), len(dms(arcade))) == (3, 1)


async def test_a_5xx_is_tried_a_bounded_number_of_times(arcade):
    tried = on_sending(arcade.discord, failing(*[Fault(503)] * 100))
    await settle_in(arcade.host, arcade.ana, hunger=4)
    await arcade.skip(3 * HOUR)
    assert len(tried) == MOST_TRIES
    assert await outbox.next_due(arcade.db) is None


async def test_a_stuck_dm_holds_up_no_other(arcade, monkeypatch):
    monkeypatch.setattr(sender, "PATIENCE_SECONDS", 0.01)
    freed = asyncio.Event()

    async def trouble(path):
        if len(tried) == 1:
            await freed.wait()

    tried = on_sending(arcade.discord, trouble)
    await settle_in(arcade.host, arcade.ana, hunger=4)
    await arcade.discord.until(lambda: tried, 30)
    await settle_in(arcade.host, arcade.ben, hunger=4)
    await arcade.discord.until(lambda: dms(arcade, arcade.ben), 30)
    assert not dms(arcade)
    freed.set()
    await arcade.settle()
    assert len(dms(arcade)) == 1


@pytest.mark.real_waits
async def test_a_crowd_is_reminded_within_the_limits_most_urgent_first_while_presses_are_answered(arcade):
    card = await adopt(arcade)
    crowd = [arcade.discord.add_user(f"Owner {number}") for number in range(70)]
    await hold_the_post(arcade, MINUTE)
    for number, owner in enumerate(crowd):
        await settle_in(arcade.host, owner, hunger=2 if number >= 40 else 4)
    pressed = asyncio.Event()

    async def hold_the_last(path):
        if len(tried) == len(crowd):
            await pressed.wait()

    tried = on_sending(arcade.discord, hold_the_last)
    sending = asyncio.create_task(arcade.skip(2 * MINUTE))
    await arcade.discord.until(lambda: dms(arcade, crowd[40]), 30)
    assert (await arcade.discord.press(arcade.ana, card, "Feed")).callback
    assert not sending.done()
    pressed.set()
    await sending
    letters = sorted(
        (letter for owner in crowd for letter in dms(arcade, owner)), key=lambda letter: letter.id
    )
    assert ["Last warning" in letter.text for letter in letters] == [True] * 30 + [False] * 40
    assert all(one.channel is not other.channel for one, other in pairwise(letters))
    # The `arcade` fixture fails a test in which the bot goes over a rate limit.


class Outside:
    """Enough of a host to keep pets in the database of a bot that runs in another process."""

    def __init__(self, db):
        self.db, self.clock, self.scheduler = db, Clock(), self

    def wake(self, job, at):
        pass


@pytest.mark.parametrize("sent", [False, True], ids=["just before sending", "just after sending"])
async def test_a_kill_neither_loses_nor_doubles_a_reminder(process, db, sent):
    await settle_in(Outside(db), process.ana, hunger=4)

    async def kill(path):
        await process.kill()
        return Fault(reset=True, after=sent)

    tried = on_sending(process.discord, kill)
    await process.spawn()
    await process.discord.until(lambda: tried and process.process.returncode is not None, 60)
    await process.discord.until(lambda: len(dms(process)) == sent)
    assert await outbox.dms_due(db, Clock().now()) == 0

    await db.execute("UPDATE outbox SET due_at = due_at - ?", sender.LEASE)  # Rather than wait it out.
    tried = on_sending(process.discord, failing())
    await process.launch()
    async with asyncio.timeout(60):
        while await outbox.next_due(db):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert (len(tried), len(dms(process))) == (1, 1)
    assert "hungry" in (await stays.look(Outside(db), process.ana.id)).told
