"""Rounds that 0.1.0's rules played, each stored halfway and at its end, with the outcome that they gave."""

import json
from pathlib import Path

import pytest

from bot.engine import timeline
from bot.engine.round_store import decode
from bot.ui.rounds import replay
from bot.ui.rounds.screens import words_of
from cogs.whack.cog import SCENE

RULES = SCENE.rules
RECORDS = [
    json.loads(line) for line in (Path(__file__).parent / "rounds-0.1.0.jsonl").read_text().splitlines()
]

pytestmark = pytest.mark.parametrize("record", RECORDS, ids=lambda r: f"{len(r['open']['players'])} seats")


def stored(record, when):
    return decode(RULES, json.dumps(record[when]))


def test_it_replays_to_the_same_scores(record):
    _, last = replay.moments(SCENE, stored(record, "finished"))[-1]
    assert [seat.score for seat in last.standings] == [f["score"] for f in record["outcome"]["finishes"]]


def test_an_open_one_finishes_as_it_would_have(record):
    round, finished = stored(record, "open"), stored(record, "finished")
    assert ("Together" in words_of(SCENE, round)[0]) == (len(round.players) > 1)
    for step, at, seat, move in map(str.split, finished.log.removeprefix(round.log).splitlines()):
        while round.step < int(step):
            round = timeline.advance(RULES, round, RULES.wake_at(round.state))
        round = timeline.move(RULES, round, int(seat), move, int(at))
    assert timeline.advance(RULES, round, 30_000).state == finished.state
    assert RULES.outcome(finished.state).headline == record["outcome"]["headline"]
