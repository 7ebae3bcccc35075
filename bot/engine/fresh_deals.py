"""Keeps a server from being dealt the same word or theme again soon.

The seed is drawn again until the deal is fresh, so seed and moves are still the whole record.
"""

import secrets
from itertools import chain

from msgspec.structs import replace

from bot.engine import timeline
from bot.engine.contract import AnyRules
from bot.engine.round import Round
from bot.store import recent_deals
from bot.store.database import Sql

MOST_SEEDS = 5000
"""After so many, a repeat is accepted: the game has too few things to deal."""


def is_due(rules: AnyRules, round: Round) -> bool:
    """For a round that has just been dealt. A shared deal must be the same for everybody."""
    return bool(rules.fresh_for) and not (round.origin and round.origin.seed is not None)


async def freshened(tx: Sql, rules: AnyRules, round: Round) -> Round:
    recent = await recent_deals.lock(tx, round.guild_id, round.game)
    seen = set(chain.from_iterable(recent))
    for _ in range(MOST_SEEDS):
        if seen.isdisjoint(rules.dealt(round.state)):
            break
        round = timeline.deal(rules, replace(round, seed=secrets.randbits(63)))
    recent.append(list(rules.dealt(round.state)))
    await recent_deals.save(tx, round.guild_id, round.game, recent[-rules.fresh_for :])
    return round
