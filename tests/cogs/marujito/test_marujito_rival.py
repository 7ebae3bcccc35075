"""Marujito's rivals. benchmarks/rivals.py plays more deals."""

import re
from random import Random

import pytest

from bot.engine.contract import Skill
from cogs.marujito.rules import TICK
from cogs.marujito.state import Options
from tests.support.marujito import players
from tests.support.marujito.players import RULES
from tests.support.rivalry import Bout, bouts, rivals_share


def test_each_rival_is_stronger_than_the_last():
    shares = [rivals_share(bouts(players, Options("relaxed"), "casual", skill, 16)) for skill in Skill]
    assert shares[0] < shares[1] < shares[2]


@pytest.mark.parametrize("mode", ["classic", "feast"])
def test_its_steps_hold_up_no_live_fall(mode):
    bout, arrivals = Bout(RULES, Options("live", mode), Skill.FAIR, deal=1), {}
    person = players.sit(bout, "expert", Random(1))
    bout.play(lambda view: (arrivals.setdefault(view.row, bout.now), person(view)))
    assert bout.finishes[1].score > 500
    assert max(arrivals[row] - row * TICK for row in range(1, 20)) <= 400


@pytest.mark.parametrize("options", RULES.variants.values(), ids=RULES.variants)
def test_once_it_has_won_it_does_not_eat_on_alone(options):
    """The person never presses."""
    for deal in range(3):
        bout = Bout(RULES, options, Skill.FIERCE, deal).play(lambda view: None)
        person, rival = bout.round.state.birds
        assert rival.score > person.score
        assert rival.ms - person.ms < 20_000


@pytest.mark.usefixtures("stopped_clock")
async def test_at_the_relaxed_pace_the_sky_falls_once_both_have_moved(arcade):
    lobby = await arcade.command(arcade.ana, "marujito", pace="relaxed")
    await arcade.press(arcade.ana, lobby, "Play against a rival", ["fair"])
    message = await arcade.press(arcade.ana, lobby, "Start")
    assert re.search(r"Score 0.*Pepita", message.text)
    for row in range(1, 4):
        await arcade.press(arcade.ana, message, "⬅️")
        await arcade.skip(1600)
        assert (await arcade.round(message)).state.row == row
