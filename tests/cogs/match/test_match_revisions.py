"""Rounds that 0.1.0 played, under revision 1 of the rules.

Each line of revision_1.jsonl has a round as that release stored it, and the CRC-32 of each state it was in.
"""

import json
import zlib
from pathlib import Path

import msgspec
import pytest

from bot.engine import phases, timeline
from bot.engine.round import Press
from bot.engine.round_store import decode
from cogs.match.cog import SCENE
from tests.support.match.deals import solution

RULES = SCENE.rules
RECORDS = [
    json.loads(line) for line in Path(__file__).with_name("revision_1.jsonl").read_bytes().splitlines()
]
OPEN = [record for record in RECORDS if record["round"]["phase"] == "playing"]


def stored(record):
    return decode(RULES, json.dumps(record["round"]))


def checksum(state):
    fields = msgspec.to_builtins(state)
    assert [fields.pop(added) for added in ("revision", "sharp", "seen", "salt")] == [1, False, (), 0]
    fields["finders"] = [[finder.pairs, finder.left_at] for finder in state.finders]
    return zlib.crc32(msgspec.json.encode(fields))


@pytest.mark.parametrize("record", RECORDS)
def test_a_round_replays_step_for_step(record):
    states = [state for _, state in timeline.replay(RULES, stored(record))]
    assert list(map(checksum, states)) == record["steps"]
    assert states[-1] == stored(record).state


@pytest.mark.parametrize("record", OPEN)
def test_an_open_round_keeps_its_rules_and_finishes(record):
    def press(round, card, ms):
        player = round.players[round.state.turn]
        return phases.play(RULES, round, Press(1, player, round.saved_at + ms, 1, 1, 1, ""), str(card))

    round = stored(record)
    first, second = round.state.up
    assert press(round, first, 900) is round
    assert press(round, second, 900) is round
    round = timeline.advance(RULES, round, RULES.wake_at(round.state))
    for card in solution(round.state):
        round = press(round, card, 2000)
    assert RULES.outcome(round.state).headline == "Level completed"
    assert list(timeline.replay(RULES, round))[-1][1] == round.state
