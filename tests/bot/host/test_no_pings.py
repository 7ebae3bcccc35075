"""One switch stops the pings of challenges and of games by post."""

import pytest

from bot.engine.clock import HOUR
from tests.cogs.challenge.playing import post
from tests.support.post import invite, pings

pytestmark = pytest.mark.usefixtures("stopped_clock")

WAYS = {
    "challenge": lambda arcade, sender: post(arcade, sender, arcade.ben),
    "invitation": lambda arcade, sender: invite(arcade, opener=sender),
}


@pytest.mark.parametrize("has_played", [False, True])
@pytest.mark.parametrize("pressed_on", WAYS)
async def test_it_covers_both_wherever_it_is_pressed(arcade, pressed_on, has_played):
    ben = arcade.ben
    if has_played:
        await arcade.command(ben, "maze", display="emoji")
    first = await WAYS[pressed_on](arcade, arcade.ana)
    answer = await arcade.press(ben, first, "No pings")
    await arcade.skip(HOUR)
    for way in WAYS.values():
        await way(arcade, arcade.cam)
    assert pings(arcade.channel, ben) == [first]
    await arcade.press(ben, answer, "Allow pings")
    for way in WAYS.values():
        await way(arcade, arcade.cam)
    assert len(pings(arcade.channel, ben)) == 3
