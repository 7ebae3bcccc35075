"""One rule for every game: a try at a shared deal shows only what its player saw while playing.

A game may reveal its solution in the view, the epilogue or the reasons of a finished round. For a shared deal
the host shows none of those, until a replay after the deal is over.
"""

from collections import deque
from typing import Any

from bot.engine import timeline
from bot.engine.contract import AnyRules
from bot.engine.round import Round
from bot.language import tr_later

NOTE = tr_later("No spoilers while others can play.")


def applies(round: Round) -> bool:
    return round.decided and round.origin is not None and round.origin.seed is not None


def last_in_play(rules: AnyRules, round: Round) -> Any:
    """The state just before the step that ended the round."""
    return deque(timeline.replay(rules, round), maxlen=2)[0][1]
