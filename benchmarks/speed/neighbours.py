"""What one person's flood, or other people's replays, do to everybody else."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import cycle
from statistics import median

from benchmarks.speed import load, report
from benchmarks.speed.plan import Plan
from benchmarks.speed.players import (
    MARUJITO_EMOJI,
    MATCH_EMOJI,
    MATCH_PICTURE,
    MAZE_EMOJI,
    MAZE_PICTURE,
    WHACK,
    Player,
    Subject,
)
from benchmarks.speed.rig import Rig, running
from bot.playground.protocol import Callback
from cogs.marujito.sky import FAIR_ROWS

BYSTANDERS, RATE = 25, 25
"""For each display: how many there are, and their presses a second in all."""
FLOOD, FLOODED_ROUNDS = 300, 5
WATCHERS = 4
LONG_ROUND, PACE = FAIR_ROWS, 15
GAMES = (MAZE_EMOJI, MARUJITO_EMOJI, WHACK, MATCH_EMOJI)
"""A replay is the same whichever display the round was played in."""
_ANSWERS = {Callback.UPDATE: "drawn", Callback.SILENT: "acknowledged", Callback.MESSAGE: "refused"}


async def run(plan: Plan) -> None:
    async with running(plan) as rig:
        finished = await _long_rounds(rig, 1 + min(plan.repeats, 3))
        replays = [await _replay_row(subject, players) for subject, players in finished.items()]
        watched = [player for players in zip(*finished.values(), strict=True) for player in players]
        flooder = await _flooder(rig)
        rows = [
            await _beside(plan, rig, lambda: asyncio.sleep(0, "Nothing")),
            await _beside(plan, rig, partial(_flood, flooder, plan.seconds)),
            await _beside(plan, rig, partial(_watch_replays, watched, plan.seconds)),
        ]
    report.say(
        f"{2 * BYSTANDERS} people walk mazes, half in each display, at {2 * RATE} presses a second in all."
        " Their latency is p50 / p95 / p99, in ms."
    )
    report.table(("Meanwhile", "Picture", "Emoji", "No frame", "Share of a core: bot / stand-in"), rows)
    report.say(f"Replays of rounds of {LONG_ROUND} moves, one at a time.")
    report.table(("Replay", "Frames", "KB, median / most", "Time, s", "CPU, s"), replays)


async def _beside(plan: Plan, rig: Rig, nuisance: Callable[[], Awaitable[str]]) -> tuple[object, ...]:
    crowds = [await load.seat(rig, subject, BYSTANDERS) for subject in (MAZE_PICTURE, MAZE_EMOJI)]
    tallies = [load.Presses() for _ in crowds]
    await rig.idle()

    async def walk(crowd: Sequence[Player], presses: load.Presses, delay: float) -> None:
        await asyncio.sleep(delay)
        turns = [crowd[turn % BYSTANDERS] for turn in range(round(RATE * plan.seconds))]
        await load.evenly(turns, presses.make, plan.seconds)

    async with rig.meter() as usage:
        what, *_ = await asyncio.gather(nuisance(), *map(walk, crowds, tallies, (0, 0.5 / RATE)))
    latencies = (report.latencies(presses.seconds) for presses in tallies)
    return what, *latencies, sum(presses.frameless for presses in tallies), usage.shares


async def _flooder(rig: Rig) -> list[Player]:
    """One person's several rounds, of the game whose frames cost most."""
    rounds = [MATCH_PICTURE.player(rig) for _ in range(FLOODED_ROUNDS)]
    for player in rounds:
        player.user = rounds[0].user
        await player.open()
        await rig.look()
        await player.start()
    return rounds


async def _flood(rounds: Sequence[Player], seconds: float) -> str:
    answers: Counter[str] = Counter()

    async def press(number: int) -> None:
        turn, which = divmod(number, len(rounds))
        # Seven cards cannot all pair off, so the round goes on.
        answer = await rounds[which].press(rounds[which].button(turn % 7))
        answers["dropped by the app" if answer.dropped else _ANSWERS.get(answer.callback, "unanswered")] += 1

    await load.evenly(range(round(FLOOD * seconds)), press, seconds)
    told = ", ".join(f"{count:,} {answer}" for answer, count in answers.most_common())
    return f"One person presses Match {FLOOD} times a second ({told})"


async def _long_rounds(rig: Rig, count: int) -> dict[Subject, list[Player]]:
    async def play(player: Player) -> None:
        for _ in range(LONG_ROUND):
            await asyncio.gather(load.Presses().make(player), asyncio.sleep(1 / PACE))
        await load.finish([player])

    played = {subject: await load.seat(rig, subject, count) for subject in GAMES}
    await asyncio.gather(*(play(player) for players in played.values() for player in players))
    await rig.look()
    return played


async def _replay_row(subject: Subject, players: Sequence[Player]) -> tuple[object, ...]:
    warm_up, *others = players
    await warm_up.replay()
    films, usages = [], []
    for player in others:
        async with player.rig.meter() as usage:
            films.append(await player.replay())
        usages.append(usage)
    return (
        subject.name.partition(",")[0],
        max(map(load.frames_in, films)),
        report.sizes([len(film) for film in films]),
        report.spread([usage.wall for usage in usages]),
        f"{median(usage.bot for usage in usages):.2f}",
    )


async def _watch_replays(finished: Sequence[Player], seconds: float) -> str:
    until, players, shown = time.monotonic() + seconds, cycle(finished), Counter[bool]()

    async def watch() -> None:
        while time.monotonic() < until:
            film, _ = await asyncio.gather(next(players).replay(), asyncio.sleep(0.1))
            shown[bool(film)] += 1

    await asyncio.gather(*(watch() for _ in range(WATCHERS)))
    return f"{WATCHERS} replays are always being asked for ({shown[True]} shown, {shown[False]} refused)"
