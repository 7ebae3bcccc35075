"""Rounds that move by themselves, with nobody pressing."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import aclosing
from functools import partial
from math import inf

from benchmarks.speed import load, report
from benchmarks.speed.plan import Plan
from benchmarks.speed.players import Player, Subject, Whacker, piggy_in
from benchmarks.speed.rig import running
from bot.engine import phases, timeline
from bot.engine.clock import SECOND
from bot.engine.round import Round
from bot.engine.round_store import decode
from bot.playground import Message
from bot.playground.model import made_at
from bot.store import location, rounds
from bot.testing import round_id
from cogs.whack.rules import LEVELS, Whack

LEVEL = 3
PERIOD = LEVELS[LEVEL].stay
"""The nearest to Marujito's 1.5 s. Its birds would be caught one by one, and thin the load."""
ON_TIME = 250
RULES = Whack()
Sighting = tuple[float, Message]


async def run(plan: Plan) -> None:
    rows = [await _hold(plan, count) for count in plan.ticking]
    report.say(
        f"Whack at level {LEVEL}, a tick every {PERIOD / SECOND} s, started evenly and watched for"
        f" {plan.seconds} s. A tick is on time if its frame reaches the stand-in within {ON_TIME} ms of when"
        f" the host means to send it: the game's deadline plus {phases.TRANSIT} ms (`phases.TRANSIT`)."
    )
    heads = ("Rounds", "Ticks", "On time", "Never shown", "Late by p50 / p95 / p99, ms", "CPU a tick, ms")
    report.table((*heads, "Share of a core: bot / stand-in"), rows)


async def _hold(plan: Plan, count: int) -> tuple[object, ...]:
    async with running(plan, overloaded=True) as rig:
        players = await load.seat(rig, Subject("Whack", partial(Whacker, level=LEVEL)), count, start=False)
        ids = {player: round_id(player.message) for player in players}
        zeros: dict[Player, int] = {}
        seen: dict[int, list[Sighting]] = defaultdict(list)
        rig.discord.watch(lambda frame: seen[frame.id].append((rig.discord.now(), frame)))

        async def start(player: Player) -> None:
            zeros[player] = made_at((await player.press(player.control("start"))).id)

        await load.evenly(players, start, PERIOD / SECOND * (1 + count // 400))
        async with rig.meter() as usage:
            began = rig.discord.now()
            await asyncio.sleep(plan.seconds)
            ended = rig.discord.now()
        await asyncio.sleep(1)  # For the last ticks' frames.
        await rig.kill()
        late = []
        async with aclosing(await location.connect(rig.database)) as db:
            for player in players:
                round = decode(RULES, (await rounds.get(db, ids[player])).body)
                ticks = _lateness(round, zeros[player], seen[player.message.id], ended)
                late += [ms for due, ms in ticks if due >= began]
    on_time = sum(ms <= ON_TIME for ms in late) / len(late)
    frames = sum(began <= at < ended for sightings in seen.values() for at, _ in sightings)
    return (
        f"{count:,}",
        f"{len(late):,}",
        f"{on_time:.1%}",
        late.count(inf),
        report.latencies([ms / SECOND for ms in late]),
        f"{usage.bot * SECOND / frames:.2f}" if frames else "",
        usage.shares,
    )


def _lateness(round: Round, zero: int, seen: Sequence[Sighting], until: float) -> Iterator[tuple[int, float]]:
    """When each tick was due, and how late it was shown.

    The seed tells each tick's hole, so a frame that is a whole tick late is not taken for a punctual one.
    """
    holes = [(at, piggy_in(frame)) for at, frame in seen]
    round, clock = timeline.deal(RULES, round), PERIOD
    while (due := zero + clock + phases.TRANSIT) < until:
        round = timeline.advance(RULES, round, clock)
        # A hole is not used again for the next three ticks.
        shown = (
            at for at, hole in holes if hole == round.state.piggy.hole and -PERIOD < at - due < 3 * PERIOD
        )
        yield due, next(shown, inf) - due
        clock += PERIOD
