"""Whether a press costs more when there is ten times as much in the database."""

from collections import defaultdict
from contextlib import AsyncExitStack
from functools import partial
from statistics import median

from benchmarks.speed import history, load, report
from benchmarks.speed.plan import Plan
from benchmarks.speed.players import MAZE_EMOJI, WHACK
from benchmarks.speed.rig import Rig, running


async def run(plan: Plan) -> None:
    costs: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as stack:
        rigs = {}
        for times in (1, 10):
            past = partial(history.fill, results=plan.results * times)
            rig = rigs[times] = await stack.enter_async_context(running(plan, prepare=past))
            await load.seat(rig, MAZE_EMOJI, plan.open_rounds * times)
            await _costs(plan, rig)  # To warm up.
        for _ in range(plan.repeats):
            for times, rig in rigs.items():
                for name, cpu_ms in (await _costs(plan, rig)).items():
                    costs[name][times].append(cpu_ms)
    rows = []
    for name, cost in costs.items():
        ratio = median(large / small for small, large in zip(cost[1], cost[10], strict=True))
        rows.append((name, *map(report.spread, cost.values()), f"{ratio:.2f}×"))
    report.say(
        "CPU in ms a press, one at a time. The results are all on the board that Whack's rounds rank on."
    )
    sides = (f"{plan.open_rounds * times:,} rounds, {plan.results * times:,} results" for times in rigs)
    report.table(("Press", *sides, "Ratio"), rows)


async def _costs(plan: Plan, rig: Rig) -> dict[str, float]:
    walking = await load.hand(rig, MAZE_EMOJI, plan.hand, at_once=1)
    players = await load.seat(rig, WHACK, plan.hand)
    whacking = await load.play(rig, players, load.MOVES, at_once=1)
    async with rig.meter() as ending:
        await load.finish(players, at_once=1)
    return {
        MAZE_EMOJI.name: walking.cpu_ms,
        WHACK.name: whacking.cpu_ms,
        "The press that ends and ranks a round": ending.bot * 1000 / len(players),
    }
