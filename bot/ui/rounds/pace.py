"""The best run at a shared deal, beside a later try: a pace in any game, and a ghost if its scene has one."""

from bisect import bisect_right
from functools import lru_cache
from itertools import groupby
from typing import Any

from bot.engine import timeline
from bot.engine.contract import AnyRules
from bot.engine.round import NOBODY, Ghost, Pace, Round
from bot.language import tr
from bot.ui.scene import AnyScene, Scene
from bot.ui.text import dotted, duration

MOST_MARKS = 100
"""Marks are saved with every move of the round, so they are limited."""


def of(scene: AnyScene, best: Round) -> Pace:
    """The pace of a finished solo round. Its score at a moment is what leaving then would have given."""
    rules, states = scene.rules, list(timeline.replay(scene.rules, best))
    by_steps = all(rules.wake_at(state) is None for _, state in states)
    scores, latest = [], 0
    for step, (at, state) in enumerate(states, 1):
        latest = max(latest, at)  # A slow press can be earlier than the step before it.
        scores.append((step if by_steps else latest, _score(rules, state, at)))
    marks = [next(same) for _, same in groupby(scores, key=lambda mark: mark[1])]
    outcome = rules.outcome(best.state)
    assert outcome
    has_ghost = type(scene).ghost is not Scene.ghost
    return Pace(
        score=outcome.finishes[0].score,
        ms=outcome.finishes[0].ms,
        # Marks for a score that comes only at the end would tell how many steps the best way takes.
        marks=_thinned(marks) if any(score for _, score in scores[:-1]) else (),
        by_steps=by_steps,
        ghost=Ghost(best.rules_revision, best.step, best.log) if has_ghost else None,
    )


def _score(rules: AnyRules, state: Any, at: int) -> int:
    outcome = rules.outcome(state) or rules.outcome(rules.leave(state, 0, at))
    assert outcome
    return outcome.finishes[0].score


def _thinned(marks: list[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    """Keeps evenly spaced marks, and always the last."""
    every = -(-len(marks) // MOST_MARKS)
    return tuple(marks[(len(marks) - 1) % every :: every])


def line(round: Round) -> str:
    """The pace line of a round in play. Empty if there is no run to beat."""
    if not (pace := round.origin and round.origin.pace):
        return ""
    if not pace.marks:
        return "👻 " + tr("Beat {score} in {time}", score=pace.score, time=duration(pace.ms))
    now = round.step if pace.by_steps else round.saved_at - round.zero
    passed = bisect_right(pace.marks, now, key=lambda mark: mark[0])
    so_far = pace.marks[passed - 1][1] if passed else 0
    return "👻 " + dotted(tr("Pace {score}", score=so_far), tr("Beat {score}", score=pace.score))


def with_ghost(scene: AnyScene, round: Round, view: Any) -> Any:
    ghost = round.origin and round.origin.pace and round.origin.pace.ghost
    variant = ghost and scene.rules.variant(round.options)
    return scene.ghost(view, _views(scene.rules, variant, round.seed, ghost)) if ghost and variant else view


@lru_cache(maxsize=128)  # Every frame of every try at a deal asks for the same run.
def _views(rules: AnyRules, variant: str, seed: int, ghost: Ghost) -> tuple[Any, ...]:
    run = Round(
        id=0,
        game=rules.key,
        options=rules.variants[variant],
        seed=seed,
        players=(NOBODY,),
        rules_revision=ghost.rules_revision,
        step=ghost.step,
        log=ghost.log,
    )
    return tuple(rules.visible(state) for _, state in timeline.replay(rules, run))
