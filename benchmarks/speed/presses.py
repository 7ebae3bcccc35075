"""What one press costs: every game and display, beside the floor and discord-games."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from statistics import median

from benchmarks.speed import load, report
from benchmarks.speed.plan import Plan
from benchmarks.speed.players import BARE, OURS, RIVAL, RIVALS, Subject
from benchmarks.speed.rig import Rig, running


@dataclass
class Cost:
    alone: list[float] = field(default_factory=list)
    """Milliseconds of CPU a press, in each repeat."""
    busy: list[float] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    texts: list[int] = field(default_factory=list)
    stills: list[int] = field(default_factory=list)
    animations: list[int] = field(default_factory=list)
    seen: set[int] = field(default_factory=set)
    repeated: int = 0
    """Pictures that the bot had sent before, which a cache could have served."""
    frameless: int = 0

    def count(self, presses: load.Presses) -> None:
        self.frameless += presses.frameless
        for frame in presses.frames:
            content = load.content(frame)
            if not frame.files:
                self.texts.append(len(content))
                continue
            (self.animations if load.frames_in(content) > 1 else self.stills).append(len(content))
            self.repeated += hash(content) in self.seen
            self.seen.add(hash(content))

    @property
    def pictures(self) -> int:
        return len(self.stills) + len(self.animations)


async def measure(plan: Plan, subjects: Sequence[Subject]) -> dict[Subject, Cost]:
    """The subjects take turns, so that a slow minute of the machine's falls on all of them."""
    costs = {subject: Cost() for subject in subjects}
    async with AsyncExitStack() as stack:
        programs = dict.fromkeys(subject.program for subject in subjects)
        rigs = {program: await stack.enter_async_context(running(plan, program)) for program in programs}
        for subject, cost in costs.items():
            for warm_up in await _alone_and_busy(plan, rigs[subject.program], subject):
                cost.seen.update(hash(load.content(frame)) for frame in warm_up.presses.frames)
        for _ in range(plan.repeats):
            for subject, cost in costs.items():
                alone, busy = await _alone_and_busy(plan, rigs[subject.program], subject)
                for batch, figures in ((alone, cost.alone), (busy, cost.busy)):
                    figures.append(batch.cpu_ms)
                    cost.count(batch.presses)
                cost.seconds += alone.presses.seconds
    return costs


async def _alone_and_busy(plan: Plan, rig: Rig, subject: Subject) -> list[load.Batch]:
    if subject.one_move:
        return [await load.hand(rig, subject, 3 * plan.hand, at_once, moves=1) for at_once in (1, load.BUSY)]
    players = await load.seat(rig, subject, plan.hand)
    batches = [await load.play(rig, players, load.MOVES, at_once) for at_once in (1, load.BUSY)]
    await load.finish(players)
    return batches


async def run(plan: Plan) -> None:
    ours = [subject for subject in OURS if plan.only.lower() in subject.name.lower()]
    show(plan, await measure(plan, [BARE, *RIVALS, *ours]))


def show(plan: Plan, costs: dict[Subject, Cost]) -> None:
    report.say(
        f"CPU is the bot's whole process, in ms a press: the median (and range) of {plan.repeats} ×"
        f" {plan.hand * load.MOVES} presses, each time on new rounds. For Last Card they are the first"
        f" presses of {3 * plan.hand} rounds. *Alone* is one press at a time, as is"
        f" the latency; *busy* is {min(load.BUSY, plan.hand)} at a time. Sizes are the median / the most."
    )
    heads = (
        "Press",
        "CPU alone",
        "CPU busy",
        "Alone (busy)",
        "p50 / p95 / p99, ms",
        "Text, KB",
        "Still, KB",
        "Animation, KB",
    )
    report.table(
        (*heads, "New pictures", "No frame"),
        (
            (
                subject.name,
                report.spread(cost.alone),
                report.spread(cost.busy),
                _against(subject, costs),
                report.latencies(cost.seconds),
                *map(report.sizes, (cost.texts, cost.stills, cost.animations)),
                f"{1 - cost.repeated / cost.pictures:.0%}" if cost.pictures else "",
                cost.frameless,
            )
            for subject, cost in costs.items()
        ),
    )


def _against(subject: Subject, costs: dict[Subject, Cost]) -> str:
    cost = costs[subject]
    if subject not in OURS or (cost.pictures and RIVAL not in costs):
        return ""
    if cost.pictures:
        return f"{_ratio(costs[RIVAL], cost)} cheaper than discord-games"
    return f"{_ratio(cost, costs[BARE])} the floor"


def _ratio(over: Cost, under: Cost) -> str:
    """Of figures from the same repeat."""
    alone = median(one / other for one, other in zip(over.alone, under.alone, strict=True))
    busy = median(one / other for one, other in zip(over.busy, under.busy, strict=True))
    return f"{alone:.2f}× ({busy:.2f}×)"
