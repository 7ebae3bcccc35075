"""Whack-a-Piggy's rivals. benchmarks/rivals.py plays more deals."""

import re
from random import Random

import pytest

from bot.engine.contract import Skill
from cogs.whack import rival
from cogs.whack.rules import MARKET, Options
from tests.cogs.stamps.collecting import book_of
from tests.support.rivalry import Bout, bouts, rivals_share
from tests.support.whack import players
from tests.support.whack.players import RULES


def test_each_rival_is_stronger_than_the_last_and_the_expert_stronger_still():
    easy, fair, fierce = (rivals_share(bouts(players, Options(5), "casual", skill, 20)) for skill in Skill)
    assert easy < fair < fierce
    assert rivals_share(bouts(players, MARKET, "expert", Skill.FIERCE, 10)) < 0.5


@pytest.mark.parametrize("options", RULES.variants.values(), ids=RULES.variants)
def test_its_swings_hold_up_no_beat(options):
    bout, arrivals = Bout(RULES, options, Skill.FAIR, deal=1), {}
    bout.play(lambda view: arrivals.setdefault(view.beat, bout.now))
    state = bout.round.state
    assert bout.finishes[1].score > 0
    assert len({arrivals[beat] - beat * state.pace.stay for beat in range(1, state.beats)}) == 1


def test_at_the_market_it_lets_some_beats_go_by_and_falls_for_some_decoys():
    view = RULES.visible(RULES.start(MARKET, 2, Random(0)))
    moves = {RULES.rival([(0, view)], 1, Skill.EASY, 0, Random(luck))[0] for luck in range(200)}
    assert "" in moves
    assert len(moves) > 2


@pytest.mark.usefixtures("stopped_clock")
async def test_tesla_swings_on_the_beat_and_beats_somebody_who_only_watches(arcade):
    lobby = await arcade.command(arcade.ana, "whack")
    await arcade.press(arcade.ana, lobby, "Play against a rival", ["fierce"])
    message = await arcade.press(arcade.ana, lobby, "Start")
    for _ in range(5):
        await arcade.skip(2100)
    assert re.search(r"Score [1-9].*Tesla", message.text)
    await arcade.press(arcade.ana, message, "Exit")
    assert "Tesla wins!" in message.text
    assert await arcade.hearts(arcade.ana) == 0


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize(("piggies", "hearts"), [(15, 1), (14, 0)])
async def test_a_flawless_round_is_paid_though_tesla_is_flawless_too(arcade, monkeypatch, piggies, hearts):
    monkeypatch.setitem(rival.HANDS, Skill.FIERCE, rival.Hand(reaction=500))
    lobby = await arcade.command(arcade.ana, "whack")
    await arcade.press(arcade.ana, lobby, "Play against a rival", ["fierce"])
    message = await arcade.press(arcade.ana, lobby, "Start")
    await arcade.skip(300)
    for _ in range(piggies):
        await arcade.press(arcade.ana, message, "🐷")
        await arcade.skip(2000)
    await arcade.skip(6000)
    assert ("Ana and Tesla win!" if hearts else "Tesla wins!") in message.text
    assert ("+1 heart" in message.text, await arcade.hearts(arcade.ana)) == (bool(hearts), hearts)
    assert "tesla-1" not in (await book_of(arcade, arcade.ana)).earned
