"""The maze's rivals. benchmarks/rivals.py prints a larger sample."""

import asyncio
import time
from random import Random

import pytest

from bot.engine import timeline
from bot.engine.contract import Skill
from bot.transport.writer import EDIT_GAP
from cogs.maze.rules import Options
from cogs.maze.walkers import Fate
from tests.support.maze import players
from tests.support.maze.players import RULES
from tests.support.rivalry import Bout, bouts, rivals_share

OWN_FIELDS = {
    "the smallest": Options(field="*^/OO"),
    "a winding one by night": Options("night", field="*░░░░/OOOO░/░░░░░/░OOOO/░░░░^"),
    "a corridor with new holes": Options("hard", field="*░░░░░░░░^/░░░░░░░░░░"),
    "an errand that needs its jump last": Options("errand", field="+░░*░O+/░O░░+O^"),
}


@pytest.mark.parametrize("mode", RULES.variants)
def test_each_rival_is_harder_to_beat_than_the_last(mode):
    piggy, pepita, tesla = (rivals_share(bouts(players, Options(mode), "casual", s, 20)) for s in Skill)
    assert piggy < pepita < tesla
    assert piggy < 0.4 < 0.6 < tesla


@pytest.mark.parametrize("name", OWN_FIELDS)
def test_it_finds_its_way_on_a_players_own_field_and_hurries_once_they_are_out(name):
    fates = []
    for deal in range(5):
        for skill in Skill:
            bout = Bout(RULES, OWN_FIELDS[name], skill, deal)
            bout.after(deal, bout.tap, "up")
            fell, rival = bout.play(lambda view: None).round.state.walkers
            assert fell.fate is Fate.STRAYED
            assert rival.ms < 10_000 + rival.steps * 400
            fates.append(rival.fate)
    assert Fate.WALKING not in fates
    assert fates.count(Fate.WON) >= 12


def test_a_rival_that_has_jumped_to_where_there_is_no_way_on_still_moves():
    state = RULES.start(Options("errand", field="+░*O+/+░░O^"), 2, Random(0))
    seen = [(0, RULES.visible(state))]
    for seat, move in ((0, "up"), (1, "right")):
        state = RULES.play(state, seat, move, 1, Random(0))
        seen.append((1, RULES.visible(state)))
    assert RULES.rival(seen, 1, Skill.FIERCE, 1, Random(0))[0] in RULES.moves(state, 1)


def test_in_an_errand_it_never_leads_somebody_who_is_still_walking():
    for bout in bouts(players, Options("errand"), "casual", Skill.FIERCE, 5):
        pairs = [state.walkers for _, state in timeline.replay(RULES, bout.round)]
        leads = {rival.steps - person.steps for person, rival in pairs if person.fate is Fate.WALKING}
        assert max(leads) == 0
        assert pairs[-1][1].fate is not Fate.WALKING


@pytest.mark.usefixtures("stopped_clock")
async def test_tesla_waits_while_an_errand_is_planned_and_cannot_beat_the_best_way(arcade):
    message = await arcade.command(arcade.ana, "maze", mode="errand", field="*+++^/.....")
    await arcade.press(arcade.ana, message, "Play against a rival", ["fierce"])
    await arcade.press(arcade.ana, message, "Start")
    await arcade.skip(120_000)
    assert "Tesla · 0 steps" in message.text
    for _ in range(4):
        await arcade.press(arcade.ana, message, "➡️")
    await arcade.skip(65_000)
    assert "👑 **Ana**" in message.text
    assert "🐈 *" in message.text


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.real_waits
async def test_however_fast_it_walks_its_frames_keep_to_the_edit_limits(arcade):
    """The game's clock runs ten times too fast here, and the stand-in's rate limits run in real time."""
    message = await arcade.command(arcade.ana, "maze", field="*..../OOOO./...../.OOOO/....^", display="emoji")
    await arcade.press(arcade.ana, message, "Play against a rival", ["fierce"])
    await arcade.press(arcade.ana, message, "Start")
    await arcade.press(arcade.ana, message, "⬆️")
    began, revision = time.monotonic(), message.revision
    while not (await arcade.round(message)).decided:
        await arcade.host.scheduler.skip(400, lambda: asyncio.sleep(0))
        await asyncio.sleep(0.04)
    await arcade.settle()
    assert "🏁" in message.text.splitlines()[0]
    assert 0 < message.revision - revision <= 1 + (time.monotonic() - began) / EDIT_GAP + 0.01
    assert not arcade.discord.faults
