"""Last Card with turns of two days."""

import re
from random import Random

import pytest

from bot.engine.clock import DAY, HOUR, MINUTE
from bot.engine.round import Phase
from bot.testing import round_id
from cogs.cards.state import HAND_SIZE
from tests.support.cards.players import RULES, casual
from tests.support.installed import COGS
from tests.support.post import boards, pings
from tests.support.table import control_for

pytestmark = pytest.mark.usefixtures("stopped_clock")


@pytest.fixture
def cogs():
    return [cog for cog in COGS if cog.name in ("menu", "cards")]


async def begin(arcade, *others):
    lobby = await arcade.command(arcade.ana, "cards", user=arcade.ben, display="emoji")
    number = round_id(lobby)
    for user in (*others, arcade.ben):
        await arcade.press(user, lobby, "Join")
    await arcade.skip(5 * MINUTE)
    return number


@pytest.mark.parametrize("people", [2, pytest.param(3, marks=pytest.mark.slow)])
async def test_each_turn_pings_its_player_once_on_the_only_board(arcade, people):
    number, rng, last = await begin(arcade, *[arcade.cam] * (people - 2)), Random(0), None
    while not (round := await arcade.host.runner.get(number)).decided:
        seat = round.state.public.turn
        user = arcade.discord.users[round.players[seat].id]
        if user is not last:
            before = len(pings(arcade.channel, user))
            await arcade.skip(5 * MINUTE)
            [board] = boards(arcade.channel)
            assert pings(arcade.channel, user)[before - (last is None) :] == [board]
            hand, last = await arcade.press(user, board, "Hand"), user
        await arcade.press(user, hand, *control_for(hand, casual(RULES.visible_to(round.state, seat), rng)))
    await arcade.skip(5 * MINUTE)
    assert ("wins!" in arcade.channel.messages[-1].text, boards(arcade.channel)) == (True, [])


async def test_a_missed_turn_draws_a_card_and_a_hand_shows_the_date(arcade):
    number = await begin(arcade)
    await arcade.skip(2 * DAY + HOUR)
    round = await arcade.host.runner.get(number)
    assert (round.phase, round.state.public.counts) == (Phase.PLAYING, (HAND_SIZE + 1, HAND_SIZE))
    assert "until <t:" in (await arcade.press(arcade.ben, boards(arcade.channel)[-1], "Hand")).text


async def test_in_a_series_the_other_begins_and_each_keeps_their_animal(arcade):
    number = await begin(arcade)
    [board] = boards(arcade.channel)
    assert re.findall(r"(\w+) \*\*7", board.text) == ["Ana", "Ben"]
    await arcade.host.runner.end(number, "Called off")
    await arcade.skip(MINUTE)
    lobby = await arcade.press(arcade.ana, board, "Play again")
    await arcade.press(arcade.ben, lobby, "Join")
    assert re.findall(r"(\S \w+) \*\*7", lobby.text) == ["🐼 Ben", "🦊 Ana"]
