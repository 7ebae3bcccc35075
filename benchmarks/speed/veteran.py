"""Whether a person's own screens cost more when they have ten times as many results."""

from collections import defaultdict
from contextlib import AsyncExitStack, aclosing
from random import Random
from statistics import median

from benchmarks.speed import report
from benchmarks.speed.plan import Plan
from benchmarks.speed.rig import Rig, running
from bot.economy import boards
from bot.host.loading import discover
from bot.kit import MINUTE
from bot.playground import User
from bot.store import ledger, location, players, results

_CHUNK = 500
"""Results in a transaction: few, since the bot is running."""


async def run(plan: Plan) -> None:
    costs: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    sizes = plan.own_results // 10, plan.own_results
    async with AsyncExitStack() as stack:
        rigs = {size: await stack.enter_async_context(running(plan)) for size in sizes}
        people = {size: await _veteran(rig, size) for size, rig in rigs.items()}

        async def measure(name, action, times) -> None:
            for _ in range(times):
                for size, rig in rigs.items():
                    async with rig.meter() as usage:
                        await action(rig, people[size])
                        await rig.idle(0.05)
                    costs[name][size].append(usage.bot * 1000)

        await measure("`/profile`, until their stamp book is first made", _profile, plan.repeats)
        await measure("Making their stamp book, once", _stamps, 1)
        await measure("`/profile`", _profile, 3 * plan.repeats)
        await measure("`/profile`, then Stamps", _stamps, 3 * plan.repeats)
        await measure("Erasure", _erase, 1)
    report.say("CPU in ms. The results are all one person's, each with a line in their ledger.")
    rows = (
        (name, *map(report.spread, cost.values()), f"{median(cost[sizes[1]]) / median(cost[sizes[0]]):.2f}×")
        for name, cost in costs.items()
    )
    report.table(("Screen", *(f"{size:,} results" for size in sizes), "Ratio"), rows)


async def _profile(rig: Rig, user: User) -> None:
    await rig.command(user, "profile")


async def _stamps(rig: Rig, user: User) -> None:
    await rig.press(user, await rig.command(user, "profile"), f"stamps:{user.id}")


async def _erase(rig: Rig, user: User) -> None:
    asked = await rig.command(user, "mydata delete")
    await rig.press(user, asked, asked.buttons[0].custom_id)


async def _veteran(rig: Rig, count: int) -> User:
    _, user, _ = rig.newcomer()
    rng, now = Random(0), int(rig.discord.now())
    games = [cog.scene.rules for cog in discover() if cog.scene]
    modes = [(rules.key, boards.of_variant(rules, name)) for rules in games for name in rules.variants]
    played, lines = [], []
    for number in range(count):
        at, finish = now - (count - number) * 10 * MINUTE, (rng.randrange(999), 9000, number % 2)
        played.append(results.Result(user.id, number, rig.server.id, *rng.choice(modes), *finish, at))
        lines.append((user.id, *ledger.Line(f"round:{number}", 1, "maze", 1, at)))
    async with aclosing(await location.connect(rig.database)) as db:
        for first in range(0, count, _CHUNK):
            async with db.transaction() as tx:
                await players.lock(tx, user.id)
                await tx.load("ledger", ("user_id", *ledger.Line._fields), lines[first : first + _CHUNK])
                for result in played[first : first + _CHUNK]:
                    await results.insert(tx, result)
    return user
