"""No turn by post is pinged twice, and a sitting's tally agrees with a recount of its results."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from bot.engine.clock import HOUR
from bot.engine.round_store import decode
from bot.playground.model import made_at
from tests.soak.launcher import SCENES

TO_THE_REMINDER = 20 * HOUR
"""The least time between a turn's ping and its reminder."""


async def pings(soak, db):
    """A turn is known by its player, its round and the date on which it ends."""
    turns = defaultdict(list)
    for ping, message in soak.discord.pings:
        if "Your turn in" in ping.content:
            place = re.search(r"round:\w+:\d+|/channels/\S+", f"{ping.components} {ping.content}")[0]
            turns[place, *re.findall(r"<@\d+>|<t:\d+:f>", ping.content)].append(message)
    for turn, messages in turns.items():
        times = _times_that_count(messages)
        if len(times) > 2 or any(later - at < TO_THE_REMINDER for at, later in pairwise(times)):
            yield f"The turn {turn} was pinged twice"
    soak.counts["turns pinged"] = len(turns)


def _times_that_count(pings):
    """A letter that was deleted before the bot could find it is sent again."""
    return [made_at(ping.id) for ping in pings if ping.cause or not ping.deleted]


async def tallies(soak, db):
    """Each round's tally is that of the round before, and that round's wins. A block takes a line out."""
    rows = await db.rows("SELECT id, game, body FROM rounds WHERE format > 0")
    rounds = {number: decode(SCENES[game].rules, body) for number, game, body in rows}
    changes = 0
    for old in rounds.values():
        if not (new := rounds.get(old.delivery.successor)) or not new.sitting.rounds:
            continue
        recount = Counter({line.id: line.wins for line in old.sitting.tally})
        for player in old.people:
            query = "SELECT won FROM results WHERE user_id = ? AND round_id = ?"
            recount[player.id] += await db.count(f"SELECT COALESCE(({query}), 0)", player.id, old.id)
        tally = Counter({line.id: line.wins for line in new.sitting.tally})
        del recount[soak.pest.id], tally[soak.pest.id]
        if tally != recount:
            yield f"Round {new.id} has the tally {dict(tally)}, and a recount gives {dict(recount)}"
        changes += new.game != old.game and bool(tally)
    soak.counts["another game"] = max(changes, soak.counts["another game"])
