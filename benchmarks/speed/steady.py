"""From a press until it can be seen, in a steady crowd on a slow network."""

from benchmarks.speed import load, report
from benchmarks.speed.plan import Plan
from benchmarks.speed.players import (
    MARUJITO_EMOJI,
    MARUJITO_PICTURE,
    MATCH_EMOJI,
    MATCH_PICTURE,
    MAZE_EMOJI,
    MAZE_PICTURE,
    Subject,
)
from benchmarks.speed.rig import running

PER_SECOND, REQUEST_MS = 250, 300
WARM_UP = 2
"""Seconds, in which the connections are opened and the sprites drawn."""
_EMOJI, _PICTURES = (MAZE_EMOJI, MARUJITO_EMOJI, MATCH_EMOJI), (MAZE_PICTURE, MARUJITO_PICTURE, MATCH_PICTURE)
CROWDS = {"Emoji": _EMOJI, "Half and half": _EMOJI + _PICTURES, "Pictures": _PICTURES}


async def run(plan: Plan) -> None:
    rows = [(name, *await _crowd(plan, subjects)) for name, subjects in CROWDS.items()]
    report.say(
        f"{PER_SECOND} presses a second for {plan.seconds} s, shared among the maze, Marujito and Match. A"
        f" request takes {REQUEST_MS} ms, of which half passes before its frame is shown. That half is the"
        " network's own time, and is taken off."
    )
    heads = ("Display", "Presses", "No frame", "Above the network: p50 / p95 / p99, ms")
    report.table((*heads, "Share of a core: bot / stand-in"), rows)


async def _crowd(plan: Plan, subjects: tuple[Subject, ...]) -> tuple[object, ...]:
    async with running(plan, overloaded=True) as rig:
        tables = [await load.seat(rig, subject, PER_SECOND // len(subjects)) for subject in subjects]
        players = [player for neighbours in zip(*tables, strict=True) for player in neighbours]
        await load.play(rig, players, 2)
        rig.discord.request_ms = REQUEST_MS
        warming, presses = load.Presses(), load.Presses()

        async def press(turn: int) -> None:
            await (warming if turn < PER_SECOND * WARM_UP else presses).make(players[turn % len(players)])

        seconds = WARM_UP + plan.seconds
        async with rig.meter() as usage:
            await load.evenly(range(round(PER_SECOND * seconds)), press, seconds)
    above = [taken - REQUEST_MS / 2000 for taken in presses.seconds]
    return f"{len(presses):,}", presses.frameless, report.latencies(above), usage.shares
