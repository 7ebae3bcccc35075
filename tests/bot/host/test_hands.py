"""A seat's own screen, through the real bot."""

import asyncio
from unittest.mock import AsyncMock

import pytest

from bot.engine.clock import MINUTE
from bot.engine.round import Phase
from bot.store.database import StoreError
from bot.testing import labels
from bot.ui.screen import Screen
from tests.support.installed import COGS
from tests.support.snap import SnapScene, cog_of
from tests.support.table import enabled, type_in

pytestmark = pytest.mark.usefixtures("stopped_clock")


@pytest.fixture
def cogs():
    return [*COGS, cog_of(SnapScene())]


async def deal(arcade, *players, where=None):
    shared = await arcade.start("snap", *players, where=where)
    return shared, *[await arcade.press(player, shared, "Hand") for player in players]


async def play_first(arcade, user, hand):
    await arcade.press(user, hand, enabled(hand)[0])
    await arcade.skip(0)


@pytest.mark.parametrize("place", ["channel", "thread", "user install"])
async def test_a_round_is_played_from_the_hands_and_every_message_keeps_up(arcade, place):
    discord, ana, ben = arcade.discord, arcade.ana, arcade.ben
    where = {
        "channel": lambda: arcade.channel,
        "thread": lambda: discord.add_thread(arcade.channel),
        "user install": lambda: discord.add_channel(discord.add_server("Far", user_installed=True), "chat"),
    }[place]()
    shared, anas, bens = await deal(arcade, ana, ben, where=where)
    hands = (await arcade.round(shared)).state.hands
    assert (anas.private_to, bens.private_to) == (ana, ben)
    assert (enabled(anas), enabled(bens)) == ([*map(str, hands[0])], [])
    await play_first(arcade, ana, anas)
    assert "Ben to play" in shared.text
    assert (enabled(anas), enabled(bens)) == ([], [*map(str, hands[1])])
    await play_first(arcade, ben, bens)
    await play_first(arcade, ana, anas)
    await arcade.result(shared)
    assert all("Ana wins!" in message.text for message in (shared, anas, bens))
    assert ("Play again" in labels(shared), labels(anas)) == (True, [])
    assert "Replay" not in labels(shared), "It has no picture"
    assert (await arcade.hearts(ana), await arcade.hearts(ben)) == (1, 0)


async def test_an_onlooker_gets_no_hand(arcade):
    shared, *_ = await deal(arcade, arcade.ana, arcade.ben)
    assert "somebody else's round" in (await arcade.press(arcade.cam, shared, "Hand")).text


async def test_the_next_players_hand_does_not_wait_for_the_gap_between_edits(arcade):
    _, anas, bens, cams = await deal(arcade, arcade.ana, arcade.ben, arcade.cam)
    await arcade.discord.press(arcade.ana, anas, enabled(anas)[0])
    await arcade.discord.until(lambda: enabled(bens) and "Ben to play" in cams.text)
    arcade.host.writer._edited_at[cams.id] += 60
    await arcade.discord.press(arcade.ben, bens, enabled(bens)[0])
    await arcade.discord.until(lambda: enabled(cams))


async def test_a_stale_card_is_refused_on_the_hand_which_comes_up_to_date(arcade):
    shared, old, _ = await deal(arcade, arcade.ana, arcade.ben)
    arcade.host.hands._open.clear()  # As after a restart.
    new = await arcade.press(arcade.ana, shared, "Hand")
    await play_first(arcade, arcade.ana, new)
    before = (await arcade.round(shared)).state
    await arcade.press(arcade.ana, old, enabled(old)[1])
    assert (await arcade.round(shared)).state == before
    assert ("⚠️ Not now." in old.text, enabled(old)) == (True, [])


async def test_the_second_half_of_a_double_tap_plays_no_card(arcade):
    shared = await arcade.start("snap")
    first, second = (await arcade.round(shared)).state.hands[0]
    await arcade.discord.press(arcade.ana, shared, "Cheer", values=["1"])
    await arcade.discord.press(arcade.ana, shared, str(first))
    assert (await arcade.round(shared)).state.hands[0] == (first, second)


async def test_after_a_restart_one_press_brings_a_hand_back(arcade):
    shared, anas, bens = await deal(arcade, arcade.ana, arcade.ben)
    await arcade.restart(down_ms=MINUTE)
    await arcade.press(arcade.ben, bens, "🔄")
    assert "Paused" in bens.text
    await arcade.press(arcade.ben, bens, "Resume")
    await play_first(arcade, arcade.ana, anas)
    assert enabled(bens)
    assert "Ben to play" in shared.text


async def test_a_long_round_moves_to_a_new_message_before_its_token_expires(arcade):
    first, anas, bens = await deal(arcade, arcade.ana, arcade.ben)
    for user, hand in [(arcade.ana, anas), (arcade.ben, bens)]:
        await arcade.skip(3 * MINUTE + 45_000)
        await play_first(arcade, user, hand)
    await arcade.skip(3 * MINUTE + 45_000)
    second = await arcade.press(arcade.ana, anas, "🔄")
    await arcade.skip(0)
    assert (second.private_to, labels(first)) == (None, [])
    await arcade.skip(5 * MINUTE)  # Both turns run out, and the first message's token too.
    await play_first(arcade, arcade.ana, anas)
    await arcade.result(second)
    assert all("Ana wins!" in message.text for message in (second, anas, bens))


async def test_exit_on_a_hand_leaves_the_others_playing(arcade):
    shared, anas, bens, _ = await deal(arcade, arcade.ana, arcade.ben, arcade.cam)
    await arcade.press(arcade.ana, anas, "Exit")
    await arcade.skip(0)
    assert ("You have left" in anas.text, labels(anas)) == (True, [])
    assert enabled(bens)
    assert (await arcade.round(shared)).phase is Phase.PLAYING


async def test_alone_the_three_rivals_sit_and_the_hand_is_in_the_rounds_message(arcade):
    shared = await arcade.start("snap")
    round = await arcade.round(shared)
    assert [rival.character for rival in round.rivals] == ["piggy", "pepita", "tesla"]
    assert "Hand" not in labels(shared)
    for card in round.state.hands[0]:
        await arcade.press(arcade.ana, shared, str(card))
        await arcade.skip(5000)
    assert "Ana wins!" in shared.text
    assert (await arcade.round(shared)).log.count("\n") == 5
    assert "Server rank" not in shared.text
    assert await arcade.hearts(arcade.ana) == 1


async def test_a_win_over_a_person_ranks_though_rivals_sat(arcade):
    shared = await arcade.command(arcade.ana, "snap")
    await arcade.press(arcade.ana, shared, "Play against a rival", ["fair", "easy"])
    await arcade.press(arcade.ben, shared, "Join")
    await arcade.press(arcade.ana, shared, "Start")
    anas = await arcade.press(arcade.ana, shared, "Hand")
    await play_first(arcade, arcade.ana, anas)
    await type_in(arcade, arcade.ben, shared, "Say", "hello")
    await arcade.skip(5000)
    await play_first(arcade, arcade.ana, anas)
    assert [award.rank for award in (await arcade.round(shared)).awards] == [1, None, None, None]


@pytest.mark.real_waits
async def test_a_hand_and_the_rounds_message_that_share_a_token_keep_within_its_limit(arcade):
    shared = await arcade.start("snap", arcade.ana, arcade.ben)
    await arcade.skip(6 * MINUTE)  # Hand then renews the round's token, and is its follow-up.
    hand = await arcade.press(arcade.ana, shared, "Hand")
    token, host = (await arcade.round(shared)).delivery.token.partition("/")[0], arcade.host
    message = await host.painter.render(Screen("Again"))
    edits = [host.api.edit(f"{token}/messages/{which}", message) for which in ("@original", hand.id) * 3]
    await asyncio.gather(*edits)
    assert (shared.text, hand.text, arcade.discord.faults) == ("Again", "Again", [])


async def test_an_earlier_hand_gives_way_to_the_new_one_and_can_be_brought_back(arcade):
    shared, old, _ = await deal(arcade, arcade.ana, arcade.ben)
    new = await arcade.press(arcade.ana, shared, "Hand")
    await arcade.skip(0)
    assert labels(old) == ["Show it here"]
    await arcade.press(arcade.ana, old, "Show it here")
    await arcade.skip(0)
    assert (len(enabled(old)), labels(new)) == (2, ["Show it here"])


async def test_a_hand_keeps_up_after_a_press_that_could_not_be_saved(arcade, monkeypatch, errors):
    _, anas, bens = await deal(arcade, arcade.ana, arcade.ben)
    with monkeypatch.context() as patch:
        patch.setattr(arcade.host.runner, "press_aside", AsyncMock(side_effect=StoreError("Disk full")))
        assert "couldn't save" in (await arcade.press(arcade.ben, bens, "🔄")).text
    errors.clear()
    await play_first(arcade, arcade.ana, anas)
    assert enabled(bens)
