"""The dearest screens, found by the doctor's tour, and each game's replay: `python -m benchmarks.screens`."""

import argparse
import gc
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from statistics import median
from unittest.mock import patch

from benchmarks.speed import report
from bot import language
from bot.app import frugal, service
from bot.engine.contract import Skill
from bot.engine.rivals import has_rival
from bot.engine.round import Round
from bot.host.cog import Cog
from bot.host.loading import discover
from bot.ops.contact.stage import Stage
from bot.ops.contact.tour import everything_shown
from bot.paint.cache import STORE
from bot.testing.random_play import Trial
from bot.transport.painter import Painter
from bot.ui.rounds import replay
from bot.ui.scene import AnyScene

LANGUAGE = "es"
"""Any language costs more than English."""
SEEDS = 3
Costs = dict[str, list[float]]


@contextmanager
def timed(costs: list[float], *, cold: bool) -> Iterator[None]:
    if cold:
        STORE.clear()
    gc.freeze()  # The tour keeps every message that it has seen. A bot has no such heap to collect.
    began = time.process_time()
    yield
    costs.append((time.process_time() - began) * 1000)


async def tour(cogs: Sequence[Cog], *, cold: bool) -> Costs:
    """Times each command and press with its picture, and the drawing of what timers and jobs send."""
    costs: Costs = defaultdict(list)
    serve, render, serving = Stage._serve, Painter.render, False

    async def timed_serve(stage, ask, handler, pressed, cause, topic):
        nonlocal serving
        name = cause if cause.startswith("/") else f"{topic} {cause}"
        with timed(costs[name], cold=cold), language.speaking(LANGUAGE):
            serving = True
            shown = await serve(stage, ask, handler, pressed, cause, topic)
            serving = False
        return shown

    async def timed_render(painter, screen):
        if serving:
            return await render(painter, screen)
        with timed(costs["What timers and jobs send"], cold=cold):
            return await render(painter, screen)

    with patch.object(Stage, "_serve", timed_serve), patch.object(Painter, "render", timed_render):
        await everything_shown(cogs, 1, 2)
    return costs


async def screens(cogs: Sequence[Cog], most: int) -> None:
    fresh = await tour(cogs, cold=False)
    later = await tour(cogs, cold=False)
    cold = await tour(cogs, cold=True)
    first = {name: max([*fresh.get(name, ()), *cold.get(name, ())]) for name in fresh | cold}
    report.say(
        f"CPU in ms, for the dearest {most} of {len(first)} commands and buttons. *First* is the most that"
        " it took in a fresh process, or with no art cached. *Later* is from a second tour, with other pets"
        " and deals: the median, and the most."
    )
    report.table(("Screen", "First"), ((name, f"{first[name]:.0f}") for name in _dearest(first, float, most)))
    rows = (
        (name, f"{median(later[name]):.1f}", f"{max(later[name]):.1f}")
        for name in _dearest(later, median, most)
    )
    report.table(("Screen", "Later", "Most"), rows)


def _dearest(costs: dict, measure: Callable, most: int) -> list[str]:
    return sorted(costs, key=lambda name: -measure(costs[name]))[:most]


def long_round(scene: AnyScene, options: object) -> Round:
    """The longest of a few, played at random beside rivals, who keep a round going."""
    rules = scene.rules
    play = partial(Trial, scene, options, rules.seats, "", rival=Skill.FIERCE if has_rival(rules) else None)
    return max((play(seed).history[-1] for seed in range(SEEDS)), key=lambda round: round.step)


def replays(cogs: Sequence[Cog]) -> None:
    rows = []
    for scene in (cog.scene for cog in cogs if cog.scene):
        for variant, options in scene.rules.variants.items():
            round, costs = long_round(scene, options), []
            for cold in (True, False):
                with timed(costs, cold=cold), language.speaking(LANGUAGE):
                    film = replay.film(scene, round)
            sizes = film.count(b"ANMF"), len(film) // report.KB
            rows.append((f"{scene.rules.key}, {variant}", *(f"{ms:.0f}" for ms in costs), *sizes))
    report.say("Replays with every seat taken. CPU in ms, with no art cached and then with it.")
    report.table(("Replay", "First", "Later", "Frames", "KB"), rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("screens", "replays"), help="both, if none is named")
    parser.add_argument("--most", type=int, default=12, help="how many screens to list")
    asked = parser.parse_args()
    frugal.tune_malloc()
    cogs = discover()
    language.load([cog.languages for cog in cogs if cog.languages])
    frugal.settle()
    if asked.part != "replays":
        service.until_stopped(screens(cogs, asked.most))
    if asked.part != "screens":
        replays(cogs)


if __name__ == "__main__":
    main()
