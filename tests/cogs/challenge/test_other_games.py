"""A game that has never heard of challenges gets them, and a pace."""

import pytest

from bot.engine.clock import DAY
from bot.engine.contract import Finish, Outcome
from bot.kit import Cog
from tests.cogs.challenge.playing import begin, give_up, post
from tests.support.installed import COGS
from tests.support.lawn import Lawn, LawnScene


class ScoredLawn(Lawn):
    def outcome(self, state):
        return Outcome("Mown", (Finish(state.words, False, "Mown.", 0),)) if state.over else None


class ScoredLawnScene(LawnScene):
    rules = ScoredLawn()


@pytest.fixture
def cogs():
    return [*COGS, Cog(name="lawn", scene=ScoredLawnScene())]


async def mow(arcade, user, message):
    more = next(button for button in message.buttons if button.custom_id.endswith(":move:more"))
    return await arcade.press(user, message, more.custom_id)


@pytest.mark.usefixtures("stopped_clock")
async def test_it_is_played_against_a_pace_and_won(arcade):
    card = await post(arcade, game="lawn")
    hers = await begin(arcade, arcade.ana, card)
    for _ in range(2):
        await mow(arcade, arcade.ana, hers)
    await give_up(arcade, arcade.ana, hers)
    his = await begin(arcade, arcade.ben, card)
    for so_far in (200, 400, 400):
        assert f"Pace {so_far} · Beat 400" in (await mow(arcade, arcade.ben, his)).text
    await arcade.skip(2 * DAY)
    assert "**Ben** won" in card.text
