"""Baby Match's rivals. benchmarks/rivals.py plays more deals."""

from itertools import pairwise
from random import Random

import pytest

from bot.engine import timeline
from bot.engine.contract import Skill
from bot.testing import labels
from cogs.match import rival
from cogs.match.scene import FACES
from tests.support.match import players
from tests.support.match.deals import strangers
from tests.support.match.players import RULES, SHARP
from tests.support.rivalry import Bout, bouts, rivals_share


def test_each_rival_is_stronger_than_the_last():
    easy, fair, fierce = (rivals_share(bouts(players, SHARP, "casual", skill, 30)) for skill in Skill)
    assert easy < fair < fierce


@pytest.mark.parametrize("options", RULES.variants.values(), ids=RULES.variants)
def test_each_of_its_cards_has_a_frame_that_stays_for_a_second(options):
    bout, frames = Bout(RULES, options, Skill.EASY, deal=1), []
    person = players.sit(bout, "casual", Random(1))
    bout.play(lambda view: (frames.append((bout.now, view)), person(view)))
    frames.append((bout.now + bout.leg, RULES.visible(bout.round.state)))
    states = [state for _, state in timeline.replay(RULES, bout.round)]
    turned = [
        RULES.visible(after) for before, after in pairwise(states[:-1]) if before.turn == 1 and after.up
    ]
    stays = {view: then - at for (at, view), (then, _) in pairwise(frames)}
    assert len(turned) > 2
    assert set(turned) <= set(stays)
    assert all(stays[view] >= 1000 for view in turned if len(view.up) == 1)


def test_what_it_has_forgotten_stays_forgotten_until_it_is_turned_up():
    bout = Bout(RULES, SHARP, Skill.EASY, deal=2)
    bout.play(players.sit(bout, "casual", Random(2)))
    seen = [(at, RULES.visible(state)) for at, state in timeline.replay(RULES, bout.round)]
    known = [set(rival.recall(seen[: step + 1], span=5).places) for step in range(len(seen))]
    assert any(before - after for before, after in pairwise(known))
    for (before, after), (_, view) in zip(pairwise(known), seen[1:], strict=True):
        assert after - before <= set(view.flipped)


@pytest.mark.usefixtures("stopped_clock")
async def test_pepita_waits_for_a_mismatch_to_turn_back_and_shows_one_card_at_a_time(arcade):
    lobby = await arcade.command(arcade.ana, "match")
    await arcade.press(arcade.ana, lobby, "Play against a rival", ["fair"])
    message = await arcade.press(arcade.ana, lobby, "Start")
    for card in strangers((await arcade.round(message)).state)[:2]:
        await arcade.press(arcade.ana, message, str(card + 1))
    assert "👉 Pepita" in message.text
    showing = [2]
    for _ in range(24):
        await arcade.skip(250)
        if (count := sum(label in FACES for label in labels(message))) != showing[-1]:
            showing.append(count)
    assert showing[:4] == [2, 0, 1, 2]
