"""Rounds that 0.1.0's code played, with each step as lane, bite and hundreds of points for every bird."""

import json
from pathlib import Path

import pytest

from bot.engine import phases, timeline
from bot.engine.contract import Refused
from bot.engine.round_store import decode
from cogs.marujito.cog import SCENE
from tests.support.marujito.connection import RULES

LINES = Path(__file__).with_name("rounds-0.1.0.jsonl").read_text(encoding="utf-8").splitlines()
pytestmark = pytest.mark.parametrize("old", list(map(json.loads, LINES)), ids=lambda old: old["name"])


def test_it_replays_step_for_step(old):
    ended = decode(RULES, json.dumps(old["ended"]))
    states = [state for _, state in timeline.replay(RULES, ended)]
    steps = [",".join(f"{b.lane}{b.bite}{b.score // 100}" for b in state.birds) for state in states]
    assert steps == old["steps"].split()
    assert states[-1] == ended.state


def test_an_open_one_keeps_its_buttons_and_ends_as_it_would_have(old):
    round, ended = (decode(RULES, json.dumps(old[when])) for when in ("open", "ended"))
    [row] = SCENE.controls(RULES.visible(round.state))
    assert [button.id for button in row if button.id != "stay"] == ["left", "right"]
    with pytest.raises(Refused):
        timeline.move(RULES, round, 0, "leap-left", round.state.fell_at)

    for line in ended.log.removeprefix(round.log).splitlines():
        step, at, seat, move = line.split()
        while round.step < int(step):
            round = timeline.advance(RULES, round, timeline.deadline(RULES, round))
        round = timeline.move(RULES, round, int(seat), move, int(at))
    assert timeline.advance(RULES, round, round.state.fell_at + phases.IDLE).state == ended.state
